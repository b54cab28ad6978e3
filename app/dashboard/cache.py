"""Keeps what is slow to work out, for as long as the runs behind it stay the same."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import streamlit as st

from fadeline.app.catalogue import in_words, locale
from fadeline.app.dashboard import project
from fadeline.engine.verdicts import compare_runs, gate_run, known_comparison
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.records import Run, RunData
from fadeline.warehouse.summaries import run_data

_T = TypeVar("_T")


@st.cache_resource(max_entries=64, show_spinner=False)
def _kept(key: tuple[object, ...], _make: Callable[[], Any]) -> Any:
    return _make()


def kept(make: Callable[[], _T], *key: object) -> _T:
    """What `make` gave the last time for this key, unless the config has been edited since."""
    config = project.config()
    return cast(
        _T, _kept((config.file.text if config.file else "", str(config.data_dir), locale(), *key), make)
    )


def scores(run: Run, revision: str) -> RunData:
    """Call it with no connection open."""

    def fetch() -> RunData:
        with project.read() as db:
            return run_data(db, run)

    return kept(fetch, "scores", revision)


def known(baseline: str | None, candidate: str, revision: dict[str, str]) -> Comparison | None:
    """The comparison, where it has been made before."""
    found = known_comparison(project.config(), [revision[run] for run in (baseline, candidate) if run])
    return cast(Comparison | None, in_words(found))


def comparison(baseline: str | None, candidate: str, revision: dict[str, str]) -> Comparison:
    """With no baseline, the run is held to its floors. Call it with no connection open."""
    if found := known(baseline, candidate, revision):
        return found
    config = project.config()
    made = compare_runs(config, baseline, candidate) if baseline else gate_run(config, candidate)
    return cast(Comparison, in_words(made))
