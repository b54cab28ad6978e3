"""The records that judging a journey produces."""

from dataclasses import dataclass
from typing import Literal

from fadeline.judges.metrics import ProbeKind
from fadeline.judges.verdict import Outcome, Span

NOT_MEASURED = "Not measured: "
"""Opens the reason of a probe that this agent cannot be held to. Such a probe has no scores."""
UNREPORTED = "tool use cannot be observed, since the agent never reported tool_calls"


@dataclass(frozen=True, slots=True)
class Score:
    metric: str
    value: float | None  # None: unscored, for the probe's reason


@dataclass(frozen=True, slots=True)
class ProbeResult:
    """One row of `probes`, with its rows of `scores`. `RunData` explains the columns that curves split by."""

    persona: str
    attempt: int
    turn: int
    session: int
    checkpoint: int
    cohort: str
    probe: str
    thread: str  # equal for one persona's probes that ask the same thing of an unchanged fact
    kind: ProbeKind
    fact: str | None
    category: str
    expected: tuple[str, ...]
    told_turn: int | None
    changed: bool
    revised: bool
    repeated: bool
    age_turns: int | None
    age_days: float | None
    updates: int
    memory_size: float | None
    outcome: Outcome
    reason: str
    span: Span | None
    sure: bool
    answer: str | None
    unheard: bool
    invented: tuple[str, ...]
    similarity: float | None
    judge_reply: str | None  # the model judge's own words, where it was asked
    scores: tuple[Score, ...] = ()
    token_f1: float | None = None  # for a free answer
    check_metric: str | None = None  # the metric that a check's outcome decides


@dataclass(frozen=True, slots=True)
class Contradiction:
    """One row of `contradictions`: two replies to one user that cannot both be true."""

    persona: str
    attempt: int
    earlier_turn: int
    turn: int
    earlier_span: Span | None
    span: Span | None
    source: Literal["ledger", "model"]
    reason: str
    fact: str | None = None
    checkpoint: int | None = None
    undone: bool = False  # a correction took effect, and the old value then came back
