"""Shrinks a failed probe to a minimal journey, and says what causes the failure."""
