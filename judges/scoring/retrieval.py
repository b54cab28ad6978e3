"""Says whether the notes that an agent retrieved for a probe hold what its answer rests on."""

from collections.abc import Sequence

from fadeline.judges.rules import Heard, mentions
from fadeline.judges.scoring.questions import Question


def retrieval_hit(question: Question, notes: Sequence[str], heard: Heard) -> bool | None:
    """By values, not sentences, since a store may reword what it keeps. None where there is nothing to look for."""
    probe, truth = question.probe, question.truth
    if probe.clues:
        return all(any(_holds(note, clue) for note in notes) for clue in probe.clues)
    # An answer that must be worked out, such as a date or a count, stands in no note.
    if not truth.values or not (probe.about or any(map(heard.said, truth.values))):
        return None
    text = "\n".join(notes)
    return all(any(mentions(text, value) for value in part.values) for part in truth.parts or (truth,))


def _holds(note: str, words: Sequence[str]) -> bool:
    return all(mentions(note, word) for word in words)
