"""Spells figures the same way in the terminal, on the pages and in the PDF."""

from collections.abc import Sequence
from typing import TypeVar

from fadeline.warehouse.analysis.comparison import Cell
from fadeline.warehouse.analysis.summary import Part, Point, rounded, whole_percent

_T = TypeVar("_T")


def percent(share: float) -> str:
    return f"{rounded(share)}%"


def points(share: float) -> str:
    return counted(whole_percent(abs(share)), "point")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def exact_percent(share: float) -> str:
    """For a value beside its limit, which whole percents could show as equal."""
    return f"{share:.1%}".replace(".0%", "%")


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return (
        f"${cost:,.2f}" if cost >= 0.1 or cost == 0 else f"${cost:.4f}" if cost >= 0.0001 else "under $0.0001"
    )


def signed_points(difference: float) -> str:
    """A difference between two shares, in percentage points."""
    return f"{difference * 100:+.1f}".replace("-", "−") if round(difference * 100, 1) else "0.0"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"


def milliseconds(took: float) -> str:
    if took >= 1000:
        return f"{took / 1000:,.1f} s"
    return f"{took:.0f} ms" if took >= 10 else f"{took:.2g} ms"


def signed_interval(cell: Cell) -> str:
    return f"{signed_points(cell.low)} to {signed_points(cell.high)}"


def mean_and_interval(point: Point | Part, remark: str = "") -> str:
    """Such as `93% (86–97)`."""
    if point.mean is None or point.low is None or point.high is None:
        return "not scored"
    return f"{percent(point.mean)} ({whole_percent(point.low)}–{whole_percent(point.high)}{remark})"


def spread(items: Sequence[_T], most: int) -> list[_T]:
    """At most so many, with both ends, and closer together at the start."""
    if len(items) <= most:
        return list(items)
    places = {max(step, round(len(items) ** (step / (most - 1))) - 1) for step in range(most)}
    return [items[place] for place in sorted(places)]
