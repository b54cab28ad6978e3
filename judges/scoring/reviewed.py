"""Works out what a persona's scores become once reviewers have had their say."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import cast

from fadeline.judges.metrics import BAD_ARGUMENTS, outcome_scores
from fadeline.judges.scoring.contradictions import Threads
from fadeline.judges.scoring.results import Contradiction, ProbeResult, Score
from fadeline.judges.verdict import Outcome

OUTCOME = "outcome"


@dataclass(frozen=True, slots=True)
class Decision:
    """A reviewer's word on a probe's outcome or, as `yes` or `no`, on one of its metrics."""

    turn: int
    subject: str  # OUTCOME, or a metric's name
    verdict: str


def apply_reviews(
    results: Sequence[ProbeResult], decisions: Iterable[Decision]
) -> tuple[list[ProbeResult], list[Contradiction]]:
    """`results` are the judge's own, in order. A later decision on the same thing replaces an earlier one."""
    decided = {(decision.turn, decision.subject): decision.verdict for decision in decisions}
    threads, reviewed, contradictions = Threads(), [], []
    for judged in results:
        result = judged
        values = {score.metric: score.value for score in judged.scores}
        outcome = cast(Outcome, decided.get((judged.turn, OUTCOME), judged.outcome))
        if outcome != judged.outcome:
            # What the judge took for the answer no longer stands, unless both call it a wrong one.
            keeps = not {outcome, judged.outcome} & {"correct", "abstained"}
            result = replace(judged, outcome=outcome, answer=judged.answer if keeps else None)
            values |= outcome_scores(
                result.kind, outcome, changed=result.changed, unheard=result.unheard, own=result.check_metric
            )
            if outcome in ("correct", "unscored"):
                values[BAD_ARGUMENTS] = 0.0 if outcome == "correct" else None
        values["contradiction"], contradiction = threads.follow(result)
        for score in judged.scores:
            if verdict := decided.get((judged.turn, score.metric)):
                values[score.metric] = float(verdict == "yes")
        if contradiction:
            contradictions.append(contradiction)
        reviewed.append(
            replace(result, scores=tuple(Score(s.metric, values[s.metric]) for s in judged.scores))
        )
    return reviewed, contradictions
