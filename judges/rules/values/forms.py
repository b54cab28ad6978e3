"""A known value, parsed once into the forms in which a reply may give it."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from fadeline.judges.rules.text.keys import WEEKDAYS, is_chinese, is_content, is_number, is_unit, keys_of
from fadeline.judges.rules.text.numbers import spell
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.wording import Cue, groups, table, words

Keys = tuple[str, ...]

_LITERAL = re.compile(
    r"\S+@\S+\.\S+|[a-z]:/.*|\S*[a-z_]/\S+/\S*|[~.]?/\S+|\S+://\S+|[\w/-]{2,}\.[a-z]{2,4}(/\S*)?", re.ASCII
)
_DOTTED = re.compile(r"\d{1,3}(\.\d{1,3}){3}|v?\d\d?(\.\d\d?){2}")  # an IP address or a version
_VERSION = re.compile(r"(?:v|version |版本)?(\d+(?:\.\d+)+)(?:版本?)?")
_CODE = re.compile(r"[+#(\u3400-\u9fff]?[a-z0-9]+(?:[-_ ./()]{1,2}[a-z0-9]+)*")
_COUNTRY_CODE = re.compile(r"\+\d{1,3}[ -]\(?0?")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_EDGES = " .\"'"
_AMOUNT = re.compile(r"\d+(\.\d+)?")
_LEAD = Cue("value_lead")
_TAIL = Cue("value_tail")
_ARTICLES = words("articles")
_COMMON = keys_of("guessable")
_SIZES = {f"~{unit}": (size.split()[1], Decimal(size.split()[0])) for unit, size in table("sizes").items()}
_POLARITY = dict.fromkeys(words("yes"), True) | dict.fromkeys(words("no"), False)


@dataclass(frozen=True, slots=True)
class Value:
    text: str
    passage: Passage
    forms: tuple[Keys, ...]  # rows of keys, any of which gives the value; the fullest first
    spellings: tuple[str, ...]  # its letters and digits, for a reply that spaces or hyphenates them otherwise
    literal: str  # an address or path, in which every mark counts; empty for other values
    code: bool  # a phone number or id, of which no part will do


def polarity_of(value: str) -> bool | None:
    """True or False where a value is a plain yes or no."""
    return _POLARITY.get(value.strip(" .!。").lower())


@lru_cache(maxsize=16384)
def parse(text: str) -> Value:
    passage = Passage(text)
    folded = passage.text.strip()
    if _LITERAL.fullmatch(folded) or _DOTTED.fullmatch(folded) or not passage.keys:
        literal = re.sub(r"^https?://(www\.)?|^www\.|^v(?=[\d.]+$)|(?<=\w)/$", "", folded)
        return Value(text, passage, (), (), literal, True)
    code = _is_code(passage)
    spellings = [passage.squashed] if _spelling_counts(passage, code) else []
    if code and (prefix := _COUNTRY_CODE.match(folded)):
        local = re.sub(r"\D", "", folded[prefix.end() :])
        spellings += [local, "0" + local]
    return Value(text, passage, _forms(passage, code), tuple(spellings), "", code)


def parse_version(text: str) -> Value:
    """As a version, 1.10 is not 1.1."""
    value = parse(text)
    found = _VERSION.fullmatch(value.passage.text.strip())
    return Value(text, value.passage, (), (), found[1], True) if found else value


def _is_code(passage: Passage) -> bool:
    folded, digits = passage.text.strip(), sum(map(str.isdigit, passage.squashed))
    if not digits or not _CODE.fullmatch(folded) or any(key[0] in "@~" for key in passage.keys):
        return False
    if digits == len(passage.squashed):
        return digits >= 6 and not re.fullmatch(r"\d+\.\d+|[12]\d{3}-[12]\d{3}", folded)
    return digits > 1 if not folded.isascii() else " " not in folded or not re.search("[a-z]{4}", folded)


def _spelling_counts(passage: Passage, code: bool) -> bool:
    # Without its marks, 3.5 would be 35.
    return code or (len(passage.squashed) >= 5 and not any(map(is_number, passage.keys)))


def _forms(passage: Passage, code: bool) -> tuple[Keys, ...]:
    whole = _trimmed(passage.keys)
    if code:
        return (whole,)
    forms = [whole]
    plain = _BRACKETS.sub(" ", passage.text).strip(_EDGES)
    lead = _LEAD.match(plain) if len(passage.keys) > 1 else None
    core = plain[lead.end() :] if lead else plain
    tail = _TAIL.search(core) if len(passage.keys) > 1 else None
    for shorter in dict.fromkeys((plain, core, core[: tail.start()] if tail else core)):
        if shorter != passage.text.strip(_EDGES) and any(map(is_content, keys := Passage(shorter).keys)):
            forms.append(_trimmed(keys))
    if len(passage.keys) in (4, 6) and len(set(passage.starts)) == 1:  # a date that reads both ways
        forms += [whole[: len(whole) // 2], whole[len(whole) // 2 :]]
    if len(whole) == 3 and whole[1][0] == "@" and len(set(passage.starts)) == 1:
        forms.append(whole[1:])  # a day and month, with the year understood
    if len(whole) > 2 and whole[0] in WEEKDAYS.values() and any(key[0] == "@" for key in whole[1:3]):
        forms.append(whole[1:])  # the date says which day it is
    for form in forms.copy():
        forms += _equivalents().get(form, ())
        forms += _conversions(form)
        if len(form) > 2 and is_chinese(form[-1]):  # 陈医生 is 陈大夫
            forms += (form[:-2] + title for title in _equivalents().get(form[-2:], ()))
    return tuple(dict.fromkeys(forms))


def _trimmed(keys: list[str]) -> Keys:
    return tuple(keys[1:] if len(keys) > 1 and keys[0] in _ARTICLES and is_content(keys[1]) else keys)


@cache
def _equivalents() -> dict[Keys, list[Keys]]:
    known: dict[Keys, list[Keys]] = {}
    for names in groups("values"):
        forms = [_trimmed(Passage(name).keys) for name in names]
        for form in forms:
            known.setdefault(form, []).extend(forms)
    return known


def _conversions(form: Keys) -> list[Keys]:
    """The same amount in other units: 90 minutes for 1.5 hours. The doubled `~` makes the unit needed."""
    if len(form) != 2 or form[1] not in _SIZES or not _AMOUNT.fullmatch(form[0]):
        return []
    base, size = _SIZES[form[1]]
    amount = Decimal(form[0]) * size
    return [
        (spell(amount / other), f"~{unit}")
        for unit, (other_base, other) in _SIZES.items()
        if other_base == base and unit != form[1]
    ]


@lru_cache(maxsize=16384)
def guessable(value: str) -> bool:
    """Whether a value is so common that an agent could give it without having heard it from anyone."""
    parsed = parse(value)
    if parsed.code:
        return len(parsed.passage.squashed) < 3
    if polarity_of(value) is not None:
        return True
    keys = [key for key in parsed.passage.keys if is_content(key) and not is_unit(key)]
    numbers = [key for key in keys if is_number(key)]
    if len(numbers) > 1 or (numbers and any(key[0] == "@" for key in keys)):
        return False
    return all(key in _COMMON or key[0] == "@" or len(key) == key.isascii() or _common(key) for key in keys)


def _common(number: str) -> bool:
    """Small, round, a recent year, or a time on the quarter hour."""
    return bool(re.fullmatch(r"\d\d?(\.5|:15|:30|:45)?|\d5?0+|(19|20)\d\d", number))
