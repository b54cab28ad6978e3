"""What a comparison of two runs says, as plain values that the CLI, the pages and the PDF all show."""

from dataclasses import dataclass
from typing import Literal

from pydantic import JsonValue

from fadeline.scenarios.journey import Axis

GateVerdict = Literal["pass", "regression", "inconclusive"]


@dataclass(frozen=True, slots=True)
class Identity:
    run: str
    agent: str
    version: str
    suite: str
    status: str


@dataclass(frozen=True, slots=True)
class Place:
    metric: str  # or `latency`, where that is gated
    checkpoint: int


@dataclass(frozen=True, slots=True)
class Cell:
    """One metric at one checkpoint, over the probes scored in both runs."""

    metric: str
    checkpoint: int
    baseline: float
    candidate: float
    difference: float  # candidate minus baseline, with its 95% bootstrap interval
    low: float
    high: float
    ks_statistic: float
    ks_p: float
    p_adjusted: float  # one-sided, over all gated cells; the cells that are not gated form a family apart
    regressed: bool  # significantly worse beyond its tolerance, or through a floor
    worsening: float  # the difference, signed so that more is worse
    gated: bool
    tolerance: float
    personas: int
    matched: int
    coverage: float


@dataclass(frozen=True, slots=True)
class LatencyCell:
    """The typical persona's median latency at one checkpoint, over the turns answered in both runs."""

    checkpoint: int
    baseline_ms: float
    candidate_ms: float
    p_adjusted: float
    regressed: bool
    gated: bool


@dataclass(frozen=True, slots=True)
class Floor:
    """An absolute limit held against the candidate's own curve."""

    metric: str  # or `latency`, whose value is the p95 in milliseconds
    checkpoint: int
    limit: float
    value: float | None
    ceiling: bool  # lower is better, so the value must not exceed the limit
    broken: bool
    coverage: float


@dataclass(frozen=True, slots=True)
class Gap:
    """A gated cell in which too few of the planned probes could be used."""

    metric: str
    checkpoint: int
    coverage: float


@dataclass(frozen=True, slots=True)
class Change:
    setting: str
    baseline: JsonValue
    candidate: JsonValue


@dataclass(frozen=True, slots=True)
class Comparison:
    verdict: GateVerdict
    sentence: str
    baseline: Identity | None  # None where only floors were checked
    candidate: Identity
    axis: Axis = "session"
    worst: Place | None = None
    detectable_drop: float | None = None  # None where not even a total loss would be caught
    detectable_at: Place | None = None  # recall at the last checkpoint, where the gate reads recall
    personas: int = 0
    personas_for_10_points: int | None = None  # None where no practical number would do
    cells: tuple[Cell, ...] = ()
    latency: tuple[LatencyCell, ...] = ()
    floors: tuple[Floor, ...] = ()
    gaps: tuple[Gap, ...] = ()
    watch: tuple[Place, ...] = ()  # worse by more than the tolerance, but not significantly
    reasons: tuple[str, ...] = ()
    next_steps: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    changed_settings: tuple[Change, ...] = ()
    suite_changed: bool = False
    simulator_changed: bool = False
    judge_changed: bool = False
    verdict_without_reviews: GateVerdict | None = None  # only where reviews changed the verdict

    def cell(self, metric: str, checkpoint: int) -> Cell | None:
        return next((c for c in self.cells if (c.metric, c.checkpoint) == (metric, checkpoint)), None)
