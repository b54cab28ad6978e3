"""Turns text into comparable words, numbers, dates and times that remember where they stood."""
