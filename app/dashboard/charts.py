"""The Plotly figures. A point's custom data is the address that a click on it opens."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from typing import Any

import plotly.graph_objects as go

from fadeline.app import palette
from fadeline.app.catalogue import _
from fadeline.app.dashboard.words import outcome_label, outcome_tone, share
from fadeline.app.figures import counted, exact_percent, milliseconds
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Bin
from fadeline.warehouse.browse.tallies import OutcomeCount

MOST_TICKS = 12

_GRID = "#ECEFF3"
_SHARES = {"tickformat": ".0%", "range": [-0.04, 1.04], "dtick": 0.25}
_MILLISECONDS = {"ticksuffix": " ms", "rangemode": "tozero"}
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "pentagon")


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    points: Sequence[Bin]
    colour: str
    link: Callable[[Bin], str]
    dashed: bool = False
    faint: bool = False  # a persona's own line: no band, and not in the legend
    audit: bool = False  # its points count users, not personas and probes


@dataclass(frozen=True, slots=True)
class Timing:
    """A line of latencies."""

    name: str
    points: Mapping[int, float]  # in milliseconds
    colour: str
    link: Callable[[int], str]
    dashed: bool = False


def curves(
    lines: Sequence[Line],
    x_title: str,
    height: int,
    *,
    legend: bool = True,
    limits: Mapping[int, float] | None = None,
) -> go.Figure:
    """Shares with their intervals. An unmeasured point is a gap, and a thinly covered one is hollow."""
    main = [line for line in lines if not line.faint]
    traces = [band for line in main for band in _bands(line, 0.15 if len(main) < 4 else 0.06)]
    traces += [_trace(line, x_title, "circle") for line in lines if line.faint]
    solid = [line for line in main if not line.dashed]
    for line in sorted(main, key=lambda line: not line.dashed):
        traces.append(
            _trace(line, x_title, "square" if line.dashed else _SYMBOLS[solid.index(line) % len(_SYMBOLS)])
        )
    traces += _limit(limits or {}, exact_percent)
    x = _axis(x_title, {point.x for line in lines for point in line.points})
    return _figure(traces, height, x, _SHARES, showlegend=legend and (len(main) > 1 or bool(limits)))


def trend(line: Line, ticks: Sequence[str], height: int) -> go.Figure:
    """One point for each run, the oldest first, with its interval as a whisker."""
    trace = _trace(line, "", "circle")
    trace["error_y"] = {
        "array": [(p.high or 0) - (p.mean or 0) for p in line.points],
        "arrayminus": [(p.mean or 0) - (p.low or 0) for p in line.points],
        "color": palette.tint(line.colour, 0.5),
        "thickness": 1.5,
        "width": 3,
    }
    return _figure([trace], height, _runs_axis(ticks), _SHARES, showlegend=False)


def latency_trend(line: Timing, ticks: Sequence[str], height: int) -> go.Figure:
    return _figure([_timing(line)], height, _runs_axis(ticks), _MILLISECONDS, showlegend=False)


def outcomes(counts: Sequence[OutcomeCount], x_title: str, link: Callable[[OutcomeCount], str]) -> go.Figure:
    """Of one kind of probe."""
    totals = Counter[int]()
    for count in counts:
        totals[count.checkpoint] += count.probes
    traces = []
    for outcome in palette.OUTCOMES:
        if not (own := [count for count in counts if count.outcome == outcome]):
            continue
        name, shares = outcome_label(outcome, own[0].kind), [c.probes / totals[c.checkpoint] for c in own]
        colour = palette.OUTCOMES[outcome_tone(outcome, own[0].kind)]
        traces.append(
            {
                "type": "bar",
                "name": name,
                "x": [str(count.checkpoint) for count in own],
                "y": shares,
                "marker": {"color": colour, "line": {"color": palette.PAPER, "width": 1}},
                "text": [share(part) if part >= 0.06 and len(totals) <= 8 else "" for part in shares],
                "textposition": "inside",
                "insidetextanchor": "middle",
                "textangle": 0,
                "hovertext": [
                    _("{name}: {some:,} of {all:probe}", name=name, some=c.probes, all=totals[c.checkpoint])
                    for c in own
                ],
                "hoverinfo": "text",
                "customdata": [[link(count)] for count in own],
            }
        )
    x = {"title": _title(x_title), "type": "category", "categoryarray": list(map(str, sorted(totals)))}
    return _figure(traces, 410, x, _SHARES, barmode="stack", bargap=0.35, showlegend=True)


def distributions(
    personas: Sequence[str], baseline: Sequence[float], candidate: Sequence[float], x_title: str
) -> go.Figure:
    """Each persona's own mean as a dot, over a box around the middle half."""
    traces = [
        {
            "type": "box",
            "name": name,
            "x": list(means),
            "boxpoints": "all",
            "jitter": 0.9,
            "pointpos": 0,
            "marker": {"color": colour, "size": 7, "opacity": 0.65, "symbol": symbol},
            "line": {"color": colour, "width": 1.5},
            "fillcolor": palette.tint(colour),
            "hoveron": "points",
            "text": [
                f"{_text(persona)}: {share(mean)}" for persona, mean in zip(personas, means, strict=True)
            ],
            "hoverinfo": "text",
        }
        for name, means, colour, symbol in (
            (_("Candidate"), candidate, palette.CANDIDATE, "circle"),
            (_("Baseline"), baseline, palette.BASELINE, "square"),
        )
    ]
    x = _SHARES | {"title": _title(x_title), "showgrid": True, "gridcolor": _GRID, "tickangle": 0}
    return _figure(traces, 240, x, {"showgrid": False, "tickangle": -90}, showlegend=False)


