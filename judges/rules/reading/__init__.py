"""Reads what a question asks for, and what a reply does with the values in it."""
