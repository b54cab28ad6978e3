# Ollama's chat API. It remembers nothing, so each message goes with the user's whole history. Give `body: {model: ...}`.
about:
  path: /api/chat
  signs: ':11434|"done_reason"|"eval_count"'
history: journey
idempotent: true
body: {messages: "{{history}}", stream: false}
reply: message.content
finish: done_reason
tool_calls: message.tool_calls
usage: "{input_tokens: prompt_eval_count, output_tokens: eval_count}"
stream: {replace: []}
