"""A team's own Python function as a metric: what it is given, and how its answer is read."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime
from numbers import Real

from fadeline.judges.excerpts import clip
from fadeline.scenarios.turn import ToolCall

LONGEST_REASON = 300


@dataclass(frozen=True, slots=True)
class Exchange:
    """One probe and its reply, as a custom metric sees them."""

    persona: str
    time: datetime  # simulated
    message: str
    reply: str
    expected: tuple[str, ...]  # the right value and its aliases, where the probe has one
    category: str
    tool_calls: tuple[ToolCall, ...] | None  # None where the agent reported none
    history: tuple[tuple[str, str], ...]  # the earlier messages of this conversation, each with its reply


class CodeFailed(Exception):
    """The function raised, or did not return in time."""


MetricFunction = Callable[[Exchange], Awaitable[object]]


@dataclass(frozen=True, slots=True)
class Measure:
    value: float | None
    reason: str


async def measure(target: str, function: MetricFunction, exchange: Exchange) -> Measure:
    try:
        answer = await function(exchange)
    except CodeFailed as failure:
        return Measure(None, clip(f"{target} {failure}", LONGEST_REASON) + ".")
    value, said = answer if isinstance(answer, tuple) and len(answer) == 2 else (answer, "")
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()  # a NumPy scalar
    if not isinstance(value, Real) or not 0 <= float(value) <= 1:
        shown = clip(repr(value), 60)
        return Measure(None, f"{target} returned {shown}, not true, false or a number from 0 to 1.")
    reason = clip(str(said), LONGEST_REASON).encode(errors="replace").decode()
    return Measure(float(value), reason or f"{target} returned {value}.")
