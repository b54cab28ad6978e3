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
from fadeline.warehouse.storage.journal import Recorder


@dataclass(frozen=True, slots=True)
class Crew:
    run: str
    agent: Agent
    settings: AgentSettings
    endpoint: Endpoint
    judging: Judging | None  # None on a cluster's worker, whose turns the run's owner judges
    simulator: Simulator | None
    restarts: Restarts | None
    memory_off: bool  # probes go out under fresh user ids
    meter: Meter
    budget: float | None
    signal: StopSignal
    journal: Recorder
    advance: Callable[[int], None]  # told how many more turns are done
    warn: Callable[[str], None]

    def over_budget(self) -> str | None:
        if self.budget is None or self.meter.spent < self.budget:
            return None
        return f"the budget of ${self.budget:g} is spent; give --budget a higher one"
