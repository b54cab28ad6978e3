"""The charts of the Curves page: each metric's lines, the mix of outcomes, and the facts."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle

from fadeline.app import labels, palette
from fadeline.app.catalogue import catalogue, metric_label
from fadeline.app.dashboard import cache, charts, markup, words
from fadeline.app.dashboard.widgets.plots import Square, metric_title, plot
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.app.figures import counted, percent
from fadeline.app.tables import Column, Entry, Row
from fadeline.warehouse.analysis.curves import curve, persona_lines
from fadeline.warehouse.analysis.summary import Bin, By, Curve, Part, Series, Split, Summary
from fadeline.warehouse.browse.tallies import FactScore, OutcomeCount
from fadeline.warehouse.records import Run, RunData

MOST_PERSONA_LINES = 60
MOST_FACTS = 150


@dataclass(frozen=True, slots=True)
class Shown:
    """One run on the charts."""

    data: RunData
    label: str
    baseline: bool
    revision: str


@dataclass(frozen=True, slots=True)
class View:
    runs: Sequence[Shown]  # the chosen one first
    summary: Summary  # of the chosen one
    by: By
    split: Split | None
    personas: bool

    def curve(self, run: Shown, name: str) -> Curve:
        every = cache.kept(dict[str, Curve], "curves", run.revision, self.by, self.split)
        if name not in every:
            every[name] = curve(run.data, name, self.by, self.split)
        return every[name]


def show_metric(view: View, name: str, height: int, *, legend: bool = False) -> None:
    first = view.curve(view.runs[0], name)
    # Only the summary's curve counts the probes that were planned and never asked.
    points = view.summary.curves.get(name, ())
    scored, unscored = sum(p.scored for p in points), sum(p.unscored for p in points)
    doubt = (
        f", {percent(doubtful / scored)} doubtful" if (doubtful := sum(p.doubtful for p in points)) else ""
    )
    metric_title(name, f"{percent(scored / (scored + unscored))} scored{doubt}" if points else "")
    if lines := _lines(view, name):
        plot(charts.curves(lines, _x_label(view, first), height, legend=legend), f"curve-{name}")
    else:
        markup.draw("basics.nothing", "This run has nothing on this axis.")


def _x_label(view: View, drawn: Curve) -> str:
    return (
        labels.axis(view.runs[0].data.run)
        if view.by == "checkpoint"
        else catalogue().text(f"heading.{drawn.column}")
    )


def _part(view: View, series: Series) -> str:
    return catalogue().text(f"part.{series.label}") if view.split == "asking" else words.fact(series.label)


def _lines(view: View, name: str) -> list[charts.Line]:
    lines, colours, parts = [], cycle(palette.SERIES), dict[str, str]()
    # A part of a split keeps its colour from chart to chart.
    if view.split == "asking":
        parts = {part: next(colours) for part in ("first", "again")}
    elif view.split:
        found = {value or "" for run in view.runs for value in run.data.scores[view.split].unique()}
        parts = {part: next(colours) for part in sorted(found - {""})}
    for run in view.runs:
        drawn = view.curve(run, name)
        own = palette.BASELINE if run.baseline or view.split else next(colours)
        for series in drawn.series:
            part = _part(view, series) if view.split else ""
            label = " · ".join(filter(None, [run.label if len(view.runs) > 1 or not part else "", part]))
            narrowed = {str(view.split): series.label} if view.split else {}
            link = partial(_link, run.data.run, drawn, narrowed)
            dashed = run is not view.runs[0] if view.split else run.baseline
            lines.append(charts.Line(label, series.points, parts.get(series.label, own), link, dashed))
    if view.personas:
        data = view.runs[0].data
        each = cache.kept(
            lambda: persona_lines(data, name, view.by), "personas", view.runs[0].revision, name, view.by
        )
        lines += [
            charts.Line(
                s.label,
                s.points,
                palette.MUTED,
                partial(_link, data.run, each, {"persona": s.label}),
                faint=True,
            )
            for s in each.series[:MOST_PERSONA_LINES]
        ]
    return lines


def _link(run: Run, drawn: Curve, narrowed: dict[str, str], point: Bin) -> str:
    place = (
        {"checkpoint": int(point.x)}
        if drawn.by == "checkpoint"
        else {"between": f"{drawn.column}:{point.start!r}:{point.end!r}"}
    )
    return words.scores_link(run.run, drawn.metric, **place, **narrowed)


def show_outcomes(run: Run, counts: Sequence[OutcomeCount]) -> None:
    def link(count: OutcomeCount) -> str:
        return words.link(
            "transcripts", run=run.run, kind=count.kind, checkpoint=count.checkpoint, outcome=count.outcome
        )

    markup.section("Mix of outcomes", tip=markup.TIPS["outcomes"])
    plot(charts.outcomes(counts, run.axis.capitalize(), link), "outcomes")


def show_facts(run: Run, kind: str, scores: Sequence[FactScore]) -> None:
    checkpoints = sorted({score.checkpoint for score in scores})
    rows: dict[tuple[str, bool], list[Square | None]] = {}
    for score in scores:
        narrowed = {"fact" if score.is_fact else "category": score.name}
        link = words.link("transcripts", run=run.run, kind=kind, checkpoint=score.checkpoint, **narrowed)
        colour = palette.WASH if score.right is None else palette.tint(palette.BAD, 0.6 * (1 - score.right))
        square = Square(
            words.share(score.right),
            palette.tint(palette.GOOD) if score.right == 1 else colour,
            f"{counted(score.scored, 'probe')} scored",
            link,
        )
        rows.setdefault((score.name, score.is_fact), [None] * len(checkpoints))[
            checkpoints.index(score.checkpoint)
        ] = square
    shown = [(words.fact(name), squares) for (name, _), squares in rows.items()][:MOST_FACTS]
    left_out = f" {len(rows) - len(shown):,} more are left out." if len(rows) > len(shown) else ""
    markup.section("Fact by fact", tip=markup.TIPS["facts"])
    titles = [f"{run.axis.capitalize()} {number}" for number in checkpoints]
    markup.draw(
        "basics.heat", "Fact", titles, shown, f"The most missed come first; blank was not asked.{left_out}"
    )


def show_figures(view: View, names: Sequence[str]) -> None:
    rows: list[Row] = [
        [
            run.label,
            metric_label(name),
            *[_part(view, series)] * bool(view.split),
            point.label,
            *_figures(point),
            Entry(f"{point.doubtful:,}", number=point.doubtful),
        ]
        for run in view.runs
        for name in names
        for series in view.curve(run, name).series
        for point in series.points
    ]
    x_label = _x_label(view, view.curve(view.runs[0], names[0]))
    doubt = Column("Doubtful", markup.TIPS["doubtful"], True)
    show_table("curves", ["Run", "Metric", *["Part"] * bool(view.split), x_label, *_FIGURES, doubt], rows)


def show_users(view: View, name: str) -> None:
    """How many stand behind each point of an audit's curve."""
    points = view.summary.curves.get(name, ())
    markup.section(catalogue().text("heading.users"))
    rows: list[Row] = [
        [Entry(str(p.checkpoint), number=p.checkpoint), *_figures(Bin.of(p))[:4]] for p in points
    ]
    show_table(
        "users",
        [labels.axis(view.runs[0].data.run), *_FIGURES[:3], Column("Users", "", True)],
        rows,
        per_page=10,
    )


def show_parts(name: str, title: str, parts: Sequence[Part]) -> None:
    """A breakdown by category or by age, with token F1 where there are free answers."""
    f1 = any(part.token_f1 is not None for part in parts)
    rows: list[Row] = [
        [words.fact(part.label), metric_label(part.metric), *_figures(part), *[_share(part.token_f1)] * f1]
        for part in parts
    ]
    show_table(
        name, [title, "Metric", *_FIGURES, *[Column("Token F1", markup.TIPS["token_f1"], True)] * f1], rows
    )


_FIGURES = (
    Column("Mean", markup.TIPS["mean"], True),
    Column("Low", markup.TIPS["interval"], True),
    Column("High", markup.TIPS["interval"], True),
    Column("Personas", markup.TIPS["personas"], True),
    Column("Scored", "", True),
    Column("Unscored", markup.TIPS["coverage"], True),
)


def _figures(point: Bin | Part) -> list[Entry]:
    counts = (Entry(f"{count:,}", number=count) for count in (point.personas, point.scored, point.unscored))
    return [*map(_share, (point.mean, point.low, point.high)), *counts]


def _share(value: float | None) -> Entry:
    return Entry(words.share(value), number=value)
