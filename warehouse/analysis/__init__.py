"""Pure statistics over a run: curves, diagnosis, comparison and the gate."""
