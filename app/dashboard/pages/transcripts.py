"""The transcripts page."""

from fadeline.app.dashboard import markup

markup.heading("Transcripts")
