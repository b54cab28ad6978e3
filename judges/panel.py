"""The judges of a run working together: the rule first, and the model where it is wanted."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from fadeline.judges import rules
from fadeline.judges.model.judge import Brief, ModelJudge
from fadeline.judges.verdict import Case, Verdict
from fadeline.scenarios.stored import fingerprint


class Panel:
    def __init__(
        self,
        declines: Sequence[str] = (),
        model: ModelJudge | None = None,
        *,
        model_takes_all: bool = False,
        finds_contradictions: bool = True,
    ) -> None:
        self.rule = rules.RuleJudge(declines)
        self.model = model
        self.finds_contradictions = finds_contradictions
        self._takes_all = model_takes_all
        self.fingerprint = f"rules/{rules.VERSION}"
        if declines:
            self.fingerprint += f"+declines/{fingerprint(sorted(declines))[:8]}"
        if model:
            self.fingerprint += f"+model-{'all' if model_takes_all else 'unsure'}/{model.fingerprint[:8]}"

    async def judge(
        self, case: Case, heard: rules.Heard | None = None, asked_on: datetime | None = None
    ) -> Verdict:
        ruled = self.rule.judge(case, heard)
        if not self.model or (ruled.sure and not self._takes_all):
            return ruled
        verdict = await self.model.judge(case, Brief("answerable" if case.gold else "untold", asked_on))
        if verdict.outcome == ruled.outcome:
            return replace(
                ruled, reason=verdict.reason, span=ruled.span or verdict.span, sure=True, raw=verdict.raw
            )
        if verdict.outcome in ("unscored", "abstained"):
            return verdict
        quote = case.response[slice(*verdict.span)] if verdict.span else None
        unheard = self.rule.judge(Case(case.question, quote or case.response, ()), heard).unheard
        return replace(
            verdict,
            sure=False,  # the judges disagree, so a reviewer should see it early
            value=case.gold[0] if verdict.outcome == "correct" else quote,
            invented=ruled.invented,
            unheard=verdict.outcome == "leaked" or (verdict.outcome == "wrong" and unheard),
        )

    async def choose(self, case: Case, asked_on: datetime) -> Verdict:
        """The case's `gold` holds the options that suit the user, and its `rivals` the others."""
        ruled = self.rule.choose(case.question, case.response, case.gold, case.rivals)
        if not self.model or (ruled.sure and not self._takes_all):
            return ruled
        verdict = await self.model.judge(case, Brief("choice", asked_on))
        return replace(verdict, sure=verdict.outcome == ruled.outcome)

    async def by_rubric(self, case: Case, brief: Brief) -> Verdict:
        if not self.model:
            return Verdict("unscored", "A rubric needs a model judge: set models.judge, then rescore.")
        return await self.model.judge(case, brief)
