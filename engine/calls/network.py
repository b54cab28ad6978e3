"""Finds the way to an address, tries it by connecting, and names what went wrong on the way."""

import asyncio
import os
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohttp

from fadeline.engine.calls.failures import CallFailed
from fadeline.scenarios.errors import FadelineError

CONNECT_SECONDS = 10
# Shorter than common servers keep an idle connection. Writing to one that the server is closing looks
# like a dropped call, and would make a turn's delivery unknown for nothing.
KEEP_ALIVE_SECONDS = 1.5


def proxy_for(url: str) -> str | None:
    parts = urlsplit(url)
    host = parts.hostname or ""
    if host in ("localhost", "::1") or host.startswith("127.") or proxy_bypass(host):
        return None
    return getproxies().get(parts.scheme)


async def try_connecting(url: str) -> None:
    """Opens and closes a connection, sending nothing."""
    route = proxy_for(url) or url
    parts = urlsplit(route if "://" in route else f"http://{route}")
    host, port = parts.hostname, parts.port or (443 if parts.scheme == "https" else 80)
    try:
        _, writer = await asyncio.wait_for(asyncio.open_connection(host, port), CONNECT_SECONDS)
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or "no answer"
        address = urlsplit(url)
        shown = f"{address.scheme}://{address.netloc.rpartition('@')[2]}{address.path}"
        through = "" if route == url else f" through the proxy {host}:{port}"
        raise FadelineError(f"Cannot connect to {shown}{through}: {cause}. Is it running there?") from None
    writer.close()


def transport_failure(error: BaseException, timeout: float) -> CallFailed:
    """Only a connection that was never made proves that nothing was sent."""
    chain = [error]
    while (cause := chain[-1].__cause__ or chain[-1].__context__) and cause not in chain:
        chain.append(cause)
    for link in chain:
        if isinstance(link, aiohttp.ClientConnectorError | aiohttp.ConnectionTimeoutError):
            return CallFailed(str(link).replace(" ssl:default", ""), "undelivered", passing=True)
    if any(isinstance(link, TimeoutError) for link in chain):
        return CallFailed(f"no reply within {timeout:g} s", "unknown", passing=True)
    return CallFailed(
        f"the connection dropped: {chain[-1] or type(chain[-1]).__name__}", "unknown", passing=True
    )
