"""Saves the journey behind a failed probe, or behind an audit's finding, to one of the project's suites."""

import re

import streamlit as st

from fadeline.app.dashboard import markup, project
from fadeline.engine.saving import save_journey
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.records import Run


def offer_saving(run: Run, persona: str, turn: int) -> None:
    key, config = f"save-{run.run}-{persona}-{turn}", project.config()
    with st.expander("Save as a journey", type="compact"), st.form(key, border=False):
        ask = answer = ""
        if run.purpose == "audit":
            ask = st.text_input("The question to ask", key=f"{key}-ask")
            answer = st.text_input("Its answer, as the user said it", key=f"{key}-answer")
        name = st.text_input("Suite", "saved", key=f"{key}-suite").strip().removesuffix(".yaml")
        if st.form_submit_button("Save to the suite"):
            with markup.problems():
                if not re.fullmatch(r"\w[\w-]{0,60}", name):
                    raise FadelineError("Name the suite with letters, digits, '_' and '-' only.")
                save_journey(
                    config, run.run, persona, turn, config.folder / "suites" / f"{name}.yaml", ask, answer
                )
                agent = "AGENT" if run.purpose == "audit" else run.agent
                markup.notice(
                    f"Saved. Run it with `fadeline run {agent} --suite suites/{name}.yaml`.", "good"
                )
