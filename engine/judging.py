"""Sets up the configured judges, and puts them to work outside a run: on a stored run, or on a file."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from typing import TypeVar

from fadeline.engine.agents.protocol import SUPPLIED_TYPES
from fadeline.engine.calls.cost import Charge, Meter
from fadeline.engine.calls.failures import Halt
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.calls.roles import RoleModel
from fadeline.engine.custom_metrics import CustomMetrics
from fadeline.engine.settings.config import Config
from fadeline.judges import checks
from fadeline.judges.model.judge import ModelJudge
from fadeline.judges.panel import Panel
from fadeline.judges.scoring.leaks import DistinctiveValues
from fadeline.judges.scoring.results import Contradiction, ProbeResult
from fadeline.judges.scoring.scorer import Judging, Scorer
from fadeline.judges.verdict import Case, Verdict
from fadeline.scenarios.errors import Incomplete
from fadeline.scenarios.journey import Journey
from fadeline.warehouse.history import Progress, judged_too_early, stored_progress
from fadeline.warehouse.records import Run
from fadeline.warehouse.rescoring import replace_scores
from fadeline.warehouse.runs import find_run
from fadeline.warehouse.storage.cache import RequestCache
from fadeline.warehouse.storage.database import WarehouseUnavailable
from fadeline.warehouse.storage.rows import insert_records
from fadeline.warehouse.store import Warehouse

AT_ONCE = 16

_T = TypeVar("_T")


@asynccontextmanager
async def open_panel(
    config: Config, signal: StopSignal, meter: Meter, journeys: Sequence[Journey] = ()
) -> AsyncIterator[Panel]:
    """The rules for the journeys' checks, and the code of their custom metrics, count among the judges."""
    judging, judge = config.form.judging, None
    # On a thread with no running loop, since a module may call asyncio.run as it is imported.
    custom = await asyncio.to_thread(CustomMetrics, journeys, config.folder)
    async with AsyncExitStack() as stack:
        if settings := config.model("judge"):
            model = RoleModel("judge", settings, signal, meter)
            stack.push_async_callback(model.aclose)
            await model.open()
            judge = ModelJudge(model, stack.enter_context(closing(RequestCache(config.data_dir))))
        panel = Panel(
            judging.declines,
            judge,
            model_takes_all=judging.model_takes == "all",
            finds_contradictions=judging.contradictions,
        )
        if any(step.probe and step.probe.check for journey in journeys for step in journey.steps):
            panel.fingerprint += f"+checks/{checks.VERSION}"
        if custom.fingerprint:
            panel.fingerprint += f"+metrics/{custom.fingerprint}"
        yield panel


def judging_for(
    config: Config, panel: Panel, journeys: Sequence[Progress], agent_type: object, *, honours_time: bool
) -> Judging:
    """`panel` was opened for the same journeys."""
    scripts = [past.journey for past in journeys]
    return Judging(
        panel,
        DistinctiveValues(scripts),
        honours_time,
        supplies_tools=agent_type in SUPPLIED_TYPES,
        reports_tools=any(turn.tool_calls is not None for past in journeys for turn in past.turns),
        functions=CustomMetrics(scripts, config.folder).functions,
    )


async def judge_cases(config: Config, cases: Sequence[Case]) -> list[Verdict]:
    async with open_panel(config, StopSignal(), Meter(lambda charge: None)) as panel:
        if not panel.model:
            return [await panel.judge(case) for case in cases]
        return await _all(panel.judge(case) for case in cases)


async def rescore(config: Config, run: Run) -> None:
    """Nothing changes until every journey has been judged; the agent is never called."""
    with Warehouse(config.data_dir).own(run.run):
        await _judge_again(config, run)


async def settle_tool_checks(config: Config, run_id: str) -> None:
    """For a run's owner, at its end: scores the tool checks that came before the agent's first report.

    An agent may leave `tool_calls` out where it made none, so only the whole run shows whether it reports them.
    """
    with suppress(WarehouseUnavailable, Incomplete):  # they stay as not measured, until a rescore
        with Warehouse(config.data_dir).read() as db:
            run = find_run(db, run_id)
            needed = run.status == "finished" and judged_too_early(db, run_id)
        if needed:
            await _judge_again(config, run)


async def _judge_again(config: Config, run: Run) -> None:
    warehouse, charges = Warehouse(config.data_dir), list[Charge]()
    with warehouse.read() as db:
        journeys = stored_progress(db, run.run)
    scripts = [past.journey for past in journeys]
    try:
        async with open_panel(config, StopSignal(), Meter(charges.append), scripts) as panel:
            judging = judging_for(
                config, panel, journeys, run.settings.get("type"), honours_time=run.honours_time
            )
            judged = [
                pair for pairs in await _all(_judge(past, judging) for past in journeys) for pair in pairs
            ]
    finally:
        if charges:
            with warehouse.write() as db:
                insert_records(db, "usage", run.run, charges)
    with warehouse.write() as db:
        results = [result for result, _ in judged if result]
        replace_scores(db, run.run, panel.fingerprint, results, [found for _, found in judged if found])


async def _judge(past: Progress, judging: Judging) -> list[tuple[ProbeResult | None, Contradiction | None]]:
    scorer, judged = Scorer(past.journey, judging), []
    for expected, turn in enumerate(past.turns, 1):
        if turn.turn != expected:
            break  # a crash left a gap, which resuming fills
        judged.append(await scorer.score(turn))
    return judged


async def _all(jobs: Iterable[Awaitable[_T]]) -> list[_T]:
    done: dict[int, _T] = {}
    waiting = enumerate(jobs)

    async def work() -> None:
        for place, job in waiting:
            done[place] = await job

    try:
        async with asyncio.TaskGroup() as group:
            for _ in range(AT_ONCE):
                group.create_task(work())
    except* Halt as halts:
        raise Incomplete(
            f"Judging stopped: {halts.exceptions[0]}. No score has changed. The verdicts so far are cached, so"
            " the same command goes on from here."
        ) from None
    return [done[place] for place in sorted(done)]
