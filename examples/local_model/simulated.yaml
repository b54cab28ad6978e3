# The same model playing the user, against a reference agent.
models:
  simulator: {type: openai, model: smollm2, base_url: "http://127.0.0.1:8080/v1", max_tokens: 40, concurrency: 1, timeout: 300}
