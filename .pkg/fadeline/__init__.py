"""Fadeline measures how a chat agent's memory decays."""
