"""The overview page."""

from fadeline.app.dashboard import markup

markup.heading("Overview")
