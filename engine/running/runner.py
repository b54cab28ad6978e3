"""Runs many journeys at once, and decides when an agent is down."""

import asyncio
from collections.abc import Iterator, Sequence

from fadeline.engine.calls.failures import Halt
from fadeline.engine.calls.policy import Stopping
from fadeline.engine.running.journey import JourneyRunner, SetAside
from fadeline.engine.running.open_run import OpenRun
from fadeline.warehouse.history import Progress
from fadeline.warehouse.storage.journal import JournalFull

DEFAULT_CONCURRENCY = 16
DOWN_AFTER = 3  # journeys set aside with no answer in between
MOST_GIVEN_UP = 0.1  # of the journeys; with more than this missing, no checkpoint could pass the gate


class Runner:
    def __init__(self, run: OpenRun, journeys: Sequence[Progress]) -> None:
        self._run, self._journeys = run, journeys
        self._aside: list[tuple[JourneyRunner, str]] = []
        self._finished = 0
        self._unanswered = 0
        self._answers = 0

    async def play(self) -> str | None:
        """Returns why the run is not finished, or None where it is."""
        run = self._run
        await self._work_through(JourneyRunner(run, past) for past in self._journeys)
        if self._aside and len(self._aside) <= MOST_GIVEN_UP * len(self._journeys):
            # The agent served nearly everyone, so it is up, and these failures are part of the result.
            again, self._aside = self._aside, []
            await self._work_through((runner for runner, _ in again), stubborn=True)
        for runner, _ in self._aside:
            await runner.close()
        if self._finished == len(self._journeys):
            return None
        count = f"{len(self._aside)} of {len(self._journeys)} journeys"
        return run.signal.reason or f"the agent kept failing in {count} ({self._aside[-1][1]})"

    async def _work_through(self, runners: Iterator[JourneyRunner], *, stubborn: bool = False) -> None:
        async def work() -> None:
            for runner in runners:
                await self._play_one(runner, stubborn=stubborn)
                if self._run.signal.reason:
                    return

        async with asyncio.TaskGroup() as group:
            for _ in range(
                min(self._run.spec.settings.concurrency or DEFAULT_CONCURRENCY, len(self._journeys))
            ):
                group.create_task(work())

    async def _play_one(self, runner: JourneyRunner, *, stubborn: bool) -> None:
        signal = self._run.signal
        try:
            await runner.play(patient=not self._set_aside_in_a_row(), stubborn=stubborn)
            self._finished += 1
            return
        except SetAside as aside:
            self._aside.append((runner, str(aside)))
            self._unanswered = self._set_aside_in_a_row() + 1
            # Where trying is free, every journey still gets one try, since the fault may lie with some users.
            if aside.cost_turns and self._unanswered >= DOWN_AFTER:
                signal.stop(f"the agent keeps failing ({aside})")
            return
        except (Halt, JournalFull) as halt:
            signal.stop(str(halt))
        except Stopping:
            pass
        await runner.close()

    def _set_aside_in_a_row(self) -> int:
        """Since the agent last answered anyone."""
        if self._run.endpoint.answers > self._answers:
            self._answers, self._unanswered = self._run.endpoint.answers, 0
        return self._unanswered
