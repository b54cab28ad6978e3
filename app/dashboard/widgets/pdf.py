"""The button that downloads the PDF."""

import streamlit as st

from fadeline.app.dashboard import cache, markup, project
from fadeline.scenarios.errors import FadelineError


def offer_pdf(first: str, second: str | None, revision: dict[str, str]) -> None:
    """Of a baseline and a candidate, or of one run. It is only built once it is asked for."""
    runs = [run for run in (first, second) if run]

    def build() -> bytes:
        from fadeline.app.report.build import build_report

        return cache.kept(
            lambda: build_report(project.config(), first, second), "pdf", *map(revision.get, runs)
        )

    name = f"fadeline-{'-'.join(runs)}.pdf"
    if st.download_button("Download PDF", build, name, "application/pdf", icon=":material/picture_as_pdf:"):
        try:
            build()  # a download that fails cannot say why
        except FadelineError as error:
            st.dialog("The PDF cannot be written")(markup.notice)(str(error), "bad")
