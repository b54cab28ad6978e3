"""The event loop that a run's own process works on."""

import asyncio
import gc
import sys
from collections.abc import Coroutine
from typing import Any, TypeVar

_T = TypeVar("_T")


def run_as_process(work: Coroutine[Any, Any, _T]) -> _T:
    """For a command whose whole job is `work`: it tunes the process, which a library call must not do."""
    # A suite is millions of objects that never become garbage, and every full collection would visit them.
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)
    if sys.platform == "win32":
        return asyncio.run(work)
    import uvloop

    return uvloop.run(work)
