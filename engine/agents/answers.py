"""Reads the mapping that an `http` or `python` agent answers with."""

from collections.abc import Mapping
from typing import Any

from fadeline.engine.agents.protocol import Answer
from fadeline.engine.calls.failures import CallFailed, excerpt
from fadeline.engine.calls.reported import as_mapping, as_number, read_tool_call, read_usage


def reply_text(found: Any, body: Any, path: str) -> str:
    """The reply that was found at `path` in `body`. Nothing else in the body can earn a score."""
    if isinstance(found, str):
        return found
    if isinstance(found, int | float) and not isinstance(found, bool):
        return str(found)
    if isinstance(found, list) and found and all(isinstance(part, str) for part in found):
        return "\n".join(found)
    if found is None and isinstance(body, Mapping) and body.get("tool_calls"):
        return ""
    if isinstance(body, Mapping):
        held = f"keys found: {', '.join(map(str, body)) or 'none'}"
        held += f"; error: {excerpt(str(body['error']))}" if body.get("error") else ""
    else:
        held = f"it is {excerpt(repr(body), 80)}"
    raise CallFailed(f"the answer has no text at '{path}' ({held})", "unknown")


def read_answer(reply: str, body: Any, conversation_id: str | None = None) -> Answer:
    """The optional parts are read where they make sense, and never cost the reply its score."""
    if not isinstance(body, Mapping) or len(body) == 1:
        return Answer(reply, conversation_id=conversation_id)
    memory, calls = as_mapping(body.get("memory")), body.get("tool_calls")
    retrieved = memory.get("retrieved")
    metrics = {str(name): as_number(value) for name, value in as_mapping(body.get("metrics")).items()}
    return Answer(
        reply,
        usage=read_usage(as_mapping(body.get("usage"))),
        memory_size=as_number(memory.get("size")),
        retrieved=tuple(map(str, retrieved)) if isinstance(retrieved, list | tuple) else None,
        tool_calls=tuple(map(read_tool_call, calls)) if isinstance(calls, list | tuple) else None,
        metrics={name: value for name, value in metrics.items() if value is not None},
        conversation_id=conversation_id,
    )
