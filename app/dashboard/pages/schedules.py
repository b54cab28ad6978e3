"""The schedules page: what is due, what came of it, and the buttons that add, pause, run and delete."""

import re
from collections.abc import Callable
from typing import Literal

import streamlit as st

from fadeline.app import labels
from fadeline.app.catalogue import word
from fadeline.app.dashboard import markup, project, words
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.app.tables import Entry, Row
from fadeline.engine.scheduling import editing, upcoming
from fadeline.engine.scheduling.catalog import Schedule, read_definition
from fadeline.engine.scheduling.notices import page_of
from fadeline.engine.settings.schedules import time_zones
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.load import SuiteChoice, suite_files
from fadeline.scenarios.journey import Language
from fadeline.warehouse.schedules import Firing, Notice

SHOWN = 5
KEPT_IN_VIEW = 100

STATES = {
    "waiting": ("Waiting", "info"),
    "running": ("Running", "info"),
    "pass": ("Pass", "pass"),
    "regression": ("Regression", "regression"),
    "inconclusive": ("Inconclusive", "inconclusive"),
    "baseline": ("New baseline", "baseline"),
    "failure": ("Failure", "bad"),
    "cancelled": ("Cancelled", "plain"),
}
UNHEARD = "Put a Slack, Feishu, email or webhook URL under notify: in the config."
CAUSES = {"slot": "", "catch-up": "Caught up after downtime", "manual": "Started by hand"}


def act(name: str, action: Callable[..., object], *arguments: object) -> None:
    """A button's callback. What it refuses is shown on that schedule's card."""
    st.session_state.pop("schedule-refusal", None)
    try:
        action(project.config(), name, *arguments)
    except FadelineError as error:
        st.session_state["schedule-refusal"] = (name, str(error))


@st.dialog("Add a schedule", width="medium")
def add() -> None:
    config, zones = project.config(), time_zones()
    suites = list(suite_files(config.folder))
    name = st.text_input("Name", placeholder="weekly")
    left, middle, right = st.columns(3)
    agent = left.selectbox("Agent", config.agent_names())
    suite = middle.selectbox("Suite", suites, suites.index("weekly"))
    languages: tuple[Language | Literal[""], ...] = ("", "en", "zh")
    language = right.selectbox(
        "Language", languages, format_func=lambda code: word("language", code) if code else "The suite's own"
    )
    left, right = st.columns(2)
    cron = left.text_input("Cron line", "0 3 * * 1", help="Minute, hour, day of month, month, day of week.")
    here = st.context.timezone if st.context.timezone in zones else "UTC"
    zone = right.selectbox("Time zone", zones, zones.index(here))
    with markup.problems():
        form = read_definition({"cron": cron, "timezone": zone, "agent": agent, "suite": suite})
        markup.draw("basics.quiet", f"{form.in_words()}. {next_up(Schedule(name, form, '', False, False))}")
        if st.button("Add", type="primary"):
            editing.add_schedule(config, name, cron, zone, agent, SuiteChoice(suite, language or None))
            st.rerun()


def next_up(schedule: Schedule) -> str:
    times = upcoming.next_times(schedule, 3)
    return (
        f"Next: {'; '.join(f'{time:%a} {labels.day(time)}, {time:%H:%M %Z}' for time in times)}."
        if times
        else ""
    )


def card(key: str, schedule: Schedule) -> None:
    name, form = schedule.name, schedule.form
    results = upcoming.results(project.config(), name, KEPT_IN_VIEW)
    running = any(result.firing.stage == "running" for result in results)
    about, buttons = st.columns(2)
    with about:
        lead = f"{form.agent} on {form.suite}. {form.in_words()}, {form.timezone} time." if form else ""
        markup.section(name, lead)
        if schedule.paused:
            markup.draw("basics.chip", "Paused", "plain")
        elif coming := next_up(schedule):
            markup.draw("basics.quiet", coming)
    with buttons.container(horizontal=True, horizontal_alignment="right"):
        offer_report(key, results)
        blocked = running or bool(schedule.problem)
        st.button("Run now", key=f"run-{key}", on_click=act, args=(name, editing.run_now), disabled=blocked)
        st.button(
            "Unpause" if schedule.paused else "Pause",
            key=f"pause-{key}-{schedule.paused}",
            on_click=act,
            args=(name, editing.set_paused, not schedule.paused),
        )
        if schedule.in_config:
            st.button(
                "Delete", key=f"delete-{key}", disabled=True, help="It is in the config: remove it there."
            )
        else:
            with st.popover("Delete", key=f"ask-{key}"):
                markup.draw("basics.quiet", "Its runs and PDFs are kept.")
                st.button(
                    "Delete it", key=f"delete-{key}", on_click=act, args=(name, editing.delete_schedule)
                )
    if schedule.problem:
        markup.notice(schedule.problem, "bad", title="This schedule cannot run")
    if (refusal := st.session_state.get("schedule-refusal")) and refusal[0] == name:
        markup.notice(st.session_state.pop("schedule-refusal")[1], "doubt")
    if results:
        history(key, results)


