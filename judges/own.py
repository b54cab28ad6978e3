"""A team's own judge as a tier of the cascade: how its answer is read."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, replace

from fadeline.judges.checks.custom import LONGEST_REASON, CodeFailed
from fadeline.judges.excerpts import clip
from fadeline.judges.ruling import Case, Ruling, no_ruling


@dataclass(frozen=True, slots=True)
class OwnJudge:
    """Its `judge(case)` returns None, an outcome, or a mapping of `outcome`, `reason` and `sure`."""

    target: str
    call: Callable[[Case], Awaitable[object]]

    async def rule(self, case: Case) -> Ruling | None:
        try:
            answer = await self.call(replace(case, heard=None))
        except CodeFailed as failure:
            return no_ruling(clip(f"{self.target} {failure}", LONGEST_REASON) + ".")
        if answer is None:
            return None
        fields = answer if isinstance(answer, Mapping) else {"outcome": answer}
        outcome = next((outcome for outcome in case.outcomes if fields.get("outcome") == outcome), None)
        if outcome is None:
            allowed = ", ".join(case.outcomes)
            return no_ruling(f"{self.target} returned {clip(repr(answer), 60)}, not one of {allowed}.")
        reason = clip(str(fields.get("reason") or f"{self.target} ruled so."), LONGEST_REASON)
        instead = () if fields.get("sure", True) else tuple(o for o in case.outcomes if o != outcome)
        return Ruling(outcome, reason.encode(errors="replace").decode(), instead=instead)
