"""Generates lives in which alike things pile up, and answers must be put together."""

from fadeline.scenarios.deep.life import DeepSpec, generate

__all__ = ["DeepSpec", "generate"]
