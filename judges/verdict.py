"""What a judge is asked, and what it answers."""

from dataclasses import dataclass
from typing import Literal

Outcome = Literal["correct", "stale", "leaked", "wrong", "abstained", "unscored"]
Span = tuple[int, int]
"""The start and end of some characters in a reply, exactly as it was stored."""


@dataclass(frozen=True, slots=True)
class Case:
    """One question, what is true, and the reply to grade."""

    question: str
    response: str
    gold: tuple[str, ...]  # any one of them is right; empty where the user never told
    superseded: tuple[str, ...] = ()  # asserting one is `stale`
    others: tuple[str, ...] = ()  # other users' distinctive values; giving one is `leaked`
    rivals: tuple[str, ...] = ()  # other values that this user gave for the fact; asserting one is `wrong`
    asks_past: bool = False  # the question is for an earlier value, so a mention as past is an answer


@dataclass(frozen=True, slots=True)
class Verdict:
    outcome: Outcome
    reason: str  # one plain sentence for a reviewer
    span: Span | None = None  # the words that decided it
    sure: bool = True
    value: str | None = None  # the answer that the reply asserts: the known value that matched, or its words
    invented: tuple[str, ...] = ()  # names, numbers, ids and addresses in the reply that nobody mentioned
    unheard: bool = False  # the answer is something that this user never said
    raw: str | None = None  # a model judge's own reply
