"""Makes Apprise notice a service that refuses a message with status 200 and an `errcode`.

Its plugins for DingTalk, WeCom and plain webhooks read only the status, and hand the answer to nobody. Those for
Feishu and Lark read their `code` themselves.
"""

import importlib
import logging
import sys
from functools import partial
from typing import Any

_UNHEEDING = ("dingtalk", "wecombot", "custom_json")


def heed_error_codes(service: object) -> None:
    module = type(service).__module__
    if module.rpartition(".")[2] in _UNHEEDING:
        vars(sys.modules[module])["requests"] = _Requests()


class _Requests:
    """Stands for the `requests` library, within one plugin."""

    def __getattr__(self, name: str) -> Any:
        found = getattr(importlib.import_module("requests"), name)
        return partial(found, hooks={"response": self._check}) if name in ("post", "request") else found

    def _check(self, response: Any, **_: object) -> None:
        try:
            answer = response.json()
        except ValueError:
            return
        if isinstance(answer, dict) and answer.get("errcode") not in (None, "", 0, "0"):
            # Apprise gathers the reasons for a failure from its log.
            logging.getLogger("apprise").warning(
                "The service refused the message: errcode %.20s, %.200s",
                answer["errcode"],
                answer.get("errmsg", "with no reason given"),
            )
            raise self.RequestException
