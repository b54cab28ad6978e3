"""Splits a message into what it tells, as notes, and what it asks."""

import re
from dataclasses import dataclass, field
from typing import Literal

from fadeline.engine.reference.language import TELLING, Language, Terms, fold, language_of

_SENTENCE_END = re.compile(r"(?<=[。！？\n])|(?<=[.!?])(?<!\b[A-Z]\.)(?<!\b(?:Dr|Mr|Ms|St)\.)(?<!Mrs\.)\s+")
_NAME = re.compile(r"(?<=[\w,:] )[\"“]?(?!I\b)[A-Z]|(?<=[\u3400-\u9fff])[A-Za-z]")
_NUMBER = re.compile(r"\d|[零〇一二两三四五六七八九十百千万]{2}")
_CODE = re.compile(r"(?<![A-Za-z])[A-Z]*\d[\dA-Z:/-]*(?: [A-Z][a-z]+)*")
_LIST_START = re.compile(r"[:：?？—]| - ")
_LIST_BREAK = re.compile(r"[,，、;；]|\bor\b|还是|或者")
_LONGEST_NOTE = 600  # characters; pasted text must not become one note that matches everything

Wanted = Literal["current", "first", "previous"]


@dataclass(slots=True, eq=False)
class MemoryNote:
    """One thing that the user said: a sentence, with those that carry it on."""

    text: str
    terms: Terms
    weight: float  # of all its terms
    people: frozenset[str]
    personal: bool  # the user speaks of themselves
    name: bool
    number: bool
    change: bool
    forget: bool
    passing: bool  # it only leads up to a question
    day: float = 0  # simulated time
    order: int = 0  # set by the index that holds it
    versions: list["MemoryNote"] = field(default_factory=list)  # of its fact, oldest first

    @property
    def salience(self) -> float:
        """How much it reads like a fact worth keeping, from 0 to 1."""
        return 0 if self.passing else (2 * self.personal + 2 * (self.name or self.number) + self.change) / 5


@dataclass(frozen=True, slots=True)
class Query:
    terms: Terms
    people: frozenset[str]
    wants: Wanted = "current"
    wants_name: bool = False
    wants_number: bool = False
    options: tuple[str, ...] = ()  # what it offers to choose among


@dataclass(frozen=True, slots=True)
class Parsed:
    language: Language
    notes: tuple[MemoryNote, ...]
    question: Query | None


def parse(message: str) -> Parsed:
    language = language_of(message)
    told: list[str] = []
    asked: list[str] = []
    for sentence in filter(None, map(str.strip, _SENTENCE_END.split(message))):
        if _asks(fold(sentence), language):
            asked.append(sentence)
        elif told and len(told[-1]) < _LONGEST_NOTE and _carries_on(told[-1], sentence, language):
            told[-1] += sentence if told[-1][-1] in "。！" else f" {sentence}"
        else:
            told.append(sentence)
    pieces = (text[at : at + _LONGEST_NOTE] for text in told for at in range(0, len(text), _LONGEST_NOTE))
    notes = [_note(piece, language, leads_in=bool(asked) and len(told) == 1) for piece in pieces]
    question = None
    if asked:
        text = fold(" ".join(asked))
        if told and _needs_its_lead_in(text, language):  # "I've lost my locker code. What was it?"
            text = fold(message)
            notes = [note for note in notes if not note.passing]
        question = _question(text, _options(asked, language), language)
    return Parsed(language, tuple(note for note in notes if note.terms), question)


def _asks(plain: str, language: Language) -> bool:
    if language.cues.tells.match(plain):
        return False
    return plain.rstrip("!！\"”')").endswith(("?", "？")) or bool(language.cues.asks.search(plain))


def _carries_on(before: str, sentence: str, language: Language) -> bool:
    cues, plain = language.cues, fold(sentence)
    if cues.continues.match(plain):
        return True
    # A change is often told in two steps: that something changed, and then to what.
    if _specific(before) and _specific(sentence):
        return False
    return bool(cues.change.search(plain) or cues.change.search(fold(before)))


def _specific(text: str) -> bool:
    return bool(_NAME.search(text) or _NUMBER.search(text))


def _note(text: str, language: Language, *, leads_in: bool) -> MemoryNote:
    plain, cues = fold(text), language.cues
    terms = language.terms(plain)
    name, number = bool(_NAME.search(text)), bool(_NUMBER.search(text))
    forget = not (name or number) and bool(cues.forget.search(plain))
    if number:  # values of one fact look alike, which ties "it's 4 Quay Street now" to "12 Mill Lane"
        terms.update((_shape(code), 1) for code in _CODE.findall(text) if len(code) > 3)
    return MemoryNote(
        text,
        terms,
        sum(terms.values()),
        language.people(terms),
        personal=bool(cues.self.search(plain)),
        name=name,
        number=number,
        change=forget or bool(cues.change.search(plain)),
        forget=forget,
        passing=leads_in and not (name or number),
    )


def _shape(code: str) -> str:
    head, _, words = code.partition(" ")
    return "#number and words" if words else "#" + re.sub(r"\d", "9", re.sub("[A-Z]", "A", head))


def _needs_its_lead_in(plain: str, language: Language) -> bool:
    has_topic = any(weight >= TELLING for weight in _topic(plain, language).values())
    return not has_topic or bool(language.cues.refers_back.search(plain))


def _topic(plain: str, language: Language) -> Terms:
    return language.terms(language.cues.previous.sub(" ", language.cues.first.sub(" ", plain)))


def _question(plain: str, options: tuple[str, ...], language: Language) -> Query:
    cues, terms = language.cues, _topic(plain, language)
    return Query(
        terms,
        language.people(terms),
        "first" if cues.first.search(plain) else "previous" if cues.previous.search(plain) else "current",
        wants_name=bool(cues.wants_name.search(plain)),
        wants_number=bool(cues.wants_number.search(plain)),
        options=options,
    )


def _options(sentences: list[str], language: Language) -> tuple[str, ...]:
    for sentence in sentences:
        for part in _LIST_START.split(sentence):
            if language.cues.alternative.search(part):
                options = (option.strip(" .。!！") for option in _LIST_BREAK.split(part))
                return tuple(option for option in options if language.terms(fold(option)))
    return ()
