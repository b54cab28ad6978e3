"""The config file: its forms, its variables and its secrets."""
