"""A Python function, sync or async, as the agent."""

import asyncio
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from fadeline.engine.agents.answers import read_answer, reply_text
from fadeline.engine.agents.protocol import Agent, Answer, Request, User
from fadeline.engine.agents.threads import AgentCrashed, AgentLoops, in_thread
from fadeline.engine.calls.failures import CallFailed
from fadeline.engine.settings import secrets
from fadeline.engine.settings.agents import PythonSettings
from fadeline.engine.settings.variables import read_dotenv
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.turn import Turn


def import_target(target: str, folder: Path) -> Callable[..., Any]:
    """Imports `module:function` from a project's folder, with the project's `.env` in the environment."""
    for name, value in read_dotenv(folder).items():
        os.environ.setdefault(name, value)
    for name, value in os.environ.items():
        if name.upper().endswith(("_KEY", "_TOKEN", "_SECRET", "_PASSWORD")):
            secrets.remember(value)
    if str(folder) not in sys.path:
        sys.path.insert(0, str(folder))
    module, _, attribute = target.rpartition(":")
    module = module.removesuffix(".py").removeprefix("./").replace("/", ".")
    try:
        function: Callable[..., Any] = resolve_name(f"{module}:{attribute}")
    except (Exception, SystemExit) as error:
        own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.name == "<module>"]
        where = f" ({own[-1].filename}, line {own[-1].lineno})" if own else ""
        raise FadelineError(
            f"Cannot import {target} from {folder}: {type(error).__name__}: {error}{where}."
        ) from None
    if not callable(function):
        raise FadelineError(f"{target} is not a function.")
    return function


def takes_one_argument(function: Callable[..., Any]) -> bool:
    try:
        inspect.signature(function).bind(None)
    except TypeError:
        return False
    except ValueError:
        pass  # some built-in callables have no signature
    return True


class PythonAgent(Agent, User):
    """It tells users apart by the request alone, so it serves as every user."""

    def __init__(self, settings: PythonSettings, function: Callable[..., Any] | None = None) -> None:
        self.volatile = not settings.durable
        self._settings, self._function = settings, function
        self._loops = AgentLoops(patience=min(1.0, settings.timeout / 4))

    async def open(self) -> None:
        if self._function is None:
            # On a thread with no running loop, since a module may call asyncio.run as it is imported.
            try:
                self._function = await in_thread(lambda: import_target(self._settings.target, self.folder))
            except AgentCrashed as crash:
                raise crash.cause from None
        if not takes_one_argument(self._function):
            raise FadelineError(f"{self._settings.target} should take one argument, the request.")

    async def close(self) -> None:
        self._loops.close()

    def user(self, user_id: str, past: Sequence[Turn]) -> User:
        return self

    async def send(self, request: Request, *, keep: bool) -> Answer:
        try:
            result = await self._call(Request(request))
        except TimeoutError:
            raise CallFailed(
                f"no reply within {self._settings.timeout:g} s", "unknown", passing=True
            ) from None
        except AgentCrashed as crash:
            one_thread = "same thread" in str(crash) and self._settings.concurrency != 1
            hint = " (with `concurrency: 1`, it is imported and called on one thread)" * one_thread
            raise CallFailed(f"the agent raised {crash}{hint}", "unknown", passing=True) from None
        if isinstance(result, Mapping):
            return read_answer(reply_text(result.get("reply"), result, "reply"), result)
        return Answer(reply_text(result, result, "reply"))

    async def _call(self, request: Request) -> Any:
        function, timeout = self._function, self._settings.timeout
        assert function is not None
        if inspect.iscoroutinefunction(function):
            return await asyncio.wait_for(await self._loops.start(lambda: function(request)), timeout)
        result = await asyncio.wait_for(in_thread(lambda: function(request)), timeout)
        if inspect.isawaitable(result):
            return await asyncio.wait_for(await self._loops.start(lambda: result), timeout)
        return result
