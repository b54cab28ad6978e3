"""Finds the two runs that a user means by a baseline's name and a candidate's."""

from fadeline.engine.settings.config import Config
from fadeline.engine.verdicts import compare_runs
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.browse.runs import run_lines
from fadeline.warehouse.records import Run
from fadeline.warehouse.runs import find_run
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.store import Warehouse


def find_baseline(db: Connection, name: str, candidate: Run) -> Run:
    """A version is often run on several suites, so AGENT@VERSION prefers the candidate's suite and language.

    The candidate never moves: an older run of it could pass for a release that its latest run would fail.
    """
    latest = find_run(db, name)
    if "@" not in name:
        return latest
    wanted = (latest.agent, candidate.suite, candidate.language)
    alike = (line for line in run_lines(db) if line.counts and line.track == wanted)
    return next((find_run(db, line.run) for line in alike if line.version == latest.version), latest)


def compare_named(config: Config, baseline: str, candidate: str) -> Comparison:
    with Warehouse(config.data_dir).read() as db:
        second = find_run(db, candidate)
        first = find_baseline(db, baseline, second)
    return compare_runs(config, first.run, second.run)
