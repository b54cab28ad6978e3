"""What a reply reports beside its text: the tokens used, and the tools called."""

import json
import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import JsonValue

from fadeline.scenarios.turn import ToolCall

_LARGEST_COUNT = 2**31


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0  # cached ones included
    output_tokens: int = 0
    cached_tokens: int = 0


def read_usage(usage: Mapping[Any, Any]) -> Usage | None:
    counts = [
        as_number(usage.get("input_tokens", usage.get("prompt_tokens"))),
        as_number(usage.get("output_tokens", usage.get("completion_tokens"))),
    ]
    if counts == [None, None] or not all(0 <= (count or 0) < _LARGEST_COUNT for count in counts):
        return None
    return Usage(*(int(count or 0) for count in counts))


def read_tool_call(call: Any) -> ToolCall:
    """Takes `{name, arguments}`, also in OpenAI's, Anthropic's and LangChain's spellings."""
    fields = as_mapping(as_mapping(call).get("function") or call)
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


def as_mapping(value: Any) -> Mapping[Any, Any]:
    return value if isinstance(value, Mapping) else {}


def as_number(value: Any) -> float | None:
    try:
        number = float(value)
    except (TypeError, ValueError, OverflowError):
        return None
    return number if math.isfinite(number) else None
