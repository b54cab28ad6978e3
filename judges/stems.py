"""A rough test of what a text is about, in English or Chinese."""

import re

_WORDS = re.compile(r"[^\W\d_\u4e00-\u9fff]{4,}|(?=([\u4e00-\u9fff]{2}))")


def stems(text: str, length: int) -> set[str]:
    """The first `length` letters of each word of four or more, and each pair of Chinese characters."""
    return {(found[1] or found[0])[:length] for found in _WORDS.finditer(text.casefold())}
