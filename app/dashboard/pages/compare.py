"""The compare page."""

from fadeline.app.dashboard import markup

markup.heading("Compare")