def latency(
    lines: Sequence[Timing],
    x_title: str,
    height: int,
    limits: Mapping[int, float] | None = None,
    *,
    legend: bool = True,
) -> go.Figure:
    x = _axis(x_title, {place for line in lines for place in line.points})
    traces = [*map(_timing, lines), *_limit(limits or {}, milliseconds)]
    return _figure(traces, height, x, _MILLISECONDS, showlegend=legend)


def _timing(line: Timing) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": _text(line.name),
        "x": list(line.points),
        "y": list(line.points.values()),
        "line": {"color": line.colour, "width": 2.5, "dash": "dash" if line.dashed else "solid"},
        "marker": {"symbol": "square" if line.dashed else "circle", "size": 7},
        "hovertext": [f"{_text(line.name)}<br><b>{milliseconds(ms)}</b>" for ms in line.points.values()],
        "hoverinfo": "text",
        "customdata": [[line.link(place)] for place in line.points],
    }


def _limit(limits: Mapping[int, float], spell: Callable[[float], str]) -> list[dict[str, Any]]:
    """A floor or a ceiling, where there is one."""
    spelled = {spell(limit) for limit in limits.values()}
    trace = {
        "type": "scatter",
        "mode": "lines+markers",
        "name": _("Limit: {limit}", limit=min(spelled)) if len(spelled) == 1 else _("Limit"),
        "x": list(limits),
        "y": list(limits.values()),
        "line": {"color": palette.BAD, "width": 1.5, "dash": "dot"},
        "marker": {"symbol": "line-ew", "size": 12, "line": {"color": palette.BAD, "width": 2}},
        "hoverinfo": "skip",
    }
    return [trace] if limits else []


def _title(text: str) -> dict[str, Any]:
    return {"text": _text(text), "standoff": 6, "font": {"size": 12}}


def _axis(title: str, places: Iterable[float]) -> dict[str, Any]:
    ticks = sorted(places)
    return {"title": _title(title)} | ({"tickvals": ticks} if _spread_out(ticks) else {})


