"""Calls to the outside: failures, retries, limits, model providers and cost."""
