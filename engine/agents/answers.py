"""Reads the mapping that an `http` or `python` agent answers with."""

import json
import math
from collections.abc import Mapping
from typing import Any

from pydantic import JsonValue

from fadeline.engine.agents.protocol import Answer, Usage
from fadeline.engine.calls.failures import CallFailed, excerpt
from fadeline.scenarios.turn import ToolCall

_LARGEST_COUNT = 2**31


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
    memory, calls = _mapping(body.get("memory")), body.get("tool_calls")
    retrieved = memory.get("retrieved")
    metrics = {str(name): _number(value) for name, value in _mapping(body.get("metrics")).items()}
    return Answer(
        reply,
        usage=_usage(_mapping(body.get("usage"))),
        memory_size=_number(memory.get("size")),
        retrieved=tuple(map(str, retrieved)) if isinstance(retrieved, list | tuple) else None,
        tool_calls=tuple(map(read_tool_call, calls)) if isinstance(calls, list | tuple) else None,
        metrics={name: value for name, value in metrics.items() if value is not None},
        conversation_id=conversation_id,
    )


def read_tool_call(call: Any) -> ToolCall:
    """Takes `{name, arguments}`, also in OpenAI's, Anthropic's and LangChain's spellings."""
    fields = _mapping(_mapping(call).get("function") or call)
    given: Any = next((fields[key] for key in ("arguments", "input", "args") if key in fields), {})
    arguments: JsonValue
    try:
        text = given if isinstance(given, str) else json.dumps(given, default=str)
        arguments = json.loads(text or "{}", parse_constant=str, parse_int=_whole)
    except (ValueError, TypeError, RecursionError):
        arguments = str(given)
    return ToolCall(str(fields.get("name", call)), arguments)


def _whole(digits: str) -> int | str:
    return int(digits) if len(digits) < 19 else digits  # the journal holds 64-bit integers


def _mapping(value: Any) -> Mapping[Any, Any]:
    return value if isinstance(value, Mapping) else {}


def _number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None


def _usage(usage: Mapping[Any, Any]) -> Usage | None:
    counts = [
        _number(usage.get("input_tokens", usage.get("prompt_tokens"))),
        _number(usage.get("output_tokens", usage.get("completion_tokens"))),
    ]
    if counts == [None, None] or not all(0 <= (count or 0) < _LARGEST_COUNT for count in counts):
        return None
    return Usage(*(int(count or 0) for count in counts))
