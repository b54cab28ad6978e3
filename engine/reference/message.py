"""Splits a message into what it tells, as notes, and what it asks."""

import re
from dataclasses import dataclass
from typing import Literal

from fadeline.engine.reference.language import Language, Terms, fold, language_of

_SENTENCE_END = re.compile(
    r"(?<=[。！？\n])|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St|No)\.)(?<!Mrs\.)\s+"
)
_NAME_OR_NUMBER = re.compile(r"\d|(?<=[\w,:] )(?!I\b)[A-Z]|(?<=[\u3400-\u9fff])[A-Za-z]")
_LIST_START = re.compile(r"[:：?？—]| - ")
_LIST_BREAK = re.compile(r"[,，、;；]|\bor\b|还是|或者")
_LONGEST_NOTE = 600  # characters; pasted text must not become one note that matches everything


@dataclass(slots=True, eq=False)
class Note:
    """One thing that the user said: a sentence, with those that carry it on."""

    text: str
    terms: Terms
    people: frozenset[str]
    personal: bool  # the user speaks of themselves
    specific: bool  # it holds a name or a number
    change: bool
    forget: bool
    order: int = 0  # set by the index that holds it
    day: float = 0  # simulated time

    @property
    def salience(self) -> float:
        """How much it reads like a fact worth keeping, from 0 to 1."""
        return (2 * self.personal + 2 * self.specific + self.change) / 5


@dataclass(frozen=True, slots=True)
class Question:
    terms: Terms
    people: frozenset[str]
    wants: Literal["current", "first", "previous"]
    options: tuple[str, ...]  # what it offers to choose among


@dataclass(frozen=True, slots=True)
class Parsed:
    language: Language
    notes: tuple[Note, ...]
    question: Question | None


def parse(message: str, *, asking: bool = False) -> Parsed:
    """With `asking`, a message that reads like a statement is taken as a question all the same."""
    language = language_of(message)
    told: list[str] = []
    asked: list[str] = []
    for sentence in filter(None, map(str.strip, _SENTENCE_END.split(message))):
        plain = fold(sentence)
        if asking or plain.rstrip("!！\"”')").endswith(("?", "？")) or language.cues.asks.search(plain):
            asked.append(sentence)
        elif told and language.cues.continues.match(plain) and len(told[-1]) < _LONGEST_NOTE:
            told[-1] += sentence if told[-1][-1] in "。！" else f" {sentence}"
        else:
            told.append(sentence)
    notes = tuple(note for text in told if (note := _note(text[:_LONGEST_NOTE], language)).terms)
    return Parsed(language, notes, _question(" ".join(asked), message, language) if asked else None)


def _note(text: str, language: Language) -> Note:
    plain, cues = fold(text), language.cues
    terms = language.terms(plain)
    return Note(
        text,
        terms,
        language.people(terms),
        personal=bool(cues.self.search(plain)),
        specific=bool(_NAME_OR_NUMBER.search(text)),
        change=bool(cues.change.search(plain)),
        forget=bool(cues.forget.search(plain)),
    )


def _question(text: str, message: str, language: Language) -> Question:
    plain, cues = fold(text), language.cues
    terms = language.terms(cues.previous.sub(" ", cues.first.sub(" ", plain)))
    if max(terms.values(), default=0) < 0.5:  # "I've lost my locker code. What was it?"
        terms = language.terms(fold(message))
    wants: Literal["current", "first", "previous"] = (
        "first" if cues.first.search(plain) else "previous" if cues.previous.search(plain) else "current"
    )
    return Question(terms, language.people(terms), wants, _options(message, language))


def _options(message: str, language: Language) -> tuple[str, ...]:
    for sentence in _SENTENCE_END.split(message):
        for part in _LIST_START.split(sentence):
            if language.cues.alternative.search(part):
                options = (option.strip(" .。!！") for option in _LIST_BREAK.split(part))
                return tuple(option for option in options if language.terms(fold(option)))
    return ()
