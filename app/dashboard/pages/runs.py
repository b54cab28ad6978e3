"""Starts runs, follows them, and lists them with their cost, their errors and what tuning did."""

from functools import partial

import streamlit as st

from fadeline.app import labels
from fadeline.app.catalogue import say, word
from fadeline.app.dashboard import address, markup, project, words
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.parts.activity import is_going, launch, show_activity, welcome
from fadeline.app.dashboard.parts.starting import start_form
from fadeline.app.dashboard.parts.tuning import fetch_tuning, show_tuning
from fadeline.app.dashboard.widgets.pdf import offer_pdf
from fadeline.app.dashboard.widgets.tables import draw_table, offer_table
from fadeline.app.figures import counted, dollars, percent
from fadeline.app.tables import Column, Entry, Row
from fadeline.engine.launch import launch_resume
from fadeline.warehouse.browse.runs import RunLine, run_costs, run_errors, run_lines
from fadeline.warehouse.pinning import pin_baseline, unpin_baseline
from fadeline.warehouse.records import Run
from fadeline.warehouse.runs import find_run, revisions
from fadeline.warehouse.summaries import run_summary

PER_PAGE = 10
COLUMNS = (
    *map(Column, ("Run", "Suite", "Status", "Role")),
    Column("Turns", numeric=True),
    Column("Errors", TIPS["errors"], True),
    Column("Cost", TIPS["cost"], True),
    Column("Started", numeric=True),
)


def pin(run: Run, pinned: bool) -> None:
    with markup.problems(), project.write() as db:
        if not pinned:
            unpin_baseline(db, run)
        elif warnings := pin_baseline(db, run):
            markup.notice(" ".join(map(say, warnings)), "doubt")


markup.heading("Runs")
with markup.card("start"):
    markup.section("Start a run")
    start_form()

with project.read() as db:
    named = find_run(db, name) if (name := address.given("run")) else None
    lines = run_lines(db, *([named.run] if named else []))
    if lines:
        run = named or find_run(db, next((line for line in lines if not line.active), lines[0]).run)
        result, errors, revision = run_summary(db, run), run_errors(db, run.run), revisions(db, [run.run])
        place, line = next((place, line) for place, line in enumerate(lines) if line.run == run.run)
        start = address.page_start(len(lines), PER_PAGE, default=place // PER_PAGE + 1)
        listed = lines[start : start + PER_PAGE]
        costs = run_costs(db, [each.run for each in (line, *listed)])
        steps = fetch_tuning(db, lines, address.given("agent") or run.agent)
if not lines:
    welcome(own_run=False)
    st.stop()
show_activity(lines)

with markup.card("run"):
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.draw("runs.run_title", line)
        if line.counts:
            st.button(
                "Unpin baseline" if line.pinned else "Pin as baseline",
                key=f"pin-{run.run}-{line.pinned}",
                icon=":material/push_pin:",
                on_click=pin,
                args=(run, not line.pinned),
            )
        elif run.status != "finished" and not line.active:
            st.button(
                "Resume",
                key=f"resume-{run.run}",
                type="primary",
                icon=":material/resume:",
                disabled=is_going(run.run),
                on_click=launch,
                args=(run.run, partial(launch_resume, run=run.run)),
            )
        if result.summary.probes_scored:
            offer_pdf(run.run, None, revision)
    tokens = sum(used.input_tokens + used.output_tokens for used in result.spending)
    markup.tiles(
        Tile("Turns", f"{run.turns:,}", f"Of {run.planned_turns:,}, by {counted(run.personas, 'persona')}"),
        Tile(
            "Coverage",
            percent(result.summary.coverage),
            f"Of {counted(result.summary.probes, 'probe')}",
            TIPS["coverage"],
        ),
        Tile("Errors", f"{run.errors:,}", tip=TIPS["errors"]),
        Tile("Took", words.duration(run)),
        Tile(
            "Cost",
            dollars(costs[run.run]) if run.run in costs else "–",
            counted(tokens, "token") if result.spending else "No tokens reported",
            TIPS["cost"],
        ),
    )
    markup.draw("runs.run_details", result, errors)


def row_of(each: RunLine, spent: dict[str, float | None], link: str = "") -> Row:
    return [
        Entry(each.label, link),
        labels.suite(each),
        Entry(each.status.capitalize(), tone=words.STATUS_TONES.get(each.status, "doubt")),
        Entry("Baseline", tone="baseline")
        if each.pinned
        else word("purpose", each.purpose) * (each.purpose != "evaluation"),
        Entry(
            f"{each.turns:,}" + f" of {each.planned_turns:,}" * (each.status != "finished"), number=each.turns
        ),
        Entry(f"{each.errors:,}", number=each.errors),
        Entry(dollars(spent[each.run]), number=spent[each.run]) if each.run in spent else "–",
        words.when(each.started),
    ]


def every_row() -> list[Row]:
    with project.read() as db:
        spent = run_costs(db, [each.run for each in lines])
    return [row_of(each, spent) for each in lines]


with markup.card("runs"):
    markup.section("All runs")
    links = {each.run: address.changed("runs", run=each.run, agent=None) for each in listed}
    draw_table(COLUMNS, [row_of(each, costs, links[each.run]) for each in listed], place - start)
    address.pager(len(lines), PER_PAGE, start)
    offer_table("runs", COLUMNS, every_row)

with markup.card("tuning"):
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.section("Tuning log", "Which setting changed from one run to the next, and what that did.")
        agents = {each.agent: each.agent for each in lines}
        address.choose(
            "Agent to follow", "agent", agents, default=run.agent, label_visibility="collapsed", width=240
        )
    show_tuning(steps)
