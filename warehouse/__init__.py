"""Stores what happened, and works out what it means."""
