name: stress
description: 10 customers, each in one conversation of 1,000 turns, probed every 200.
generate:
  kind: stress
  version: 1
  personas: 10
  turns: 1000
  every: 200
  weights: {queries: 40, updates: 25, noise: 20, references: 15}
