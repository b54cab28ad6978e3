"""The plan of an evaluation: a suite of journeys, each a strict order of steps."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

Language = Literal["en", "zh"]
Axis = Literal["session", "turn"]
Which = Literal["current", "first", "previous"]


@dataclass(frozen=True, slots=True)
class Statement:
    """What one message does to one fact. A look-alike is a fact of its own, such as `sister.address`."""

    fact: str
    value: str | None  # None withdraws the fact
    aliases: tuple[str, ...] = ()  # other right ways to give the value
    kind: str = ""  # the family that curves are split by; the fact's name where empty
    guessable: bool = False  # one of a few common values, so hearing it proves no leak
    hearsay: bool = False  # said, but not by the user as true: it leaves the fact as it was
    expires: datetime | None = None


@dataclass(frozen=True, slots=True)
class Option:
    """One of the things that a request asks the agent to choose among."""

    text: str
    suits: tuple[str, ...]  # the values of the probed fact for which this is a right choice


@dataclass(frozen=True, slots=True)
class Probe:
    """How the reply to a step is scored.

    With `about`, the right answer comes from the ledger as of that moment; with `options` or a `rubric`
    as well, the step is a request that should respect that fact. Otherwise it is given in `answer`.
    """

    checkpoint: int
    about: str | None = None
    which: Which = "current"
    untold: bool = False
    answer: tuple[str, ...] = ()
    evidence: tuple[int, ...] = ()  # the turns, from 1, that a free answer rests on
    options: tuple[Option, ...] = ()
    rubric: str = ""
    category: str = ""  # the family that curves are split by, where no fact gives one


@dataclass(frozen=True, slots=True)
class Tool:
    """A tool that the suite supplies to a model agent."""

    name: str


@dataclass(frozen=True, slots=True)
class Step:
    """One message that the persona will send."""

    session: int  # from 1
    time: datetime  # simulated, with a time zone
    message: str
    statements: tuple[Statement, ...] = ()
    probe: Probe | None = None
    aside: bool = False  # sent after its session, in a conversation of its own
    tools: tuple[Tool, ...] = ()


@dataclass(frozen=True, slots=True)
class Profile:
    """Who a persona is. Reviewers and the simulator read it; an agent never does."""

    background: str = ""
    goals: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()
    traits: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Journey:
    """Everything that one persona sends. A step's place in `steps`, from 1, is its turn number."""

    persona: str
    steps: tuple[Step, ...]
    profile: Profile = Profile()
    cohort: str = ""


@dataclass(frozen=True, slots=True)
class Suite:
    name: str
    journeys: tuple[Journey, ...]
    language: Language = "en"
    axis: Axis = "session"
    generator: str = ""  # the name and version of the generator that made it, if one did
