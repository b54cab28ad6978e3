"""Everything that the journeys of one run share."""

from collections.abc import Callable
from dataclasses import dataclass

from fadeline.engine.agents.protocol import Agent
from fadeline.engine.calls.cost import Meter
from fadeline.engine.calls.policy import Endpoint, StopSignal
from fadeline.engine.running.restarts import Restarts
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.simulator.speaker import Simulator
from fadeline.judges.scoring.scorer import Judging
from fadeline.warehouse.storage.journal import Journal


@dataclass(frozen=True, slots=True)
class Crew:
    run: str
    agent: Agent
    settings: AgentSettings
    endpoint: Endpoint
    judging: Judging
    simulator: Simulator | None
    restarts: Restarts | None
    memory_off: bool  # probes go out under fresh user ids
    meter: Meter
    budget: float | None
    signal: StopSignal
    journal: Journal
    advance: Callable[[int], None]  # told how many more turns are done
    warn: Callable[[str], None]
