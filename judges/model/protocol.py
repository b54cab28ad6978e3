"""What judging needs from a language model and from a cache; the engine supplies both."""

from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class ModelReply:
    text: str  # without the model's reasoning
    raw: str
    problem: str = ""  # why the text is no answer


class ModelRefused(Exception):
    """The model would not take this one request."""


class Model(Protocol):
    @property
    def identity(self) -> str:
        """The model and its parameters: everything that decides how it answers."""

    @property
    def address(self) -> str: ...

    async def ask(self, system: str, prompt: str) -> ModelReply: ...


class Cache(Protocol):
    def get(self, key: str) -> str | None: ...

    def put(self, key: str, value: str) -> None: ...
