agents:
  mem0:
    type: python
    target: mem0_agent:reply
    options: {top_k: 20}  # notes retrieved for a question; 20 is mem0's default
    durable: true         # its store is on disk, so an interrupted run can go on where it stopped
    concurrency: 1        # Qdrant's local mode is not made for several threads
