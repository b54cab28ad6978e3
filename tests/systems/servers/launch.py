"""Each server's (command, cwd, env), where {copy} is a temporary copy of this folder with node_modules in it."""

ENV = {
    "HOME": "{copy}",  # ADK reads its consent to telemetry from the home folder
    "PYTHONPATH": "{copy}",
    "DO_NOT_TRACK": "1",
    "OTEL_SDK_DISABLED": "true",
    "OTEL_INSTRUMENTATION_A2A_SDK_ENABLED": "false",
    "LANGGRAPH_CLI_NO_ANALYTICS": "1",
    "LANGGRAPH_NO_VERSION_CHECK": "true",
    "LANGSMITH_TRACING": "false",
    "PYDANTIC_AI_NO_BANNER": "1",
}
ADDRESS = ["--host", "127.0.0.1", "--port", "{port}"]

SERVERS = {
    "a2a": (["python", "a2a_server.py", "{port}"], "{copy}", ENV),
    "agui": (["python", "agui_server.py", "{port}"], "{copy}", ENV),
    "adk": (["adk", "api_server", *ADDRESS], "{copy}/adk", ENV),
    "langgraph": (["langgraph", "dev", "--no-browser", "--no-reload", *ADDRESS], "{copy}", ENV),
    "vercel": (["node", "vercel_server.js", "{port}", "ui"], "{copy}", ENV),
    "vercel4": (["node", "vercel_server.js", "{port}", "data"], "{copy}", ENV),
}
