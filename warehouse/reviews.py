"""Stores reviewers' decisions beside the judge's, and makes them count."""

from dataclasses import dataclass
from datetime import datetime
from typing import get_args

from fadeline.judges.scoring.results import ProbeResult
from fadeline.judges.scoring.reviewed import OUTCOME, Decision, apply_reviews
from fadeline.judges.verdict import Outcome
from fadeline.scenarios.errors import FadelineError, suggest
from fadeline.warehouse import summaries
from fadeline.warehouse.history import judged_results
from fadeline.warehouse.records import now
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.storage.rows import fetch, insert_records

_LATEST = """
SELECT r.* FROM reviews r SEMI JOIN probes USING (run, persona, attempt, turn)
WHERE run = coalesce($1, run)
QUALIFY row_number() OVER (PARTITION BY run, persona, turn, subject ORDER BY reviewed DESC) = 1
"""


@dataclass(frozen=True, slots=True)
class Review:
    """One row of `reviews`."""

    run: str
    persona: str
    attempt: int
    turn: int
    subject: str
    verdict: str
    judged: str
    note: str
    reviewer: str
    reviewed: datetime


def verdicts_for(result: ProbeResult, subject: str = OUTCOME) -> tuple[str, ...]:
    """What a reviewer may decide about a probe's outcome, or about one of its metrics."""
    if subject != OUTCOME:
        return ("yes", "no")
    impossible = {
        "answerable": (),
        "untold": ("correct",),
        "request": ("stale", "leaked"),
        "check": ("stale", "leaked", "abstained"),
    }[result.kind]
    return tuple(outcome for outcome in get_args(Outcome) if outcome not in impossible)


def add_review(
    db: Connection, run: str, persona: str, decision: Decision, note: str = "", reviewer: str = ""
) -> Review:
    """Confirms or overrules. Earlier reviews stay in the table, and the latest one counts."""
    result = next((r for r in judged_results(db, run, persona) if r.turn == decision.turn), None)
    if result is None:
        raise FadelineError(f"Turn {decision.turn} of '{persona}' is not a scored probe of run {run}.")
    judged: dict[str, str] = {OUTCOME: result.outcome}
    judged |= {
        s.metric: "unscored" if s.value is None else "yes" if s.value >= 0.5 else "no" for s in result.scores
    }
    if decision.subject not in judged:
        raise FadelineError(
            f"This probe has no score on '{decision.subject}'.{suggest(decision.subject, judged)}"
        )
    if decision.verdict not in (allowed := verdicts_for(result, decision.subject)):
        raise FadelineError(f"The verdict here is one of {', '.join(allowed)}, not '{decision.verdict}'.")
    review = Review(
        run, persona, result.attempt, decision.turn, decision.subject, decision.verdict,
        judged[decision.subject], note, reviewer, now(),
    )  # fmt: skip
    insert_records(db, "reviews", run, [review])
    _apply(db, run, persona)
    summaries.refresh(db, run)
    return review


def latest_reviews(db: Connection, run: str | None = None) -> list[Review]:
    """The reviews that count, newest first: of one run, or of all."""
    return fetch(db, Review, f"{_LATEST} ORDER BY reviewed DESC", [run])


def reviewed_outcomes(db: Connection, run: str | None = None) -> list[tuple[Outcome, Outcome]]:
    """For each reviewed outcome, the reviewer's and then that of the run's present judge."""
    query = f"""
        SELECT r.verdict, p.judged FROM ({_LATEST}) r JOIN probes p USING (run, persona, attempt, turn)
        WHERE subject = '{OUTCOME}' AND 'unscored' NOT IN (r.verdict, p.judged)"""
    return db.execute(query, [run]).fetchall()


def reapply_reviews(db: Connection, run: str) -> None:
    """Lays the reviews over scores that have just been replaced or added to."""
    for persona in {review.persona for review in latest_reviews(db, run)}:
        _apply(db, run, persona)


def _apply(db: Connection, run: str, persona: str) -> None:
    decisions = [
        Decision(r.turn, r.subject, r.verdict) for r in latest_reviews(db, run) if r.persona == persona
    ]
    results, contradictions = apply_reviews(judged_results(db, run, persona), decisions)
    db.execute(
        """UPDATE probes SET outcome = new.outcome
        FROM (SELECT unnest($3) AS turn, unnest($4) AS outcome) new
        WHERE run = $1 AND persona = $2 AND probes.turn = new.turn AND probes.outcome != new.outcome""",
        [run, persona, [result.turn for result in results], [result.outcome for result in results]],
    )
    scores = [(result.turn, score.metric, score.value) for result in results for score in result.scores]
    if scores:
        db.execute(
            """UPDATE scores SET value = new.value
            FROM (SELECT unnest($3) AS turn, unnest($4) AS metric, unnest($5::DOUBLE[]) AS value) new
            WHERE run = $1 AND persona = $2 AND scores.turn = new.turn AND scores.metric = new.metric
                AND scores.value IS DISTINCT FROM new.value""",
            [run, persona, *map(list, zip(*scores, strict=True))],
        )
    db.execute(
        "DELETE FROM contradictions WHERE run = ? AND persona = ? AND source = 'ledger'", [run, persona]
    )
    insert_records(db, "contradictions", run, contradictions)
