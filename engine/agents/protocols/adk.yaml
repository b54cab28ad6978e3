# The api_server of Google's Agent Development Kit, at /run or /run_sse.
about:
  path: /run
  needs: {app: body.appName || body.app_name}
  signs: '/run(_sse)?\s|"invocationId"|"newMessage"'
start_session: {url: "apps/{{app}}/users/{{user_id}}/sessions/{{session_id}}", body: {}}
body:
  userId: "{{user_id}}"
  sessionId: "{{session_id}}"
  newMessage: {role: user, parts: [{text: "{{message}}"}]}
reply: "!partial && content.role != 'user' && text(content.parts)"
error: error || (errorCode != 'STOP' && errorCode && [errorCode, errorMessage])
finish: finishReason
tool_calls: "!partial && content.parts[].functionCall || `[]`"
usage: "!partial && usageMetadata.{input_tokens: promptTokenCount, output_tokens: candidatesTokenCount}"
stream: {replace: [], done: close, message: id}
