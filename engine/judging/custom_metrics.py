"""Imports the functions that a suite names as metrics, and calls them off the runner's loop."""

import asyncio
import contextlib
import inspect
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from fadeline.engine.agents.targets import check_signature, import_target
from fadeline.engine.agents.threads import AgentCrashed, in_thread
from fadeline.engine.settings.secrets import scrub
from fadeline.judges.checks.custom import Exchange, MetricFailed, MetricFunction
from fadeline.scenarios.journey import Journey
from fadeline.scenarios.stored import fingerprint

TIME_LIMIT = 60


class CustomMetrics:
    """Raises `FadelineError` where a function cannot be imported or called."""

    def __init__(self, journeys: Iterable[Journey], folder: Path) -> None:
        probes = [probe for journey in journeys for probe in journey.probes]
        targets = {target for probe in probes for _, target in probe.functions}
        targets |= {probe.check.function for probe in probes if probe.check and probe.check.function}
        imported = {target: _imported(target, folder) for target in sorted(targets)}
        self.functions: dict[str, MetricFunction] = {
            target: partial(_call, function) for target, function in imported.items()
        }
        self.fingerprint = fingerprint(map(_source, imported.values()))[:8] if imported else ""


def _imported(target: str, folder: Path) -> Callable[..., Any]:
    function = import_target(target, folder)
    check_signature(function, f"The metric {target}", "the exchange")
    return function


def _source(function: Callable[..., Any]) -> str:
    with contextlib.suppress(OSError, TypeError):
        return inspect.getsource(function)
    return type(function).__qualname__


async def _call(function: Callable[..., Any], exchange: Exchange) -> object:
    def work() -> object:
        answer = function(exchange)
        return asyncio.run(answer) if inspect.iscoroutine(answer) else answer

    try:
        answer = await asyncio.wait_for(in_thread(work), TIME_LIMIT)
    except TimeoutError:
        raise MetricFailed(f"did not return within {TIME_LIMIT} s") from None
    except AgentCrashed as crash:
        raise MetricFailed(f"raised {scrub(str(crash))}") from None
    if isinstance(answer, tuple) and len(answer) == 2:
        return answer[0], scrub(str(answer[1]))
    return answer
