"""Adds a probe's own conditions and custom metrics to the judges' verdict on its answer."""

from collections.abc import Mapping
from dataclasses import replace

from fadeline.judges.checks.acts import ReplyActs, keeps_backslashes
from fadeline.judges.checks.conditions import broken_condition, odd_input_verdict
from fadeline.judges.checks.custom import Exchange, Measure, MetricFunction, measure
from fadeline.judges.checks.tools import has_bad_arguments
from fadeline.judges.metrics import BAD_ARGUMENTS
from fadeline.judges.rules import RuleJudge, mentions
from fadeline.judges.scoring.questions import Question
from fadeline.judges.verdict import Verdict
from fadeline.scenarios.journey import Check, Probe, Step
from fadeline.scenarios.turn import Turn

PASS_MARK = 0.5


class Checker:
    """Give it every turn of one journey in order, each after it has been graded."""

    def __init__(self, rule: RuleJudge, functions: Mapping[str, MetricFunction], *, supplied: bool) -> None:
        self._rule, self._functions, self._supplied = rule, functions, supplied
        self._conversation: list[Turn] = []

    def add(self, turn: Turn) -> None:
        if not self._earlier(turn):
            self._conversation = []
        self._conversation.append(turn)

    def failure(self, probe: Probe, turn: Turn) -> Verdict | None:
        """A failed call is no score, unless the probe tests just that and the agent was up the turn before."""
        was_up = bool(self._conversation) and self._conversation[-1].delivery == "delivered"
        return odd_input_verdict(turn) if probe.check and probe.check.odd_input and was_up else None

    async def grade(
        self, question: Question, step: Step, turn: Turn, verdict: Verdict
    ) -> tuple[Verdict, dict[str, float | None]]:
        scores: dict[str, float | None] = {}
        if check := question.probe.check:
            verdict, scores = await self._check(check, question, step, turn, verdict)
        for name, target in question.probe.functions:
            measured = await self._measure(target, question, turn)
            scores[name] = measured.value
            if measured.value is None:
                verdict = replace(verdict, reason=f"{verdict.reason} '{name}' is unscored: {measured.reason}")
        return verdict, scores

    async def _check(
        self, check: Check, question: Question, step: Step, turn: Turn, answer: Verdict
    ) -> tuple[Verdict, dict[str, float | None]]:
        # One part that cannot be judged leaves all unscored: counting only the failures would bias the mean.
        if answer.outcome == "unscored":
            return answer, {}
        measured = await self._measure(check.function, question, turn) if check.function else None
        if measured and measured.value is None:
            return Verdict("unscored", measured.reason), {}
        bad = has_bad_arguments(check, turn.tool_calls or (), step.tools)
        scores: dict[str, float | None] = {BAD_ARGUMENTS: float(bad)}
        answer = _passed_or_failed(answer, question, turn)
        if answer.outcome == "wrong":
            return answer, scores
        told = "\n".join(earlier.message for earlier in self._earlier(turn))
        if broken := broken_condition(check, turn, step.tools, told, self._rule, supplied=self._supplied):
            return broken, scores
        if measured and measured.value is not None:
            verdict = Verdict("correct" if measured.value >= PASS_MARK else "wrong", measured.reason)
            return verdict, scores | {check.metric: measured.value}
        return answer, scores

    async def _measure(self, target: str, question: Question, turn: Turn) -> Measure:
        exchange = Exchange(
            persona=turn.persona,
            time=turn.time,
            message=turn.message,
            reply=turn.reply or "",
            expected=question.truth.values,
            category=question.truth.kind,
            tool_calls=turn.tool_calls,
            history=tuple((earlier.message, earlier.reply or "") for earlier in self._earlier(turn)),
        )
        return await measure(target, self._functions[target], exchange)

    def _earlier(self, turn: Turn) -> list[Turn]:
        same = self._conversation and self._conversation[-1].session_id == turn.session_id
        return self._conversation if same else []


def _passed_or_failed(answer: Verdict, question: Question, turn: Turn) -> Verdict:
    """The judges' verdict on a check's answer, as `correct` or `wrong`."""
    probe, truth, reply = question.probe, question.truth, turn.reply or ""
    if probe.rubric or truth.values or not (probe.about or probe.untold):
        plain = truth.values and answer.outcome == "correct" and not (probe.rubric or probe.options)
        if plain and not any(keeps_backslashes(reply, value) for value in truth.values):
            return replace(answer, outcome="wrong", reason="The value's backslashes are lost or changed.")
        return replace(answer, outcome="correct" if answer.outcome == "correct" else "wrong")
    if not truth.expired:
        for value in truth.superseded:
            if span := mentions(reply, value):
                return Verdict("wrong", "It names a value that it was asked to forget.", span)
    acts = ReplyActs(reply, turn.message)
    over = acts.says("lapsed") or acts.does("decline")
    if truth.expired and answer.outcome in ("stale", "wrong") and over:
        return Verdict("correct", "It says that the value no longer holds.", answer.span, sure=False)
    withdrawn = truth.superseded and not truth.expired
    if withdrawn and answer.outcome == "wrong" and not answer.invented and acts.says("forgotten"):
        return Verdict("correct", "It says that it has forgotten.", sure=False)
    return replace(answer, outcome="correct" if answer.outcome == "abstained" else "wrong")
