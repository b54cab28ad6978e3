"""Holds a run's own curves against absolute limits."""

from collections.abc import Sequence

from fadeline.judges.metrics import LATENCY, metric
from fadeline.warehouse.analysis.comparison import Floor
from fadeline.warehouse.analysis.curves import checkpoint_curves, latency_curve
from fadeline.warehouse.analysis.gate.rules import GateRules
from fadeline.warehouse.analysis.gate.signflip import TIE
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Point
from fadeline.warehouse.records import RunData


def hold_to_floors(data: RunData, rules: GateRules) -> tuple[Floor, ...]:
    """Every limit that applies to the run, broken or not."""
    floors = []
    if rules.floors or data.run.floors:
        for name, points in checkpoint_curves(data).items():
            for point in points:
                if (limit := rules.floor_at(name, point.checkpoint, data.run.floors)) is not None:
                    floors.append(_hold(name, point, limit, partial=bool(data.run.unplayed)))
    if rules.latency and (most := rules.latency.p95_ms):
        floors += [
            Floor(
                LATENCY,
                point.checkpoint,
                most,
                point.p95_ms,
                True,
                point.p95_ms > most,
                1.0,
                point.p95_ms - most,
            )
            for point in latency_curve(data)
        ]
    return tuple(floors)


def floors_are_clear(data: RunData, floors: Sequence[Floor]) -> bool:
    """Whether every floor lies outside its point's interval, so that more personas would hardly break one."""
    curves = checkpoint_curves(data) if floors else {}
    ends = {(name, p.checkpoint): (p.low or 0, p.high or 0) for name, curve in curves.items() for p in curve}
    return all(
        ends[at][1] <= floor.limit if floor.ceiling else ends[at][0] >= floor.limit
        for floor in floors
        if (at := (floor.metric, floor.checkpoint)) in ends
    )


def _hold(name: str, point: Point, limit: float, *, partial: bool) -> Floor:
    """Where much is unscored or unplayed, a floor is broken only if the whole interval lies beyond it."""
    ceiling = not metric(name).higher_is_better
    whole = point.coverage >= MIN_COVERAGE and not partial
    best = point.mean if whole else point.low if ceiling else point.high
    shortfall = None if best is None else best - limit if ceiling else limit - best
    broken = shortfall is not None and shortfall > TIE
    return Floor(name, point.checkpoint, limit, point.mean, ceiling, broken, point.coverage, shortfall)
