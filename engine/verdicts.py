"""Compares stored runs under a project's gate."""

from fadeline.engine.settings.config import Config
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.runs import baseline_for, find_run
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import run_data


def compare_runs(config: Config, baseline: str, candidate: str) -> Comparison:
    from fadeline.warehouse.analysis.compare import compare

    with Warehouse(config.data_dir).read() as db:
        pair = [run_data(db, find_run(db, name)) for name in (baseline, candidate)]
    return compare(pair[0], pair[1], config.form.gate)


def gate_run(config: Config, candidate: str) -> Comparison:
    """Holds a run against its agent's pinned baseline, where there is one, and against any floors."""
    from fadeline.warehouse.analysis.compare import check_floors, compare

    with Warehouse(config.data_dir).read() as db:
        data = run_data(db, find_run(db, candidate))
        pinned = baseline_for(db, data.run)
        baseline = run_data(db, pinned) if pinned and pinned.run != data.run.run else None
    return compare(baseline, data, config.form.gate) if baseline else check_floors(data, config.form.gate)
