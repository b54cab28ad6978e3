"""Finds a value in a text, however it is written."""
