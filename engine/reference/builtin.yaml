# The agents that can be run by name without any config.
agents:
  none: {type: reference, memory: none}
  window: {type: reference, memory: window}
  summary: {type: reference, memory: summary}
  retrieval: {type: reference, memory: retrieval}
  layered: {type: reference, memory: layered, honours_time: true}
