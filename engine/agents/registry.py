"""The types of agent. A new adapter is one module and one line here."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from fadeline.engine.agents.protocol import Agent
from fadeline.engine.reference.settings import ReferenceSettings
from fadeline.engine.settings.agents import ChatSettings, HttpSettings, PythonSettings
from fadeline.engine.settings.endpoints import AgentSettings


@dataclass(frozen=True, slots=True)
class AgentType:
    settings: type[AgentSettings]
    adapter: str  # named, not imported, so that a run loads only the libraries that its agent needs


AGENT_TYPES = {
    "http": AgentType(HttpSettings, "fadeline.engine.agents.http:HttpAgent"),
    "python": AgentType(PythonSettings, "fadeline.engine.agents.python:PythonAgent"),
    "openai": AgentType(ChatSettings, "fadeline.engine.agents.model:ModelAgent"),
    "anthropic": AgentType(ChatSettings, "fadeline.engine.agents.model:ModelAgent"),
    "reference": AgentType(ReferenceSettings, "fadeline.engine.reference.agent:ReferenceAgent"),
}


def make_agent(settings: AgentSettings, folder: Path, function: Callable[..., Any] | None = None) -> Agent:
    """A `python` agent takes its `function`, where a program passed one, in place of its target."""
    adapter = next(kind.adapter for kind in AGENT_TYPES.values() if isinstance(settings, kind.settings))
    agent: Agent = resolve_name(adapter)(settings, *([function] if function else []))
    agent.folder = folder
    return agent
