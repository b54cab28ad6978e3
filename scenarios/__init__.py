"""Describes what is said in a journey, and what is true."""
