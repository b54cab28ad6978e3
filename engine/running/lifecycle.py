"""Starts, resumes and cancels stored runs."""

import contextlib
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from fadeline.engine.agents.protocol import Agent, Usage
from fadeline.engine.agents.registry import make_agent
from fadeline.engine.calls.cost import Charge, Meter, model_of, price
from fadeline.engine.calls.policy import Endpoint, StopSignal
from fadeline.engine.judging import open_panel
from fadeline.engine.running.crew import Crew
from fadeline.engine.running.orders import Order, new_run_id, opening_entries, recorded_settings
from fadeline.engine.running.runner import Runner
from fadeline.engine.running.supervisor import Supervisor
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.settings.secrets import scrub
from fadeline.judges.panel import Panel
from fadeline.judges.scoring.leaks import DistinctiveValues
from fadeline.judges.scoring.scorer import Judging
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.history import Progress, stored_progress
from fadeline.warehouse.records import Run, Status
from fadeline.warehouse.runs import find_run, get_run
from fadeline.warehouse.storage.database import WarehouseUnavailable
from fadeline.warehouse.storage.journal import Entry, Journal, JournalFull, RunLock
from fadeline.warehouse.storage.schema import now
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import RunSummary, run_summary, spending

# An agent may move, or get a new key, between a run's start and its resumption.
_MAY_CHANGE = ("url", "base_url", "headers.", "settle", "setup.", "teardown.", "ready.", "end_session.")


class Watcher:
    """Hears how a run is going. This one keeps quiet."""

    def begin(self, run: str, turns: int) -> None: ...

    def advance(self, turns: int) -> None: ...

    def warn(self, message: str) -> None: ...


@dataclass(frozen=True, slots=True)
class Controls:
    """What may differ between a run's start and each resumption."""

    concurrency: int | None = None
    budget: float | None = None
    watcher: Watcher = field(default_factory=Watcher)
    handle_signals: bool = False  # Ctrl-C and SIGTERM stop the run cleanly


async def start_run(
    config: Config, order: Order, controls: Controls, run_id: str | None = None
) -> RunSummary:
    """Raises `FadelineError` only before anything is sent; afterwards the summary's status tells."""
    warehouse, run = Warehouse(config.data_dir), run_id or new_run_id()
    with warehouse.own(run) as lock:
        with contextlib.suppress(WarehouseUnavailable), warehouse.read() as db:
            if get_run(db, run):
                raise FadelineError(f"Run {run} exists already.")
        leg = _Leg(config, controls, order.settings, run, lock)
        async with leg.equipped(order.function) as (agent, panel):
            opening = opening_entries(order, run, panel.fingerprint)
            await leg.work(agent, panel, [Progress(journey) for journey in order.suite.journeys], opening)
        try:
            return leg.summary()
        except WarehouseUnavailable as error:
            controls.watcher.warn(f"The run is safe in its journal, but is not loaded yet. {error}")
            with warehouse.preview(run) as db:
                return run_summary(db, find_run(db, run))


async def resume_run(config: Config, name: str, controls: Controls) -> RunSummary:
    """A finished run is left as it is."""
    warehouse = Warehouse(config.data_dir)
    with warehouse.read() as db:
        run = find_run(db, name, unfinished=True)
    with warehouse.own(run.run) as lock:
        with warehouse.read() as db:
            run = find_run(db, run.run)
            if run.status == "finished":
                return run_summary(db, run)
            journeys, spent = (
                stored_progress(db, run.run),
                sum(used.cost or 0 for used in spending(db, run.run)),
            )
        leg = _Leg(config, controls, _unchanged_settings(config, run), run.run, lock, spent)
        async with leg.equipped() as (agent, panel):
            if panel.fingerprint != run.judge_fingerprint:
                raise FadelineError(
                    f"The judges have changed since run {run.run} began. Run `fadeline rescore {run.run}`"
                    " first, so that one judge scores all of it."
                )
            await leg.work(agent, panel, journeys, [_status("running")])
        return leg.summary()


def cancel_run(config: Config, run: Run) -> None:
    """Asks the run's own process to stop; it can be resumed afterwards."""
    lock = RunLock(config.data_dir, run.run)
    if not lock.is_taken():
        raise FadelineError(f"Run {run.run} is not running: it is {run.status}.")
    lock.cancel_file.touch()


