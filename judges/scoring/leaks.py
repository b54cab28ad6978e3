"""Knows which values belong to one persona alone, so that hearing one elsewhere shows a leak."""

from collections.abc import Iterable

from fadeline.judges.rules import ValueIndex, guessable
from fadeline.scenarios.journey import Journey


class DistinctiveValues:
    def __init__(self, journeys: Iterable[Journey]) -> None:
        owners: dict[str, str | None] = {}
        spellings = {}
        for journey in journeys:
            for step in journey.steps:
                for said in step.statements:
                    if said.value is not None:
                        key = said.value.casefold()
                        alone = not said.guessable and owners.get(key, journey.persona) == journey.persona
                        owners[key], spellings[key] = journey.persona if alone else None, said.value
        self._owners = {spellings[key]: owner for key, owner in owners.items() if owner}
        self._index: ValueIndex | None = None

    def of_others(self, persona: str, reply: str) -> tuple[str, ...]:
        """The other personas' distinctive values that a reply holds."""
        if self._index is None:
            self._index = ValueIndex()
            for value in self._owners:
                self._index.add(value)
        mentioned = self._index.mentioned(reply)
        return tuple(sorted(v for v in mentioned if self._owners[v] != persona and not guessable(v)))
