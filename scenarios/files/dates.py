"""Reads a date as people spell it, refusing spellings that could mean two days."""

import re
import unicodedata
from datetime import UTC, datetime

MORNING = 9

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_CLOCK = re.compile(r"(?:t|\b)(\d{1,2}):(\d\d)(?::(\d\d))?\s*([ap])?\.?m?\.?")
_WEEKDAY = re.compile(r"\b(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b|(星期|周)[一二三四五六日天]")
_FILLER = re.compile(r"(?<=\d)(st|nd|rd|th)\b|\b(of|on|at|the)\b|[年月日号]")


def parse_date(text: str) -> datetime:
    """A date without a time is that morning, and a time without a zone is in UTC."""
    spelled = unicodedata.normalize("NFKC", text).strip()
    try:
        moment = datetime.fromisoformat(spelled)
    except ValueError:
        moment = _spelled_out(spelled.lower())
    else:
        if ":" not in spelled and "T" not in spelled:
            moment = moment.replace(hour=MORNING)
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _spelled_out(text: str) -> datetime:
    hour, minute, second = MORNING, 0, 0
    if clock := _CLOCK.search(text):
        hour, minute, second = (int(part or 0) for part in clock.groups()[:3])
        if clock[4]:
            hour = hour % 12 + (12 if clock[4] == "p" else 0)
        text = f"{text[: clock.start()]} {text[clock.end() :]}"
    parts = re.findall(r"\d+|[^\W\d_]+", _FILLER.sub(" ", _WEEKDAY.sub(" ", text)))
    years = [part for part in parts if part.isdigit() and len(part) == 4]
    if len(parts) != 3 or len(years) != 1:
        raise ValueError("should be a date such as 2026-01-05")
    first, other = (part for part in parts if part != years[0])
    try:
        if not first.isdigit():
            month, day = _MONTHS.index(first[:3]) + 1, int(other)
        elif not other.isdigit():
            month, day = _MONTHS.index(other[:3]) + 1, int(first)
        elif parts[0] == years[0]:
            month, day = int(first), int(other)
        else:
            month, day = sorted((int(first), int(other)))
        moment = datetime(int(years[0]), month, day, hour, minute, second)
    except ValueError:
        raise ValueError("should be a real date, such as 2026-01-05") from None
    if parts[0] != years[0] and first.isdigit() and other.isdigit() and month != day <= 12:
        raise ValueError("could be day-first or month-first: it should be year-month-day, such as 2026-01-05")
    return moment
