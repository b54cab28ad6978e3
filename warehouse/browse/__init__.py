"""The queries behind the pages and the PDF: probes, their trails, conversations and contradictions."""
