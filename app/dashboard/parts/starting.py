"""The form that starts a run, with what it will take."""

from functools import partial

import streamlit as st

from fadeline.app.catalogue import word
from fadeline.app.dashboard import cache, markup, project
from fadeline.app.dashboard.parts.activity import is_going, launch, launches
from fadeline.engine.launch import launch_run
from fadeline.engine.running.estimate import Estimate, estimate
from fadeline.engine.running.spec import RunSpec, new_run_id
from fadeline.engine.settings.config import Config
from fadeline.scenarios.files.load import BUILT_IN, SuiteChoice, load_suite, suite_files
from fadeline.scenarios.journey import Language

_LANGUAGES: list[Language | None] = [None, "en", "zh"]


def start_form() -> None:
    """Agents and suites are chosen by name: nothing typed here is ever an address, a path or code."""
    config = project.config()
    files = suite_files(config.folder)
    suites = sorted(files, key=lambda name: (files[name].parent == BUILT_IN, name != "smoke"))
    boxes = st.columns([3, 3, 2.2, 2.2, 2.2])
    agent = boxes[0].selectbox(
        "Agent",
        config.agent_names(),
        format_func=lambda name: name if name in config.agents else f"{name} (built in)",
    )
    suite = boxes[1].selectbox("Suite", suites)
    version = boxes[2].text_input("Version", placeholder="As configured", max_chars=80).strip()
    language = boxes[3].selectbox(
        "Language", _LANGUAGES, format_func=lambda code: word("language", code) if code else "The suite's"
    )
    personas = boxes[4].number_input("Personas", 1, 1000, None, placeholder="The suite's")
    choice = SuiteChoice(suite, language, personas)
    with markup.problems():
        expected = cache.kept(
            partial(_estimate, config, agent, choice),
            "estimate",
            agent,
            repr(choice),
            files[suite].stat().st_mtime_ns,
        )
        run = _run_id((agent, choice, version))
        with st.container(horizontal=True, vertical_alignment="center", gap="medium"):
            st.button(
                "Start run",
                key=f"start-{run}",
                type="primary",
                icon=":material/play_arrow:",
                disabled=is_going(run),
                on_click=launch,
                args=(run, partial(launch_run, agent=agent, suite=choice, version=version or None, run=run)),
            )
            markup.draw("runs.estimate", expected)


def _estimate(config: Config, agent: str, choice: SuiteChoice) -> Estimate:
    return estimate(config, RunSpec(agent, config.agent(agent), load_suite(choice, config.folder)))


def _run_id(form: tuple[object, ...]) -> str:
    """The same for one state of the form, until the run that it started has ended."""
    ids: dict[tuple[object, ...], str] = st.session_state.setdefault("run-ids", {})
    for state, run in list(ids.items()):
        if run in launches() and not is_going(run):
            del ids[state]
    return ids.setdefault(form, new_run_id())
