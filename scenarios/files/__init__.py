"""Suite files: their forms, and how they become journeys."""
