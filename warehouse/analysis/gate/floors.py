"""Holds a run's own curves against absolute limits."""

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
                    floors.append(_hold(name, point, limit))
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


def _hold(name: str, point: Point, limit: float) -> Floor:
    """Where much is unscored, a floor is broken only if the whole interval lies beyond it."""
    ceiling = not metric(name).higher_is_better
    best = point.mean if point.coverage >= MIN_COVERAGE else point.low if ceiling else point.high
    shortfall = None if best is None else best - limit if ceiling else limit - best
    broken = shortfall is not None and shortfall > TIE
    return Floor(name, point.checkpoint, limit, point.mean, ceiling, broken, point.coverage, shortfall)
