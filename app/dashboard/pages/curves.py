"""Every metric of a run along an axis, with its outcomes and its facts."""

from collections.abc import Callable
from functools import partial
from typing import cast

import streamlit as st

from fadeline.app.catalogue import _
from fadeline.app.dashboard import address, cache, charts, markup, project, words
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.parts import abilities, run_curves
from fadeline.app.dashboard.widgets.plots import SMALL, plot, small_multiples
from fadeline.app.dashboard.widgets.run_choice import choose_run, line_of, run_titles, runs_for
from fadeline.app.figures import counted, percent, signed_points
from fadeline.warehouse.analysis.summary import By, Split
from fadeline.warehouse.browse.runs import held_against
from fadeline.warehouse.browse.tallies import facets, fact_scores, outcome_mix
from fadeline.warehouse.runs import find_run, revisions
from fadeline.warehouse.summaries import run_summary

AXES = {
    "checkpoint": "Checkpoint",
    "session": "Session",
    "turn": "Turn",
    "age": "Age of the fact",
    "memory": "Memory size",
}
SPLITS = {"": "Nothing", "asking": "First asking", "category": "Category", "cohort": "Cohort"}

markup.heading(
    "Curves", "Bands are 95% intervals. Click a point, a bar or a square to read the probes behind it."
)
with project.read() as db:
    run, lines = runs_for(db)
    overlaid = [find_run(db, name) for name in st.query_params.get_all("with") if name]
    runs = list({each.run: each for each in (run, *overlaid)}.values())
    revision = revisions(db, [each.run for each in runs])
    data = [cache.scores(db, each, revision) for each in runs]
    result, mix, has_cohorts = run_summary(db, run), outcome_mix(db, run.run), facets(db, run.run).cohorts
    kinds = {
        kind: _(title) for kind, title in words.KINDS.items() if any(count.kind == kind for count in mix)
    }
    kind = address.given("kind") or next(iter(kinds), "")
    facts = fact_scores(db, run.run, kind)
summary = result.summary

boxes = st.columns([4.6, 3.4, 2.1, 2.1], vertical_alignment="bottom")
with boxes[0]:
    choose_run(lines, run, keeps=["by"])
with boxes[1]:
    titles = {each.run: each.label for each in runs[1:]} | run_titles(
        [line for line in lines if line.run != run.run]
    )
    others = address.bound("with", [each.run for each in runs[1:]])
    st.multiselect(
        "Overlay", list(titles), format_func=titles.__getitem__, placeholder="Other runs", **others
    )
with boxes[2]:
    by = cast(By, address.choose("X axis", "by", AXES))
with boxes[3]:
    splits = {key: title for key, title in SPLITS.items() if key != "cohort" or has_cohorts}
    split = cast(Split | None, address.choose("Split by", "split", splits) or None)
if not result.complete:
    markup.draw("results.incomplete", result)
if not mix:
    markup.draw("basics.nothing", "This run has asked no probes yet.")
    st.stop()

baseline = held_against(lines, line_of(lines, run))
view_runs = [
    run_curves.Shown(each, label, bool(baseline and each.run.run == baseline.run), revision[each.run.run])
    for each, label in zip(data, words.run_labels(runs), strict=True)
]
first, *rest = names = list(summary.curves) or ["recall"]
chart_side, text_side = st.columns([2.03, 1])
with chart_side, markup.card("main"):
    chart = st.container()
    view = run_curves.View(
        view_runs, summary, by, split, address.switch("Show each persona's own line", "personas")
    )
    with chart:
        run_curves.show_metric(view, first, 340, legend=True)
with text_side, markup.card("diagnosis"):
    markup.draw("results.diagnosis", summary)

if run.purpose == "audit":
    small_multiples("metric", [partial(run_curves.show_metric, view, name, SMALL) for name in rest])
    with markup.card("users"):
        run_curves.show_users(view, first)
    st.stop()

scored = f"{summary.probes_scored:,} of {counted(summary.probes, 'probe')}"
tiles = [
    Tile("Coverage", percent(summary.coverage), scored, TIPS["coverage"]),
    Tile("Doubtful", percent(summary.doubtful), "Of the probes scored", TIPS["doubtful"]),
    Tile("Personas", f"{run.personas:,}", counted(run.turns, "turn"), TIPS["personas"]),
]
if life := summary.half_life:
    span = f"{life.low:,.0f} to {life.high:,.0f}" if life.high else f"{life.low:,.0f} or more"
    tiles.append(
        Tile("Half-life of a fact", f"{life.age:,.0f} {life.unit}", f"95% interval {span}", TIPS["half_life"])
    )
if rate := summary.improvement_rate:
    span = f"In personalization, per {rate.per}; 95% interval {signed_points(rate.low)} to {signed_points(rate.high)}"
    tiles.append(Tile("Improvement rate", f"{signed_points(rate.slope)} points", span, TIPS["improvement"]))
markup.tiles(*tiles)


def show_latency() -> None:
    markup.draw("basics.chart_title", "Latency", "Lower is better", TIPS["latency"])
    plot(charts.latency(summary.latency, run.axis.capitalize(), SMALL), "latency", clickable=False)


panels: list[Callable[[], None]] = [partial(run_curves.show_metric, view, name, SMALL) for name in rest]
small_multiples("metric", panels + [show_latency] * bool(summary.latency))
abilities.show_abilities(run, {run.run: summary})
abilities.show_stages(run, summary)

with st.container(horizontal=True, vertical_alignment="bottom"):
    markup.section("What the answers were")
    address.choose("Kind of probe", "kind", kinds, label_visibility="collapsed", width=300)
outcome_side, fact_side = st.columns([5, 6])
with outcome_side, markup.card("outcomes"):
    run_curves.show_outcomes(run, [count for count in mix if count.kind == kind])
with fact_side, markup.card("facts"):
    run_curves.show_facts(run, kind, facts)

with st.expander("The figures behind the curves"):
    run_curves.show_figures(view, names)
for name, title, parts in (
    ("categories", "Category", summary.breakdown.categories),
    ("age-in-days", "Age in days", summary.breakdown.age_days),
    ("age-in-turns", "Age in turns", summary.breakdown.age_turns),
):
    if parts:
        with st.expander(
            f"By {title.lower()}", expanded=name == "categories" and summary.breakdown.token_f1 is not None
        ):
            run_curves.show_parts(name, title, parts)
