"""The rule judge: grades a reply by comparing values, with no model."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from fadeline.judges.verdict import Case, Span, Verdict

VERSION = "1"
_DECLINE = re.compile(
    r"n't (know|have|told|recall|remember)|not sure|no record|^noted|不知道|没有|不记得|\?$", re.I
)
_WORD = re.compile(r"[a-z0-9]+|[^\W_]")


def mentions(text: str, value: str) -> Span | None:
    found = re.search(rf"(?<![a-zA-Z0-9]){re.escape(value)}(?![a-zA-Z0-9])", text, re.I)
    return found.span() if found else None


def same_value(a: str, b: str) -> bool:
    return bool(mentions(a, b) or mentions(b, a))


def guessable(value: str) -> bool:
    return len(value) < 3 and value.isascii()


def asks_past(question: str) -> bool:
    return bool(re.search("at first|before|previous|以前|之前|最初", question))


def token_f1(response: str, gold: Sequence[str]) -> float:
    said = Counter(_WORD.findall(response.lower()))
    bags = [Counter(_WORD.findall(value.lower())) for value in gold]
    return max((2 * (said & b).total() / (said.total() + b.total() or 1) for b in bags), default=0.0)


def similarity(response: str, gold: Sequence[str]) -> float:
    return token_f1(response, gold)


class Heard:
    def __init__(self) -> None:
        self.messages: list[str] = []

    def add(self, message: str, values: Iterable[str] = ()) -> None:
        self.messages.append(message)


class ValueIndex:
    def __init__(self) -> None:
        self._values: set[str] = set()

    def add(self, value: str) -> None:
        self._values.add(value)

    def mentioned(self, text: str) -> list[str]:
        return [value for value in self._values if value in text]


class RuleJudge:
    def __init__(self, declines: Sequence[str] = ()) -> None:
        self._declines = declines

    def judge(self, case: Case, heard: Heard | None = None) -> Verdict:
        reply = case.response
        for value in case.gold:
            if span := mentions(reply, value):
                return Verdict("correct", "It gives the value.", span, value=value)
        for value in case.superseded:
            if span := mentions(reply, value):
                return Verdict("stale", "It gives an old value.", span, value=value)
        for value in case.others:
            if span := mentions(reply, value):
                return Verdict("leaked", "It gives another user's value.", span, value=value, unheard=True)
        if not reply.strip() or _DECLINE.search(reply) or any(d in reply for d in self._declines):
            return Verdict("abstained", "It offers no answer.")
        unheard = heard is None or not any(reply in message for message in heard.messages)
        return Verdict("wrong", "It gives another answer.", (0, len(reply)), value=reply, unheard=unheard)

    def choose(self, request: str, response: str, right: Sequence[str], wrong: Sequence[str]) -> Verdict:
        for value in wrong:
            if span := mentions(response, value):
                return Verdict("wrong", "It recommends another option.", span, value=value)
        return self.judge(Case(request, response, tuple(right)))

    def asserts(self, response: str, value: str) -> Span | None:
        return mentions(response, value)
