"""Estimates the calls, tokens and cost of a run without making it."""

import math
from dataclasses import dataclass

from fadeline.engine.calls.cost import model_of, price
from fadeline.engine.calls.reported import Usage
from fadeline.engine.settings.agents import ChatSettings
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.endpoints import AgentSettings, Limits
from fadeline.engine.settings.reference import ReferenceSettings
from fadeline.scenarios.journey import Suite

REPLY_TOKENS = 80
JUDGE_PROMPT_TOKENS = 500
SIMULATOR_PROMPT_TOKENS = 700


@dataclass(frozen=True, slots=True)
class RoleEstimate:
    role: str
    calls: int
    at_most: bool  # the role is only called where it is needed
    input_tokens: int
    output_tokens: int
    cost: float | None  # None where it cannot be known


@dataclass(frozen=True, slots=True)
class Estimate:
    suite: str
    personas: int
    turns: int
    probes: int
    roles: tuple[RoleEstimate, ...]


def estimate(config: Config, settings: AgentSettings, suite: Suite, *, scripted: bool = False) -> Estimate:
    turns = suite.turns
    probes = sum(step.probe is not None for journey in suite.journeys for step in journey.steps)
    roles = [_role("agent", settings, turns, _agent_input(settings, suite), at_most=False)]
    if (simulator := config.form.models.simulator) and not (scripted or suite.verbatim):
        calls = turns - probes
        roles.append(_role("simulator", simulator, calls, calls * SIMULATOR_PROMPT_TOKENS, at_most=False))
    if judge := config.form.models.judge:
        calls = probes + math.ceil((turns - probes) * config.form.judging.contradictions)
        roles.append(_role("judge", judge, calls, calls * JUDGE_PROMPT_TOKENS, at_most=True))
    return Estimate(suite.name, len(suite.journeys), turns, probes, tuple(roles))


def _role(role: str, settings: Limits, calls: int, input_tokens: int, *, at_most: bool) -> RoleEstimate:
    # Priced as one typical call, since some models charge more for a very long one.
    each = price(settings, Usage(round(input_tokens / max(calls, 1)), REPLY_TOKENS))
    free = isinstance(settings, ReferenceSettings) and not model_of(settings)
    cost = 0.0 if free else None if each is None else each * calls
    return RoleEstimate(role, calls, at_most, input_tokens, calls * REPLY_TOKENS, cost)


def _tokens(text: str) -> int:
    """About four bytes a token holds for English and Chinese alike, plus a message's framing."""
    return len(text.encode()) // 4 + 4


def _agent_input(settings: AgentSettings, suite: Suite) -> int:
    history, system = (
        (settings.history, _tokens(settings.system)) if isinstance(settings, ChatSettings) else ("none", 0)
    )
    total = 0
    for journey in suite.journeys:
        held, conversation = 0, None
        for step in journey.steps:
            if history == "session" and conversation != (step.session, step.aside):
                held, conversation = 0, (step.session, step.aside)
            total += system + held + _tokens(step.message)
            if history != "none" and not step.probe:
                held += _tokens(step.message) + REPLY_TOKENS
    return total
