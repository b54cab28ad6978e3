"""Real loopback servers for tests: any handler, and one that speaks both model protocols."""

import asyncio
import inspect
import json
import socket
import threading
from dataclasses import dataclass

from aiohttp import web


@dataclass
class Received:
    method: str
    path: str
    query: dict
    headers: object
    body: object
    raw: web.Request


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """The handler, sync or async, gets a `Received` and returns a response, or data to send as JSON."""

    def __init__(self, handler, port=0, tls=None):
        self._tls = tls
        self.handler = handler
        self.received = []
        self.port = port
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def bodies(self):
        return [request.body for request in self.received]

    def __enter__(self):
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._start(), self._loop).result()
        return self

    def __exit__(self, *_):
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _start(self):
        app = web.Application(client_max_size=2**26)
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, ssl_context=self._tls).start()
        self.port = self._runner.addresses[0][1]

    async def _handle(self, request):
        try:
            text = await request.text()
        except ConnectionError:
            return web.Response(status=400)
        body = json.loads(text) if request.content_type == "application/json" and text else text
        received = Received(request.method, request.path, dict(request.query), request.headers, body, request)
        self.received.append(received)
        answer = self.handler(received)
        answer = await answer if inspect.isawaitable(answer) else answer
        return answer if isinstance(answer, web.StreamResponse) else web.json_response(answer)


def status(code, body="", **headers):
    return web.Response(
        status=code, text=body, headers={k.replace("_", "-"): str(v) for k, v in headers.items()}
    )


def events(*chunks):
    return web.Response(text="".join(chunks), content_type="text/event-stream")


def system_of(body):
    """A request's system prompt, in either protocol."""
    return body.get("system") or "".join(m["content"] for m in body["messages"] if m["role"] == "system")


def completion(request, text, *, cut_off=False, **extra):
    """`text` as the answer that the request's protocol expects."""
    if request.path.endswith("/messages"):
        return {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": request.body["model"],
            "content": [{"type": "text", "text": text}],
            "stop_reason": "max_tokens" if cut_off else "end_turn",
            "usage": {"input_tokens": 100, "output_tokens": 10},
        }
    message = {"role": "assistant", "content": text, **extra}
    return {
        "id": "chatcmpl-1",
        "object": "chat.completion",
        "model": request.body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": "length" if cut_off else "stop"}],
        "usage": {"prompt_tokens": 100, "completion_tokens": 10},
    }
