"""The ledger: what one user told, changed or withdrew, from which a probe's right answer follows."""

from dataclasses import dataclass, field
from datetime import datetime

from fadeline.scenarios.journey import Option, Probe, Statement, Step

# A reply is held against a fact's first value and this many recent ones, so that a probe's cost has a bound.
MOST_EDITIONS = 30


@dataclass(frozen=True, slots=True)
class Truth:
    """What is true for one probe at the moment that it is asked."""

    values: tuple[str, ...] = ()  # the right value, then its aliases; empty where there is nothing to tell
    superseded: tuple[str, ...] = ()  # values that held before the right one
    rivals: tuple[str, ...] = ()  # later values and hearsay: said, wrong, but not stale
    category: str = ""
    edition: int = 0  # which of the fact's successive values is asked for, from 1; 0 where never told
    changed: bool = False  # the current value is asked for, and the agent heard another before it
    revised: bool = False  # the fact has had more than one value
    told_turn: int | None = None  # the latest turn that told the right value
    told_time: datetime | None = None
    expired: bool = False
    missing: int | None = None  # a turn that the answer rests on, and that may not have reached the agent

    def suitable(self, options: tuple[Option, ...]) -> tuple[str, ...]:
        """The options that suit the right value."""
        right = {plain_value(value) for value in self.values}
        return tuple(option.text for option in options if any(plain_value(v) in right for v in option.suits))


@dataclass(slots=True)
class _Edition:
    """One value of a fact, from when it was first told until another took its place."""

    statement: Statement
    turn: int
    time: datetime
    delivered: bool

    @property
    def values(self) -> tuple[str, ...]:
        said = self.statement
        return () if said.value is None else (said.value, *said.aliases)


@dataclass(slots=True)
class Ledger:
    """Give it every step of a journey in order; ask for a probe's truth before recording the probe's step."""

    updates: int = 0  # how many times any fact has been changed or withdrawn
    _editions: dict[str, list[_Edition]] = field(default_factory=dict)
    _hearsay: dict[str, list[str]] = field(default_factory=dict)
    _times: list[datetime] = field(default_factory=list)
    _lost: set[int] = field(default_factory=set)
    _first_lost_telling: int | None = None

    def record(self, step: Step, *, delivered: bool = True) -> None:
        self._times.append(step.time)
        turn = len(self._times)
        if not delivered:
            self._lost.add(turn)
            if step.probe is None and self._first_lost_telling is None:
                self._first_lost_telling = turn
        for statement in step.statements:
            if statement.hearsay:
                self._hearsay.setdefault(statement.fact, []).append(statement.value or "")
                continue
            editions = self._editions.setdefault(statement.fact, [])
            told = _Edition(statement, turn, step.time, delivered)
            if not editions or plain_value(editions[-1].statement.value) != plain_value(statement.value):
                self.updates += bool(editions)
                editions.append(told)
            elif delivered:
                editions[-1] = told

    @property
    def facts(self) -> list[str]:
        """Every fact told so far, withdrawn ones too."""
        return list(self._editions)

    def truth(self, probe: Probe, now: datetime) -> Truth:
        if probe.about is None:
            return self._free_truth(probe)
        hearsay = tuple(self._hearsay.get(probe.about, ()))
        editions = self._editions.get(probe.about, [])
        place = {"current": len(editions) - 1, "first": 0, "previous": len(editions) - 2}[probe.which]
        if not 0 <= place < len(editions):
            return Truth(rivals=hearsay, category=probe.category or probe.about)
        asked = editions[place]
        earlier, later = (
            editions[max(0, place - MOST_EDITIONS) : place],
            editions[place + 1 :][-MOST_EDITIONS:],
        )
        earlier = editions[:1] + earlier if place > MOST_EDITIONS else earlier
        expires = asked.statement.expires
        expired = probe.which == "current" and expires is not None and now >= expires
        values = () if expired else asked.values
        right = {plain_value(value) for value in values}
        gone = [*earlier, asked] if expired else earlier
        # "The previous value" means something else to an agent that missed the latest change.
        rests_on = [asked, *later] if probe.which == "previous" else [asked]
        return Truth(
            values=values,
            superseded=_other_values(gone, right),
            rivals=_other_values(later, right) + tuple(v for v in hearsay if plain_value(v) not in right),
            category=probe.category or asked.statement.kind or probe.about,
            edition=place + 1,
            changed=bool(values) and probe.which == "current" and any(e.delivered for e in earlier),
            revised=len(editions) > 1,
            told_turn=asked.turn,
            told_time=asked.time,
            expired=expired,
            missing=next((e.turn for e in rests_on if not e.delivered), None),
        )

    def _free_truth(self, probe: Probe) -> Truth:
        if probe.untold:
            return Truth(category=probe.category)
        if not probe.evidence:
            # Any earlier message may hold the answer, so any lost one leaves it in doubt.
            return Truth(probe.answer, category=probe.category, missing=self._first_lost_telling)
        latest = max(probe.evidence)
        return Truth(
            probe.answer,
            category=probe.category,
            told_turn=latest,
            told_time=self._times[latest - 1],
            missing=next((turn for turn in probe.evidence if turn in self._lost), None),
        )


def plain_value(value: str | None) -> str | None:
    """Equal for two tellings of one value."""
    return None if value is None else " ".join(value.casefold().split())


def _other_values(editions: list[_Edition], right: set[str | None]) -> tuple[str, ...]:
    return tuple(
        dict.fromkeys(v for edition in editions for v in edition.values if plain_value(v) not in right)
    )
