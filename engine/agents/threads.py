"""Runs a user's code off the runner's loop, on daemon threads, so that a hang stalls nothing else."""

import asyncio
import contextlib
import os
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any


class AgentCrashed(Exception):
    """Carries whatever the user's code raised, `SystemExit` included."""

    def __init__(self, cause: BaseException) -> None:
        super().__init__(f"{type(cause).__name__}: {cause}".removesuffix(": "))
        self.cause = cause


_Job = tuple[Callable[[], Any], "Future[Any]"]
_idle: list["SimpleQueue[_Job]"] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)  # threads do not survive a fork


async def in_thread(function: Callable[[], Any]) -> Any:
    """On the thread that fell idle last, so that calls made one at a time all get the same one.

    An SQLite connection, which many on-disk stores hold, works only on the thread that opened it.
    """
    result: Future[Any] = Future()
    result.set_running_or_notify_cancel()
    try:
        jobs = _idle.pop()
    except IndexError:
        jobs = SimpleQueue()
        threading.Thread(target=_work, args=(jobs,), daemon=True).start()
    jobs.put((function, result))
    return await asyncio.wrap_future(result)


def _work(jobs: "SimpleQueue[_Job]") -> None:
    while True:
        function, result = jobs.get()
        try:
            finish = partial(result.set_result, function())
        except BaseException as error:
            finish = partial(result.set_exception, AgentCrashed(error))
        _idle.append(jobs)  # before the caller can make its next call
        finish()


class AgentLoops:
    """Async agents share one loop, which their clients and locks expect.

    A further loop starts only for a call that the others have kept waiting for `patience` seconds.
    """

    def __init__(self, patience: float) -> None:
        self._patience = patience
        self._loops: list[asyncio.AbstractEventLoop] = []
        self._blocked: set[asyncio.AbstractEventLoop] = set()

    async def start(self, function: Callable[[], Awaitable[Any]]) -> "asyncio.Future[Any]":
        """Returns once the call has begun."""
        while True:
            loop = next((loop for loop in self._loops if loop not in self._blocked), None) or self._new_loop()
            begun: Future[Future[Any]] = Future()
            loop.call_soon_threadsafe(_begin, function, begun)
            await asyncio.wait([asyncio.wrap_future(begun)], timeout=self._patience)
            if not begun.cancel():
                return asyncio.wrap_future(begun.result())
            self._blocked.add(loop)
            loop.call_soon_threadsafe(self._blocked.discard, loop)

    def close(self) -> None:
        for loop in self._loops:
            loop.call_soon_threadsafe(loop.stop)

    def _new_loop(self) -> asyncio.AbstractEventLoop:
        loop = asyncio.new_event_loop()

        def serve() -> None:
            with contextlib.closing(loop):
                loop.run_forever()

        threading.Thread(target=serve, daemon=True).start()
        self._loops.append(loop)
        return loop


def _begin(function: Callable[[], Awaitable[Any]], begun: "Future[Future[Any]]") -> None:
    """Starts the call on this loop, unless it has been moved to another."""

    async def call() -> Any:
        if not begun.set_running_or_notify_cancel():
            return None
        begun.set_result(running)
        try:
            return await function()
        except BaseException as error:
            raise AgentCrashed(error) from None

    if not begun.cancelled():
        running = asyncio.run_coroutine_threadsafe(call(), asyncio.get_running_loop())
