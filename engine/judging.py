"""Sets up the configured judges, and puts them to work outside a run: on a stored run, or on a file."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Iterable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from typing import TypeVar

from fadeline.engine.calls.cost import Charge, Meter
from fadeline.engine.calls.failures import Halt
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.calls.roles import RoleModel
from fadeline.engine.settings.config import Config
from fadeline.judges.model.judge import ModelJudge
from fadeline.judges.panel import Panel
from fadeline.judges.scoring.leaks import DistinctiveValues
from fadeline.judges.scoring.results import Contradiction, ProbeResult
from fadeline.judges.scoring.scorer import Judging, Scorer
from fadeline.judges.verdict import Case, Verdict
from fadeline.scenarios.errors import Incomplete
from fadeline.warehouse.history import Progress, stored_progress
from fadeline.warehouse.records import Run
from fadeline.warehouse.rescoring import replace_scores
from fadeline.warehouse.storage.cache import RequestCache
from fadeline.warehouse.storage.rows import insert_records
from fadeline.warehouse.store import Warehouse

AT_ONCE = 16

_T = TypeVar("_T")


@asynccontextmanager
async def open_panel(config: Config, signal: StopSignal, meter: Meter) -> AsyncIterator[Panel]:
    judging, judge = config.form.judging, None
    async with AsyncExitStack() as stack:
        if settings := config.model("judge"):
            model = RoleModel("judge", settings, signal, meter)
            stack.push_async_callback(model.chat.close)
            await model.chat.open()
            judge = ModelJudge(model, stack.enter_context(closing(RequestCache(config.data_dir))))
        yield Panel(
            judging.declines,
            judge,
            model_takes_all=judging.model_takes == "all",
            finds_contradictions=judging.contradictions,
        )


async def judge_cases(config: Config, cases: Sequence[Case]) -> list[Verdict]:
    async with open_panel(config, StopSignal(), Meter(lambda charge: None)) as panel:
        if not panel.model:
            return [await panel.judge(case) for case in cases]
        return await _all(panel.judge(case) for case in cases)


async def rescore(config: Config, run: Run) -> None:
    """Nothing changes until every journey has been judged; the agent is never called."""
    warehouse, charges = Warehouse(config.data_dir), list[Charge]()
    with warehouse.own(run.run):
        with warehouse.read() as db:
            journeys = stored_progress(db, run.run)
        try:
            async with open_panel(config, StopSignal(), Meter(charges.append)) as panel:
                judging = Judging(
                    panel, DistinctiveValues(past.journey for past in journeys), run.honours_time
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
