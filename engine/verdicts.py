"""Compares stored runs under a project's gate, and remembers each comparison for as long as it holds."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from fadeline.engine.settings.config import Config
from fadeline.judges import metrics, rules
from fadeline.judges.fingerprints import configured, is_outdated
from fadeline.scenarios import notes
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.notes import Note
from fadeline.scenarios.stored import adapter, fingerprint
from fadeline.warehouse import analysis
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.analysis.gate.naming import as_named
from fadeline.warehouse.baseline_files import check_baseline, read_baseline
from fadeline.warehouse.records import Run, RunData
from fadeline.warehouse.runs import (
    baseline_for,
    find_baseline,
    find_candidate,
    find_run,
    passed_over,
    revisions,
)
from fadeline.warehouse.storage.cache import RequestCache
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import run_data


def compare_runs(config: Config, baseline: str, candidate: str) -> Comparison[Note]:
    """Each is named as on the command line. The baseline may be a file."""
    with Warehouse(config.data_dir).read() as db:
        run = find_candidate(db, candidate)
        try:
            before = find_baseline(db, baseline, run)
        except FadelineError:
            if not (Path(baseline).is_file() or baseline.endswith(".json")):
                raise
            before = None
        moved = before and passed_over(db, baseline, before)
    if before is None:
        return gate_run(config, run.run, Path(baseline))
    result = _compare(config, lambda db: [find_run(db, before.run), find_run(db, run.run)])
    by_ids = all(run.run.startswith(name.strip()) and name != run.agent for name in (baseline, candidate))
    return as_named(result, [moved] if moved else [], by_ids=by_ids)


def hold_to_floors(config: Config, candidate: str) -> Comparison[Note]:
    return _compare(config, lambda db: [find_run(db, candidate)])


def gate_run(config: Config, candidate: str, file: Path | None = None) -> Comparison[Note]:
    """Holds a run against a baseline file, or else any pinned baseline, and against any floors."""
    if file is None:
        return _compare(config, lambda db: _with_pinned(db, find_run(db, candidate)))
    with Warehouse(config.data_dir).read() as db:
        run = find_run(db, candidate)
    return gate_as(config, run, file)


def gate_as(config: Config, run: Run, file: Path | None) -> Comparison[Note]:
    """The same for a run as it is given, which need not be as it is stored. Nothing is remembered."""
    with Warehouse(config.data_dir).read() as db:
        data = [run_data(db, each) for each in ([run] if file else _with_pinned(db, run))]
    if file:
        check_baseline(file, run)
        data.insert(0, read_baseline(file, data[0]))
    return _decide(config, data)


def _with_pinned(db: Connection, run: Run) -> list[Run]:
    pinned = baseline_for(db, run)
    return [pinned, run] if pinned and pinned.run != run.run else [run]


def _compare(config: Config, choose: Callable[[Connection], list[Run]]) -> Comparison[Note]:
    with Warehouse(config.data_dir).read() as db:
        runs = choose(db)
        revision = revisions(db, [each.run for each in runs])
        versions = [revision[each.run] for each in runs]
        if known := known_comparison(config, versions):
            return known
        data = [run_data(db, each) for each in runs]
    result = _decide(config, data)
    with contextlib.closing(RequestCache(config.data_dir)) as kept:
        kept.put(_key(config, versions), adapter(Comparison[Note]).dump_json(result).decode())
    return result


def _decide(config: Config, data: list[RunData]) -> Comparison[Note]:
    from fadeline.warehouse.analysis.compare import check_floors

    for each in data if len(data) == 2 else ():
        each.run.refuse_audit("compared: no two runs of a log ask the same things")
    return _compare_alike(config, *data) if len(data) == 2 else check_floors(data[0], config.form.gate)


def _compare_alike(config: Config, baseline: RunData, candidate: RunData) -> Comparison[Note]:
    """Where only an upgrade parts their judges, the older run is judged again, so that a baseline goes on gating."""
    from fadeline.engine.judging.stored import by_todays_rules
    from fadeline.warehouse.analysis.compare import compare

    runs, rejudged = [baseline, candidate], []
    judges = [data.run.judge_fingerprint for data in runs]
    outdated = [is_outdated(judge) for judge in judges]
    if sum(outdated) == 1 and configured(judges[0]) == configured(judges[1]):
        old = outdated.index(True)
        if fresh := by_todays_rules(config, runs[old]):
            runs[old] = replace(fresh, run=replace(fresh.run, judge_fingerprint=judges[1 - old]))
            rejudged.append(fresh.run.run)
    return compare(runs[0], runs[1], config.form.gate, rejudged)


def known_comparison(config: Config, versions: Sequence[str]) -> Comparison[Note] | None:
    """The comparison of the runs at these revisions, where any process has made it before."""
    with contextlib.closing(RequestCache(config.data_dir)) as kept:
        found = kept.get(_key(config, versions))
    return adapter(Comparison[Note]).validate_json(found) if found else None


def _key(config: Config, versions: Sequence[str]) -> str:
    return fingerprint(
        ["comparison", _method(), repr(config.form.gate), config.form.judging.declines, *versions]
    )


@cache
def _method() -> str:
    """The code that compares, so that no verdict outlives a change to it."""
    files = [
        *sorted(Path(analysis.__file__).parent.rglob("*.py")),
        Path(metrics.__file__),
        Path(notes.__file__),
    ]
    return fingerprint([rules.VERSION, *(path.read_text(encoding="utf-8") for path in files)])
