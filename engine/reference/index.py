"""An inverted index of notes, whose searches cost the same however many it holds."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice
from math import log

from fadeline.engine.reference.language import Terms
from fadeline.engine.reference.message import Note, Question

# A term found in more notes than these says little, so only its earliest and latest notes are looked at.
_EARLIEST, _LATEST = 16, 32


@dataclass(frozen=True, slots=True)
class Hit:
    note: Note
    score: float  # from 0 to 1


class Index:
    def __init__(self) -> None:
        self._notes: dict[Note, None] = {}
        self._postings: dict[str, dict[Note, None]] = {}
        self._added = 0

    def __len__(self) -> int:
        return len(self._notes)

    def __iter__(self) -> Iterator[Note]:
        return iter(self._notes)

    def latest(self) -> Note | None:
        return next(reversed(self._notes), None)

    def add(self, note: Note) -> None:
        note.order = self._added = self._added + 1
        self._notes[note] = None
        for term in note.terms:
            self._postings.setdefault(term, {})[note] = None

    def remove(self, note: Note) -> None:
        del self._notes[note]
        for term in note.terms:
            notes = self._postings[term]
            del notes[note]
            if not notes:
                del self._postings[term]

    def search(self, question: Question) -> list[Hit]:
        """Every note that shares a term with the question, scored by how well it would answer."""
        return [
            Hit(note, share * _fit(note, question)) for note, share in self.overlap(question.terms).items()
        ]

    def overlap(self, terms: Terms) -> dict[Note, float]:
        """The share of the terms' weight that each note holds. A term weighs less the more notes hold it."""
        shares: dict[Note, float] = {}
        total = 0.0
        for term, weight in terms.items():
            notes = self._postings.get(term)
            if not notes:
                total += weight * 0.6
                continue
            weight /= 1 + 0.25 * log(len(notes))
            total += weight
            few = len(notes) <= _EARLIEST + _LATEST
            for note in notes if few else chain(islice(notes, _EARLIEST), islice(reversed(notes), _LATEST)):
                shares[note] = shares.get(note, 0.0) + weight
        return {note: share / total for note, share in shares.items()}


def _fit(note: Note, question: Question) -> float:
    fit = 0.7 + 0.3 * note.salience
    return fit if note.people == question.people else fit * 0.3
