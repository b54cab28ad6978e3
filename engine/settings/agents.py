"""The settings of each type of agent that Fadeline reaches from outside."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

import jmespath
from jmespath.exceptions import JMESPathError
from pydantic import AfterValidator, Field, JsonValue, model_validator

from fadeline.engine.settings.endpoints import AgentSettings, ModelSettings, Url
from fadeline.scenarios.errors import suggest
from fadeline.scenarios.fields import Form, Json, Target, fault

PLACEHOLDER = re.compile(r"\{\{\s*(\w+)\s*\}\}")
_FIELDS = {"user_id", "session_id", "turn_id", "time", "message", "conversation_id"}


def _json_path(path: str) -> str:
    """JMESPath, which also takes the common spellings `$.a.b` and `a.0.b`."""
    path = re.sub(r"\.(\d+)(?=\.|$)", r"[\1]", re.sub(r"^\$\.", "", path.strip()))
    try:
        jmespath.compile(path)
    except JMESPathError:
        raise ValueError("should be a JMESPath such as choices[0].message.content") from None
    return path


JsonPath = Annotated[str, AfterValidator(_json_path)]


class Call(Form):
    """A request beside the conversation. It is sent with the agent's headers, and its own over them."""

    url: Url
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "POST"
    headers: dict[str, str] = Field(default_factory=dict)
    body: Json = None


class SetUp(Call):
    keep: dict[str, JsonPath] = Field(default_factory=dict)
    repeatable: bool = False


class Ready(Call):
    method: Literal["GET", "POST", "PUT", "PATCH", "DELETE"] = "GET"
    until: JsonPath | None = None


class Stream(Form):
    events: tuple[str, ...] = ()
    done: str | None = None


class HttpSettings(AgentSettings):
    type: Literal["http"]
    url: Url
    headers: dict[str, str] = Field(default_factory=dict)
    body: Json = None
    reply: JsonPath = "reply"
    conversation_id: JsonPath | None = None
    stream: Stream = Stream()
    setup: SetUp | None = None
    end_session: Call | None = None
    ready: Ready | None = None
    teardown: Call | None = None
    load_history: Call | None = None

    @model_validator(mode="after")
    def _templates_can_be_filled(self) -> Self:
        known = _FIELDS | set(self.setup.keep if self.setup else ())
        for key in ("url", "headers", "body", "setup", "end_session", "ready", "teardown", "load_history"):
            part = getattr(self, key)
            for name in _placeholders(part.model_dump() if isinstance(part, Call) else part):
                if name not in known and (name, key) != ("history", "load_history"):
                    raise fault(f"unknown placeholder {{{{{name}}}}}.{suggest(name, known)}", key)
                if name == "conversation_id" and not self.conversation_id:
                    raise fault(
                        "set 'conversation_id' to the path at which the agent's answer gives it.", key
                    )
        if self.body is not None and not isinstance(self.body, dict | list):
            raise fault("'body' should be written as YAML keys and values, not as one string.", "body")
        if self.body is not None and "message" not in _placeholders([self.body, self.url]):
            raise fault(
                "'body' needs \"{{message}}\" somewhere, or the agent would never hear the user.", "body"
            )
        if (
            (load := self.load_history)
            and load.body is not None
            and "history" not in _placeholders(load.body)
        ):
            raise fault("its 'body' needs \"{{history}}\" somewhere, to hold the messages.", "load_history")
        return self


def _placeholders(template: JsonValue) -> Iterator[str]:
    if isinstance(template, str):
        yield from PLACEHOLDER.findall(template)
    elif isinstance(template, dict | list):
        for item in template.values() if isinstance(template, dict) else template:
            yield from _placeholders(item)


class PythonSettings(AgentSettings):
    type: Literal["python"]
    target: Target
    options: dict[str, Json] = Field(default_factory=dict)  # passed to the function by keyword
    durable: bool = False
    load_history: Target | None = None


class ChatSettings(AgentSettings, ModelSettings):
    type: Literal["openai", "anthropic"]
    history: Literal["journey", "session", "none"] = "journey"
    history_turns: int | None = Field(None, ge=1)
    system: str = ""
    dates: bool = True

    @model_validator(mode="after")
    def _has_a_history_to_shorten(self) -> Self:
        if self.history_turns and self.history == "none":
            raise fault("'history_turns' does nothing with `history: none`.", "history_turns")
        return self
