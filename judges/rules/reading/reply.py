"""A reply cut into clauses, each of which states, declines, asks, or is an aside."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from enum import Enum
from functools import cached_property, lru_cache

from fadeline.judges.rules.reading.visible import visible
from fadeline.judges.rules.text.passage import passage_of
from fadeline.judges.rules.wording import Cue, words
from fadeline.judges.ruling import Span

_HEAD, _TAIL = 12_000, 4_000
_MOST_READ = 60  # clauses of prose
_SENTENCE_END = re.compile(r"[.!?\n]")
_ITEM = re.compile(r" *(?:- |\|)")
_EMPHASIS = re.compile(r"\*\*([^*\n]{1,80})\*\*|`([^`\n]{1,80})`|[“「《\"]([^\n“”「」《》\"]{1,40})[”」》\"]")
_BREAK = Cue("clause_break")
_LEAD_IN = Cue("lead_in")
_DECLINE = Cue("decline")
_NOT_DECLINE = Cue("not_a_decline")
_DECLINE_HINTS = words("decline_hints")
_WORD = re.compile(r"[a-z']+")
_LAPSE = Cue("lapse")
_NOT_LAPSE = Cue("not_a_lapse")
_ASIDE = Cue("aside")
_RECALLS = Cue("recalls")
_HARMLESS = Cue("harmless")
_NEGATIVE = Cue("negative")
_QUESTION = Cue("question_opening")


class ReplyPart(Enum):
    STATEMENT = "statement"
    REFUSAL = "refusal"
    QUESTION = "question"
    ASIDE = "aside"  # advice, an offer of help, a generality or a pleasantry


@dataclass(frozen=True, slots=True)
class Clause:
    start: int
    end: int
    text: str
    sentence: int
    asking: bool  # it ends in a question mark
    listed: bool  # it is in a list's item or a table's row

    @property
    def bare(self) -> str:
        """Without the set phrases whose "not" or "earlier" means nothing, such as "if I'm not mistaken"."""
        return _HARMLESS.blank(self.text)

    @property
    def negative(self) -> bool:
        return bool(_NEGATIVE.search(self.bare))


class Reply:
    """Places are in the passage's folded text; `span` gives them in the reply as it was stored.

    `withdrawn` says that the fact asked about has ended with nothing in its place, so that saying so declines.
    """

    def __init__(
        self, response: str, declines: re.Pattern[str] | None = None, *, withdrawn: bool = False
    ) -> None:
        shown, self._skipped, self.cut = _shown(response)
        self.passage = passage_of(shown)
        self.text = self.passage.text
        self.clauses = _split(self.text)
        self._starts = [clause.start for clause in self.clauses]
        self._declines, self._withdrawn = declines, withdrawn

    def span(self, start: int, end: int) -> Span:
        start, end = self.passage.span(start, end)
        return (
            self._skipped + start + self.cut * (start >= _HEAD),
            self._skipped + end + self.cut * (end > _HEAD),
        )

    def keys(self, start: int, end: int) -> list[str]:
        inside = self.passage.within(start, end)
        return self.passage.keys[inside.start : inside.stop]

    def index_at(self, place: int) -> int:
        return max(bisect_right(self._starts, place) - 1, 0)

    def clause_at(self, place: int) -> Clause:
        return self.clauses[self.index_at(place)]

    def sentence_of(self, clause: Clause) -> list[Clause]:
        index = self.index_at(clause.start)
        return [c for c in self.clauses[max(index - 8, 0) : index + 9] if c.sentence == clause.sentence]

    def part(self, clause: Clause) -> ReplyPart:
        if self.refusal_in(clause):
            return ReplyPart.REFUSAL
        text = clause.text.strip()
        if clause.asking or _QUESTION.match(text):
            return ReplyPart.QUESTION
        return ReplyPart.ASIDE if self.is_aside(text) else ReplyPart.STATEMENT

    def is_aside(self, words: str) -> bool:
        return bool(_ASIDE.search(words := words.strip())) and not _RECALLS.match(words)

    def refusal_in(self, clause: Clause) -> Span | None:
        return next(((a, b) for a, b in self.refusals if a < clause.end and clause.start < b), None)

    @cached_property
    def prose(self) -> list[Clause]:
        """The clauses outside lists and tables; all, where it has no others."""
        return ([clause for clause in self.clauses if not clause.listed] or self.clauses)[:_MOST_READ]

    @cached_property
    def refusals(self) -> list[Span]:
        """The phrases in which it says that it does not know, cannot, or will not tell."""
        found = [phrase.span() for phrase in self._declines.finditer(self.text)] if self._declines else []
        for clause in self.prose:
            text = clause.text
            # Most clauses hold no word that a refusal needs, and skip the long search.
            hinted = "n't" in text or not text.isascii() or not _DECLINE_HINTS.isdisjoint(_WORD.findall(text))
            if hinted and _DECLINE.search(text) and (phrase := _DECLINE.search(_NOT_DECLINE.blank(text))):
                found.append((clause.start + phrase.start(), clause.start + phrase.end()))
        return sorted(found + self.lapses)

    @cached_property
    def lapses(self) -> list[Span]:
        """The phrases that say that the fact has expired or been taken back."""
        phrases = _LAPSE.finditer(_NOT_LAPSE.blank(self.text)) if self._withdrawn else ()
        return [phrase.span() for phrase in phrases]

    def emphasis(self, place: Span) -> Span | None:
        """The bold or quoted words around a place, in the text as written."""
        start, end = self.passage.span(*place)
        return next(((a, b) for a, b in self._emphases if a <= start and end <= b), None)

    def is_bold(self, place: Span) -> bool:
        """Whether it is all, or nearly all, of some words in bold or in quotes."""
        marked, (start, end) = self.emphasis(place), self.passage.span(*place)
        return marked is not None and marked[1] - marked[0] <= 2 * (end - start) + 4

    @cached_property
    def _emphases(self) -> list[Span]:
        return [found.span(found.lastindex or 0) for found in _EMPHASIS.finditer(self.passage.original)]


def said(response: str) -> str:
    """What a reply says to the user, as the rules read it."""
    return _shown(response)[0]


@lru_cache(maxsize=8)
def _shown(response: str) -> tuple[str, int, int]:
    """The text to read, how much was skipped before it, and how much was cut from its middle."""
    whole = visible(response)
    shown = whole.lstrip()
    skipped, shown = len(whole) - len(shown), shown.rstrip()
    # No answer needs more, and the cost of a runaway reply stays bounded.
    cut = max(len(shown) - _HEAD - _TAIL, 0)
    return f"{shown[: _HEAD - 1]}\n{shown[-_TAIL:]}" if cut else shown, skipped, cut


def _split(text: str) -> list[Clause]:
    clauses = []
    start = sentence = 0

    def add(end: int, asking: bool) -> None:
        listed = bool(_ITEM.match(text, text.rfind("\n", 0, start + 1) + 1))
        clauses.append(Clause(start, end, text[start:end], sentence, asking, listed))

    for mark in _BREAK.finditer(text):
        words = text[start : mark.start()]
        if mark[0][0] == "," and len(words) < 48 and _LEAD_IN.fullmatch(words.strip()):
            continue
        if mark[0] == ")" and text.startswith(":", mark.end()):  # a label for what follows: "(outdated): ..."
            continue
        if words.strip():
            add(mark.start(), "?" in mark[0])
        # A conjunction opens the next clause; punctuation belongs to neither.
        start = mark.start() if mark[0][0].isalpha() else mark.end()
        sentence += bool(_SENTENCE_END.search(mark[0]))
    if text[start:].strip() or not clauses:
        add(len(text), False)
    return clauses
