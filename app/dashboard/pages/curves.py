"""The curves page."""

from fadeline.app.dashboard import markup

markup.heading("Curves")
