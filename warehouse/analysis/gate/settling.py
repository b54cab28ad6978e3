"""Whether the gate's decision holds however its doubt is read, and which reviews would make it hold."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from fadeline.judges.metrics import LATENCY
from fadeline.scenarios.stored import fingerprint
from fadeline.warehouse.analysis.comparison import Floor, Place
from fadeline.warehouse.analysis.gate.cells import beyond_tolerance, gated_part, p_values
from fadeline.warehouse.analysis.gate.doubt import READINGS, Doubt, Flags, Ints
from fadeline.warehouse.analysis.gate.looks import alpha_for
from fadeline.warehouse.analysis.gate.matching import Paired
from fadeline.warehouse.analysis.gate.rules import GateRules
from fadeline.warehouse.analysis.gate.signflip import TIE
from fadeline.warehouse.analysis.intervals import Floats, mean_interval
from fadeline.warehouse.records import RunData

DRAWS, INTERVAL_DRAWS = 40, 400
SURE_REGRESSION = 0.95  # of the draws must regress, under every reading
SMALL_SAMPLE = 40  # reviews. With fewer, every draw must: each look at a sample is a chance of a false alarm
LIKELY_PASS = 2 / 3  # of the draws must pass; what the sample could miss is added to the detectable drop
# Each further reading is one more chance of a false alarm, so it must show its regression more clearly.
ALPHA_OF_OTHER_READINGS = 0.01
_SIZES = (*range(1, 10), 10, 12, 15, 20, 25, 30, 40, 50, 60)


@dataclass(frozen=True, slots=True)
class Standing:
    regressed: frozenset[Place] = frozenset()  # however the doubt is read
    contested: frozenset[Place] = frozenset()  # only under some readings, or where doubt could hide a drop

    @property
    def settled(self) -> bool:
        return bool(self.regressed) or not self.contested


class Settling:
    """`floors` are held against the candidate's own curves, as they are stored."""

    def __init__(
        self, doubt: Doubt, paired: Paired, candidate: RunData, floors: Sequence[Floor], rules: GateRules
    ) -> None:
        self._alpha = alpha_for(candidate.run)
        self._doubt, self._paired, self._floors, self._rules = doubt, paired, floors, rules
        self._places = [Place(*key) for key in doubt.rows.select("metric", "checkpoint").iter_rows()]
        columns = {place: column for column, place in enumerate(paired.places)}
        rows = {persona: row for row, persona in enumerate(paired.personas)}
        self._counts = doubt.paired & ~doubt.twinned & np.array([place in columns for place in self._places])
        self._at = (
            doubt.of_candidate[self._counts].astype(int),
            np.array([rows.get(persona, 0) for persona in doubt.rows["persona"]], int)[self._counts],
            np.array([columns.get(place, 0) for place in self._places], int)[self._counts],
        )
        self._on_floors = _floor_weights(doubt, self._places, candidate, floors)
        self._gated = gated_part(paired, rules).places

    def corrected(self) -> tuple[Paired, dict[Place, tuple[float, float]]]:
        """The scores as any sample corrects them, and how far each difference could lie below and above that."""
        changes = self._doubt.changes(self._doubt.draws(INTERVAL_DRAWS), "as judged")
        sides, rows, columns = self._at
        weights = np.zeros((len(rows), len(self._paired.places)))
        present = (self._paired.probes > 0).sum(0)
        weights[np.arange(len(rows)), columns] = (
            (2 * sides - 1) / self._paired.probes[rows, columns] / present[columns]
        )
        moved = changes[:, self._counts] @ weights
        low, high = np.quantile(moved, [0.025, 0.975], axis=0) - moved.mean(0)
        arms = zip(np.maximum(-low, 0).tolist(), np.maximum(high, 0).tolist(), strict=True)
        return self._moved(changes.mean(0)), dict(zip(self._paired.places, arms, strict=True))

    def standing(self, doubt: Doubt | None = None) -> Standing:
        doubt = doubt or self._doubt
        drawn = doubt.draws(DRAWS)
        readings = READINGS if np.isnan(drawn).any() else READINGS[:1]
        failing = [[self._failing(change) for change in doubt.changes(drawn, way)] for way in readings]
        needed = SURE_REGRESSION if len(set(doubt.probe[doubt.sampled])) >= SMALL_SAMPLE else 1
        if all(np.mean([bool(places) for places in draws]) >= needed for draws in failing):
            shares = [Counter(place for places in draws for place in places) for draws in failing]
            always = {place for place in shares[0] if all(2 * share[place] >= len(drawn) for share in shares)}
            return Standing(regressed=frozenset(always or [shares[0].most_common(1)[0][0]]))
        contested = self._hidden(doubt)
        strict = max(ALPHA_OF_OTHER_READINGS, 0.5 ** len(self._paired.personas))
        for reading, draws in zip(readings, failing, strict=True):
            limit = self._alpha if reading == "as judged" else strict
            if np.mean([all(p > limit for p in places.values()) for places in draws]) < LIKELY_PASS:
                contested |= {place for places in draws for place in places}
        return Standing(contested=frozenset(contested))

    def to_review(self, contested: frozenset[Place], *, of_baseline: bool) -> list[tuple[int, str, int]]:
        """The side, persona and turn of the fewest probes that settle it, whether they all pass or all fail."""
        doubt = self._doubt
        matters = (self._counts | self._on_floors.any(1)) & (of_baseline | doubt.of_candidate)
        queue = _queue(doubt, doubt.open & matters & np.array([place in contested for place in self._places]))
        sizes = [size for size in _SIZES if size < len(queue)] + [len(queue)] * (len(queue) <= _SIZES[-1])

        def settles(size: int) -> bool:
            return all(
                self.standing(doubt.reviewed(queue[:size], candidate_good=g)).settled for g in (True, False)
            )

        size = sizes[bisect_left(sizes, True, hi=len(sizes) - 1, key=settles)]
        names = dict(
            zip(doubt.probe.tolist(), doubt.rows.select("side", "persona", "turn").iter_rows(), strict=True)
        )
        return [names[probe] for probe in queue[:size].tolist()]

    def _moved(self, change: Floats) -> Paired:
        tables = np.stack([self._paired.baseline, self._paired.candidate])
        np.add.at(tables, self._at, change[self._counts] / self._paired.probes[self._at[1:]])
        return replace(self._paired, baseline=tables[0].round(12), candidate=tables[1].round(12))

    def _failing(self, change: Floats) -> dict[Place, float]:
        """Where the gate would fail, with each place's p-value; a floor's is 0."""
        gated = gated_part(self._moved(change), self._rules)
        failing = {}
        if beyond := beyond_tolerance(gated, self._rules):
            p = p_values(gated)
            failing = {place: p[place] for place in beyond if p[place] <= self._alpha}
        for floor, moved in zip(self._floors, change @ self._on_floors, strict=True):
            if floor.shortfall is not None and floor.shortfall + (moved if floor.ceiling else -moved) > TIE:
                failing[Place(floor.metric, floor.checkpoint)] = 0.0
        return failing

    def _hidden(self, doubt: Doubt) -> set[Place]:
        """Where so much of the candidate is in doubt that a drop which the gate must see could lie within it."""
        unknown = (doubt.open & ~doubt.estimated & doubt.of_candidate)[self._counts]
        shares = np.zeros(self._paired.probes.shape)
        np.add.at(shares, self._at[1:], unknown / self._paired.probes[self._at[1:]])
        return {
            place
            for column, place in enumerate(self._paired.places)
            if place in self._gated
            and mean_interval(shares[self._paired.probes[:, column] > 0, column].clip(0, 1))[1]
            > self._rules.max_detectable_drop
        }


