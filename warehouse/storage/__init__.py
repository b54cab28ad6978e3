"""How records reach the disk and stay there: journals, locks, the DuckDB file and its migrations."""
