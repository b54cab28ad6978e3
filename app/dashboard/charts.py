"""The Plotly figures. A point's custom data is the address that a click on it opens."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby, pairwise
from typing import Any

import plotly.graph_objects as go

from fadeline.app import palette
from fadeline.app.dashboard.words import outcome_label, outcome_tone, share
from fadeline.app.figures import counted
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Bin, LatencyPoint
from fadeline.warehouse.browse.tallies import OutcomeCount

MOST_TICKS = 12

_GRID = "#ECEFF3"
_SHARES = {"tickformat": ".0%", "range": [-0.04, 1.04], "dtick": 0.25}
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "triangle-down", "pentagon")


@dataclass(frozen=True, slots=True)
class Line:
    name: str
    points: Sequence[Bin]
    colour: str
    link: Callable[[Bin], str]
    dashed: bool = False
    faint: bool = False  # a persona's own line: no band, and not in the legend


def curves(lines: Sequence[Line], x_title: str, height: int, *, legend: bool = True) -> go.Figure:
    """Shares with their intervals. An unmeasured point is a gap, and a thinly covered one is hollow."""
    main = [line for line in lines if not line.faint]
    traces = [band for line in main for band in _bands(line, 0.15 if len(main) < 4 else 0.06)]
    traces += [_trace(line, x_title, "circle") for line in lines if line.faint]
    solid = [line for line in main if not line.dashed]
    for line in sorted(main, key=lambda line: not line.dashed):
        traces.append(
            _trace(line, x_title, "square" if line.dashed else _SYMBOLS[solid.index(line) % len(_SYMBOLS)])
        )
    places = sorted({point.x for line in lines for point in line.points})
    x = {"title": {"text": _text(x_title)}} | ({"tickvals": places} if _spread_out(places) else {})
    return _figure(traces, height, x, _SHARES, showlegend=legend and len(main) > 1)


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
    shown = list(range(len(ticks) - 1, -1, -max(1, -(-len(ticks) // 4))))
    x = {
        "tickvals": shown,
        "ticktext": [_text(ticks[place][:14]) for place in shown],
        "range": [-0.5, len(ticks) - 0.5],
        "title": {"text": "Run"},
    }
    return _figure([trace], height, x, _SHARES, showlegend=False)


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
                    f"{name}: {c.probes:,} of {counted(totals[c.checkpoint], 'probe')}" for c in own
                ],
                "hoverinfo": "text",
                "customdata": [[link(count)] for count in own],
            }
        )
    x = {"title": {"text": x_title}, "type": "category", "categoryarray": list(map(str, sorted(totals)))}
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
            ("Candidate", candidate, palette.CANDIDATE, "circle"),
            ("Baseline", baseline, palette.BASELINE, "square"),
        )
    ]
    x = _SHARES | {"title": {"text": _text(x_title)}, "showgrid": True, "gridcolor": _GRID, "tickangle": 0}
    return _figure(traces, 240, x, {"showgrid": False, "tickangle": -90}, showlegend=False)


def latency(points: Sequence[LatencyPoint], x_title: str, height: int) -> go.Figure:
    places = [point.checkpoint for point in points]
    traces = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": name,
            "x": places,
            "y": [getattr(point, f"{name}_ms") for point in points],
            "line": {"color": colour, "width": 2},
            "hovertemplate": f"{name}: %{{y:,.1f}} ms<extra></extra>",
        }
        for name, colour in (("p50", palette.CANDIDATE), ("p95", palette.tint(palette.CANDIDATE, 0.45)))
    ]
    x = {"title": {"text": x_title}} | ({"tickvals": places} if _spread_out(places) else {})
    return _figure(traces, height, x, {"ticksuffix": " ms", "rangemode": "tozero"}, showlegend=True)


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
    interval = "" if line.faint else f" (95% interval {share(point.low)} to {share(point.high)})"
    planned = point.scored + point.unscored
    return (
        f"{_text(line.name)} · {_text(f'{x_title} {point.label}'.strip())}<br><b>{share(point.mean)}</b>{interval}<br>"
        f"{counted(point.personas, 'persona')}, {point.scored:,} of {counted(planned, 'probe')} scored"
        + f", {point.doubtful:,} doubtful"
        * bool(point.doubtful)
    )


def _figure(
    traces: Sequence[dict[str, Any]], height: int, x: dict[str, Any], y: dict[str, Any], **layout: Any
) -> go.Figure:
    axis = {
        "fixedrange": True,
        "automargin": True,
        "zeroline": False,
        "title_standoff": 6,
        "title_font_size": 12,
    }
    return go.Figure(
        list(traces),
        {
            "template": "none",
            "height": height,
            "margin": {"l": 4, "r": 8, "t": 6, "b": 4},
            "font": {"family": "Source Sans, sans-serif", "size": 12.5, "color": palette.MUTED},
            "paper_bgcolor": palette.PAPER,
            "plot_bgcolor": palette.PAPER,
            "xaxis": axis | {"showgrid": False} | x,
            "yaxis": axis | {"gridcolor": _GRID, "ticklabelstandoff": 5} | y,
            "legend": {"orientation": "h", "x": 0, "y": 1, "yanchor": "bottom", "traceorder": "normal"},
            "hovermode": "closest",
            "hoverlabel": {"bgcolor": palette.INK, "bordercolor": palette.INK, "font_color": palette.PAPER},
            **layout,
        },
    )
