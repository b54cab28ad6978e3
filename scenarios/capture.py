"""Patterns that take a fact from the agent's own reply."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern

LONGEST_PATTERN = 300
MOST_SECONDS = 1.0  # for one reply; a backstop for what `checked` cannot foresee
MOST_MATCHES = 10

_ESCAPE_OR_CLASS = re.compile(r"\\[pP]\{[^}]*\}|\\.|\[\^?\]?(?:\\.|[^\]\\])*\]")
_INNERMOST = re.compile(r"\((?:\?(?:P?<\w+>|<?[=!:>]))?([^()]*)\)([*+]|\{\d*,?\d*\})?")
_VARIES = re.compile(r"[*+?|]|\{\d*,\d*\}")
_SEPARATOR = re.compile(r"[ ,/:-](?![*+?{])(?!\d*\})")


def checked(pattern: str) -> str:
    """Raises ValueError for a pattern that does not compile, matches nothing at all, or could hang."""
    import regex

    if len(pattern) > LONGEST_PATTERN or re.search(r"\{\d*,?\d{4,}", pattern):
        raise ValueError(f"should have at most {LONGEST_PATTERN} characters, and counts under 1,000")
    if _could_hang(pattern):
        raise ValueError(
            "could hang on a long reply, since it repeats a group that itself repeats or has alternatives."
            " It should be simpler, such as [ab]+"
        )
    try:
        compiled = _compiled(pattern)
    except regex.error as error:
        raise ValueError(f"should be a regular expression ({error})") from None
    if compiled.fullmatch(""):
        raise ValueError("should need at least one character")
    return pattern


def caught(pattern: str, reply: str, message: str) -> tuple[str, ...]:
    """Each match, or its first group. Those that only repeat the user's message count if there is no other."""
    with suppress(TimeoutError):
        found, echoed = _matches(pattern, reply), _matches(pattern, message)
        return tuple([value for value in found if value not in echoed] or found)[:MOST_MATCHES]
    return ()


def _matches(pattern: str, text: str) -> list[str]:
    found = _compiled(pattern).finditer(text, timeout=MOST_SECONDS)
    values = (next(filter(None, match.groups()), match[0]).strip() for match in found)
    return [*filter(None, dict.fromkeys(values))]


def _compiled(pattern: str) -> "Pattern[str]":
    import regex

    return regex.compile(pattern, regex.WORD)  # so that \b also lies between a digit and a Chinese character


def _could_hang(pattern: str) -> bool:
    """Whether a repeated group can split one text in many ways, as (a+)+ can and (?:-[a-z]+)+ cannot."""
    # Each escape or class becomes one character: a dot where it may take in a separator too.
    shape = _ESCAPE_OR_CLASS.sub(_stand_in, pattern)
    while group := _INNERMOST.search(shape):
        body, varies = group[1], bool(_VARIES.search(group[1]))
        parted = _SEPARATOR.search(body) and not {".", "|"} & set(body)
        if group[2] and varies and not parted:
            return True
        inside = ("." if "." in body else "x") + "+" * bool(varies or group[2])
        shape = shape[: group.start()] + inside + shape[group.end() :]
    return False


def _stand_in(found: re.Match[str]) -> str:
    if found[0] in (r"\s", r"\.", r"\-"):
        return " "
    return "x" if re.fullmatch(r"\\[dwbp].*|\[(?:\w-\w|\w|\\[dw])+\]", found[0]) else "."
