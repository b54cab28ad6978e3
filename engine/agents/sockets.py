"""Takes turns over a WebSocket, where nothing but the server's habits says that a reply is whole."""

import asyncio
import contextlib
import time
from collections import Counter
from dataclasses import replace

import aiohttp
import orjson

from fadeline.engine.agents.cookies import Cookies
from fadeline.engine.agents.events import Event
from fadeline.engine.agents.protocol import Answer
from fadeline.engine.agents.reading import Reading
from fadeline.engine.agents.transport import Sent, Socket, Transport, too_large
from fadeline.engine.calls.failures import CallFailed
from fadeline.engine.settings.http import Stream

QUIET_SECONDS = 0.5
TRIALS = 3  # of each occasion, after which a server that has always kept quiet is no longer waited for


class Sockets:
    """One for an agent. It listens on after a socket opens, and after a reply, for as long as that ever brings more."""

    def __init__(self, transport: Transport, stream: Stream) -> None:
        self._transport, self._stream = transport, stream
        self._quiet_on = Counter[str]()
        self._speaks_on: set[str] = set()
        self._closing: set[asyncio.Task[bool]] = set()

    async def open(self, sent: Sent, cookies: Cookies | None) -> Socket:
        socket = await self._transport.connect(sent, cookies)
        self._learn("opening", await _drain(socket, self._patience("opening")))
        sent.worked = True
        return socket

    async def is_open(self, socket: Socket) -> bool:
        """What has come unasked is dropped, so that it passes for no reply."""
        more = await _drain(socket, self._patience("closing") / 10)
        self._learn("closing", socket.closed)
        self._speaks_on |= {"telling", "question"} if more else set()
        return not socket.closed

    async def exchange(self, socket: Socket, sent: Sent, reading: Reading, occasion: str) -> Answer:
        """After a failure the socket is closed, since a late reply on it would pass for the next turn's."""
        try:
            with self._transport.failures(sent):
                async with asyncio.timeout(self._transport.timeout):
                    await socket.send_frame(orjson.dumps(sent.body), aiohttp.WSMsgType.TEXT)
                    return await self._reply(socket, sent, reading, occasion)
        except BaseException:
            self._closing.add(task := asyncio.create_task(socket.close()))
            task.add_done_callback(self._closing.discard)
            raise

    def close(self) -> None:
        for task in list(self._closing):
            task.cancel()

    async def _reply(self, socket: Socket, sent: Sent, reading: Reading, occasion: str) -> Answer:
        size, heard = 0, time.perf_counter()
        while not reading.ended:
            may_end = reading.has_answer and not (self._stream.done or reading.in_pieces)
            frame = await _next(socket, self._patience(occasion) if may_end else None)
            if frame and getattr(frame.data, "code", None) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG:
                raise too_large()
            more = frame is not None and frame.type in (aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.BINARY)
            if may_end:
                self._learn(occasion, more)
            if not (frame and more):
                if not (may_end or (self._stream.done and socket.close_code == aiohttp.WSCloseCode.OK)):
                    raise CallFailed(
                        "the WebSocket closed in the middle of the turn", "unknown", passing=True
                    )
                self._speaks_on |= {"closing"} if socket.closed else set()
                return replace(
                    reading.streamed(closed=may_end), waited_ms=(time.perf_counter() - heard) * 1000
                )
            data = frame.data if isinstance(frame.data, bytes) else frame.data.encode()
            size, heard = size + len(self._transport.noted(sent, data + b"\n", size)), time.perf_counter()
            reading.in_bubbles |= may_end
            reading.take(Event.of("", data.decode(errors="replace")))
        return reading.streamed()

    def _patience(self, occasion: str) -> float:
        if self._stream.quiet is not None:
            return self._stream.quiet
        return QUIET_SECONDS * (occasion in self._speaks_on or self._quiet_on[occasion] < TRIALS)

    def _learn(self, occasion: str, spoke: bool) -> None:
        if spoke:
            self._speaks_on.add(occasion)
        self._quiet_on[occasion] += not spoke


async def _next(socket: Socket, seconds: float | None) -> aiohttp.WSMessage | None:
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            return await socket.receive()
    return None


async def _drain(socket: Socket, seconds: float) -> bool:
    """Whether anything came."""
    came = False
    with contextlib.suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            async for _ in socket:
                came = True
    return came
