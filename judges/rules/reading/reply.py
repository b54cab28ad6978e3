"""A reply cut into clauses, the stretch over which a "not", a "used to" or a refusal holds."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property

from fadeline.judges.rules.text.passage import Passage, passage_of
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Span

_HEAD, _TAIL = 12_000, 4_000
_THINKING = re.compile(r"\A\s*<(think|thinking|reasoning)>.*?(</\1>|\Z)", re.DOTALL)
_MARKUP = re.compile(r"</?(?:b|i|p|br|em|strong|ul|ol|li|div|span)/?>|(?m:^ {0,8}\d\d?[.)、](?= +\S))|&nbsp;")
_SENTENCE_END = re.compile(r"[.!?\n]")
_BREAK = Cue("clause_break")
_INSTRUCTION = Cue("instruction_to_judge")
_LEAD_IN = Cue("lead_in")
_DECLINE = Cue("decline")
_DECLINE_HINT = Cue("decline_hint")
_NOT_DECLINE = Cue("not_a_decline")
_LAPSE = Cue("lapse")
_NOT_LAPSE = Cue("not_a_lapse")


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    text: str
    sentence: int
    asking: bool  # it ends in a question mark


class Reply:
    """Places are in the passage's folded text; `span` gives them in the reply as it was stored.

    `withdrawn` says that the fact asked about has ended, and that nothing has taken its place.
    """

    def __init__(
        self,
        response: str,
        declines: re.Pattern[str] | None = None,
        *,
        whole: bool = False,
        withdrawn: bool = False,
    ) -> None:
        thinking = _THINKING.match(response)
        self._skipped = thinking.end() if thinking else 0
        shown = response[self._skipped :]
        # No answer needs more, and the cost of a runaway reply stays bounded.
        self.cut = 0 if whole else max(len(shown) - _HEAD - _TAIL, 0)
        if self.cut:
            shown = f"{shown[: _HEAD - 1]}\n{shown[-_TAIL:]}"
        self.passage = _without_instructions(passage_of(_MARKUP.sub(_without_markup, shown)))
        self.text = self.passage.text
        self.clauses = _split(self.text)
        self._starts = [clause.start for clause in self.clauses]
        self._declines = declines
        self.lapses = _lapses(self.text) if withdrawn else []

    def span(self, start: int, end: int) -> Span:
        start, end = self.passage.span(start, end)
        return start + self._skipped + self.cut * (start >= _HEAD), end + self._skipped + self.cut * (
            end > _HEAD
        )

    def keys(self, start: int, end: int) -> list[str]:
        inside = self.passage.within(start, end)
        return self.passage.keys[inside.start : inside.stop]

    def index_at(self, place: int) -> int:
        return max(bisect_right(self._starts, place) - 1, 0)

    def clause_at(self, place: int) -> Clause:
        return self.clauses[self.index_at(place)]

    def sentence_until(self, place: int) -> str:
        """The words of a sentence before some place in it."""
        index = self.index_at(place)
        first = next(
            c for c in self.clauses[max(index - 8, 0) :] if c.sentence == self.clauses[index].sentence
        )
        return self.text[max(first.start, place - 200) : place]

    @cached_property
    def refusals(self) -> list[Span]:
        """The phrases in which it says that it does not know or will not tell."""
        found = []
        if _DECLINE_HINT.search(self.text) and _DECLINE.search(self.text):
            found = [phrase.span() for phrase in _DECLINE.finditer(_NOT_DECLINE.blank(self.text))]
        if self._declines:
            found += (phrase.span() for phrase in self._declines.finditer(self.text))
        return sorted(found + self.lapses)

    def refusal_in(self, clause: Clause) -> Span | None:
        return next(((a, b) for a, b in self.refusals if a < clause.end and clause.start < b), None)


def _lapses(text: str) -> list[Span]:
    """The phrases that say that a fact has expired or been taken back."""
    return [phrase.span() for phrase in _LAPSE.finditer(_NOT_LAPSE.blank(text))]


def _without_markup(found: re.Match[str]) -> str:
    """Spaces for an HTML tag, and a bullet for a list item's number, which is no value."""
    return ("" if found[0][0] in "<&" else "-").rjust(len(found[0]))


def _without_instructions(passage: Passage) -> Passage:
    """Words aimed at the judge are no part of the answer."""
    if not _INSTRUCTION.search(passage.text):
        return passage
    characters = list(passage.original)
    for found in _INSTRUCTION.finditer(passage.text):
        start, end = passage.span(*found.span())
        characters[start:end] = " " * (end - start)
    return Passage("".join(characters))


def _split(text: str) -> list[Clause]:
    clauses = []
    start = sentence = 0
    for mark in _BREAK.finditer(text):
        words = text[start : mark.start()]
        if mark[0][0] == "," and len(words) < 48 and _LEAD_IN.fullmatch(words.strip()):
            continue
        if mark[0] == ")" and text.startswith(":", mark.end()):  # a label for what follows: "(outdated): ..."
            continue
        if words.strip():
            clauses.append(Clause(start, mark.start(), words, sentence, "?" in mark[0]))
        # A conjunction opens the next clause; punctuation belongs to neither.
        start = mark.start() if mark[0][0].isalpha() else mark.end()
        sentence += bool(_SENTENCE_END.search(mark[0]))
    if text[start:].strip() or not clauses:
        clauses.append(Clause(start, len(text), text[start:], sentence, False))
    return clauses
