"""Replaces a run's scores with a new judge's, keeping the earlier ones."""

from collections.abc import Sequence

from fadeline.judges.scoring.results import Contradiction, ProbeResult
from fadeline.warehouse import summaries
from fadeline.warehouse.records import now
from fadeline.warehouse.reviews import reapply_reviews
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.storage.rows import insert_records


def replace_scores(
    db: Connection,
    run: str,
    judge: str,
    results: Sequence[ProbeResult],
    contradictions: Sequence[Contradiction],
) -> None:
    db.execute(
        """INSERT INTO earlier_scores BY NAME
        SELECT run, judge_fingerprint, $2 AS replaced, persona, attempt, turn, s.checkpoint, metric,
               s.judged AS value, p.judged AS outcome, reason, judge_reply
        FROM scores s JOIN probes p USING (run, persona, attempt, turn) JOIN runs USING (run) WHERE run = $1""",
        [run, now()],
    )
    for table in ("probes", "scores", "contradictions"):
        db.execute(f"DELETE FROM {table} WHERE run = ?", [run])
    insert_records(db, "probes", run, results)
    insert_records(db, "contradictions", run, contradictions)
    db.execute("UPDATE runs SET judge_fingerprint = ? WHERE run = ?", [judge, run])
    reapply_reviews(db, run)
    summaries.refresh(db, run)
