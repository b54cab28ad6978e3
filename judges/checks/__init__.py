"""Holds a reply to a probe's own conditions: its words, its tool calls, and a team's own functions."""

VERSION = "1"
"""Part of the judges' fingerprint. Raise it whenever these rules or their cues change after a release."""
