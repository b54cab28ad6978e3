"""Runs suites: one journey, many journeys, and the life of a stored run."""
