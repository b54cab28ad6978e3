"""Knows what the dashboard asks of a visitor just now, and who has given it."""

import hmac
import json
import os
import secrets
from collections.abc import Mapping
from typing import Literal

from streamlit.auth_util import get_cookie_with_chunks, get_origin_from_redirect_uri, get_secrets_auth_section
from streamlit.web.server.server_util import get_cookie_secret
from streamlit.web.server.starlette.starlette_app_utils import decode_signed_value
from streamlit.web.server.starlette.starlette_server_config import USER_COOKIE_NAME

from fadeline.app.dashboard import project
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.secrets import scrub
from fadeline.engine.settings.variables import read_dotenv
from fadeline.scenarios.errors import FadelineError

VARIABLE = "FADELINE_PASSWORD"

# The last two are for the owner to mend: nobody gets in meanwhile.
Lack = Literal["password", "login", "password-unreadable", "login-unreadable"]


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


class Credentials:
    """A password or a login can be set or changed while the server runs, but only a restart takes it away."""

    def __init__(self) -> None:
        self.problem = ""  # why the password cannot be read
        self._config: Config | None = None
        self._password, self._wants_login = "", False
        self._tickets: set[str] = set()
        self._ended_logins: set[str] = set()
        self._follow()

    @property
    def asked_for(self) -> bool:
        return bool(self._password) or self._wants_login

    def lacking(self, ticket: str, cookies: Mapping[str, str]) -> Lack | None:
        self._follow()
        if self.problem:
            return "password-unreadable"
        if self._password and ticket not in self._tickets:
            return "password"
        if not self._wants_login:
            return None
        if not has_login():
            return "login-unreadable"
        return None if _is_logged_in(cookies) and _login_of(cookies) not in self._ended_logins else "login"

    def ticket_for(self, typed: str) -> str | None:
        if not hmac.compare_digest(*(text.encode(errors="replace") for text in (typed, self._password))):
            return None
        self._tickets.add(ticket := secrets.token_urlsafe(32))
        return ticket

    def log_out(self, ticket: str, cookies: Mapping[str, str]) -> None:
        """Clearing the cookies is not enough: the browser's other tabs opened their sockets with them."""
        self._tickets.discard(ticket)
        if _is_logged_in(cookies):
            self._ended_logins.add(_login_of(cookies))

    def _follow(self) -> None:
        self._wants_login = self._wants_login or has_login()
        if (config := project.config()) is self._config:
            return
        self._config = config
        try:
            password, self.problem = password_of(config), ""
        except FadelineError as error:
            password, self.problem = "", scrub(str(error))
        if password and password != self._password:
            self._password = password
            self._tickets.clear()


_current: Credentials | None = None


def begin() -> Credentials:
    global _current
    _current = Credentials()
    return _current


def are_asked_for() -> bool:
    """Whether there is anything to log out of."""
    return bool(_current and _current.asked_for)


def _is_logged_in(cookies: Mapping[str, str]) -> bool:
    """By the cookie that Streamlit signs, which Streamlit itself reads only when a socket opens."""

    def unsigned(name: str) -> bytes | None:
        signed = cookies.get(name, "").encode("latin-1", errors="replace")
        return decode_signed_value(get_cookie_secret(), name, signed)

    user = json.loads(get_cookie_with_chunks(unsigned, USER_COOKIE_NAME) or "{}")
    return bool(user.get("is_logged_in")) and user.get("origin") == get_origin_from_redirect_uri()


def _login_of(cookies: Mapping[str, str]) -> str:
    """A long login goes on in a second cookie, and its first then only counts the parts."""
    return cookies.get(f"{USER_COOKIE_NAME}_1") or cookies.get(USER_COOKIE_NAME, "")
