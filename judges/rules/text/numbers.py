"""Reads a number written in digits, English words or Chinese numerals."""

import re
from decimal import Decimal

from fadeline.judges.rules.wording import table

ENGLISH = {word: int(number) for word, number in table("numbers").items()}
ORDINALS = {word: int(number) for word, number in table("ordinals").items()}
_DIGITS = dict(zip("零〇一幺二两三四五六七八九", (0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 7, 8, 9), strict=True))
_PLACES = {"十": 10, "百": 100, "千": 1000, "万": 10**4, "亿": 10**8}
_SCALES = {word: int(number) for word, number in table("scales").items()} | _PLACES
CHINESE = "".join(_DIGITS) + "十"

_IN_DIGITS = re.compile(
    r"(\d{1,3}(?:,\d{3})+(?!\d)|\d+)(\.\d+)?"
    r"(?:(st|nd|rd|th)(?![a-z])| ?(hundred|thousand|grand|million|billion|k(?![a-z0-9])"
    r"|百万|千万|[万亿]|千(?![克米卡瓦]))"
    r"(?:(?<=[万千])(\d)(?![\d年个]))?)?",
    re.ASCII,
)
_PER = "(?<=[百千万])一个月|(?<=[百千万][^零十百千])一[个月晚天年斤]"  # 三千五一个月 is 3500 a month
_IN_CHINESE = re.compile(
    rf"([{CHINESE}](?:(?!{_PER})[{CHINESE}百万亿]|千(?![克卡瓦])){{0,24}})(?:点([{CHINESE[:-1]}]+)(万)?)?"
)
_NEXT_WORD = re.compile(r"(?: and (?:a )?|[ -])?([a-z]+)")
_HALF_DOZEN = "half a dozen"
_LONGEST = 24  # digits; a longer run is an id, not an amount


def spell(number: Decimal | int) -> str:
    """The one spelling by which numbers are compared."""
    return format(Decimal(number).normalize(), "f")


def read_number(text: str, at: int) -> tuple[str, int] | None:
    """The number that starts at `at` in folded text, and where it ends."""
    if found := _IN_DIGITS.match(text, at):
        return _from_digits(found), found.end()
    if found := _IN_CHINESE.match(text, at):
        return _from_chinese(found), found.end()
    if text.startswith(_HALF_DOZEN, at):
        return "6", at + len(_HALF_DOZEN)
    return _from_english(text, at)


def _from_digits(found: re.Match[str]) -> str:
    whole, fraction, _, scale, tenths = found.groups("")
    whole = whole.replace(",", "")
    if len(whole + fraction) > _LONGEST or (whole[0] == "0" and len(whole) > 2):
        return whole + fraction
    if not fraction and not scale:
        return whole.lstrip("0") or "0"
    return spell((Decimal(whole + fraction) + Decimal(tenths or 0) / 10) * _SCALES.get(scale, 1))


def _from_chinese(found: re.Match[str]) -> str:
    whole, fraction, scale = found.groups("")
    digits = _digit_by_digit(whole) if _PLACES.keys().isdisjoint(whole) else str(_by_places(whole))
    if not fraction:
        return digits
    return spell(Decimal(f"{digits}.{_digit_by_digit(fraction)}") * _SCALES.get(scale, 1))


def _digit_by_digit(numerals: str) -> str:
    return "".join(str(_DIGITS[numeral]) for numeral in numerals)


def _by_places(numerals: str) -> int:
    total = section = digit = 0
    for numeral in numerals:
        if numeral in _DIGITS:
            digit = _DIGITS[numeral]
        elif _PLACES[numeral] < 10**4:
            section, digit = section + (digit or 1) * _PLACES[numeral], 0
        else:
            total, section, digit = total + (section + digit) * _PLACES[numeral], 0, 0
    if digit and numerals[-2] in _PLACES:  # 三千五 is 3500
        digit *= _PLACES[numerals[-2]] // 10
    return total + section + digit


def _from_english(text: str, at: int) -> tuple[str, int] | None:
    """Reads words for as long as they continue one number: "two hundred and five", "nineteen eighty"."""
    total, group, room, end = 0, 0, 100, at
    spoken = ""
    while (found := _NEXT_WORD.match(text, end)) and end - at < 200:
        word, joined = found[1], " and " in found[0]
        number = ENGLISH.get(word, ORDINALS.get(word))
        if word == "half" and joined:
            return spell(total + group + Decimal("0.5")), found.end()
        if joined and (room < 100 or number is None):
            break
        if word in _SCALES:
            group = (group or 1) * _SCALES[word]
            if _SCALES[word] >= 1000:
                total, group = total + group, 0
            room = 100
        elif number is None:
            break
        elif number < room:
            group, room = group + number, 10 if number >= 20 else 0
        elif word in ENGLISH and not total and group in (19, 20) and number >= 10:
            group, room = group * 100 + number, 10 if number >= 20 else 0
        elif word in ENGLISH and not total and group < 10 and number < 10:  # read out digit by digit
            spoken, group = spoken + str(group), number
        else:
            break
        end = found.end()
        if word in ORDINALS:
            break
    return (spoken + str(total + group), end) if end > at else None
