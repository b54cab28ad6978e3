"""Decides who gets in, before a request reaches Streamlit."""

import asyncio
import contextlib
import hmac
import os
import secrets
from urllib.parse import parse_qs, urlsplit

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection, Request
from starlette.responses import HTMLResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose
from streamlit.auth_util import get_secrets_auth_section

from fadeline.app.dashboard import project
from fadeline.app.dashboard.markup import render
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.variables import read_dotenv
from fadeline.scenarios.errors import FadelineError

VARIABLE = "FADELINE_PASSWORD"
WRONG_PASSWORD_SECONDS = 0.5

_LOCAL_NAMES = {"localhost", "127.0.0.1", "::1"}
_HEALTH = "/_stcore/health"
# Should some text ever be drawn as markup, the browser still fetches nothing from outside.
_POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:; frame-ancestors 'self'"


def password_of(config: Config) -> str:
    """Empty where there is none. Raises where the config names a variable that is not set."""
    config.require("dashboard")
    given = (
        config.form.dashboard.password or os.environ.get(VARIABLE) or read_dotenv(config.folder).get(VARIABLE)
    )
    return (given or "").strip()


def has_login() -> bool:
    """Whether Streamlit's own login is configured."""
    return bool(get_secrets_auth_section().get("redirect_uri"))


class Door:
    """Turns away other sites' pages, and asks for the password where there is one."""

    def __init__(self, app: ASGIApp, *, local: bool) -> None:
        self._app, self._local = app, local
        self._config = project.config()
        self._password = password_of(self._config)
        self._key = secrets.token_bytes(32)
        self._trying = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan" or scope["path"] == _HEALTH:
            return await self._app(scope, receive, send)
        self._follow_config()
        visit = HTTPConnection(scope)
        expected, admitted = self._is_expected(visit), self._is_admitted(visit)
        answer: ASGIApp
        if expected and admitted:
            answer = self._app
        elif scope["type"] == "websocket":
            answer = WebSocketClose(1008)
        elif expected:
            answer = await self._sign_in(Request(scope, receive))
        else:
            answer = PlainTextResponse(
                "To use this name, list it in fadeline.yaml under dashboard.hosts.", 403
            )

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = _POLICY
            await send(message)

        return await answer(scope, receive, send_with_policy)

    def _follow_config(self) -> None:
        """A password can be set or changed while the server runs, but only a restart takes it away."""
        if (config := project.config()) is not self._config:
            self._config = config
            with contextlib.suppress(FadelineError):
                self._password = password_of(config) or self._password

    def _is_expected(self, visit: HTTPConnection) -> bool:
        """Streamlit's own check of a foreign origin would ask an outside service for this machine's address."""
        known = _LOCAL_NAMES | {name.lower() for name in self._config.form.dashboard.hosts}
        known.add((visit.scope.get("server") or [""])[0])
        host = visit.headers.get("host", "")
        try:
            name = urlsplit(f"//{host}").hostname
            origin = urlsplit(visit.headers.get("origin", f"//{host}"))
        except ValueError:
            return False
        if visit.scope["type"] == "websocket" and origin.netloc != host:
            return False
        return not self._local or name in known

    def _is_admitted(self, visit: HTTPConnection) -> bool:
        return not self._password or _same(visit.cookies.get(_cookie(visit), ""), self._ticket())

    def _ticket(self) -> str:
        return hmac.new(self._key, self._password.encode(), "sha256").hexdigest()

    async def _sign_in(self, request: Request) -> Response:
        if request.method != "POST":
            return HTMLResponse(render("sign_in", wrong=False), headers={"Cache-Control": "no-store"})
        form = b""
        async for chunk in request.stream():
            form = (form + chunk)[:4096]
        typed = parse_qs(form.decode(errors="replace")).get("password", [""])[0]
        async with self._trying:  # one guess at a time, however many connections there are
            if not _same(typed.strip(), self._password):
                await asyncio.sleep(WRONG_PASSWORD_SECONDS)
                return HTMLResponse(render("sign_in", wrong=True), 403)
        response = RedirectResponse(f"?{request.url.query}", 303)
        response.set_cookie(
            _cookie(request), self._ticket(), httponly=True, secure=request.url.scheme == "https"
        )
        return response


def _cookie(visit: HTTPConnection) -> str:
    """Named after the port, since browsers share cookies among the servers of one host."""
    return f"fadeline_{(visit.scope.get('server') or ['', 0])[1]}"


def _same(given: str, right: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), right.encode(errors="replace"))
