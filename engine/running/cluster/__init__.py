"""Spreads a run's journeys over a Dask cluster."""
