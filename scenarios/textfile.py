"""Reads a text file in whatever encoding a person's editor or spreadsheet saved it."""

import codecs
import re
from pathlib import Path

from fadeline.scenarios.errors import FadelineError

MAX_BYTES = 1024**3

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# In Western text, bytes above 127 stand alone or in pairs among ASCII; in GBK they run on.
_LONG_HIGH_RUN = re.compile(rb"[\x80-\xff]{4}")
_LONE_HIGH_BYTE = re.compile(rb"(?<![\x80-\xff])[\x80-\xff](?![\x80-\xff])")


def read_text(path: Path) -> str:
    """The file's text, with every line ending as a newline."""
    try:
        if path.stat().st_size > MAX_BYTES:
            raise FadelineError(f"{path} is larger than the limit of {MAX_BYTES // 1024**3} GB.")
        raw = path.read_bytes()
    except OSError as error:
        raise FadelineError(f"Cannot read {path}: {error.strerror}.") from None
    try:
        text = _decode(raw)
    except UnicodeDecodeError:
        raise FadelineError(f"Cannot tell the encoding of {path}. Save it as UTF-8.") from None
    if "\0" in text:
        raise FadelineError(f"{path} is not a text file.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _decode(raw: bytes) -> str:
    for mark, encoding in _MARKS:
        if raw.startswith(mark):
            return raw.decode(encoding)
    head = raw[:4096]
    if head.count(0) > len(head) // 8:
        return raw.decode("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        if not _LONG_HIGH_RUN.search(raw) and _LONE_HIGH_BYTE.search(raw):
            return raw.decode("cp1252")
        text = raw.decode("gb18030")
    # Big5, Cyrillic and other code pages also decode as GBK, into rare characters. Refuse, never misread.
    foreign = "".join(character for character in text if not character.isascii())
    if len(foreign.encode("gb2312", "ignore")) < 0.9 * 2 * len(foreign):
        raise UnicodeDecodeError("gb18030", raw[:1], 0, 1, "unlikely text")
    return text
