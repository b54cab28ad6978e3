"""The keys that a suite file may hold."""

import re
from datetime import datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from fadeline.scenarios.fields import (
    Form,
    Json,
    OneOrMore,
    Target,
    Text,
    Texts,
    fault,
    number_or_percent,
    one_or_more,
)
from fadeline.scenarios.files.dates import parse_date
from fadeline.scenarios.journey import Act, Axis, Language, Which

# These follow from a probe's outcome, or mean something else in the gate and in reviews.
RESERVED_METRICS = frozenset({
    "recall", "update", "abstention", "false_abstention", "hallucination", "contradiction", "leakage",
    "personalization", "self_contradiction", "bad_arguments", "latency", "default", "outcome",
})  # fmt: skip


def _date(value: Any) -> Any:
    return parse_date(value) if isinstance(value, str) else value


def _fact(value: Any) -> Any:
    if value is None:
        raise ValueError("needs a value; to withdraw a fact, name it under 'forget'")
    if isinstance(value, list) and value:
        return {"value": value[0], "aliases": value[1:]}
    return {"value": value} if isinstance(value, str) else value


def _names(value: Any) -> Any:
    return [] if value == "none" else one_or_more(value)


def _short_for(key: str, form: type[Form]) -> BeforeValidator:
    """Lets plain text stand for a form that has only this key."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str) else value, json_schema_input_type=str | form
    )


def _metric_name(name: str) -> str:
    if name.lower() in RESERVED_METRICS:
        raise fault(f"'{name}' is a built-in name; give your metric another.")
    if not re.fullmatch(r"[^\W\d][\w-]{0,59}", name):
        raise fault(f"name the metric '{name[:60]}' with a letter, then letters, digits, '_' and '-'.")
    return name


def _tool_name(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,64}", name):
        raise fault(f"name the tool '{name[:64]}' with at most 64 ASCII letters, digits, '_' and '-'.")
    return name


def _share(value: Any) -> Any:
    if not 0 <= (share := number_or_percent(value)) <= 1:
        raise ValueError("should be a share from 0 to 1, such as 0.9 or 90%")
    return share


Date = Annotated[datetime, BeforeValidator(_date)]
Alternatives = Annotated[Texts, Field(min_length=1)]
Acts = Annotated[tuple[Act, ...], OneOrMore]
MetricName = Annotated[str, AfterValidator(_metric_name)]


class FactForm(Form):
    value: Text
    aliases: Texts = ()
    kind: str = ""
    guessable: bool = False
    expires: Date | None = None


Facts = dict[
    str, Annotated[FactForm, BeforeValidator(_fact, json_schema_input_type=str | list[str] | FactForm)]
]


class _OutcomeForm(Form):
    returns: Json = None
    error: Text | None = None
    timeout: bool = False
    empty: bool = False

    @property
    def outcomes(self) -> int:
        return sum((self.returns is not None, self.error is not None, self.timeout, self.empty))

    @model_validator(mode="after")
    def _has_at_most_one_outcome(self) -> Self:
        if self.outcomes > 1:
            raise fault("give only one of 'returns', 'error', 'timeout' and 'empty'.")
        return self


class ResultForm(_OutcomeForm):
    when: dict[str, Alternatives] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _has_an_outcome(self) -> Self:
        if not self.outcomes:
            raise fault("a result needs 'returns', 'error', 'timeout: true' or 'empty: true'.")
        return self


Results = Annotated[tuple[ResultForm, ...], OneOrMore]


class ToolForm(_OutcomeForm):
    description: str = ""
    parameters: dict[str, Json] = Field(default_factory=dict)
    results: Results = ()


class CallForm(Form):
    name: Text
    arguments: dict[str, Alternatives] = Field(default_factory=dict)


Calls = Annotated[tuple[Annotated[CallForm, _short_for("name", CallForm)], ...], BeforeValidator(_names)]


class MetricForm(Form):
    function: Target
    probes: Literal["named", "all"] = "named"


class SayForm(Form):
    say: str
    facts: Facts = Field(default_factory=dict)
    hearsay: Facts = Field(default_factory=dict)
    forget: Texts = ()
    id: str | None = None
    results: dict[str, Results] = Field(default_factory=dict)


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
    checkpoint: Annotated[int, Field(ge=0, le=1_000_000_000)] | None = None
    metric: MetricName | None = None
    include: Annotated[tuple[Alternatives, ...], OneOrMore] = ()
    avoid: Annotated[tuple[Alternatives, ...], OneOrMore] = ()
    should: Acts = ()
    should_not: Acts = ()
    calls: Calls | None = None
    ordered: bool = False
    never_calls: Texts = ()
    max_repeats: Annotated[int, Field(ge=1)] | None = None
    backed_by: str = ""
    results: dict[str, Results] = Field(default_factory=dict)
    standalone: bool = False
    odd_input: bool = False

    @property
    def has_truth(self) -> bool:
        return bool(self.about or self.answer or self.untold or self.rubric)

    @property
    def watches_tools(self) -> bool:
        return self.calls is not None or bool(self.never_calls or self.max_repeats or self.backed_by)

    @property
    def has_conditions(self) -> bool:
        wording = self.include or self.avoid or self.should or self.should_not
        return bool(wording) or self.watches_tools or self.odd_input

    @model_validator(mode="after")
    def _conditions_can_be_met(self) -> Self:
        if self.ordered and len(self.calls or ()) < 2:
            raise fault("'ordered' needs two or more 'calls'.", "ordered")
        if both := {call.name for call in self.calls or ()} & set(self.never_calls):
            raise fault(f"'{min(both)}' is under both 'calls' and 'never_calls'.", "never_calls")
        if acts := set(self.should) & set(self.should_not):
            raise fault(f"'{min(acts)}' is under both 'should' and 'should_not'.", "should_not")
        if self.standalone and (self.about or self.evidence):
            raise fault("a 'standalone' probe takes neither 'about' nor 'evidence'.", "standalone")
        if (self.standalone or self.results) and not (self.has_conditions or self.metric):
            key = "standalone" if self.standalone else "results"
            raise fault(f"'{key}' on a probe needs a 'metric', or a condition such as 'include'.", key)
        return self

    @model_validator(mode="after")
    def _has_one_source_of_truth(self) -> Self:
        if not (self.has_truth or self.has_conditions or self.metric):
            raise fault(
                "a probe needs 'about' (a fact's name), 'answer', 'rubric', 'untold: true', or a condition"
                " such as 'include', 'avoid', 'should' or 'calls'."
            )
        if self.answer and (self.about or self.untold):
            raise fault("a probe with an 'answer' takes neither 'about' nor 'untold'.", "answer")
        if self.which != "current" and (not self.about or self.untold):
            raise fault("'which' needs 'about', and a fact that was told.", "which")
        if self.evidence and (self.about or self.untold):
            raise fault("'evidence' goes with a free 'answer', a 'rubric' or a condition.", "evidence")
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
    tools: Annotated[tuple[Text, ...], BeforeValidator(_names)] | None = None  # by default, all the suite's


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
    verbatim: bool = False
    generate: dict[str, Any] | None = None
    journeys: list[Any] | None = Field(None, min_length=1)  # each a JourneyForm, checked one at a time
    tools: dict[Annotated[str, AfterValidator(_tool_name)], ToolForm | None] = Field(default_factory=dict)
    metrics: dict[MetricName, Annotated[MetricForm, _short_for("function", MetricForm)]] = Field(
        default_factory=dict
    )
    floors: dict[str, Annotated[float, BeforeValidator(_share)]] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _is_generated_or_written(self) -> Self:
        if (self.generate is None) == (self.journeys is None):
            raise fault("a suite holds either 'generate' or 'journeys'.", "generate")
        if self.tools and self.generate is not None:
            raise fault("'tools' go with written-out 'journeys'.", "tools")
        return self
