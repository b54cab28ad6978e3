"""Each agent's latest verdict and diagnosis, its curve and trend, and what is running or due."""

from dataclasses import replace

import streamlit as st

from fadeline.app import palette
from fadeline.app.catalogue import catalogue, metric_label
from fadeline.app.dashboard import address, cache, charts, markup, project, words
from fadeline.app.dashboard.parts.activity import show_activity
from fadeline.app.dashboard.parts.verdict import brief_of
from fadeline.app.dashboard.widgets.plots import checkpoint_line, plot
from fadeline.app.dashboard.widgets.run_choice import NoRuns
from fadeline.engine.scheduling.upcoming import upcoming
from fadeline.warehouse.analysis.summary import Bin
from fadeline.warehouse.browse.runs import RunLine, held_against, run_lines, tracks
from fadeline.warehouse.runs import get_runs, revisions
from fadeline.warehouse.summaries import stored_summaries

PER_PAGE = 5
TREND_RUNS = 20
HEIGHT = 235

markup.heading(
    "Overview",
    "Does each agent still remember as a user's history grows, and did its latest version get worse?",
)
with project.read() as db:
    lines = run_lines(db)
    # A pinned baseline marks the runs that releases rest on, so a trial of another suite cannot push them away.
    every = sorted(tracks(lines), key=lambda track: not any(line.pinned for line in track))
    start = address.page_start(len(every), PER_PAGE)
    shown = [(track[:TREND_RUNS], held_against(lines, track[0])) for track in every[start : start + PER_PAGE]]
    runs = get_runs(db, [line.run for track, baseline in shown for line in (*track, baseline) if line])
    summaries = stored_summaries(db, list(runs.values()))
    revision = revisions(db, list(runs))

latest: dict[str, RunLine] = {line.agent: line for line in reversed(lines) if line.purpose == "evaluation"}
stopped = [line for line in latest.values() if not line.active and line.status != "finished"]
with markup.problems():
    if (due := upcoming(project.config())) or stopped:
        markup.draw("runs.upcoming", due[:4], stopped[-4:])
if not lines:
    raise NoRuns
show_activity(lines)
if not every:
    markup.draw("basics.nothing", "No run has finished yet. Verdicts and curves will show here.")
elif len(every) > PER_PAGE:
    markup.draw(
        "basics.quiet",
        f"{start + 1} to {start + len(shown)} of {len(every)}, one for each agent, suite and language.",
    )


def show_trend(track: list[RunLine], name: str) -> None:
    points, ticks, links = list[Bin](), list[str](), list[str]()
    for line in reversed(track):
        if curve := summaries[line.run].curves.get(name):
            last, x = curve[-1], len(points)
            label = f"{line.label}, {words.when(line.started)}, {runs[line.run].axis} {last.checkpoint}"
            points.append(replace(Bin.of(last), x=x, start=x, end=x, label=label))
            ticks.append(line.version or f"{line.started.day} {line.started:%b}")
            links.append(words.link("curves", run=line.run))
    markup.draw("basics.chart_title", "Trend", "At the last checkpoint", markup.TIPS["trend"])
    drawn = charts.Line(metric_label(name), points, palette.CANDIDATE, lambda point: links[int(point.x)])
    plot(charts.trend(drawn, ticks, HEIGHT), f"trend-{track[0].run}")


for track, baseline in shown:
    run, summary = runs[track[0].run], summaries[track[0].run]
    gated = baseline or run.floors or project.config().form.gate.floors or project.config().form.gate.latency
    result = cache.comparison(baseline.run if baseline else None, run.run, revision) if gated else None
    with markup.card(f"agent-{run.run}"):
        text, curve_side, trend_side = st.columns([5, 4.2, 2.5], gap="medium")
        with text:
            judged = result if result and (baseline or result.floors) else None
            markup.draw("results.standing", track[0], baseline, judged, summary, brief_of(judged, revision))
        if not (name := next(iter(summary.curves), None)):
            continue
        with curve_side:
            pair = [runs[baseline.run], run] if baseline else [run]
            drawn = [
                checkpoint_line(each.run, label, summaries[each.run], name, baseline=each is not run)
                for each, label in zip(pair, words.run_labels(pair), strict=True)
            ]
            markup.draw(
                "basics.chart_title",
                metric_label(name),
                "Click a point for its probes",
                catalogue().meaning(name),
            )
            plot(charts.curves(drawn, run.axis.capitalize(), HEIGHT), f"curve-{run.run}")
        with trend_side:
            show_trend(track, name)
address.pager(len(every), PER_PAGE, start)
