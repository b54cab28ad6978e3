"""Chat Completions through the OpenAI SDK: OpenAI, Azure OpenAI and compatible servers."""

from collections.abc import Sequence
from typing import Any

import openai

from fadeline.engine.agents.protocol import Usage
from fadeline.engine.calls.chat import Completion, Message
from fadeline.engine.calls.sdk import SdkChat, cut_short, expect
from fadeline.engine.settings.endpoints import ModelSettings

_PATH = "/chat/completions"


class OpenAIChat(SdkChat):
    sdk = openai

    def __init__(self, settings: ModelSettings) -> None:
        super().__init__(settings)
        url = settings.base_url and settings.base_url.rstrip("/").removesuffix(_PATH)
        if settings.api_version and url:
            address = {"base_url" if "/openai" in url.partition("//")[2] else "azure_endpoint": url}
            options: dict[str, Any] = address | self.client_options()
            self.client = openai.AsyncAzureOpenAI(api_version=settings.api_version, **options)
        else:
            self.client = openai.AsyncOpenAI(base_url=url, **self.client_options())

    async def request(self, system: str, messages: Sequence[Message], user: str | None) -> Completion:
        sent = [{"role": "system", "content": system}] if system else []
        sent += [{"role": message.role, "content": message.text} for message in messages]
        body = self.parameters | {"messages": sent} | ({"user": user} if user else {})
        if self.settings.stream:
            return await self._streamed({"stream": True, "stream_options": {"include_usage": True}} | body)
        answer = await self.client.post(_PATH, body=body, cast_to=object)
        choice = expect(answer, "choices")[0]
        return Completion(_text(choice["message"]), _usage(answer), choice.get("finish_reason") == "length")

    async def _streamed(self, body: dict[str, Any]) -> Completion:
        pieces, usage, finish = [], None, None
        chunks = await self.client.post(
            _PATH, body=body, cast_to=object, stream=True, stream_cls=openai.AsyncStream[object]
        )
        async with chunks:
            async for chunk in chunks:
                usage = _usage(chunk) or usage
                for choice in (chunk.get("choices") or [])[:1]:
                    pieces.append(_text(choice.get("delta") or {}))
                    finish = choice.get("finish_reason") or finish
        if finish is None:
            raise cut_short()
        return Completion("".join(pieces), usage, finish == "length")


def _text(message: dict[str, Any]) -> str:
    content = message.get("content") or message.get("refusal") or ""
    if isinstance(content, list):
        return "".join(part["text"] for part in content if part.get("type") == "text")
    return str(content)


def _usage(answer: dict[str, Any]) -> Usage | None:
    if not (usage := answer.get("usage")):
        return None
    cached = (usage.get("prompt_tokens_details") or {}).get("cached_tokens")
    return Usage(
        int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0), int(cached or 0)
    )
