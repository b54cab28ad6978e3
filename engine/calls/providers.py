"""Picks the provider for a chat model."""

from fadeline.engine.calls.chat import Chat
from fadeline.engine.settings.endpoints import ModelSettings


def make_chat(settings: ModelSettings) -> Chat:
    # Each SDK takes over a second to import.
    if settings.type == "openai":
        from fadeline.engine.calls.openai_chat import OpenAIChat

        return OpenAIChat(settings)
    from fadeline.engine.calls.anthropic_chat import AnthropicChat

    return AnthropicChat(settings)
