"""Judges replies that are already stored: those of a run, or of a file of answers."""

import asyncio
from collections.abc import Awaitable, Iterable, Sequence
from contextlib import suppress
from typing import TypeVar

from fadeline.engine.calls.cost import Charge, Meter
from fadeline.engine.calls.failures import Halt
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.judging.opening import open_judging, open_panel
from fadeline.engine.settings.config import Config
from fadeline.judges.scoring.results import Contradiction, ProbeResult
from fadeline.judges.scoring.scorer import Judging, Scorer
from fadeline.judges.verdict import Case, Verdict
from fadeline.scenarios.errors import Incomplete
from fadeline.warehouse.history import Progress, judged_too_early, stored_progress
from fadeline.warehouse.records import Run
from fadeline.warehouse.rescoring import replace_scores
from fadeline.warehouse.runs import find_run
from fadeline.warehouse.storage.rows import insert_records
from fadeline.warehouse.store import Warehouse

AT_ONCE = 16

_T = TypeVar("_T")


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
    with suppress(Incomplete):  # they stay as not measured, until a rescore
        with Warehouse(config.data_dir).read() as db:
            run = find_run(db, run_id)
            needed = run.status == "finished" and judged_too_early(db, run_id)
        if needed:
            await _judge_again(config, run)


async def _judge_again(config: Config, run: Run) -> None:
    warehouse, charges = Warehouse(config.data_dir), list[Charge]()
    with warehouse.read() as db:
        journeys = stored_progress(db, run.run)
    try:
        async with open_judging(
            config,
            StopSignal(),
            Meter(charges.append),
            journeys,
            agent_type=run.settings.get("type"),
            honours_time=run.honours_time,
        ) as judging:
            judged = [
                pair for pairs in await _all(_judge(past, judging) for past in journeys) for pair in pairs
            ]
    finally:
        if charges:
            with warehouse.write() as db:
                insert_records(db, "usage", run.run, charges)
    with warehouse.write() as db:
        results = [result for result, _ in judged if result]
        replace_scores(
            db, run.run, judging.panel.fingerprint, results, [found for _, found in judged if found]
        )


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
