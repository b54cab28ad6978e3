"""The PDF for stakeholders."""