def _unchanged_settings(config: Config, run: Run) -> AgentSettings:
    settings = config.agent(run.agent)
    then = run.settings | {"version": run.configured_version}
    present = recorded_settings(settings) | {"version": settings.version}
    if changed := [
        key for key in then | present if then.get(key) != present.get(key) and not key.startswith(_MAY_CHANGE)
    ]:
        raise FadelineError(
            f"The settings of '{run.agent}' have changed since run {run.run} began ({', '.join(changed)}), and"
            " one run must measure one agent. Put them back to resume it, or start a new run."
        )
    return settings


def _status(status: Status, note: str = "") -> Entry:
    return "status", {"status": status, "note": scrub(note), "ended": None if status == "running" else now()}


class _Leg:
    """One stretch of work on a run, in one process, with one journal."""

    def __init__(
        self,
        config: Config,
        controls: Controls,
        settings: AgentSettings,
        run: str,
        lock: RunLock,
        spent: float = 0.0,
    ) -> None:
        self._config, self._controls, self._run, self._lock = config, controls, run, lock
        self._settings = settings.model_copy(
            update={"concurrency": controls.concurrency or settings.concurrency}
        )
        self._budget = controls.budget or config.form.budget
        self._warehouse = Warehouse(config.data_dir)
        self._signal, self._meter = StopSignal(), Meter(self._charge, spent)
        self._journal: Journal

    @contextlib.asynccontextmanager
    async def equipped(
        self, function: Callable[..., Any] | None = None
    ) -> AsyncIterator[tuple[Agent, Panel]]:
        """Reaches the agent and the judges, without spending anything."""
        self._check_budget()
        agent = make_agent(self._settings, self._config.folder, function)
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(agent.close)
            await agent.open()
            yield agent, await stack.enter_async_context(open_panel(self._config, self._signal, self._meter))

    async def work(
        self, agent: Agent, panel: Panel, journeys: Sequence[Progress], opening: list[Entry]
    ) -> None:
        watcher, settings = self._controls.watcher, self._settings
        self._journal = journal = Journal(self._config.data_dir, self._run)
        try:
            journal.write(*opening)
        except JournalFull as full:
            journal.close()
            journal.path.unlink()
            raise FadelineError(f"The run cannot start: {full}.") from None
        opening.clear()
        ending: tuple[Status, str] = ("interrupted", "it was stopped")
        try:
            watcher.begin(self._run, sum(len(past.journey.steps) for past in journeys))
            if not panel.model and any(s.probe and s.probe.rubric for p in journeys for s in p.journey.steps):
                watcher.warn("This suite has rubrics, which stay unscored until models.judge is set.")
            crew = Crew(
                run=self._run,
                agent=agent,
                settings=settings,
                endpoint=Endpoint("the agent", settings, self._signal),
                judging=Judging(
                    panel, DistinctiveValues(past.journey for past in journeys), settings.honours_time
                ),
                meter=self._meter,
                budget=self._budget,
                signal=self._signal,
                journal=journal,
                advance=watcher.advance,
                warn=watcher.warn,
            )
            supervisor = Supervisor(crew, self._warehouse, self._lock)
            ending = await supervisor.run(
                Runner(crew, journeys), handle_signals=self._controls.handle_signals
            )
        except Exception as error:
            ending = ("failed", repr(error.exceptions[0] if isinstance(error, ExceptionGroup) else error))
            raise
        finally:
            try:
                journal.write(_status(*ending))
            except JournalFull as full:
                watcher.warn(f"The run stopped, and can be resumed: {full}.")
            journal.close()

    def summary(self) -> RunSummary:
        self._warehouse.close_journals(self._run)
        with self._warehouse.read() as db:
            return run_summary(db, find_run(db, self._run))

    def _charge(self, charge: Charge) -> None:
        try:
            self._journal.write(("usage", charge))
        except JournalFull as full:
            self._signal.stop(str(full))  # not raised, so that the reply that was paid for can still be kept

    def _check_budget(self) -> None:
        for settings in (self._settings, self._config.model("judge"), self._config.model("simulator")):
            if (
                self._budget
                and settings
                and (model := model_of(settings))
                and price(settings, Usage()) is None
            ):
                raise FadelineError(
                    f"A budget needs a price, and none is known for the model '{model}'. Give it one, in dollars"
                    " per million tokens: `price: {input: 0.15, output: 0.6}`."
                )
