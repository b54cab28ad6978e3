agents:
  langgraph:
    type: python
    target: graph_agent:reply
    options: {limit: 10}  # notes retrieved for a question; 10 is the store's default
