"""Puts the configured judges to work."""
