"""Two runs side by side: the verdict, where they differ, and the probes that flipped."""

from functools import partial

import streamlit as st

from fadeline.app.comparison import floor_table, latency_table, place_name
from fadeline.app.dashboard import address, cache, charts, markup, project, words
from fadeline.app.dashboard.markup import TIPS
from fadeline.app.dashboard.parts import abilities, differences
from fadeline.app.dashboard.parts.verdict import brief_of
from fadeline.app.dashboard.widgets.pdf import offer_pdf
from fadeline.app.dashboard.widgets.plots import SMALL, checkpoint_line, metric_title, plot, small_multiples
from fadeline.app.dashboard.widgets.run_choice import choose_run, line_of, runs_for
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.analysis.comparison import Place
from fadeline.warehouse.analysis.gate.matching import pair
from fadeline.warehouse.browse.flips import flipped_probes
from fadeline.warehouse.browse.runs import held_against, run_lines
from fadeline.warehouse.runs import find_baseline, find_run, revisions
from fadeline.warehouse.summaries import stored_summaries

FLIPS = 4

markup.heading("Compare")
with project.read() as db:
    candidate, lines = runs_for(db, "candidate")
    named = find_baseline(db, name, candidate) if (name := address.given("baseline")) else None
    if named and named.purpose == "trial":
        lines = run_lines(db, named.run, candidate.run)
    own = line_of(lines, candidate)
    others = sorted((line for line in lines if line != own), key=lambda line: line.track[1:] != own.track[1:])
    fallback = held_against(lines, own) or next(iter(others), None)
    if not (first := named or fallback):
        markup.draw("basics.nothing", f"{candidate.label} is the only run so far. A comparison takes two.")
        markup.draw(
            "basics.buttons",
            {"Start another run": "/runs", "See its curves": words.link("curves", run=own.run)},
        )
        st.stop()
    baseline = find_run(db, first.run)
    revision = revisions(db, [baseline.run, candidate.run])
    summaries = stored_summaries(db, [baseline, candidate])
    data = [cache.scores(db, run, revision) for run in (baseline, candidate)]
if not named:
    st.query_params["baseline"] = baseline.run

with st.container(horizontal=True, vertical_alignment="bottom"):
    choose_run(lines, baseline, "Baseline", "baseline", keeps=["candidate"])
    choose_run(lines, candidate, "Candidate", "candidate", keeps=["baseline"])
    offer_pdf(baseline.run, candidate.run, revision)
result = cache.comparison(baseline.run, candidate.run, revision)
labels = words.run_labels([baseline, candidate])
markup.draw("results.verdict", result, labels, brief_of(result, revision))
markup.tiles(*differences.headline_tiles(result))


def show_curve(name: str, height: int, *, legend: bool = False) -> None:
    drawn = [
        checkpoint_line(run.run, f"{role}: {label}", summaries[run.run], name, baseline=role == "Baseline")
        for run, role, label in zip((baseline, candidate), ("Baseline", "Candidate"), labels, strict=True)
    ]
    metric_title(name, "Click a point for its probes" if legend else "")
    plot(charts.curves(drawn, result.axis.capitalize(), height, legend=legend), f"curve-{name}")


if result.cells:
    cell = (result.worst and result.cell(result.worst.metric, result.worst.checkpoint)) or result.cells[0]
    if address.given("metric") or address.given("checkpoint"):
        place = Place(address.given("metric") or cell.metric, address.number("checkpoint") or cell.checkpoint)
        if not (asked := result.cell(place.metric, place.checkpoint)):
            raise FadelineError(f"These runs share no probes for {place_name(result, place)}.")
        cell = asked
    curve_side, map_side = st.columns(2)
    with curve_side, markup.card("curve"):
        show_curve(cell.metric, 350, legend=True)
    with map_side, markup.card("map"):
        markup.draw(
            "basics.chart_title",
            "Differences, in points",
            "Click a square to look into it",
            TIPS["difference"],
        )
        differences.show_map(result, cell)

    worse = (address.given("flipped") or ("worse" if cell.worsening >= 0 else "better")) != "better"
    with project.read() as db:
        find = partial(
            flipped_probes, db, baseline.run, candidate.run, metric=cell.metric, checkpoint=cell.checkpoint
        )
        counts = find(limit=0)
        total = counts.worse if worse else counts.better
        start = address.page_start(total, FLIPS)
        flips = find(worse=worse, limit=FLIPS, offset=start).shown
    paired = cache.kept(lambda: pair(*data), "paired", revision[baseline.run], revision[candidate.run])
    column = paired.places.index(Place(cell.metric, cell.checkpoint))
    present = paired.probes[:, column] > 0
    personas = [persona for persona, here in zip(paired.personas, present, strict=True) if here]
    before, after = (side[present, column].tolist() for side in (paired.baseline, paired.candidate))

    if result.account:
        with markup.card("account"):
            markup.draw("results.account", result)

    flip_side, spread_side = st.columns([2.03, 1])
    with flip_side, markup.card("flips"):
        with st.container(horizontal=True, vertical_alignment="center"):
            markup.section("Probes that flipped", place_name(result, cell).capitalize())
            ways = {"worse": f"Got worse ({counts.worse:,})", "better": f"Got better ({counts.better:,})"}
            way = address.bound("flipped", "worse" if worse else "better", ["page"])
            st.segmented_control(
                "Flipped",
                list(ways),
                format_func=ways.__getitem__,
                required=True,
                label_visibility="collapsed",
                **way,
            )
        markup.draw("probes.flips", flips)
        address.pager(total, FLIPS, start)
    with spread_side:
        with markup.card("spread"):
            markup.section("Both distributions", differences.cell_figures(cell), TIPS["ks"])
            title = f"A persona's {place_name(result, cell)}"
            plot(charts.distributions(personas, before, after, title), "spread", clickable=False)
        with markup.card("settings"):
            markup.section("What changed in the settings")
            differences.show_settings(result)

    names = dict.fromkeys(other.metric for other in result.cells if other.metric != cell.metric)
    small_multiples("metric", [partial(show_curve, name, SMALL) for name in names])
    abilities.show_abilities(candidate, summaries, baseline)
    with markup.card("cells"):
        markup.section(
            "Intervals and tests", "Every metric at every checkpoint, over the probes scored in both runs."
        )
        differences.show_cells(result, cell)
else:
    with markup.card("settings"):
        markup.section("What changed in the settings")
        differences.show_settings(result)

if result.floors:
    with markup.card("floors"):
        markup.section("Floors", "Absolute limits, held against the candidate's own curves.")
        differences.show_grid("floors", floor_table(result))
if result.latency:
    with st.expander(
        "The typical persona's median latency", expanded=any(each.regressed for each in result.latency)
    ):
        differences.show_grid("latency", latency_table(result))
