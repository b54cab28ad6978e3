"""Finds every known value in a reply, with what the reply does with it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from fadeline.judges.rules.reading.question import Question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Stance, Time, attitude
from fadeline.judges.rules.text.keys import is_chinese, is_content, is_number, is_unit
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import Value, parse, parse_version, polarity_of
from fadeline.judges.rules.values.partial import find_part
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Span

Role = Literal["gold", "superseded", "rival", "other"]
_MANY_SPELLINGS = 6
_PLEASANTRY = Cue("pleasantry")
_BEFORE_NAME = Cue("before_name")
_AFTER_NAME = Cue("after_name")
_DOTTED = re.compile(r"\d+(?:\.\d+)+")


@dataclass(frozen=True, slots=True)
class Mention:
    role: Role
    value: str
    place: Span
    whole: bool  # the whole value stands there, not a part or a rewording
    stance: Stance
    time: Time


@dataclass(frozen=True, slots=True)
class _Hit:
    role: Role
    value: Value
    place: Span
    whole: bool


def find_mentions(
    reply: Reply, known: Mapping[Role, Sequence[str]], question: Question, *, personal: bool
) -> list[Mention]:
    """In the reply's order. Where values overlap, the longer one is meant: green tea is not tea."""
    hits: list[_Hit] = []
    for role, values in known.items():
        if values:
            hits += _hits(reply, role, values, question, personal)
    if len(hits) > 1:
        hits = _without_overlaps(hits)
    mentions = []
    for hit in hits:
        seen = attitude(reply, hit.place, question, personal=personal)
        mentions.append(Mention(hit.role, hit.value.text, hit.place, hit.whole, seen.stance, seen.time))
    return mentions


def _hits(reply: Reply, role: Role, texts: Sequence[str], question: Question, personal: bool) -> list[_Hit]:
    if len(texts) > _MANY_SPELLINGS:  # spare parsing them all, where some stand there letter for letter
        plain = [text for text in texts if text.lower() in reply.text][:_MANY_SPELLINGS]
        if role == "gold" and (hits := _hits(reply, role, plain, question, personal)):
            return hits
    # A bare yes or no is read from the reply's opening, not wherever the word turns up.
    read = parse_version if question.version else parse
    values = [read(text) for text in texts if polarity_of(text) is None]
    hits = [
        _Hit(role, value, place, True)
        for value in values
        for place in find(reply.passage, value)
        if not (
            personal and (_by_chance(reply, place, question) or _looks_alike(reply, place, value, question))
        )
    ]
    if hits or role == "other":  # part of another user's value proves no leak
        return hits
    for value in values:
        place = find_part(reply.passage, value, question.keys, strict=personal)
        if place and not (personal and _looks_alike(reply, place, value, question)):
            return [_Hit(role, value, place, False)]
    return []


def _looks_alike(reply: Reply, place: Span, value: Value, question: Question) -> bool:
    return _in_longer_name(reply, place, question) or (
        question.version and _other_version(reply, place, value)
    )


def _other_version(reply: Reply, place: Span, value: Value) -> bool:
    """Python 3.1 is not Python 3.10, though the numbers are equal."""
    return not set(_DOTTED.findall(reply.text, *place)) <= set(_DOTTED.findall(value.passage.text))


def _in_longer_name(reply: Reply, place: Span, question: Question) -> bool:
    """Chinese has no spaces to show that 小花生 and 花生米 are other names than 花生."""
    start, end = place
    if not question.name or not is_chinese(reply.text[start]):
        return False
    return bool(
        _BEFORE_NAME.search(reply.text[max(start - 2, 0) : start])
        or _AFTER_NAME.match(reply.text[end : end + 3])
    )


def _by_chance(reply: Reply, place: Span, question: Question) -> bool:
    if _echoes(reply, place, question):
        return True
    keys = reply.keys(*place)
    if question.count and len(keys) == 2 and is_unit(keys[1]):  # an age, where a head count is wanted
        return _counted_otherwise(reply, keys[0], question)
    if len(keys) != 1:
        return False
    return (
        _counts_another_thing(reply, place, question)
        if is_number(keys[0])
        else _in_stock_phrase(reply, place)
    )


def _in_stock_phrase(reply: Reply, place: Span) -> bool:
    """ "I hope that helps" does not name Hope."""
    clause = reply.clause_at(place[0])
    return _PLEASANTRY.blank(clause.text)[place[0] - clause.start :].startswith(" ")


def _echoes(reply: Reply, place: Span, question: Question) -> bool:
    """Whether the value stands in a copy of the question."""
    clause = reply.clause_at(place[0])
    return clause.asking and len(clause.text) > 8 and clause.text.strip() in question.passage.text


def _counts_another_thing(reply: Reply, place: Span, question: Question) -> bool:
    """ "Three cats and two dogs" holds a 2, but not for a question about cats."""
    number = reply.keys(*place)[0]
    counted = next(filter(is_content, reply.keys(place[1], reply.clause_at(place[0]).end)), None)
    if counted is None or counted in question.keys or is_unit(counted):
        return False
    return _counted_otherwise(reply, number, question)


def _counted_otherwise(reply: Reply, number: str, question: Question) -> bool:
    pairs = pairwise(key for key in reply.passage.keys if key != "个")
    return any(b in question.topic and is_number(a) and a != number for a, b in pairs)


def _without_overlaps(hits: list[_Hit]) -> list[_Hit]:
    def strength(hit: _Hit) -> tuple[bool, int, int]:
        size = hit.place[1] - hit.place[0]
        return hit.whole, size, -abs(len(hit.value.passage.text) - size)

    kept: list[_Hit] = []
    for hit in sorted(hits, key=strength, reverse=True):
        clashes = [k for k in kept if k.place[0] < hit.place[1] and hit.place[0] < k.place[1]]
        if not clashes:
            kept.append(hit)
        elif not hit.whole and not clashes[0].whole and clashes[0].place == hit.place:
            kept.remove(clashes[0])  # "Tom" is part of both Tom Baker and Tom Okafor, and picks neither
    return sorted(kept, key=lambda hit: hit.place)
