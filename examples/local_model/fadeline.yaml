# One local model, reached through each SDK. README.md beside this file says how to serve it.
agents:
  by-openai: &model
    type: openai
    model: smollm2
    base_url: http://127.0.0.1:8080/v1
    system: You are a personal assistant. Reply in at most ten words.
    temperature: 0
    max_tokens: 50
    concurrency: 1
    timeout: 300
  by-anthropic:
    <<: *model
    type: anthropic
  talkative:
    <<: *model
    system: You are a warm, chatty personal assistant. Answer in your own words, then add a helpful tip.
    max_tokens: 400
  brief:
    <<: *model
    system: You are a warm, chatty personal assistant. Answer in one or two sentences.
    max_tokens: 400
