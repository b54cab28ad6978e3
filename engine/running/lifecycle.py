"""Starts, resumes and cancels stored runs."""

import contextlib

from fadeline.engine.judging.stored import judge_again
from fadeline.engine.running.controls import Controls
from fadeline.engine.running.leg import Leg, Work, status_entry
from fadeline.engine.running.orders import Order, new_run_id, opening_entries
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.settings.recorded import changed_since
from fadeline.judges.fingerprints import is_outdated
from fadeline.judges.scoring.suite_values import unsaid_values
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.history import Progress, stored_progress
from fadeline.warehouse.records import Run
from fadeline.warehouse.runs import find_run, get_run
from fadeline.warehouse.storage.database import WarehouseUnavailable
from fadeline.warehouse.storage.lock import RunLock
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import RunSummary, run_summary, spending

# An agent may move, or get a new key, between a run's start and its resumption.
_MAY_CHANGE = (
    "url",
    "base_url",
    "headers.",
    "settle",
    "restart",
    "setup.",
    "teardown.",
    "ready.",
    "end_session.",
)


async def start_run(
    config: Config, order: Order, controls: Controls, run_id: str | None = None
) -> RunSummary:
    """Raises `FadelineError` only before anything is sent; afterwards the summary's status tells."""
    warehouse, run, suite = Warehouse(config.data_dir), run_id or new_run_id(), order.suite
    journeys = [Progress(journey) for journey in suite.journeys]
    work = Work(run, order.settings, journeys, suite.language, order.purpose, order.simulated, order.function)
    with warehouse.own(run) as lock:
        with contextlib.suppress(WarehouseUnavailable), warehouse.read() as db:
            if get_run(db, run):
                raise FadelineError(f"Run {run} exists already.")
        for warning in unsaid_values(suite):
            controls.watcher.warn(warning)
        leg = Leg(config, controls, work, lock)
        async with leg.cast() as cast:
            await leg.run(
                cast, opening_entries(order, run, cast.judge_fingerprint, cast.simulator_fingerprint)
            )
        try:
            return await leg.summary()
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
        if run.note:
            controls.watcher.warn(f"Run {run.run} had stopped: {run.note}.")
        if is_outdated(run.judge_fingerprint):  # an upgrade must not strand a run that it interrupted
            await judge_again(config, run)
        with warehouse.read() as db:
            run, journeys = find_run(db, run.run), stored_progress(db, run.run)
            spent = sum(used.cost or 0 for used in spending(db, run.run))
        settings, simulated = _unchanged_settings(config, run), bool(run.simulator_fingerprint)
        work = Work(run.run, settings, journeys, run.language, run.purpose, simulated, spent=spent)
        leg = Leg(config, controls, work, lock)
        async with leg.cast() as cast:
            if cast.judge_fingerprint != run.judge_fingerprint:
                raise FadelineError(
                    f"The judges have changed since run {run.run} began. Run `fadeline rescore {run.run}`"
                    " first, so that one judge scores all of it."
                )
            if cast.simulator_fingerprint != run.simulator_fingerprint:
                raise FadelineError(
                    f"The simulator has changed since run {run.run} began. Put models.simulator back to resume"
                    " it, or start a new run."
                )
            await leg.run(cast, [status_entry("running")])
        return await leg.summary()


def cancel_run(config: Config, run: Run) -> None:
    """Asks the run's own process to stop; it can be resumed afterwards."""
    lock = RunLock(config.data_dir, run.run)
    if not lock.is_taken():
        raise FadelineError(f"Run {run.run} is not running: it is {run.status}.")
    lock.cancel_file.touch()


def _unchanged_settings(config: Config, run: Run) -> AgentSettings:
    settings = config.agent(run.agent)
    if changed := [name for name in changed_since(run, settings) if not name.startswith(_MAY_CHANGE)]:
        raise FadelineError(
            f"The settings of '{run.agent}' have changed since run {run.run} began ({', '.join(changed)}), and"
            " one run must measure one agent. Put them back to resume it, or start a new run."
        )
    return settings
