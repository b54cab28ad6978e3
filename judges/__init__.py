"""Decides whether a reply was right."""
