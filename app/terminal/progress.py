"""Shows a run's progress on standard error: a bar in a terminal, an occasional line in a log."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from fadeline.app.catalogue import _
from fadeline.app.terminal import output
from fadeline.engine.running.open_run import Watcher

LOG_SECONDS = 15


class _Lines(Watcher):
    handles_signals = True

    def __init__(self, label: str) -> None:
        self._label = label
        self._done = self._total = 0
        self._next = time.monotonic() + LOG_SECONDS

    def begin(self, run: str, turns: int) -> None:
        self._total = turns
        output.note(_("Run {run}: {label}, {turns:turn}", run=run, label=self._label, turns=turns))

    def advance(self, turns: int) -> None:
        self._done += turns
        if (now := time.monotonic()) > self._next:
            self._next = now + LOG_SECONDS
            output.note(_("{done:,} of {total:,} turns", done=self._done, total=self._total))

    def warn(self, message: str) -> None:
        output.note(message)


class _Bar(_Lines):
    def __init__(self, label: str, bar: Progress) -> None:
        super().__init__(label)
        self._bar = bar
        self._task = bar.add_task(label, total=None)

    def begin(self, run: str, turns: int) -> None:
        self._bar.update(self._task, description=f"{self._label} ({run})", total=turns)

    def advance(self, turns: int) -> None:
        self._bar.advance(self._task, turns)


@contextmanager
def watching(label: str) -> Iterator[Watcher]:
    with output.stdout_aside():
        if not sys.stderr.isatty():
            yield _Lines(label)
            return
        columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
        remaining = TimeRemainingColumn(elapsed_when_finished=True)
        with Progress(*columns, remaining, console=output.console(stderr=True), refresh_per_second=4) as bar:
            yield _Bar(label, bar)
