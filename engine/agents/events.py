"""Puts a reply together from server-sent events."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from jmespath.parser import ParsedResult

from fadeline.engine.calls.failures import CallFailed, excerpt
from fadeline.engine.settings.agents import Stream

_DONE = frozenset({"[done]", "done", "end", "complete", "completed", "message_stop", "message_end"})
_ASIDE = re.compile(r"status|ping|heartbeat|progress|think|thought|reason|tool|meta|start|debug|log")


@dataclass(slots=True)
class Streamed:
    pieces: list[str] = field(default_factory=list)
    fields: dict[str, Any] = field(default_factory=dict)  # the latest value of each key that an event held
    ended: bool = False


def ends_stream(event: str, data: str, settings: Stream) -> bool:
    body = _object(data) or {}
    marks = [event, *(str(body.get(key)) for key in ("type", "event"))]
    if settings.done:
        return settings.done in (*marks, data.strip())
    return data.strip() == "[DONE]" or body.get("done") is True or any(m.lower() in _DONE for m in marks)


def read_stream(text: str, reply: ParsedResult, settings: Stream) -> Streamed:
    """Reads what has arrived. An event is plain text, or JSON that holds its piece at the `reply` path."""
    streamed = Streamed()
    for event, data in _events(text):
        body = _object(data)
        kind = event or str((body or {}).get("type") or (body or {}).get("event") or "")
        if kind == "error" or (body and body.get("error")):
            raise CallFailed(f"the stream ended in an error: {excerpt(data)}", "unknown", passing=True)
        streamed.fields |= body or {}
        streamed.ended = ends_stream(event, data, settings)
        piece = data if body is None else reply.search(body)
        wanted = (kind or "message") in settings.events if settings.events else not _ASIDE.search(kind)
        if streamed.ended:
            # A closing event may carry the last piece, or the whole reply once more.
            whole = "".join(streamed.pieces)
            if body is not None and isinstance(piece, str) and piece:
                streamed.pieces = [piece if piece.startswith(whole) else whole + piece]
            break
        if wanted and isinstance(piece, str):
            streamed.pieces.append(piece)
    return streamed


def _events(text: str) -> Iterator[tuple[str, str]]:
    event, data = "", list[str]()
    for line in re.split(r"\r\n|\n|\r", text.removeprefix("\ufeff")):
        name, _, value = line.partition(":")
        if name == "event":
            event = value.strip()
        elif name == "data":
            data.append(value.removeprefix(" "))
        elif not line and (event or data):
            yield event, "\n".join(data)
            event, data = "", []


def _object(data: str) -> dict[str, Any] | None:
    if not data.startswith("{"):
        return None
    try:
        body: dict[str, Any] = json.loads(data)
    except ValueError:
        return None
    return body
