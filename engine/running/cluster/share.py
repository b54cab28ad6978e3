"""What a Dask worker does: plays its share of the journeys, and sends the records to the run's owner."""

import asyncio
import contextlib
import pickle
import time
import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from distributed import Queue, Variable, get_client

from fadeline.engine.agents.factory import make_agent
from fadeline.engine.calls.cost import Meter
from fadeline.engine.calls.policy import Endpoint, StopSignal
from fadeline.engine.running.crew import Crew
from fadeline.engine.running.runner import Runner
from fadeline.engine.settings import secrets
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.scenarios.journey import Journey
from fadeline.warehouse.history import Progress
from fadeline.warehouse.storage.journal import Entry

POST_SECONDS = 0.2
OWNER_SILENT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class Share:
    """It travels as one pickle, so that Dask never logs the secrets in it."""

    run: str
    channel: str
    settings: AgentSettings
    folder: Path
    function: Callable[..., Any] | None
    secrets: tuple[str, ...]
    memory_off: bool = False
    journeys: tuple[Journey, ...] = ()


@dataclass(slots=True)
class Post:
    """The records since the last post of one execution of a share."""

    execution: str
    entries: list[Entry] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)

    def write(self, *entries: Entry) -> None:
        self.entries.extend(entries)

    def take(self) -> bytes | None:
        packed = pickle.dumps(self) if self.entries or self.warnings else None
        self.entries, self.warnings = [], []
        return packed


def try_agent(packed: bytes) -> str | None:
    """Why this worker cannot reach the agent, if it cannot. Nothing is sent."""

    async def open_and_close() -> None:
        share = _unpack(packed)
        agent = make_agent(share.settings, share.folder, share.function)
        try:
            await agent.open()
        finally:
            await agent.close()

    try:
        # Dask calls this on the worker's own event loop.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, open_and_close()).result()
    except Exception as error:
        return secrets.describe(error)
    return None


def play_share(packed: bytes) -> str | None:
    """Returns why some journeys are unfinished, or None. All its posts are queued before it returns."""
    try:
        return asyncio.run(_play(_unpack(packed), get_client()))
    except Exception as error:
        return secrets.describe(error)


def _unpack(packed: bytes) -> Share:
    share: Share = pickle.loads(packed)
    for secret in share.secrets:
        secrets.remember(secret)
    return share


async def _play(share: Share, client: Any) -> str | None:
    posts, orders = Queue(share.channel, client), Variable(share.channel, client)
    post, signal = Post(uuid.uuid4().hex), StopSignal()
    finished = set((await asyncio.to_thread(orders.get, OWNER_SILENT_SECONDS))["finished"])
    journeys = [Progress(journey) for journey in share.journeys if journey.persona not in finished]
    agent = make_agent(share.settings, share.folder, share.function)
    agent.volatile = True  # its users end with this execution, whatever becomes of it
    crew = Crew(
        # Dask runs a dead worker's task again. User ids follow from this name, so every execution has its
        # own, and no turn can be sent twice under one.
        run=f"{share.run}/{post.execution}",
        agent=agent,
        settings=share.settings,
        endpoint=Endpoint("the agent", share.settings, signal),
        judging=None,
        simulator=None,
        restarts=None,
        memory_off=share.memory_off,
        meter=Meter(lambda charge: post.write(("usage", charge))),
        budget=None,
        signal=signal,
        journal=post,
        advance=lambda turns: None,
        warn=lambda message: post.warnings.append(message),
    )
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(agent.close)
        await agent.open()
        work = asyncio.create_task(Runner(crew, journeys).run())
        beat, heard = None, time.monotonic()
        while True:
            done, _ = await asyncio.wait([work], timeout=POST_SECONDS)
            if packed := post.take():
                await asyncio.to_thread(posts.put, packed)
            if done:
                return work.result()
            order = await asyncio.to_thread(orders.get, OWNER_SILENT_SECONDS)
            if order["beat"] != beat:
                beat, heard = order["beat"], time.monotonic()
            if order["stop"] or time.monotonic() - heard > OWNER_SILENT_SECONDS:
                signal.stop(order["stop"] or "the run's own process has gone")
