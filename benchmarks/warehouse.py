"""How long each page's data take to come, at 100,000 turns and at 5 million in 1,000 runs.

    python benchmarks/warehouse.py

Real runs are made once, and then copied under new ids until the warehouse is that large. Each page's own
script runs with empty caches in memory; its time is that spent in the warehouse and in comparing runs, not in drawing.
"""

import functools
import logging
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path
from statistics import median

import streamlit as st
from streamlit.testing.v1 import AppTest

import fadeline
from fadeline.app.dashboard import cache, project
from fadeline.engine.running.spec import new_run_id
from fadeline.engine.settings.config import load_config
from fadeline.warehouse.records import now
from fadeline.warehouse.runs import RUN_TABLES
from fadeline.warehouse.store import Warehouse

PAGES = Path(project.__file__).parent / "pages"
ROUNDS = 5


class Stopwatch:
    """Adds up the time inside any of its sections, counting nested ones once."""

    seconds = 0.0
    depth = 0

    @contextmanager
    def section(self) -> Iterator[None]:
        started, self.depth = time.perf_counter(), self.depth + 1
        try:
            yield
        finally:
            self.depth -= 1
            self.seconds += 0 if self.depth else time.perf_counter() - started


def watch_fetching() -> Stopwatch:
    watch, read = Stopwatch(), project.read

    @contextmanager
    def timed_read() -> Iterator[object]:
        with watch.section(), read() as db:
            yield db

    project.read = timed_read
    cache.comparison = watch.section()(cache.comparison)
    return watch


def fill(warehouse: Warehouse, source: str, copies: range) -> None:
    """Copies a run as if it had been made every nine hours for the past year, by five agents in turn."""
    with warehouse.write() as db:
        for number in copies:
            started = now() - timedelta(hours=9 * (1000 - number))
            changed = f"'{new_run_id(started)}' AS run"
            for table in RUN_TABLES:
                more = f", 'agent-{number % 5}' AS agent, '{number}' AS version, '{started}' AS started"
                columns = changed + more * (table == "runs")
                db.execute(
                    f"INSERT INTO {table} SELECT * REPLACE ({columns}) FROM {table} WHERE run = '{source}'"
                )


def forget_comparisons() -> None:
    (project.config().data_dir / "cache.sqlite").unlink(missing_ok=True)


def time_page(watch: Stopwatch, view: str, address: dict[str, str]) -> float:
    page = view.partition(",")[0]
    if "never compared" in view:
        forget_comparisons()
    st.cache_data.clear()
    st.cache_resource.clear()
    app, watch.seconds = AppTest.from_file(str(PAGES / f"{page}.py"), default_timeout=60), 0.0
    app.query_params.update(address)
    assert not app.run().exception, app.exception
    return watch.seconds


def main() -> None:
    logging.disable(logging.WARNING)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "fadeline.yaml")
        path.touch()
        run = functools.partial(fadeline.run, config=path)
        source = run("retrieval", "standard", personas=22, name="agent-0").run
        old, new = (run(memory, "weekly", name="agent-0").run for memory in ("retrieval", "summary"))
        config = load_config(path)
        project.follow(config)
        warehouse, watch = Warehouse(config.data_dir), watch_fetching()
        views = {
            "overview, never compared": {},
            "overview": {},
            "curves": {"run": new},
            "compare, never compared": {"baseline": old, "candidate": new},
            "compare": {"baseline": old, "candidate": new},
            "transcripts": {"run": new},
            "transcripts, searched": {"run": new, "q": "number"},
            "contradictions": {"run": new},
            "review": {"run": new},
            "runs": {},
        }
        sizes, seconds, comparing = [], {view: [] for view in views}, []
        for copies in (range(16), range(16, 1010)):
            fill(warehouse, source, copies)
            with warehouse.read() as db:
                sizes += db.execute("SELECT count(*), count(DISTINCT run) FROM turns").fetchall()
            for view, address in views.items():
                seconds[view].append(median(time_page(watch, view, address) for _ in range(ROUNDS)))
        for _ in range(ROUNDS):
            forget_comparisons()
            started = time.perf_counter()
            fadeline.compare(old, new, config=path)
            comparing.append(time.perf_counter() - started)
    print("| Page | " + " | ".join(f"{turns:,} turns, {runs:,} runs" for turns, runs in sizes) + " | Ratio |")
    print("| --- " * 4 + "|")
    for view, (small, large) in seconds.items():
        print(f"| {view.capitalize()} | {small:.2f} s | {large:.2f} s | {large / small:.1f}× |")
    print(f"\nComparing two weekly runs: {median(comparing):.2f} s")


if __name__ == "__main__":
    main()
