agents:
  langgraph: {type: python, target: "graph_agent:reply"}
  langgraph-top1: {type: python, target: "graph_agent:reply_from_one"}
