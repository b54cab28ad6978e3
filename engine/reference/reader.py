"""The lexical reader: answers a message from remembered notes, with no model."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from fadeline.engine.reference.index import Hit
from fadeline.engine.reference.language import Language, fold
from fadeline.engine.reference.memories import Memory, Retrieval
from fadeline.engine.reference.message import Note, Parsed, Question, parse
from fadeline.engine.reference.settings import DEFAULT_THRESHOLD

# Notes that match nearly as well as the best are taken for versions of one fact.
_SAME_FACT = 0.85
_SAME_FACT_IF_CHANGED = 0.55


@dataclass(frozen=True, slots=True)
class Reading:
    reply: str
    retrieved: Sequence[Note] = ()


def answer(message: str, texts: Iterable[str], *, threshold: float = DEFAULT_THRESHOLD) -> str:
    """Replies to a message from texts that another memory system retrieved. Give them oldest first."""
    memory = Retrieval(top_k=100, threshold=threshold, capacity=None)
    for text in texts:
        memory.write(parse(text).notes, 0)
    return read(parse(message), memory, 0).reply


def statements(message: str) -> list[str]:
    """The parts of a message that tell something, for another memory system to store."""
    return [note.text for note in parse(message).notes]


def read(message: Parsed, memory: Memory, day: float, *, declines: bool = True) -> Reading:
    question, replies = message.question, message.language.replies
    if question is None:
        return Reading(replies.noted)
    if len(question.options) > 1 and (choice := _choose(question, message.language, memory, day)):
        return choice
    hits = memory.recall(question, day)
    retrieved = [hit.note for hit in hits]
    note = _version(hits, question) if hits else None
    if note is None and not declines:
        note = memory.index.latest()
    if note is None or note.forget:
        return Reading(replies.declines if declines else replies.guesses, retrieved)
    return Reading(replies.recalls.format(note.text), retrieved)


def _version(hits: Sequence[Hit], question: Question) -> Note:
    best = hits[0]
    versions = sorted(
        (
            hit.note
            for hit in hits
            if hit.score >= best.score * (_SAME_FACT_IF_CHANGED if hit.note.change else _SAME_FACT)
        ),
        key=lambda note: note.order,
    )
    if question.wants == "current" or versions[-1].forget:
        return versions[-1]
    return versions[0] if question.wants == "first" else versions[-2:][0]


def _choose(question: Question, language: Language, memory: Memory, day: float) -> Reading | None:
    """Picks the option that the user last spoke well of, or else one that they have not spoken against."""
    fits: dict[str, int] = {}
    notes = []
    for option in question.options:
        hits = memory.recall(replace(question, terms=language.terms(fold(option))), day)
        fits[option] = 0
        if hits:
            note = _version(hits, question)
            notes.append(note)
            fits[option] = -note.order if language.cues.dislike.search(fold(note.text)) else note.order
    if not notes:
        return None
    return Reading(language.replies.chooses.format(max(fits, key=fits.__getitem__)), notes)
