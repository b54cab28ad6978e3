"""Reaches a Dask cluster, or starts one on this machine."""

import contextlib
import logging
import os
from collections.abc import AsyncIterator
from typing import Any

from fadeline.scenarios.errors import FadelineError

CONNECT_SECONDS = 10


@contextlib.asynccontextmanager
async def connect(cluster: str) -> AsyncIterator[Any]:
    """An asynchronous client of `local`, or of a scheduler's address, with at least one worker."""
    try:
        from distributed import Client, LocalCluster
    except ImportError:
        raise FadelineError('--cluster needs Dask. Install it with: pip install ".[dask]"') from None
    async with contextlib.AsyncExitStack() as stack:
        if cluster == "local":
            workers = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
            local = LocalCluster(
                n_workers=workers,
                threads_per_worker=1,
                host="127.0.0.1",
                dashboard_address="127.0.0.1:0",
                scheduler_kwargs={"dashboard": False},
                memory_limit=None,
                silence_logs=logging.ERROR,
                asynchronous=True,
            )
            cluster = (await stack.enter_async_context(local)).scheduler_address
        try:
            client = Client(cluster, timeout=CONNECT_SECONDS, asynchronous=True, set_as_default=False)
            await stack.enter_async_context(client)
        except (OSError, ValueError) as error:
            raise FadelineError(
                f"Cannot reach a Dask scheduler at {cluster}: {error}. Give `local`, or an address such as"
                " tcp://127.0.0.1:8786."
            ) from None
        try:
            await client.wait_for_workers(1, timeout=CONNECT_SECONDS)
        except TimeoutError:
            raise FadelineError(f"The Dask cluster at {cluster} has no workers.") from None
        yield client
