"""Cuts a text down: to a length, or to the stems that show what it is about."""

import re

_WORDS = re.compile(r"[^\W\d_\u4e00-\u9fff]{4,}|(?=([\u4e00-\u9fff]{2}))")


def stems(text: str, length: int) -> set[str]:
    """The first `length` letters of each word of four or more, and each pair of Chinese characters."""
    return {(found[1] or found[0])[:length] for found in _WORDS.finditer(text.casefold())}


def clip(text: str, limit: int) -> str:
    """Keeps both ends, where a reply's answer usually is."""
    return text if len(text) <= limit else f"{text[: limit * 2 // 3]} […] {text[-limit // 3 :]}"
