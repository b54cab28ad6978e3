"""Models that play the user, and that draft suites."""
