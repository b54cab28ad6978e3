"""Names the shape of a recall curve, and its likely cause."""
