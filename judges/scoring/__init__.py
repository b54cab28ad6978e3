"""Follows a journey turn by turn, and turns its replies into scores."""
