# The agents that can be run by name without any config.
agents:
  none: {type: reference, memory: none}
  window: {type: reference, memory: window}
  summary: {type: reference, memory: summary}
  retrieval: {type: reference, memory: retrieval}
  layered: {type: reference, memory: layered, honours_time: true}
  # The demo's two releases. The later caps its store to save cost, which shows only once the store is full.
  demo: {type: reference, memory: retrieval, capacity: 110}
  demo-baseline: {type: reference, memory: retrieval, capacity: 1000}
