"""Removes the differences that never matter: case, accents, width, script, quotes and Markdown emphasis."""

import re
import unicodedata

from fadeline.judges.rules.wording import table, words

_IRREGULAR = "\0"
_WINDOWS_PATH = re.compile(r"(?:(?<![A-Za-z])[A-Za-z]:|(?<![\w\\])\\(?=\\\w))\\.*")
_PATH_SEPARATOR = re.compile(r"\\(?![\\_*])")
_SPELLINGS = (
    table("letters")
    | {pair[0]: pair[1] for pair in words("traditional")}
    | dict.fromkeys("‘’ʼ´′", "'")
    | dict.fromkeys("“”„«»「」『』《》", '"')
    | dict.fromkeys("‐‑‒–−", "-")
    | dict.fromkeys("\t\r·・", " ")
    | dict.fromkeys("\u2028\u2029\x85", "\n")
    | dict.fromkeys("*`\\\0", "")
    | {"…": ";", "—": ";", "。": "\n", "【": "(", "】": ")", "•": "-", "→": ">"}
)


def _fold(character: str) -> str:
    if character in _SPELLINGS:
        return _SPELLINGS[character]
    category = unicodedata.category(character)
    if category == "Cf":
        return ""
    if category == "So" and (character >= "\U0001f000" or "\u2600" <= character <= "\u27bf"):
        return ";"  # an emoji ends a clause
    if category in ("Cs", "Co", "Cn") or (category == "So" and character not in "°℃℉"):
        return " "
    parts = unicodedata.normalize("NFKD", character).casefold()
    if len(parts) > 4:  # a whole phrase in one character
        return " "
    bare = "".join(_SPELLINGS.get(part, part) for part in parts if not _is_accent(part))
    return unicodedata.normalize("NFC", bare)


def _is_accent(character: str) -> bool:
    return "\u0300" <= character <= "\u036f" or "\ufe00" <= character <= "\ufe0f"


class _OneForOne(dict[int, str]):
    """A translation table that keeps every position, and marks the characters for which it cannot."""

    def __missing__(self, code: int) -> str:
        folded = _fold(chr(code))
        self[code] = folded if len(folded) == 1 else _IRREGULAR
        return self[code]


_TABLE = _OneForOne()


def fold(text: str) -> tuple[str, list[int] | None]:
    """The folded text, and each of its characters' place in `text`; None where no place has moved."""
    if "\\" in text:  # anywhere else, a backslash is a Markdown escape
        text = _WINDOWS_PATH.sub(lambda path: _PATH_SEPARATOR.sub("/", path[0]), text)
    folded = text.translate(_TABLE)
    if _IRREGULAR not in folded:
        return folded, None
    pieces: list[str] = []
    places: list[int] = []
    at = 0
    for piece in folded.split(_IRREGULAR):
        end = at + len(piece)
        spelling = _fold(text[end]) if end < len(text) else ""
        pieces += piece, spelling
        places += range(at, end)
        places += [end] * len(spelling)
        at = end + 1
    return "".join(pieces), places