def _floor_weights(doubt: Doubt, places: list[Place], candidate: RunData, floors: Sequence[Floor]) -> Floats:
    """What each unsure score weighs in each floor's mean, as scores by floors."""
    weights = np.zeros((len(places), len(floors)))
    if any(floor.metric != LATENCY for floor in floors):
        cell = ("metric", "checkpoint")
        each = candidate.scores.drop_nulls("value").group_by(*cell, "persona").len()
        each = each.with_columns(weight=1 / pl.col("len") / pl.len().over(cell))
        own = doubt.rows.join(each, [*cell, "persona"], "left", maintain_order="left")["weight"].fill_null(0)
        for column, floor in enumerate(floors):
            here = np.array([place == Place(floor.metric, floor.checkpoint) for place in places])
            weights[:, column] = own.to_numpy() * (here & doubt.of_candidate)
    return weights


def _queue(doubt: Doubt, wanted: Flags) -> Ints:
    """These scores' probes, in a fixed random order that samples every stratum, the large ones more."""
    shuffled = np.argsort(
        [fingerprint(row) for row in doubt.rows.select("side", "persona", "turn").iter_rows()], kind="stable"
    )
    ranked = []
    for stratum in np.unique(doubt.stratum[wanted]):
        own = doubt.stratum == stratum
        probes = list(dict.fromkeys(doubt.probe[shuffled[(wanted & own)[shuffled]]].tolist()))
        done = len(set(doubt.probe[own & doubt.sampled].tolist()))
        ranked += [
            ((done + rank + 0.5) / np.sqrt(done + len(probes)), probe) for rank, probe in enumerate(probes)
        ]
    return np.array(list(dict.fromkeys(probe for _, probe in sorted(ranked))), np.int64)
