"""What a reply reports beside its text: the tokens used, the tools called, and why it ended."""

import json
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import astuple, dataclass
from typing import Any

from pydantic import JsonValue

from fadeline.scenarios.turn import Delivery, ToolCall

_LARGEST_COUNT = 2**31

CUT_OFF = "the reply was cut off at its token limit"
_FILTERED = "a content filter stopped the reply"
_REFUSED = "the model's safeguards refused the request"
_BROKEN = "the reply ended in an error"
_ABORTED = "the reply was aborted"
_ENDINGS = {  # the vendors' finish reasons, in lower case and without separators
    CUT_OFF: "length|modellength|max(output|completion)?tokens|tokenlimit",
    "the reply was cut off at the end of the context window": "modelcontextwindowexceeded",
    "the model paused before it had finished": "pauseturn",
    _FILTERED: "contentfilter(ed)?|(image)?(safety|recitation|prohibitedcontent)|blocklist|spii|sensitive"
    "|guardrailintervened",
    _REFUSED: "refusal",
    _BROKEN: r"\w*error|error\w+|failed|timeout|malformed\w+|insufficientsystemresource|schemaenforcementfailed",
    _ABORTED: "abort(ed)?|cancell?ed",
}


@dataclass(frozen=True, slots=True)
class Usage:
    input_tokens: int = 0  # cached ones included
    output_tokens: int = 0
    cached_tokens: int = 0
    written_tokens: int = 0  # of the input, those written to the cache
    written_for_an_hour: int = 0  # of those, the ones that cost more still


def total_usage(usages: Iterable[Usage | None]) -> Usage | None:
    """None where none was reported."""
    known = [usage for usage in usages if usage]
    if len(known) < 2:
        return next(iter(known), None)
    return Usage(*map(sum, zip(*map(astuple, known), strict=True)))


def unfinished(reason: str | None) -> str:
    """Why a reply with this finish reason is no answer. Empty for an ordinary reason, or an unknown one."""
    word = re.sub(r"[^a-z]", "", str(reason).lower())
    return next((problem for problem, words in _ENDINGS.items() if re.fullmatch(words, word)), "")


def delivery_of(problem: str) -> Delivery:
    """A reply that merely ran out shows that the message was taken in. One that was stopped does not."""
    return "unknown" if problem in (_FILTERED, _REFUSED, _BROKEN, _ABORTED) else "delivered"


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
