"""Puts charts and heat maps on a page, and follows a click on them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import plotly.graph_objects as go
import streamlit as st

from fadeline.app import palette
from fadeline.app.catalogue import catalogue, metric_label
from fadeline.app.dashboard import address, charts, markup, words
from fadeline.judges.metrics import metric
from fadeline.warehouse.analysis.summary import Bin, Summary

SMALL = 170
PER_ROW = 4


@dataclass(frozen=True, slots=True)
class Square:
    """One cell of a heat map."""

    text: str
    colour: str
    title: str
    link: str
    chosen: bool = False


def plot(figure: go.Figure, key: str, *, clickable: bool = True) -> None:
    config = {"displayModeBar": False}
    if not clickable:
        st.plotly_chart(figure, theme=None, key=f"plot-{key}", config=config)
        return
    event = st.plotly_chart(
        figure, theme=None, key=f"plot-{key}", config=config, on_select="rerun", selection_mode="points"
    )
    if links := [point["customdata"][0] for point in event.selection.points if point.get("customdata")]:
        address.go(links[-1])


def checkpoint_line(
    run: str, label: str, summary: Summary, name: str, *, baseline: bool = False
) -> charts.Line:
    def link(point: Bin) -> str:
        return words.scores_link(run, name, checkpoint=int(point.x))

    colour = palette.BASELINE if baseline else palette.CANDIDATE
    points = [Bin.of(point) for point in summary.curves.get(name, ())]
    return charts.Line(label, points, colour, link, dashed=baseline)


def metric_title(name: str, detail: str = "") -> None:
    about, meaning = metric(name), catalogue().meaning(name)
    lead = " · ".join(filter(None, [f"{'Higher' if about.higher_is_better else 'Lower'} is better", detail]))
    markup.draw("basics.chart_title", metric_label(name), lead, f"{meaning} {markup.TIPS['mean']}")


def small_multiples(key: str, panels: Sequence[Callable[[], None]]) -> None:
    for start in range(0, len(panels), PER_ROW):
        for place, (column, panel) in enumerate(zip(st.columns(PER_ROW), panels[start:], strict=False)):
            with column, markup.card(f"{key}-{start + place}"):
                panel()
