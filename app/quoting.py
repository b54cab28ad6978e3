"""Cuts a long message or reply down to the words that matter."""

import re

from fadeline.judges.ruling import Span
from fadeline.warehouse.browse.trails import Moment


def telling(moment: Moment, most: int) -> tuple[str, str, str]:
    """A message, around the value that it tells."""
    told = re.search(re.escape(moment.value), moment.message, re.IGNORECASE) if moment.value else None
    return excerpt(moment.message, told.span() if told else None, most)


def excerpt(text: str, span: Span | None, most: int) -> tuple[str, str, str]:
    """What is kept before, in and after the span."""
    start, end = span or (0, 0)
    end = min(end, start + most)
    first = max(0, min(start - (most - (end - start)) // 2, len(text) - most))
    last = first + most
    return (
        "…" * (first > 0) + text[first:start],
        text[start:end],
        text[end:last] + "…" * (last < len(text)),
    )
