"""The runs page."""

from fadeline.app.dashboard import markup

markup.heading("Runs")
