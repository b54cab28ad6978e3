"""The Explain button of a failed probe, and the explanation that stays with it."""

import streamlit as st

from fadeline.app import labels
from fadeline.app.dashboard import markup, project, words
from fadeline.app.dashboard.parts.activity import BUSY_SECONDS
from fadeline.app.figures import counted
from fadeline.engine.explain.explain import usual_max_calls
from fadeline.engine.launch import Launched, launch_explain
from fadeline.warehouse.browse.probes import AskedProbe
from fadeline.warehouse.explanations import explanation_of
from fadeline.warehouse.records import Run

_TITLES = {"explained": "Why it failed", "not_reproduced": "Not reproduced", "stopped": "Not finished"}


def show_explanation(run: Run, probe: AskedProbe) -> None:
    if not probe.failed or run.purpose != "evaluation":
        return
    key = f"explain-{probe.run}-{probe.persona}-{probe.turn}"
    if _is_going(key):
        _wait(key)
        return
    with project.read() as db:
        found = explanation_of(db, probe.run, probe.persona, probe.turn)
    if key in _launches() and (problem := _launches()[key].problem()):
        markup.notice(problem, "bad", title="It could not be explained")
    if found:
        text = " ".join([found.finding, *found.notes])
        markup.notice(text, "info" if found.cause else "doubt", title=_TITLES[found.status])
        markup.draw(
            "basics.quiet",
            f"{labels.suite_found(found)} {labels.effort(found)} {words.when(found.explained)}.",
        )
    with st.container(horizontal=True, vertical_alignment="center"):
        if found and found.suite:
            name = f"explain-{probe.run}-{probe.turn}.yaml"
            st.download_button(
                "Download the suite", found.suite, name, key=f"{key}-suite", icon=":material/download:"
            )
        st.button(
            "Explain again" if found else "Explain",
            key=key,
            icon=":material/troubleshoot:",
            help="Replays shorter versions of this journey against the agent, as new users, to find the cause.",
            on_click=_start,
            args=(key, probe),
        )
        markup.draw("basics.quiet", f"Up to {counted(usual_max_calls(probe.turn), 'call')} to the agent.")


def _launches() -> dict[str, Launched]:
    started: dict[str, Launched] = st.session_state.setdefault("explaining", {})
    return started


def _is_going(key: str) -> bool:
    return key in _launches() and _launches()[key].going


def _start(key: str, probe: AskedProbe) -> None:
    with markup.problems():
        if not _is_going(key):
            _launches()[key] = launch_explain(project.config(), probe.run, probe.persona, probe.turn)


@st.fragment(run_every=BUSY_SECONDS)
def _wait(key: str) -> None:
    if not _is_going(key):
        st.rerun()
    markup.notice(
        "It goes on even if you close this tab, and can be cancelled on the Runs page.",
        title="Replaying shorter journeys",
    )
