# Two releases of one agent. The second caps its store to save cost, which shows only once the store is full.
baseline: {type: reference, memory: retrieval, version: "1.0", capacity: 1000}
candidate: {type: reference, memory: retrieval, version: "1.1", capacity: 110}
