"""Restarts the agent between sessions, at a moment when no journey is talking to it."""

import asyncio
import contextlib
import subprocess
import tempfile
import time
from collections.abc import AsyncIterator
from pathlib import Path

from fadeline.engine.calls.failures import excerpt
from fadeline.engine.calls.network import try_connecting
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.scenarios.errors import FadelineError

POLL_SECONDS = 0.1


class Restarts:
    """Journeys wait for each other at the end of a session, so that one restart serves them all."""

    def __init__(self, settings: AgentSettings, folder: Path, signal: StopSignal) -> None:
        self._settings, self._folder, self._signal = settings, folder, signal
        self._talking = 0
        self._waiting: list[asyncio.Future[None]] = []
        self._restarting: asyncio.Task[None] | None = None

    @contextlib.asynccontextmanager
    async def taking_part(self) -> AsyncIterator[None]:
        while self._restarting:
            await asyncio.shield(self._restarting)
        self._talking += 1
        try:
            yield
        finally:
            self._talking -= 1
            self._restart_if_all_wait()

    async def cross(self) -> None:
        """Returns once the agent has been restarted."""
        self._waiting.append(turn := asyncio.get_running_loop().create_future())
        self._restart_if_all_wait()
        await turn
        self._signal.check()

    def _restart_if_all_wait(self) -> None:
        if self._waiting and len(self._waiting) >= self._talking and not self._restarting:
            self._restarting = asyncio.create_task(self._restart())

    async def _restart(self) -> None:
        try:
            if not self._signal.reason and (
                problem := await asyncio.to_thread(self._run) or await self._reach()
            ):
                self._signal.stop(f"the restart command failed: {problem}")
        finally:
            waiting, self._waiting, self._restarting = self._waiting, [], None
            for turn in waiting:
                if not turn.done():
                    turn.set_result(None)

    def _run(self) -> str | None:
        # A file, not a pipe: the server that the command starts would keep a pipe open for ever.
        with tempfile.TemporaryFile() as said:
            try:
                code = subprocess.run(
                    self._settings.restart,
                    shell=True,
                    cwd=self._folder,
                    stdin=subprocess.DEVNULL,
                    stdout=said,
                    stderr=said,
                    timeout=self._settings.timeout,
                    start_new_session=True,
                ).returncode
            except subprocess.TimeoutExpired:
                return f"it did not return within {self._settings.timeout:g} s"
            said.seek(0)
            return (
                f"exit code {code} {excerpt(said.read(65_536).decode(errors='replace'))}".strip()
                if code
                else None
            )

    async def _reach(self) -> str | None:
        url = getattr(self._settings, "url", None) or getattr(self._settings, "base_url", None)
        deadline = time.monotonic() + self._settings.timeout
        while url:
            try:
                await try_connecting(url)
                break
            except FadelineError:
                if time.monotonic() > deadline:
                    return f"the agent was not back within {self._settings.timeout:g} s"
                await asyncio.sleep(POLL_SECONDS)
        return None
