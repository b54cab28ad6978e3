"""One script for each address: fetch, then draw."""
