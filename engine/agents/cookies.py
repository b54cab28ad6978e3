"""One user's cookies. Their values are secrets, and are never stored."""

from collections import defaultdict, deque
from collections.abc import Mapping
from urllib.parse import unquote

import aiohttp
from yarl import URL

from fadeline.engine.settings import secrets
from fadeline.engine.settings.http import as_http

SHORTEST_SECRET = 8  # a shorter value is a setting such as a language, which a reply may hold too


class Cookies:
    def __init__(self, user_id: str) -> None:
        self._user_id = user_id
        self._jar = aiohttp.CookieJar(unsafe=True, quote_cookie=False)  # unsafe: a host may be an IP address
        self._values: defaultdict[str, deque[str]] = defaultdict(deque)

    def added(self, url: str, headers: Mapping[str, str]) -> Mapping[str, str]:
        address = URL(as_http(url))
        if address.host in ("localhost", "127.0.0.1", "::1"):  # which browsers take for secure too
            address = address.with_scheme("https")
        own = [value for name, value in headers.items() if name.lower() == "cookie"]
        pairs = [*own, *(f"{name}={c.coded_value}" for name, c in self._jar.filter_cookies(address).items())]
        others = {name: value for name, value in headers.items() if name.lower() != "cookie"}
        return others | {"Cookie": "; ".join(pairs)} if pairs else headers

    def keep(self, response: aiohttp.ClientResponse) -> bool:
        """Whether it set any."""
        self._jar.update_cookies(response.cookies, response.url)
        for name, cookie in response.cookies.items():
            values = self._values[name]
            if len(cookie.value) >= SHORTEST_SECRET and cookie.value not in (self._user_id, *values):
                secrets.remember(cookie.value)
                secrets.remember(unquote(cookie.value))
                values.append(cookie.value)
                if len(values) > 3:  # one that changes with every answer would otherwise slow every scrub
                    secrets.forget(values[1])
                    secrets.forget(unquote(values[1]))
                    del values[1]
        return bool(response.cookies)
