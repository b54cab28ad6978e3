name: short
description: Small enough for a small model on two cores.
generate: {personas: 2, sessions: 4, checkpoints: [1, 2, 4], probes: 8, untold: 2, requests: 0, turns: 5, seed: 7, version: 1}
