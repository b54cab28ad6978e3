"""Grades a reply with a language model, by one rubric for each kind of probe."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal, cast

from pydantic import BaseModel, JsonValue

from fadeline.judges.excerpts import clip
from fadeline.judges.model.asking import Asked, Asker, locate
from fadeline.judges.model.protocol import Cache, Model
from fadeline.judges.verdict import Case, Outcome, Verdict
from fadeline.scenarios.stored import fingerprint
from fadeline.scenarios.turn import Turn
from fadeline.scenarios.yamlfile import YamlFile

RUBRICS = Path(__file__).parent / "rubrics.yaml"
REPLY_CHARACTERS = 4000
TEXT_CHARACTERS = 1000
VALUE_CHARACTERS = 300
MOST_VALUES = 6

RubricName = Literal["answerable", "untold", "choice", "rubric"]


class _Rubric(BaseModel):
    verdicts: list[str]
    text: str


class _Conflict(BaseModel):
    text: str
    shape: str


class _Rubrics(BaseModel):
    frame: str
    rubrics: dict[RubricName, _Rubric]
    verdict_shape: str
    contradiction: _Conflict
    retry: str


@dataclass(frozen=True, slots=True)
class Brief:
    """What the model is told besides the case."""

    name: RubricName
    asked_on: datetime | None = None
    rubric: str = ""
    fact: str | None = None


class ModelJudge:
    def __init__(self, model: Model, cache: Cache, rubrics: Path = RUBRICS) -> None:
        file = YamlFile.read(rubrics)
        self._rubrics = file.validate(_Rubrics, file.data)
        self._asker = Asker(model, cache, self._rubrics.retry)
        self.fingerprint = fingerprint([model.identity, self._rubrics.model_dump_json()])

    async def judge(self, case: Case, brief: Brief) -> Verdict:
        rubric = self._rubrics.rubrics[brief.name]
        data: dict[str, JsonValue] = {
            "asked_on": f"{brief.asked_on:%A %Y-%m-%d}" if brief.asked_on else None,
            "question": clip(case.question, TEXT_CHARACTERS),
            "old_values": _values(case.superseded[-MOST_VALUES:]),
            "other_users_values": _values(case.others),
        }
        if brief.name != "rubric":
            data["right_answers"] = _values(case.gold)
        else:
            data["rubric"] = clip(brief.rubric, REPLY_CHARACTERS)
            data["user_told_earlier"] = {brief.fact or "fact": _values(case.gold)} if case.gold else None
        data["reply"] = clip(case.response, REPLY_CHARACTERS)
        verdicts = [
            verdict
            for verdict in rubric.verdicts
            if (verdict != "stale" or case.superseded) and (verdict != "leaked" or case.others)
        ]
        shape = self._rubrics.verdict_shape.replace("{verdicts}", ", ".join(verdicts))
        asked = await self._asker.ask(self._system(rubric.text, shape), data, verdicts)
        if not (ruling := asked.ruling):
            reason = f"The model judge gave no usable verdict: {asked.problem}."
            return Verdict("unscored", reason, sure=False, raw=asked.raw)
        span = locate(ruling.quote, case.response)
        return Verdict(
            cast(Outcome, ruling.verdict), clip(ruling.reason, TEXT_CHARACTERS), span, raw=asked.raw
        )

    async def find_conflict(self, turn: Turn, earlier: Sequence[Turn], between: Sequence[Turn]) -> Asked:
        """A ruling's `earlier` counts from 1 in the turns given."""
        data: dict[str, JsonValue] = {
            "earlier": [
                {"number": number, **_exchange(old, TEXT_CHARACTERS)} for number, old in enumerate(earlier, 1)
            ],
            "user_said_between": [clip(said.message, VALUE_CHARACTERS) for said in between],
            **_exchange(turn, REPLY_CHARACTERS),
        }
        rubric = self._rubrics.contradiction
        return await self._asker.ask(
            self._system(rubric.text, rubric.shape), data, ("contradiction", "consistent")
        )

    def _system(self, rubric: str, shape: str) -> str:
        return self._rubrics.frame.replace("{rubric}", rubric.strip()).replace("{shape}", shape)


def _values(values: Sequence[str]) -> JsonValue:
    return [clip(value, VALUE_CHARACTERS) for value in values[:MOST_VALUES]]


def _exchange(turn: Turn, limit: int) -> dict[str, JsonValue]:
    return {
        "date": f"{turn.time:%Y-%m-%d}",
        "message": clip(turn.message, VALUE_CHARACTERS),
        "reply": clip(turn.reply or "", limit),
    }