def _runs_axis(ticks: Sequence[str]) -> dict[str, Any]:
    shown = list(range(len(ticks) - 1, -1, -max(1, -(-len(ticks) // 4))))
    return {
        "tickvals": shown,
        "ticktext": [_text(ticks[place][:14]) for place in shown],
        "range": [-0.5, len(ticks) - 0.5],
        "title": _title(_("Run")),
    }


def _spread_out(places: Sequence[float]) -> bool:
    """Whether each can have a tick of its own without the labels running together."""
    gaps = [later - earlier for earlier, later in pairwise(places)]
    return len(places) <= MOST_TICKS and all(gap >= sum(gaps) / 20 for gap in gaps)


def _text(text: str) -> str:
    """Plotly reads links and other tags in its labels."""
    return escape(text, quote=False)


def _bands(line: Line, opacity: float) -> Iterator[dict[str, Any]]:
    for measured, group in groupby(line.points, lambda point: point.low is not None):
        if not measured:
            continue
        points = list(group)
        yield {
            "type": "scatter",
            "mode": "lines",
            "x": [point.x for point in points + points[::-1]],
            "y": [point.high for point in points] + [point.low for point in points[::-1]],
            "fill": "toself",
            "fillcolor": line.colour,
            "opacity": opacity,
            "line": {"width": 0 if len(points) > 1 else 12, "color": line.colour},
            "hoverinfo": "skip",
            "showlegend": False,
            "legendgroup": line.name,
        }


def _trace(line: Line, x_title: str, symbol: str) -> dict[str, Any]:
    return {
        "type": "scatter",
        "mode": "lines+markers",
        "name": _text(line.name),
        "legendgroup": line.name,
        "showlegend": not line.faint,
        "x": [point.x for point in line.points],
        "y": [point.mean for point in line.points],
        "opacity": 0.3 if line.faint else 1,
        "line": {
            "color": line.colour,
            "width": 1 if line.faint else 2.5,
            "dash": "dash" if line.dashed else "solid",
        },
        "marker": {
            "symbol": symbol,
            "size": 3 if line.faint else 7 if len(line.points) < 30 else 4,
            "color": [line.colour if p.coverage >= MIN_COVERAGE else palette.PAPER for p in line.points],
            "line": {"color": line.colour, "width": 1.5},
        },
        "hovertext": [_hover(line, point, x_title) for point in line.points],
        "hoverinfo": "text",
        "customdata": [[line.link(point)] for point in line.points],
    }


def _hover(line: Line, point: Bin, x_title: str) -> str:
    mean, low, high = f"<b>{share(point.mean)}</b>", share(point.low), share(point.high)
    place = _("{axis} {place}", axis=x_title, place=point.label) if x_title else point.label
    if line.audit:
        behind = counted(point.personas, "user")
    else:
        behind = _(
            "{personas:persona}, {scored:,} of {planned:probe} scored",
            personas=point.personas,
            scored=point.scored,
            planned=point.scored + point.unscored,
        )
    rows = (
        _text(f"{line.name} · {place}"),
        mean if line.faint else _("{mean} (95% interval {low} to {high})", mean=mean, low=low, high=high),
        _("{scored}, {doubtful} doubtful", scored=behind, doubtful=f"{point.doubtful:,}")
        if point.doubtful
        else behind,
    )
    return "<br>".join(rows)


def _figure(
    traces: Sequence[dict[str, Any]], height: int, x: dict[str, Any], y: dict[str, Any], **layout: Any
) -> go.Figure:
    """Unvalidated, which is many times quicker. So Plotly's shorthands, such as `font_size`, do not work."""
    axis = {"fixedrange": True, "automargin": True, "zeroline": False}
    return go.Figure(
        list(traces),
        {
            "template": {},
            "height": height,
            "margin": {"l": 4, "r": 8, "t": 6, "b": 4},
            "font": {"family": "Source Sans, sans-serif", "size": 12.5, "color": palette.MUTED},
            "paper_bgcolor": palette.PAPER,
            "plot_bgcolor": palette.PAPER,
            "xaxis": axis | {"showgrid": False} | x,
            "yaxis": axis | {"gridcolor": _GRID, "ticklabelstandoff": 5} | y,
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
            "hovermode": "closest",
            "clickmode": "event",
            "hoverlabel": {
                "bgcolor": palette.INK,
                "bordercolor": palette.INK,
                "font": {"color": palette.PAPER},
            },
            **layout,
        },
        _validate=False,
    )
