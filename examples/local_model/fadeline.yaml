# One local model, reached through each SDK. README.md beside this file says how to serve it.
agents:
  by-openai: &model
    type: openai
    model: smollm2
    base_url: http://127.0.0.1:8080/v1
    system: You are a personal assistant. Answer in one short sentence.
    temperature: 0
    max_tokens: 120
    params: {stop: ["\n"]}        # a model this small rambles on until it is cut off
    concurrency: 1
    timeout: 300
  by-anthropic:
    <<: *model
    type: anthropic
    params: {stop_sequences: ["\n"]}
