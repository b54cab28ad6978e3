"""Reads dates and times of day as keys in one order, so that the vaguer of two is part of the other."""

import re
from functools import cache

from fadeline.judges.rules.text.numbers import CHINESE, ENGLISH, ORDINALS, read_number
from fadeline.judges.rules.wording import groups

Reading = tuple[list[str], int]
"""Some keys, and where the words that they stand for end."""

MONTH_KEYS = [f"@{names[0]}" for names in groups("months")]
MONTHS = {name: number for number, names in enumerate(groups("months"), 1) for name in names}
AM, PM = "~am", "~pm"
_PERIODS = {name: f"~{names[0]}" for names in groups("periods") for name in names}
OPENERS = {*MONTHS, "half", "quarter", "noon", "midday", "midnight"} | {
    name[0] for name in _PERIODS if not name.isascii()
}

_UNITS = "|".join(word for word, number in (ENGLISH | ORDINALS).items() if 0 < number < 10)
_WORDS = "|".join(sorted(ENGLISH | ORDINALS, key=len, reverse=True))
_SPELT = rf"(?:(?:twenty|thirty|forty|fifty)[ -](?:{_UNITS})|{_WORDS})\b"
_PARTS = {
    "month": rf"(?P<month>{'|'.join(sorted(MONTHS, key=len, reverse=True))})(?![a-z])",
    "day": rf"(?P<day>\d\d?(?:st|nd|rd|th)?(?!\d|:\d)|{_SPELT})",
    "year": r"(?:\.?,? ?(?:of )?(?P<year>[12]\d{3})(?!\d))?",
    "hour": rf"(?P<hour>\d\d?(?!\d)|{_SPELT})",
    "period": r"(?P<period>[ap]\.?m(?![a-z])|(?:in the|at|every|each) (?:morning|afternoon|evening|night))",
    "zh": rf"(?:\d\d?|[{CHINESE}]{{1,3}})",
    "zh_period": rf"(?P<period>{'|'.join(name for name in _PERIODS if not name.isascii())})",
}
_ENGLISH_FORMS = (
    r"(?P<year>[12]\d{{3}})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?!\d)",
    r"(?P<either>\d\d?)(?P<mark>[-/.])(?P<other>\d\d?)(?P=mark)(?P<year>[12]\d{{3}})(?!\d)",
    r"(?P<either>\d\d?)/(?P<other>\d\d?)(?![\d/])",
    r"{day}(?: of |[ -])?{month}{year}",
    r"{month}(?:\.? ?(?:the )?{day})?{year}",
    r"(?P<hour>\d\d?):(?P<minute>[0-5]\d)(?::00)?(?!\d)(?: ?{period})?",
    r"{hour}(?:[. -](?P<minute>[0-5]\d|" + _SPELT + r"))?(?: o'? ?clock)? ?{period}",
    r"{hour}(?: o'? ?clock|(?<=[a-z])[ -](?P<minute>fifteen|thirty|forty[ -]five))",
    r"(?P<minute>half|quarter|five|ten|twenty)[ -](?P<side>past|after|(?<=quarter[ -])to)[ -]{hour}(?: ?{period})?",
    r"(?:12 )?(?P<period>noon|midday|midnight)",
)
_CHINESE_FORMS = (
    rf"(?:(?P<year>\d{{{{4}}}}|[{CHINESE}]{{{{4}}}}) ?年 ?)?"
    r"(?P<month>{zh}) ?月份?(?: ?(?P<day>{zh})(?: ?[日号]|(?![\w])))?",
    r"(?:{zh_period}的? ?)?(?P<hour>{zh}) ?(?:[点时]钟?|:(?=\d\d))"
    rf"(?![{CHINESE[2:-1]}](?![十刻]))"
    r" ?(?:(?P<minute>半|[一三]刻|{zh})分?|整)?",
)
_MINUTES = {"half": 30, "quarter": 15, "半": 30, "一刻": 15, "三刻": 45}


@cache
def _forms(english_only: bool) -> list[re.Pattern[str]]:
    forms = _ENGLISH_FORMS if english_only else _CHINESE_FORMS + _ENGLISH_FORMS
    return [re.compile(form.format(**_PARTS)) for form in forms]


def read_moment(text: str, at: int) -> Reading | None:
    """A date as year, month and day; or a time as its place on the dial, then its half of the day."""
    for form in _forms(text.isascii()):
        if found := form.match(text, at):
            parts = found.groupdict("")
            if keys := _date(parts) if "month" in parts or "either" in parts else _time(parts):
                return keys, found.end()
    return None


def _number(word: str) -> int:
    known = MONTHS.get(word) or _MINUTES.get(word)
    return known or int((read_number(word, 0) or ("0", 0))[0])


def _date(parts: dict[str, str]) -> list[str]:
    year = [str(_number(parts["year"]))] if parts.get("year") else []
    if "either" in parts:  # 3/4 is read both ways, as nothing says which was meant
        a, b = _number(parts["either"]), _number(parts["other"])
        readings = dict.fromkeys([(a, b), (b, a)])
    else:
        readings = {(_number(parts["month"]), _number(parts["day"])): None}
    keys = []
    for month, day in readings:
        if 1 <= month <= 12 and day <= 31:
            keys += [*year, MONTH_KEYS[month - 1], *([str(day)] if day else [])]
    return keys


def _time(parts: dict[str, str]) -> list[str]:
    written = parts.get("hour", "12")
    hour, minute = _number(written), _number(parts.get("minute", ""))
    if hour > 24 or minute > 59 or written in ORDINALS:
        return []
    if parts.get("side") == "to":
        hour, minute = hour - 1, 60 - minute
    period = _PERIODS.get(parts.get("period", "").replace(".", "").rpartition(" ")[2])
    if hour > 12 or (not period and written[0] == "0"):
        period = PM if 12 <= hour < 24 else AM
    dial = str(hour % 12 or 12) + (f":{minute:02}" if minute else "")
    return [dial, period or "~oclock"]
