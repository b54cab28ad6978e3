"""Messages through the Anthropic SDK: Anthropic and compatible servers."""

from collections.abc import Sequence
from typing import Any

import anthropic

from fadeline.engine.agents.protocol import Usage
from fadeline.engine.calls.chat import Completion, Message
from fadeline.engine.calls.sdk import SdkChat, cut_short, expect
from fadeline.engine.settings.endpoints import ModelSettings

DEFAULT_MAX_TOKENS = 1024  # the API requires one

_PATH = "/v1/messages"
_CUT_OFF = ("max_tokens", "model_context_window_exceeded")


class AnthropicChat(SdkChat):
    sdk = anthropic

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings)
        self.parameters.setdefault("max_tokens", DEFAULT_MAX_TOKENS)
        url = settings.base_url and settings.base_url.rstrip("/").removesuffix(_PATH).removesuffix("/v1")
        self.client = anthropic.AsyncAnthropic(base_url=url, **self.client_options())

    async def request(self, system: str, messages: Sequence[Message], user: str | None) -> Completion:
        body = self.parameters | {"messages": [{"role": m.role, "content": m.text} for m in messages]}
        if system:
            body["system"] = system
        if user:
            body["metadata"] = {"user_id": user}
        if self.settings.stream:
            return await self._streamed(body | {"stream": True})
        answer = await self.client.post(_PATH, body=body, cast_to=object)
        text = "".join(block["text"] for block in expect(answer, "content") if block.get("type") == "text")
        return Completion(text, _usage(answer.get("usage")), answer.get("stop_reason") in _CUT_OFF)

    async def _streamed(self, body: dict[str, Any]) -> Completion:
        pieces: list[str] = []
        usage: dict[str, Any] = {}
        stop = None
        events = await self.client.post(
            _PATH, body=body, cast_to=object, stream=True, stream_cls=anthropic.AsyncStream[object]
        )
        async with events:
            async for event in events:
                delta = event.get("delta") or {}
                counted = (event.get("message") or event).get("usage") or {}
                usage |= {name: count for name, count in counted.items() if count is not None}
                stop = delta.get("stop_reason") or stop
                if delta.get("type") == "text_delta":
                    pieces.append(delta["text"])
        if stop is None:
            raise cut_short()
        return Completion("".join(pieces), _usage(usage), stop in _CUT_OFF)


def _usage(usage: dict[str, Any] | None) -> Usage | None:
    if not usage:
        return None
    fresh, written, cached, output = (
        int(usage.get(f"{name}_tokens") or 0)
        for name in ("input", "cache_creation_input", "cache_read_input", "output")
    )
    return Usage(fresh + written + cached, output, cached)
