"""Generates persona journeys from a seed, with no model."""

from fadeline.scenarios.generator.dice import Dice
from fadeline.scenarios.generator.persona import Persona
from fadeline.scenarios.generator.plan import Planner
from fadeline.scenarios.generator.script import Script
from fadeline.scenarios.generator.spec import GenerateSpec
from fadeline.scenarios.generator.values import Values
from fadeline.scenarios.journey import Journey, Suite


def generate(name: str, spec: GenerateSpec) -> Suite:
    """The same spec gives the same journeys under any name; more personas leave the first ones unchanged."""
    wording = spec.wording()
    values = Values(wording)
    journeys = []
    for number in range(1, spec.personas + 1):
        dice = Dice("journeys", spec.seed, number)
        persona = Persona.draw(wording, dice)
        plan = Planner(spec, wording, persona, dice).plan()
        steps = Script(spec, wording, persona, plan, values, dice).steps()
        journeys.append(Journey(f"p{number:03}", steps, persona.profile(wording)))
    return Suite(name, tuple(journeys), spec.language, generator=f"journeys/{spec.version}")
