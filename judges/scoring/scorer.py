"""Scores the turns of one journey, the same way during a run and when it is judged again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from fadeline.judges import rules
from fadeline.judges.checks.custom import MetricFunction
from fadeline.judges.metrics import outcome_scores
from fadeline.judges.model.judge import Brief
from fadeline.judges.panel import Panel
from fadeline.judges.scoring.checker import Checker
from fadeline.judges.scoring.consistency import ConsistencyCheck
from fadeline.judges.scoring.contradictions import Threads
from fadeline.judges.scoring.leaks import DistinctiveValues
from fadeline.judges.scoring.questions import Question, Questions
from fadeline.judges.scoring.results import NOT_MEASURED, UNREPORTED, Contradiction, ProbeResult, Score
from fadeline.judges.verdict import Case, Verdict
from fadeline.scenarios.journey import Journey, Step
from fadeline.scenarios.turn import Turn


@dataclass(frozen=True, slots=True)
class Judging:
    """What the journeys of one run are all judged with."""

    panel: Panel
    distinctive: DistinctiveValues
    honours_time: bool
    supplies_tools: bool = False  # the agent is a model, and the suite's tools are the ones that it calls
    reports_tools: bool = False  # some turn of the run is known to have reported `tool_calls`
    functions: Mapping[str, MetricFunction] = field(default_factory=dict)  # custom metrics, by target


class Scorer:
    """Give it every turn of the journey in order, to `score` or to `skip`."""

    def __init__(self, journey: Journey, judging: Judging) -> None:
        self._journey, self._judging, self._panel = journey, judging, judging.panel
        self._questions = Questions(
            journey.persona, honours_time=judging.honours_time, supplies_tools=judging.supplies_tools
        )
        self._checker = Checker(self._panel.rule, judging.functions, supplied=judging.supplies_tools)
        self._reports_tools = judging.reports_tools
        self._heard = rules.Heard()
        self._threads = Threads()
        model = self._panel.model if self._panel.finds_contradictions else None
        self._consistency = ConsistencyCheck(model) if model else None

    async def score(self, turn: Turn) -> tuple[ProbeResult | None, Contradiction | None]:
        step = self._journey.steps[turn.turn - 1]
        result = contradiction = None
        if question := self._questions.step(step, delivered=turn.delivery == "delivered"):
            if question.needs_report and not self._reports_tools and turn.tool_calls is None:
                question = replace(question, not_measured=question.not_measured or UNREPORTED)
            verdict, measured = await self._grade(question, step, turn)
            result = self._result(question, turn, verdict)
            values = outcome_scores(
                question.kind,
                result.outcome,
                changed=result.changed,
                unheard=result.unheard,
                own=result.check_metric,
            )
            values |= measured
            values["contradiction"], contradiction = self._threads.follow(result)
            result = replace(result, scores=tuple(Score(name, values.get(name)) for name in question.metrics))
        elif self._consistency and turn.error is None:
            contradiction = await self._consistency.check(turn)
        self._remember(step, turn)
        return result, contradiction

    def skip(self, turn: Turn, result: ProbeResult | None) -> None:
        """Takes in a turn that was judged before the run was resumed."""
        step = self._journey.steps[turn.turn - 1]
        self._questions.step(step, delivered=turn.delivery == "delivered")
        if result:
            self._threads.follow(result)
        self._remember(step, turn)

    def _remember(self, step: Step, turn: Turn) -> None:
        self._reports_tools |= turn.tool_calls is not None
        self._checker.add(turn)
        self._heard.add(turn.message, [said.value for said in step.statements if said.value])
        if self._consistency and turn.error is None:
            self._consistency.add(turn, tells=bool(step.statements))

    async def _grade(
        self, question: Question, step: Step, turn: Turn
    ) -> tuple[Verdict, dict[str, float | None]]:
        """The verdict, and the scores that do not follow from its outcome."""
        probe, missing = question.probe, question.truth.missing
        if question.not_measured:
            return Verdict("unscored", f"{NOT_MEASURED}{question.not_measured}."), {}
        if turn.error is not None or turn.reply is None:
            blamed = None if missing else self._checker.failure(probe, turn)
            return blamed or Verdict("unscored", f"No reply to grade: {turn.error}."), {}
        if missing:
            return Verdict(
                "unscored", f"It rests on turn {missing}, which may not have reached the agent."
            ), {}
        verdict = await self._verdict(question, step, turn, turn.reply)
        if probe.check or probe.functions:
            return await self._checker.grade(question, step, turn, verdict)
        return verdict, {}

    async def _verdict(self, question: Question, step: Step, turn: Turn, reply: str) -> Verdict:
        probe, truth = question.probe, question.truth
        if probe.rubric:
            case = Case(turn.message, reply, truth.values, truth.superseded)
            return await self._panel.by_rubric(case, Brief("rubric", step.time, probe.rubric, probe.about))
        if probe.check and not (probe.about or probe.answer or probe.untold):
            return Verdict("correct", "It meets every condition.")
        if probe.options:
            unsuitable = tuple(
                option.text for option in probe.options if option.text not in question.expected
            )
            case = Case(turn.message, reply, question.expected, rivals=unsuitable)
            return await self._panel.choose(case, step.time)
        others = self._judging.distinctive.of_others(turn.persona, reply)
        past = probe.which != "current" if probe.about else rules.asks_past(turn.message)
        case = Case(turn.message, reply, truth.values, truth.superseded, others, truth.rivals, past)
        return await self._panel.judge(case, self._heard, step.time)

    def _result(self, question: Question, turn: Turn, verdict: Verdict) -> ProbeResult:
        truth = question.truth
        comparable = question.kind == "answerable" and verdict.outcome != "unscored"
        return ProbeResult(
            persona=turn.persona,
            attempt=turn.attempt,
            turn=turn.turn,
            session=turn.session,
            checkpoint=question.probe.checkpoint,
            cohort=self._journey.cohort,
            probe=question.key,
            thread=question.thread,
            kind=question.kind,
            fact=question.probe.about,
            category=truth.kind,
            expected=question.expected,
            told_turn=truth.told_turn,
            changed=question.changed,
            revised=truth.revised,
            repeated=question.repeated,
            age_turns=turn.turn - truth.told_turn if truth.told_turn else None,
            age_days=(turn.time - truth.told_time).total_seconds() / 86_400 if truth.told_time else None,
            updates=question.updates,
            memory_size=turn.memory_size,
            outcome=verdict.outcome,
            reason=verdict.reason,
            span=verdict.span,
            sure=verdict.sure,
            answer=verdict.value,
            unheard=verdict.unheard,
            invented=verdict.invented,
            similarity=rules.similarity(turn.reply or "", truth.values) if comparable else None,
            judge_reply=verdict.raw,
            check_metric=question.probe.check.metric if question.probe.check else None,
            token_f1=rules.token_f1(turn.reply or "", truth.values)
            if comparable and question.probe.answer
            else None,
        )
