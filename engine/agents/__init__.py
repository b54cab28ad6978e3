"""Adapters that carry a turn to an agent and bring back its answer."""
