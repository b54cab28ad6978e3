"""Makes runs happen: config, agents, models, the runner and the scheduler."""
