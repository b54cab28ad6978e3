"""Knows the values that a suite tells: whose each one is, so that a leak shows, and of what kind."""

from collections import defaultdict
from collections.abc import Iterable

from fadeline.judges.rules import ValueIndex, guessable, said
from fadeline.scenarios.journey import Journey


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
