"""Spells plain data as YAML that a suite file's reader gives back unchanged."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

Data = dict[str, Any]

_Dumper = getattr(yaml, "CDumper", yaml.Dumper)
_SURROGATE = re.compile("[\ud800-\udfff]")
_ODD_BREAK = re.compile("[\r\x85\u2028\u2029]")
_NO_WRAP = 2**30


class Quoted(str):
    """Text in a place where an unquoted `7` or `true` would stop being text."""


def given(**keys: Any) -> Data:
    """The keys that are not empty."""
    return {key: value for key, value in keys.items() if value}


def emit(data: Any) -> str:
    """A tuple goes on one line. Suite files read every scalar as text, so `0123` and `NO` need no quotes."""
    events = (yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(data))
    ending = (yaml.DocumentEndEvent(), yaml.StreamEndEvent())
    text: str = yaml.emit((*events, *ending), Dumper=_Dumper, width=_NO_WRAP, allow_unicode=True)
    return text


def _events(data: Any) -> Iterator[yaml.Event]:
    if isinstance(data, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for pair in data.items():
            for part in pair:
                yield from _events(part)
        yield yaml.MappingEndEvent()
    elif isinstance(data, list | tuple):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=isinstance(data, tuple))
        for item in data:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    elif isinstance(data, str):
        yield yaml.ScalarEvent(None, None, (True, True), _SURROGATE.sub("\ufffd", data), style=_style(data))
    else:
        yield yaml.ScalarEvent(None, None, (True, True), "null" if data is None else str(data).lower())


def _style(text: str) -> str | None:
    if isinstance(text, Quoted) or text in ("", "~", "null") or _ODD_BREAK.search(text) or text[-1] == "\n":
        return '"'
    if "\n" in text:
        return "|"
    # Where it needs quotes anyway, these spare it a doubled apostrophe.
    return '"' if "'" in text and (": " in text or not text[0].isalnum()) else None
