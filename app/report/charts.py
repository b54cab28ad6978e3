"""Turns curves into the points, ticks and labels that the template draws."""

import math
from collections.abc import Sequence

from fadeline.app import labels
from fadeline.app.breakdown import ability_name
from fadeline.app.catalogue import _, catalogue, metric_label, say
from fadeline.app.figures import milliseconds, percent
from fadeline.app.report.document import Chart, Dot, Subject, Trace, shortened
from fadeline.judges.metrics import LATENCY, RETRIEVAL_HIT, in_order, metric
from fadeline.scenarios.notes import note
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Point, Summary

MOST_TICKS = 8
MOST_ABILITIES = 30

_SHARES = tuple((step / 4, f"{step * 25}%") for step in range(5))


def metric_names(subject: Subject) -> list[str]:
    return in_order(
        name for _role, side in subject.sides for name, curve in side.summary.curves.items() if curve
    )


def every_chart(subject: Subject) -> tuple[Chart, ...]:
    charts = [chart_of(subject, name) for name in (*metric_names(subject), LATENCY)]
    return tuple(chart for chart in charts if chart)


def ability_charts(subject: Subject) -> tuple[Chart, ...]:
    """The dashed line is the baseline or, for a run alone, retrieval's hit rate."""
    breakdown, charts = subject.run.summary.breakdown, []
    before = {(p.label, p.metric): p.curve for p in subject.sides[0][1].summary.breakdown.abilities}
    for part in breakdown.abilities[:MOST_ABILITIES]:
        dashed = before.get((part.label, part.metric), ()) if subject.baseline else part.retrieval
        names = (
            (_("Baseline"), _("Candidate"))
            if subject.baseline
            else (metric_label(RETRIEVAL_HIT), _("Passed"))
        )
        lines = (Trace(names[0], True, _share_dots(dashed)),) * bool(dashed)
        lines += (Trace(names[1], False, _share_dots(part.curve)),)
        charts.append(
            Chart(
                title=shortened(ability_name(part, breakdown), 32),
                meaning=_(
                    "{metric}: {passed:,} of {scored:,} passed",
                    metric=metric_label(part.metric),
                    passed=part.passed,
                    scored=part.scored,
                ),
                x_label=labels.axis(subject.run.run),
                x_ticks=_ticks(sorted({int(dot.x) for line in lines for dot in line.dots})),
                y_ticks=_SHARES[::2],
                lines=lines,
            )
        )
    return tuple(charts)


def chart_of(subject: Subject, name: str) -> Chart | None:
    failed = subject.gate.failed_checkpoints().get(name, [])
    lines = tuple(
        Trace(
            shortened(
                _("{label}: {text}", label=role, text=side.run.label) if subject.baseline else side.run.label,
                56,
            ),
            side is subject.baseline,
            _dots(side.summary, name, () if side is subject.baseline else failed),
        )
        for role, side in subject.sides
    )
    dots = [dot for line in lines for dot in line.dots]
    if all(dot.y is None for dot in dots):
        return None
    floors = subject.gate.floors if name != LATENCY else ()
    about, timed = metric(name), name == LATENCY
    better = _("Higher is better.") if about.higher_is_better and not timed else _("Lower is better.")
    meaning = (
        _("The median over the turns since the checkpoint before.") if timed else catalogue().meaning(name)
    )
    return Chart(
        title=metric_label(name),
        meaning=say(note("sentences", parts=[meaning, better])),
        x_label=labels.axis(subject.run.run),
        x_ticks=_ticks(sorted({int(dot.x) for dot in dots})),
        y_ticks=_time_ticks(max(dot.y or 0 for dot in dots)) if timed else _SHARES,
        lines=lines,
        limits=tuple(Dot(floor.checkpoint, floor.limit) for floor in floors if floor.metric == name),
        regressed=bool(failed),
    )


def _dots(summary: Summary, name: str, failed: Sequence[int]) -> tuple[Dot, ...]:
    if name == LATENCY:
        return tuple(
            Dot(at.checkpoint, at.p50_ms, label=milliseconds(at.p50_ms), flagged=at.checkpoint in failed)
            for at in summary.latency
        )
    return _share_dots(summary.curves.get(name, ()), failed)


def _share_dots(curve: Sequence[Point], failed: Sequence[int] = ()) -> tuple[Dot, ...]:
    return tuple(
        Dot(
            point.checkpoint,
            point.mean,
            point.low,
            point.high,
            "" if point.mean is None else percent(point.mean),
            point.checkpoint in failed,
            point.coverage < MIN_COVERAGE,
        )
        for point in curve
    )


def _ticks(checkpoints: Sequence[int]) -> tuple[int, ...]:
    """The checkpoints themselves where they have room, and otherwise round numbers between the two ends."""
    first, last = checkpoints[0], checkpoints[-1]
    room = (last - first) / (MOST_TICKS + 4)
    if len(checkpoints) > MOST_TICKS:
        step = max(int(_round_step((last - first) / 6)), 1)
        checkpoints = range(first - first % step + step, last, step)
    ticks = [first]
    for tick in checkpoints:
        if tick - ticks[-1] >= room and last - tick >= room and first < tick < last:
            ticks.append(tick)
    return (*ticks, last) if last > first else (first,)


def _time_ticks(longest: float) -> tuple[tuple[float, str], ...]:
    step = _round_step(max(longest, 0.01) / 4)
    scale, unit = (1000, "s") if step >= 500 else (1, "ms")
    counts = range(math.floor(longest * 1.05 / step) + 2)
    return tuple((step * count, f"{step * count / scale:g} {unit}") for count in counts)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= least)