def history(key: str, results: list[upcoming.Result]) -> None:
    latest = next((result.notices for result in results if result.notices), ())
    for notice in latest:
        if notice.problem:
            plan = f"The next try is at {words.when(notice.due)}." if notice.due else "It is given up."
            markup.notice(f"{notice.problem} {plan}", "bad", title=f"Could not notify {notice.service}")
    every = st.session_state.get(f"older-{key}", False)
    rows = [row(result) for result in (results if every else results[:SHOWN])]
    show_table(f"schedule-{key}", ("Due", "Result", "What happened", "Notified", "Open"), rows)
    if len(results) > SHOWN:
        st.toggle("Show older results", key=f"older-{key}")


def offer_report(key: str, results: list[upcoming.Result]) -> None:
    report = next((result.firing.report for result in results if result.firing.report), None)
    if report and (path := project.config().data_dir / report).is_file():
        st.download_button(
            "Latest PDF", path.read_bytes, path.name, "application/pdf", key=f"pdf-{key}", on_click="ignore"
        )


def row(result: upcoming.Result) -> Row:
    firing = result.firing
    label, tone = STATES.get(firing.outcome or firing.stage, ("Being judged", "info"))
    link = page_of(firing) if firing.outcome and firing.began and firing.outcome != "failure" else ""
    page = "Comparison" if firing.baseline else "Curves"
    return (
        Entry(words.when(firing.slot), detail=CAUSES[firing.cause]),
        Entry(label, tone=tone),
        Entry(firing.detail if firing.stage != "running" else "", detail=remarks(firing)),
        notified(result.notices),
        Entry("Progress", "/runs") if firing.stage == "running" else Entry(page * bool(link), link),
    )


def remarks(firing: Firing) -> str:
    said = []
    if firing.stage == "waiting" and firing.tries:
        said.append(f"Try {firing.tries + 1} is due at {words.when(firing.since)}.")
    if firing.skipped:
        said.append(f"Slots skipped while it was running: {firing.skipped}.")
    if firing.report_problem:
        said.append(f"No PDF: {firing.report_problem}")
    return " ".join(said)


def notified(notices: tuple[Notice, ...]) -> Entry:
    if failed := [notice.service for notice in notices if notice.problem]:
        return Entry("Failed", tone="bad", detail=", ".join(failed))
    if any(notice.due for notice in notices):
        return Entry("Sending", tone="info")
    return Entry("Sent", tone="good") if notices else Entry("–")


@st.fragment(run_every=3)
def cards() -> None:
    with markup.problems():
        config = project.config()
        schedules = upcoming.list_schedules(config)
        if not schedules:
            markup.draw(
                "basics.nothing", "No schedules yet. Add one here, or under schedules: in the config."
            )
        elif not any(s.form and s.form.notify for s in schedules) and not config.form.notify.urls:
            markup.notice(UNHEARD, "plain", title="Nobody is told of a regression yet")
        for schedule in schedules:
            # Keyed by name, so that a click cannot land on another schedule when the list has changed.
            key = re.sub(r"[^A-Za-z0-9-]", lambda found: f"_{ord(found[0]):x}_", schedule.name)
            with markup.card(f"schedule-{key}"):
                card(key, schedule)


title, button = st.columns([4, 1], vertical_alignment="center")
with title:
    markup.heading("Schedules", "Each finished run is compared with the pinned baseline, and gets its PDF.")
if button.container(horizontal_alignment="right").button(
    "Add a schedule", type="primary", icon=":material/add:"
):
    add()
cards()
