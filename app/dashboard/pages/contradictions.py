"""The contradictions page."""

from fadeline.app.dashboard import markup

markup.heading("Contradictions")
