"""Runs suites on cron schedules, and sees each run through to its verdict, its PDF and its notification."""
