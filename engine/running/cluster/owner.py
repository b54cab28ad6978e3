"""What the run's own process does: hands out shares of the journeys, and takes in the workers' records."""

import asyncio
import contextlib
import itertools
import pickle
import uuid
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import cloudpickle
from distributed import Queue, Variable

from fadeline.engine.calls.failures import Halt, excerpt
from fadeline.engine.calls.policy import Stopping
from fadeline.engine.running.cluster.inbox import Inbox
from fadeline.engine.running.cluster.share import POST_SECONDS, Share, play_share, try_agent
from fadeline.engine.running.crew import Crew
from fadeline.engine.running.journey import JourneyRunner
from fadeline.engine.running.runner import DEFAULT_CONCURRENCY
from fadeline.engine.settings import secrets
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.history import Progress
from fadeline.warehouse.storage.journal import JournalFull

NO_WORKERS_SECONDS = 30


class Cluster:
    def __init__(
        self,
        client: Any,
        run: str,
        settings: AgentSettings,
        folder: Path,
        function: Callable[..., Any] | None,
    ) -> None:
        self._client = client
        self._share = Share(run, f"fadeline-{uuid.uuid4().hex}", settings, folder, function, secrets.known())

    async def open(self) -> None:
        """Checks that every worker has Fadeline and can reach the agent."""
        try:
            problems = await self._client.run(try_agent, cloudpickle.dumps(self._share))
        except Exception as error:
            raise FadelineError(
                f"The workers cannot run Fadeline; install it on each. {excerpt(repr(error))}"
            ) from None
        for worker, problem in problems.items():
            if problem:
                raise FadelineError(f"On the worker {worker}: {problem}")

    async def run(self, crew: Crew, journeys: Sequence[Progress]) -> str | None:
        """Returns why the run is not finished, or None where it is."""
        assert crew.judging
        waiting = [past for past in journeys if len(past.turns) < len(past.journey.steps)]
        inbox = Inbox(crew, crew.judging, waiting)
        try:
            for past in journeys:
                if len(past.turns) == len(past.journey.steps):
                    await JourneyRunner(crew, past).run()  # sends nothing: it only judges what had not been
            why = await self._play(crew, inbox, waiting)
        except (Halt, JournalFull, Stopping) as stopped:
            return crew.signal.reason or str(stopped)
        except OSError as error:
            why = f"the cluster was lost ({error})"
        return None if len(inbox.finished) == len(waiting) else crew.signal.reason or why

    async def _play(self, crew: Crew, inbox: Inbox, journeys: Sequence[Progress]) -> str:
        client, channel = self._client, self._share.channel
        posts, orders = await Queue(channel, client), Variable(channel, client)
        await orders.set({"beat": 0, "stop": None, "finished": []})
        shares = self._shares(crew, journeys, sum((await client.nthreads()).values()))
        tasks = [client.submit(play_share, cloudpickle.dumps(share), pure=False) for share in shares]
        beating = asyncio.create_task(self._keep_beating(crew, inbox, orders))
        try:
            while True:
                over = all(task.done() for task in tasks) or beating.done()
                for _ in range(await posts.qsize()):
                    await inbox.receive(pickle.loads(await posts.get()))
                if over:
                    break
                await asyncio.sleep(POST_SECONDS / 2)
            if beating.done():
                return beating.result()
            results = await asyncio.gather(*(task.result() for task in tasks), return_exceptions=True)
        finally:
            beating.cancel()
            with contextlib.suppress(OSError):
                await orders.set({"beat": 0, "stop": "the run has ended", "finished": []})
                posts.close()
        return next((excerpt(str(result)) for result in results if result), "the cluster dropped its work")

    def _shares(self, crew: Crew, journeys: Sequence[Progress], threads: int) -> list[Share]:
        """One for each of the workers' threads. The agent's limits hold for all of them together."""
        settings = crew.settings
        concurrency = settings.concurrency or max(DEFAULT_CONCURRENCY, threads)
        count = min(max(threads, 1), concurrency, len(journeys))
        rate = settings.requests_per_minute
        return [
            replace(
                self._share,
                settings=settings.model_copy(
                    update={
                        "concurrency": len(range(place, concurrency, count)),
                        "requests_per_minute": rate and rate / count,
                    }
                ),
                memory_off=crew.memory_off,
                journeys=tuple(past.journey for past in journeys[place::count]),
            )
            for place in range(count)
        ]

    async def _keep_beating(self, crew: Crew, inbox: Inbox, orders: Any) -> str:
        """Tells the workers that the owner lives, and when to stop. Returns only if none is left."""
        alone = 0.0
        for beat in itertools.count(1):
            await asyncio.sleep(POST_SECONDS)
            if over := crew.over_budget():
                crew.signal.stop(over)
            await orders.set({"beat": beat, "stop": crew.signal.reason, "finished": inbox.finished})
            alone = 0 if await self._client.nthreads() else alone + POST_SECONDS
            if alone > NO_WORKERS_SECONDS:
                break
        return "the cluster has no workers left"
