"""Shows results: the command line, the dashboard and the PDF."""
