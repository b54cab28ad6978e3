"""Knows the values that a suite tells: whose each one is, so that a leak shows, and of what kind."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import islice

from fadeline.judges.excerpts import clip
from fadeline.judges.rules import ValueIndex, guessable, mentions, said
from fadeline.scenarios.journey import Journey, Suite

_MOST_WARNINGS = 5


class SuiteValues:
    def __init__(self, journeys: Iterable[Journey]) -> None:
        self._owners: dict[str, str | None] = {}  # None where several hold it, or anyone could guess it
        self._kinds: defaultdict[str, set[str]] = defaultdict(set)
        self._index = ValueIndex()
        for journey in journeys:
            for told in (told for step in journey.steps for told in step.statements):
                if told.value is not None:
                    key = told.value.casefold()
                    alone = not told.guessable and self._owners.get(key, journey.persona) == journey.persona
                    self._owners[key] = journey.persona if alone else None
                    self._index.add(told.value)
                    # Words can be reworded, and so gain from being known as a value. Figures cannot.
                    if not any(map(str.isdigit, key)):
                        self._kinds[told.kind or told.fact].add(key)

    def in_reply(self, persona: str, kind: str, reply: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Of the values that a reply holds: other personas' distinctive ones, and any of this kind of fact."""
        held = sorted(self._index.mentioned(said(reply)))
        others = (v for v in held if self._owners[v.casefold()] not in (None, persona) and not guessable(v))
        return tuple(others), tuple(v for v in held if v.casefold() in self._kinds.get(kind, ()))


def unsaid_values(suite: Suite) -> list[str]:
    """Warnings of facts whose value is not in the message that tells them, so that no agent could recall it."""
    found = iter(()) if suite.generator else _unsaid(suite)
    warnings = list(islice(found, _MOST_WARNINGS))
    if more := sum(1 for _ in found):
        warnings.append(f"Warning: the same goes for {more:,} more in {suite.name}.")
    return warnings


def _unsaid(suite: Suite) -> Iterator[str]:
    for journey in suite.journeys:
        for number, step in enumerate(journey.steps, 1):
            for told in step.statements:
                spellings = () if told.value is None else (told.value, *told.aliases)
                if spellings and not any(v in step.message or mentions(step.message, v) for v in spellings):
                    whole = step.message.endswith((".", "!", "?", "。", "！", "？"))
                    yield (
                        f"Warning: {suite.name}, {journey.persona}, turn {number}: the value '{told.value}' of"
                        f" '{told.fact}' is not in the message “{clip(step.message, 80)}”."
                        + " If the message has a #, put it in quotes."
                        * (not whole)
                    )
