"""Finds the probes that one run got right and the other did not."""

from dataclasses import dataclass

from fadeline.judges.metrics import metric as metric_named
from fadeline.warehouse.browse.probes import FAILED, AskedProbe, probes_at
from fadeline.warehouse.storage.database import Connection

_BY_OUTCOME = f"""
SELECT persona, turn, checkpoint, probe, ({FAILED})::INTEGER AS badness FROM probes
WHERE run = {{run}} AND outcome != 'unscored'
"""
_BY_METRIC = """
SELECT persona, turn, p.checkpoint, probe, value * $sign AS badness
FROM (FROM probes WHERE run = {run}) p
JOIN (FROM scores WHERE run = {run} AND metric = $metric AND value IS NOT NULL) USING (persona, turn)
"""


@dataclass(frozen=True, slots=True)
class Flip:
    """The same question, to the same persona with the same truth, in both runs."""

    baseline: AskedProbe
    candidate: AskedProbe


@dataclass(frozen=True, slots=True)
class Flips:
    worse: int  # how many there are each way, whatever was fetched
    better: int
    shown: tuple[Flip, ...]


def flipped_probes(
    db: Connection,
    baseline: str,
    candidate: str,
    *,
    metric: str | None = None,
    checkpoint: int | None = None,
    worse: bool = True,
    limit: int | None = None,
    offset: int = 0,
) -> Flips:
    """Takes run ids. Each persona's first flip comes before anyone's second, so a few show some variety."""
    values: dict[str, object] = {"baseline": baseline, "candidate": candidate, "checkpoint": checkpoint}
    if metric:
        values |= {"metric": metric, "sign": -1 if metric_named(metric).higher_is_better else 1}
    side = _BY_METRIC if metric else _BY_OUTCOME
    rows = db.execute(
        f"""SELECT persona, b.turn, c.turn, c.badness > b.badness AS worse
        FROM ({side.format(run="$baseline")}) b JOIN ({side.format(run="$candidate")}) c
            USING (persona, checkpoint, probe)
        WHERE b.badness != c.badness AND checkpoint = coalesce($checkpoint, checkpoint)
        ORDER BY row_number() OVER (PARTITION BY persona, c.badness > b.badness ORDER BY c.turn), persona""",
        values,
    ).fetchall()
    chosen = [row for row in rows if row[3] == worse][offset:][:limit]
    before = probes_at(db, baseline, [(row[0], row[1]) for row in chosen])
    after = probes_at(db, candidate, [(row[0], row[2]) for row in chosen])
    fell = sum(row[3] for row in rows)
    return Flips(fell, len(rows) - fell, tuple(map(Flip, before, after)))
