"""The types of agent. A new adapter is one module and one line here."""

from dataclasses import dataclass

from fadeline.engine.settings.agents import ChatSettings, PythonSettings
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.settings.http import HttpSettings
from fadeline.engine.settings.reference import ReferenceSettings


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
