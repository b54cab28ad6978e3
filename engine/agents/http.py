"""An agent behind an HTTP address: the default protocol, or any JSON API through templates."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any
from urllib.parse import quote

import aiohttp
import jmespath
import orjson
from jmespath.exceptions import JMESPathError

from fadeline.engine.agents.answers import read_answer, reply_text
from fadeline.engine.agents.events import Streamed, read_stream
from fadeline.engine.agents.protocol import Agent, Answer, Request, User
from fadeline.engine.calls.failures import CallFailed, Halt, excerpt, status_failure
from fadeline.engine.calls.network import (
    CONNECT_SECONDS,
    KEEP_ALIVE_SECONDS,
    proxy_for,
    transport_failure,
    try_connecting,
)
from fadeline.engine.settings import secrets
from fadeline.engine.settings.agents import PLACEHOLDER, Call, HttpSettings
from fadeline.scenarios.turn import Turn

MAX_BODY_BYTES = 16 * 1024**2

Fields = Mapping[str, Any]


class HttpAgent(Agent):
    def __init__(self, settings: HttpSettings) -> None:
        self.settings = settings
        # What a set-up call returns is a secret, so it is not stored, and dies with our process.
        self.volatile = bool(settings.setup and settings.setup.keep and not settings.setup.repeatable)
        self.sets_up_again = bool(settings.setup and settings.setup.repeatable)
        self.has_hooks = bool(settings.setup or settings.end_session or settings.ready)
        self.reply = jmespath.compile(settings.reply)
        self._proxy = proxy_for(settings.url)
        self._session: aiohttp.ClientSession | None = None

    async def open(self) -> None:
        await try_connecting(self.settings.url)
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=KEEP_ALIVE_SECONDS),
            timeout=aiohttp.ClientTimeout(
                total=self.settings.timeout, sock_connect=CONNECT_SECONDS, ceil_threshold=float("inf")
            ),
            cookie_jar=aiohttp.DummyCookieJar(),  # one jar would let personas share a server session
            headers={"Content-Type": "application/json"},
        )

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    def user(self, user_id: str, past: Sequence[Turn]) -> User:
        return _HttpUser(self, user_id, past)

    async def request(self, method: str, url: str, headers: Fields, body: Any) -> bytes | Streamed:
        assert self._session is not None
        data = None if body is None else orjson.dumps(body)
        try:
            async with self._session.request(
                method, url, data=data, headers=headers, allow_redirects=False, proxy=self._proxy
            ) as response:
                if response.status >= 300:
                    said = (await response.content.read(65_536)).decode(errors="replace")
                    raise status_failure(response.status, response.headers, said)
                return await self._read(response)
        except (aiohttp.ClientError, TimeoutError) as error:
            raise transport_failure(error, self.settings.timeout) from None
        except ValueError as error:
            raise Halt(f"the request cannot be sent as configured: {error}") from None

    async def _read(self, response: aiohttp.ClientResponse) -> bytes | Streamed:
        kind = response.headers.get("Content-Type", "")
        streaming = kind.startswith("text/event-stream")
        ending = re.escape(self.settings.stream.done or "").encode() or rb"(?i)done|end|stop|complete"
        body = bytearray()
        while chunk := await response.content.readany():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                raise CallFailed(
                    f"the answer is over the limit of {MAX_BODY_BYTES // 1024**2} MB", "delivered"
                )
            # A server may leave the stream open after its closing event.
            if streaming and re.search(ending, body[-len(chunk) - 64 :]):
                streamed = read_stream(body.decode(errors="replace"), self.reply, self.settings.stream)
                if streamed.ended:
                    return streamed
        if not streaming:
            return _as_utf8(bytes(body), response.charset) if "charset" in kind else bytes(body)
        streamed = read_stream(body.decode(errors="replace"), self.reply, self.settings.stream)
        if not streamed.ended and self.settings.stream.done != "close":
            raise CallFailed("the stream was cut short, before its closing event", "unknown", passing=True)
        return streamed


class _HttpUser(User):
    def __init__(self, agent: HttpAgent, user_id: str, past: Sequence[Turn]) -> None:
        self._agent, self._settings = agent, agent.settings
        self._kept = {"user_id": user_id}
        self._latest: dict[str, Any] = {"session_id": past[-1].session_id} if past else {}
        self._conversations = {turn.session_id: turn.conversation_id for turn in past if turn.conversation_id}

    async def send(self, request: Request, *, keep: bool) -> Answer:
        settings, self._latest = self._settings, request
        conversation = self._conversations.get(request["session_id"])
        fields = self._fields()
        if settings.body is not None:
            body = fill(settings.body, fields)
        else:
            body = request | {"conversation_id": conversation} if conversation else request
        got = await self._agent.request(
            "POST", _fill_url(settings.url, fields), fill(settings.headers, fields), body
        )
        if isinstance(got, Streamed):
            answer, found = got.fields, "".join(got.pieces) if got.pieces else None
        else:
            answer = _parse(got)
            found = _search(self._agent.reply.expression, answer)
        made = settings.conversation_id and _search(settings.conversation_id, answer)
        if made not in (None, ""):
            conversation = self._conversations[request["session_id"]] = str(made)
        return read_answer(reply_text(found, answer, settings.reply), answer, conversation)

    async def load_history(self, request: Request) -> None:
        assert self._settings.load_history
        self._latest = {**request, "history": request["messages"]}
        await self._call(self._settings.load_history, request)

    async def set_up(self) -> None:
        if not (setup := self._settings.setup):
            return
        answer = await self._call(setup)
        for name, path in setup.keep.items():
            self._kept[name] = reply_text(_search(path, _parse(answer)), _parse(answer), path)
            if self._kept[name] != self._kept["user_id"] and not name.endswith(("id", "name")):
                secrets.remember(self._kept[name])

    async def end_session(self, session_id: str) -> None:
        if self._settings.end_session:
            self._latest = {**self._latest, "session_id": session_id}
            await self._call(self._settings.end_session)

    async def ready(self) -> bool:
        if not (ready := self._settings.ready):
            return True
        answer = await self._call(ready)
        return not ready.until or bool(_search(ready.until, _parse(answer)))

    async def tear_down(self) -> None:
        if self._settings.teardown:
            await self._call(self._settings.teardown)

    def _fields(self) -> Fields:
        conversation = self._conversations.get(self._latest.get("session_id", ""))
        return self._latest | self._kept | ({"conversation_id": conversation} if conversation else {})

    async def _call(self, call: Call, usual: Fields | None = None) -> bytes:
        fields = self._fields()
        named = usual or {key: fields[key] for key in ("user_id", "session_id") if key in fields}
        body = fill(call.body, fields) if call.body is not None else named if call.method[0] == "P" else None
        headers = fill(self._settings.headers | call.headers, fields)
        got = await self._agent.request(call.method, _fill_url(call.url, fields), headers, body)
        return got if isinstance(got, bytes) else b""


def fill(template: Any, fields: Fields) -> Any:
    """Fills each placeholder once, so that a message is never read as a template.

    A key whose value needs something not known yet, such as a first turn's conversation id, is left out.
    """
    if isinstance(template, str):
        if (whole := PLACEHOLDER.fullmatch(template)) and whole[1] == "history":
            return fields["history"]
        return PLACEHOLDER.sub(lambda found: _as_text(fields.get(found[1], "")), template)
    if isinstance(template, list):
        return [fill(item, fields) for item in template]
    if not isinstance(template, dict):
        return template
    return {
        key: fill(item, fields)
        for key, item in template.items()
        if not isinstance(item, str) or "{{message}}" in item or set(PLACEHOLDER.findall(item)) <= set(fields)
    }


def _as_text(value: str | list[dict[str, str]]) -> str:
    return (
        value if isinstance(value, str) else "\n".join(f"{said['role']}: {said['content']}" for said in value)
    )


def _fill_url(url: str, fields: Fields) -> str:
    return PLACEHOLDER.sub(lambda found: quote(fields.get(found[1], ""), safe=""), url)


def _as_utf8(body: bytes, charset: str | None) -> bytes:
    if not charset or charset.lower() in ("utf-8", "utf8"):
        return body
    try:
        return body.decode(charset).encode()
    except (LookupError, UnicodeError):
        return body


def _parse(body: bytes) -> Any:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        pass
    try:
        return json.loads(body)  # laxer: it takes NaN, a byte-order mark and lone surrogates
    except (ValueError, RecursionError):
        raise CallFailed(
            f"the answer is not JSON: {excerpt(body.decode(errors='replace'))}", "unknown"
        ) from None


def _search(path: str, body: Any) -> Any:
    if isinstance(body, dict) and path in body:
        return body[path]
    try:
        return jmespath.search(path, body)
    except JMESPathError:
        return None
