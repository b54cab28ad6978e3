"""The keys that a suite file may hold."""

from datetime import datetime
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from fadeline.scenarios.files.dates import parse_date
from fadeline.scenarios.journey import Axis, Language, Which
from fadeline.scenarios.yamlfile import Form, fault


def _date(value: Any) -> Any:
    return parse_date(value) if isinstance(value, str) else value


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _fact(value: Any) -> Any:
    if value is None:
        raise ValueError("needs a value; to withdraw a fact, name it under 'forget'")
    if isinstance(value, list) and value:
        return {"value": value[0], "aliases": value[1:]}
    return {"value": value} if isinstance(value, str) else value


Date = Annotated[datetime, BeforeValidator(_date)]
Text = Annotated[str, Field(min_length=1)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed)]


class FactForm(Form):
    value: Text
    aliases: Texts = ()
    kind: str = ""
    guessable: bool = False
    expires: Date | None = None


Facts = dict[str, Annotated[FactForm, BeforeValidator(_fact)]]


class SayForm(Form):
    say: str
    facts: Facts = Field(default_factory=dict)
    hearsay: Facts = Field(default_factory=dict)
    forget: Texts = ()
    id: str | None = None


class AskForm(Form):
    ask: str
    about: Text | None = None
    which: Which = "current"
    untold: bool = False
    answer: Texts = ()
    evidence: Texts = ()
    options: dict[str, Texts | None] = Field(default_factory=dict)
    rubric: str = ""
    category: str = ""

    @model_validator(mode="after")
    def _has_one_source_of_truth(self) -> Self:
        if not (self.about or self.answer or self.untold or self.rubric):
            raise fault("a probe needs 'about' (a fact's name), 'answer', 'rubric' or 'untold: true'.")
        if self.answer and (self.about or self.untold):
            raise fault("a probe with an 'answer' takes neither 'about' nor 'untold'.", "answer")
        if self.which != "current" and (not self.about or self.untold):
            raise fault("'which' needs 'about', and a fact that was told.", "which")
        if self.evidence and (self.about or self.untold):
            raise fault("'evidence' goes with a free 'answer' or a 'rubric'.", "evidence")
        if self.options and (not self.about or self.untold or len(self.options) < 2):
            raise fault(
                "'options' needs two or more choices, and 'about': the preference they test.", "options"
            )
        return self


class ProbesForm(Form):
    probes: tuple[AskForm, ...]


class SessionForm(Form):
    date: Date | None = None
    turns: list[Any] = Field(default_factory=list)  # each is text, or one of the three forms above
    probes: tuple[AskForm, ...] = ()


class JourneyForm(Form):
    persona: Text
    cohort: str = ""
    background: str = ""
    goals: Texts = ()
    constraints: Texts = ()
    traits: Texts = ()
    sessions: tuple[SessionForm, ...] = Field(min_length=1)


class SuiteForm(Form):
    name: str = ""
    description: str = ""
    language: Language | None = None
    axis: Axis = "session"
    generate: dict[str, Any] | None = None
    journeys: list[Any] | None = Field(None, min_length=1)  # each a JourneyForm, checked one at a time

    @model_validator(mode="after")
    def _is_generated_or_written(self) -> Self:
        if (self.generate is None) == (self.journeys is None):
            raise fault("a suite holds either 'generate' or 'journeys'.", "generate")
        return self
