"""Reads back what a run has stored of its journeys, to resume it or to judge it again."""

from dataclasses import dataclass, field
from itertools import groupby

from fadeline.judges.scoring.results import NOT_MEASURED, UNREPORTED, ProbeResult
from fadeline.scenarios.errors import FadelineError, suggest
from fadeline.scenarios.journey import Journey
from fadeline.scenarios.stored import read_stored_journey
from fadeline.scenarios.turn import Turn
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.storage.rows import fetch

_RESULTS = """
SELECT p.* REPLACE (p.judged AS outcome), coalesce(s.scores, []) AS scores
FROM (FROM probes WHERE run = $1 AND persona = coalesce($2, persona)) p
LEFT JOIN (
    SELECT persona, turn, list({'metric': metric, 'value': judged} ORDER BY metric) AS scores
    FROM scores WHERE run = $1 AND persona = coalesce($2, persona) GROUP BY ALL
) s USING (persona, turn)
ORDER BY persona, turn
"""


@dataclass(frozen=True, slots=True)
class Progress:
    """One journey, and how far its latest attempt has come."""

    journey: Journey
    attempt: int = 0  # 0: never started
    turns: tuple[Turn, ...] = ()
    results: dict[int, ProbeResult] = field(default_factory=dict)  # by turn; the judge's own
    user_id: str | None = None


def stored_progress(db: Connection, run: str, persona: str | None = None) -> list[Progress]:
    """Every journey of a run in the suite's order, or just one persona's."""
    journeys = db.execute(
        """SELECT persona, script, attempt, user_id FROM journeys JOIN scripts USING (digest)
        LEFT JOIN (
            SELECT persona, max(attempt) AS attempt, arg_max(user_id, attempt) AS user_id
            FROM attempts WHERE run = $1 GROUP BY persona
        ) USING (persona)
        WHERE run = $1 AND persona = coalesce($2, persona) ORDER BY place""",
        [run, persona],
    ).fetchall()
    if persona is not None and not journeys:
        known = [row[0] for row in db.execute("SELECT persona FROM journeys WHERE run = ?", [run]).fetchall()]
        raise FadelineError(f"Run {run} has no persona '{persona}'.{suggest(persona, known)}")
    query = "FROM turns WHERE run = $1 AND persona = coalesce($2, persona) ORDER BY persona, attempt, turn"
    sent = fetch(db, Turn, query, [run, persona])
    turns = {key: tuple(group) for key, group in groupby(sent, lambda turn: (turn.persona, turn.attempt))}
    results = {
        name: {result.turn: result for result in group}
        for name, group in groupby(judged_results(db, run, persona), lambda result: result.persona)
    }
    return [
        Progress(
            read_stored_journey(script),
            attempt or 0,
            turns.get((name, attempt), ()),
            results.get(name, {}),
            user,
        )
        for name, script, attempt, user in journeys
    ]


def judged_results(db: Connection, run: str, persona: str | None = None) -> list[ProbeResult]:
    """The probes as their judge left them, before any review."""
    return fetch(db, ProbeResult, _RESULTS, [run, persona])


def judged_too_early(db: Connection, run: str) -> bool:
    """Whether probes went unmeasured for want of `tool_calls`, which the agent did report elsewhere."""
    query = """SELECT EXISTS (FROM probes WHERE run = $1 AND reason = $2)
        AND EXISTS (FROM turns WHERE run = $1 AND json_type(tool_calls) = 'ARRAY')"""
    return bool(db.execute(query, [run, f"{NOT_MEASURED}{UNREPORTED}."]).fetchall()[0][0])
