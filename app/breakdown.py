"""The one view of a run's abilities and stages: the terminal, the pages and the PDF all draw these tables."""

from collections.abc import Iterable, Sequence

from fadeline.app.catalogue import catalogue, metric_label, word
from fadeline.app.comparison import Grid
from fadeline.app.figures import percent
from fadeline.app.tables import Column, Entry
from fadeline.scenarios.journey import Axis
from fadeline.warehouse.analysis.summary import AbilityPart, Breakdown, Point

MOST_CHECKPOINTS = 6  # with more, a table shows some, evenly spread


def ability_name(part: AbilityPart, breakdown: Breakdown) -> str:
    """With its metric, where the ability feeds several."""
    several = sum(other.label == part.label for other in breakdown.abilities) > 1
    return word("ability", part.label) + f" · {metric_label(part.metric)}" * several


def ability_table(breakdown: Breakdown, axis: Axis) -> Grid:
    """The share passed and, in brackets, retrieval's hit rate."""
    checkpoints = _checkpoints(part.curve for part in breakdown.abilities)
    rows = [
        [
            Entry(ability_name(part, breakdown)),
            *(_share(at, part.curve, part.retrieval) for at in checkpoints),
        ]
        for part in breakdown.abilities
    ]
    return [Column(catalogue().text("heading.ability")), *_columns(checkpoints, axis)], rows


def stage_table(breakdown: Breakdown, axis: Axis) -> Grid:
    """At each checkpoint, the share of the scored probes that failed so."""
    checkpoints, text = _checkpoints(part.curve for part in breakdown.stages), catalogue().text
    rows = [
        [
            Entry(word("stage", part.label), detail=text(f"stage_meaning.{part.label}")),
            Entry(f"{part.failed:,}", number=part.failed),
            *(_share(at, part.curve) for at in checkpoints),
        ]
        for part in breakdown.stages
    ]
    return [
        Column(text("heading.stage")),
        Column(text("heading.failed"), numeric=True),
        *_columns(checkpoints, axis),
    ], rows


def _checkpoints(curves: Iterable[Sequence[Point]]) -> list[int]:
    every = sorted({point.checkpoint for curve in curves for point in curve})
    if len(every) <= MOST_CHECKPOINTS:
        return every
    return [every[place * (len(every) - 1) // (MOST_CHECKPOINTS - 1)] for place in range(MOST_CHECKPOINTS)]


def _columns(checkpoints: Sequence[int], axis: Axis) -> list[Column]:
    return [
        Column(catalogue().text("heading.at", axis=axis, checkpoint=at), numeric=True) for at in checkpoints
    ]


def _share(checkpoint: int, curve: Sequence[Point], beside: Sequence[Point] = ()) -> Entry:
    mean, other = (
        next((p.mean for p in points if p.checkpoint == checkpoint), None) for points in (curve, beside)
    )
    if mean is None:
        return Entry("–")
    return Entry(percent(mean) + ("" if other is None else f" ({percent(other)})"), number=mean)
