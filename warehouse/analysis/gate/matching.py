"""Pairs two runs' scores, probe by probe and then persona by persona."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from fadeline.judges.metrics import LATENCY, SELF_CONTRADICTION, in_order, metric
from fadeline.warehouse.analysis.comparison import Place
from fadeline.warehouse.analysis.intervals import Floats
from fadeline.warehouse.records import RunData

_CELL = ["metric", "checkpoint"]
_PROBE = [*_CELL, "persona", "probe"]


@dataclass(frozen=True, slots=True)
class Paired:
    """Each persona's mean in both runs, as personas by cells. A persona is absent where `probes` is 0."""

    personas: tuple[str, ...]
    places: tuple[Place, ...]
    baseline: Floats
    candidate: Floats
    probes: Floats
    doubtful: Floats  # of those probes, in either run

    @property
    def worsening(self) -> Floats:
        falls = [place.metric != LATENCY and metric(place.metric).higher_is_better for place in self.places]
        return np.asarray((self.candidate - self.baseline) * np.where(falls, -1, 1))

    def mean(self, values: Floats) -> Floats:
        return np.asarray(values.sum(0) / (self.probes > 0).sum(0))

    def only(self, wanted: list[bool]) -> "Paired":
        """These cells, and the personas that are in any of them."""
        keep = np.array(wanted, bool)
        rows = np.flatnonzero(self.probes[:, keep].any(1))
        return Paired(
            tuple(self.personas[row] for row in rows),
            tuple(place for place, kept in zip(self.places, wanted, strict=True) if kept),
            *(table[rows][:, keep] for table in (self.baseline, self.candidate, self.probes, self.doubtful)),
        )


def pair(baseline: RunData, candidate: RunData) -> Paired:
    """Latency is among the cells, as the logarithm of each persona's median."""
    rows = [*_scores(baseline, candidate), *_latencies(baseline, candidate)]
    order = in_order(row[0] for row in rows)
    cells = sorted({row[:2] for row in rows}, key=lambda cell: (order.index(cell[0]), cell[1]))
    columns = {cell: index for index, cell in enumerate(cells)}
    personas = {name: index for index, name in enumerate(sorted({row[2] for row in rows}))}
    tables = np.zeros((4, len(personas), len(cells)))
    for name, checkpoint, persona, *figures in rows:
        tables[:, personas[persona], columns[name, checkpoint]] = figures
    return Paired(tuple(personas), tuple(Place(*cell) for cell in cells), *tables)


def planned(*runs: RunData) -> dict[Place, int]:
    """The most probes that any of the runs meant to ask in each cell, in the order of the cells."""
    counts: dict[Place, int] = {}
    for data in runs:
        asked = [] if data.scores.is_empty() else data.scores.group_by(_CELL).len().rows()
        for name, checkpoint, probes in [
            *asked,
            *((p.metric, p.checkpoint, p.probes) for p in data.run.plan),
        ]:
            place = Place(name, checkpoint)
            counts[place] = max(counts.get(place, 0), probes)
    order = in_order(place.metric for place in counts)
    places = sorted(counts, key=lambda place: (order.index(place.metric), place.checkpoint))
    return {place: counts[place] for place in places if counts[place] and place.metric != SELF_CONTRADICTION}


_Row = tuple[str, int, str, float, float, int, int]


def matched(baseline: RunData, candidate: RunData) -> pl.DataFrame:
    """The probes' scores that both runs have. The candidate's own columns end in `_right`."""
    # Numbering the askings keeps a question that is asked twice at one checkpoint from matching four times.
    asking = pl.int_range(pl.len()).over(_PROBE).alias("asking")
    before, after = (
        data.scores.sort("turn")
        .select(*_PROBE, asking, "turn", "value", "doubtful", "open", "digest")
        .drop_nulls("value")
        for data in (baseline, candidate)
    )
    return before.join(after, [*_PROBE, "asking"], maintain_order="left")


def _scores(baseline: RunData, candidate: RunData) -> list[_Row]:
    if baseline.scores.is_empty() or candidate.scores.is_empty():
        return []
    doubtful = pl.col("doubtful") | pl.col("doubtful_right")
    probes = matched(baseline, candidate).group_by(*_CELL, "persona")
    # Which ordinary replies can be checked depends on what they say, so only their shares are paired.
    before, after = (
        data.scores.filter(pl.col("metric") == SELF_CONTRADICTION)
        .group_by(*_CELL, "persona")
        .agg(pl.col("value").mean(), pl.len())
        for data in (baseline, candidate)
    )
    replies = before.join(after, [*_CELL, "persona"]).select(
        *_CELL, "persona", "value", "value_right", pl.min_horizontal("len", "len_right"), pl.lit(0)
    )
    means = pl.col("value", "value_right").mean().round(12)
    return probes.agg(means, pl.len(), doubtful.sum()).rows() + replies.rows()


def _latencies(baseline: RunData, candidate: RunData) -> list[_Row]:
    if baseline.latency.is_empty() or candidate.latency.is_empty():
        return []
    turn = ["checkpoint", "persona", "turn"]
    before, after = (data.latency.select(*turn, "latency_ms").drop_nulls() for data in (baseline, candidate))
    return (
        before.join(after, turn)
        .group_by("checkpoint", "persona")
        .agg(pl.col("latency_ms", "latency_ms_right").median().clip(0.001).log(), pl.len())
        .select(pl.lit(LATENCY).alias("metric"), pl.all(), pl.lit(0))
        .rows()
    )
