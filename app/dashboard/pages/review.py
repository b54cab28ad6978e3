"""The review page."""

from fadeline.app.dashboard import markup

markup.heading("Review")
