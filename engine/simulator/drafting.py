"""Turns a description of a product into journeys: a model supplies the words, and code lays out the probes."""

from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from fadeline.engine.calls.cost import Meter
from fadeline.engine.calls.failures import Halt
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.calls.roles import RoleModel
from fadeline.engine.settings.config import Config
from fadeline.engine.simulator.wording import wording
from fadeline.judges.model.asking import last_object
from fadeline.judges.model.protocol import ModelRefused
from fadeline.judges.rules import mentions
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.dates import BETWEEN_SESSIONS, FIRST_DAY
from fadeline.scenarios.journey import Journey, Language, Probe, Profile, Statement, Step
from fadeline.scenarios.yamlfile import YamlFile

FACTS = 12
CHANGES = 3
FEWEST_FACTS = 4
CHATTER_PER_SESSION = 3
TRIES = 3
MAX_TOKENS = 4096


class _FromModel(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)


class _Untold(_FromModel):
    fact: str = Field(min_length=1)
    ask: str = Field(min_length=1)


class _Fact(_Untold):
    value: str = Field(min_length=1)
    say: str
    new_value: str | None = None
    say_new: str | None = None

    @property
    def tellings(self) -> list[tuple[str, str]]:
        changes = self.new_value and self.say_new and self.new_value != self.value
        return [(self.value, self.say), *([(self.new_value or "", self.say_new or "")] if changes else [])]


class _Person(_FromModel):
    name: str = Field(min_length=1)
    background: str = ""
    goals: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()
    facts: list[_Fact]
    untold: list[_Untold] = Field(default_factory=list)
    small_talk: list[str] = Field(min_length=1)


@dataclass(frozen=True, slots=True)
class Drafted:
    journeys: tuple[Journey, ...]
    problems: tuple[str, ...]  # why there are fewer than were asked for


async def draft_journeys(
    config: Config, description: str, personas: int, sessions: int, language: Language
) -> Drafted:
    """What has been paid for is returned, even where the model stops answering part of the way."""
    if not (settings := config.model("persona")):
        raise FadelineError("Drafting a suite needs a model: set models.persona in the config.")
    if settings.type == "anthropic" and not settings.max_tokens:
        settings = settings.model_copy(update={"max_tokens": MAX_TOKENS})
    model = RoleModel("persona", settings, StopSignal(), Meter(lambda charge: None))
    prompts = YamlFile.read(Path(__file__).with_suffix(".yaml")).data
    chatter = min(30, CHATTER_PER_SESSION * sessions)
    system = prompts["system"].format(
        language=wording().languages[language], facts=FACTS, changes=CHANGES, chatter=chatter
    )
    people, problems = list[_Person](), list[str]()
    async with model.opened():
        for number in range(1, personas + 1):
            earlier = "; ".join(f"{person.name} ({person.background})" for person in people[-10:]) or "none"
            prompt, problem = (
                prompts["prompt"].format(description=description, number=number, earlier=earlier),
                "",
            )
            try:
                for _ in range(TRIES):
                    reply = await model.ask(
                        system, prompt + (prompts["retry"].format(problem=problem) if problem else "")
                    )
                    person = "it was cut off" if reply.cut_off else _read(reply.text)
                    if not isinstance(person, str):
                        people.append(person)
                        break
                    problem = person
                else:
                    problems.append(f"Persona {number} was left out: {problem}.")
            except (Halt, ModelRefused) as stopped:
                problems.append(f"Drafting stopped at persona {number}: {stopped}.")
                break
    journeys = (
        _journey(f"{number:02}-{person.name}", person, sessions) for number, person in enumerate(people, 1)
    )
    return Drafted(tuple(journeys), tuple(problems))


def _read(text: str) -> _Person | str:
    """The person, less whatever would make a probe unfair; or what is wrong."""
    try:
        person = _Person.model_validate(last_object(text, "facts"))
    except ValidationError as errors:
        place = ".".join(map(str, errors.errors()[0]["loc"]))
        return f"its '{place}' is missing or malformed" if place else "it holds no JSON object with facts"
    facts = list({fact.fact: fact for fact in person.facts}.values())

    def gives_away(line: str, but: _Fact | None = None) -> bool:
        return any(mentions(line, value) for fact in facts if fact is not but for value, _ in fact.tellings)

    person.untold = [
        u for u in person.untold if not gives_away(u.ask) and all(u.fact != f.fact for f in facts)
    ]
    person.small_talk = [line for line in person.small_talk if line and not gives_away(line)]
    person.facts = [
        fact
        for fact in facts
        if not gives_away(fact.ask)
        and all(mentions(say, value) and not gives_away(say, fact) for value, say in fact.tellings)
    ]
    if len(person.facts) < FEWEST_FACTS or not person.small_talk:
        return "too few facts have their value in 'say' and nowhere else"
    return person


def _journey(persona: str, person: _Person, sessions: int) -> Journey:
    """All is told in the first session; each checkpoint asks its own share of the unchanged facts."""
    checkpoints = sorted({1, (sessions + 1) // 2, sessions})
    anchors = [fact for fact in person.facts if len(fact.tellings) == 1]
    changing = [fact for fact in person.facts if len(fact.tellings) > 1]
    change_in = max(2, (sessions + 1) // 2)
    steps = []
    for session in range(1, sessions + 1):
        told = person.facts if session == 1 else changing if session == change_in else []
        talk = person.small_talk
        lines: list[tuple[str, tuple[Statement, ...]]] = [
            (say, (Statement(fact.fact, value),))
            for fact in told
            for value, say in [fact.tellings[session > 1]]
        ]
        for place in range(CHATTER_PER_SESSION):
            line = talk[((session - 1) * CHATTER_PER_SESSION + place) % len(talk)]
            lines.insert(place * len(lines) // CHATTER_PER_SESSION + (place > 0), (line, ()))
        probes = []
        if session in checkpoints:
            share = checkpoints.index(session)
            asked = [*anchors[share :: len(checkpoints)], *(anchors[:1] if share else []), *changing]
            probes = [(fact.ask, Probe(session, fact.fact)) for fact in asked]
            probes += [(untold.ask, Probe(session, untold.fact, untold=True)) for untold in person.untold]
        start = FIRST_DAY + (session - 1) * BETWEEN_SESSIONS
        steps += [
            Step(session, start + timedelta(minutes=n), line, said) for n, (line, said) in enumerate(lines)
        ]
        steps += [
            Step(session, start + timedelta(minutes=n), ask, probe=probe, aside=True)
            for n, (ask, probe) in enumerate(probes, len(lines))
        ]
    return Journey(persona, tuple(steps), Profile(person.background, person.goals, person.constraints))
