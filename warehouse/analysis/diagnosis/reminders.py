"""What an audit's curve says, held apart from who stayed and who left."""

import polars as pl

from fadeline.judges.metrics import REMINDED
from fadeline.scenarios.notes import Code, Note, note
from fadeline.warehouse.analysis.gate.signflip import FEWEST_PERSONAS
from fadeline.warehouse.analysis.summary import Diagnosis, Point, Shape
from fadeline.warehouse.records import RunData

FEWEST_CONVERSATIONS = 4  # of one user, to have an earlier and a later half


def diagnose_audit(data: RunData, curve: tuple[Point, ...]) -> Diagnosis[Note]:
    """Each user's later conversations are held against their own earlier ones."""
    from scipy.special import bdtrc

    rows = data.scores.filter(metric=REMINDED).select("persona", "checkpoint", "value").drop_nulls()
    late = pl.col("checkpoint") > pl.col("checkpoint").max() / 2
    halves = (
        rows.group_by("persona")
        .agg(pl.len(), early=pl.col("value").filter(~late).mean(), late=pl.col("value").filter(late).mean())
        .filter(pl.col("len") >= FEWEST_CONVERSATIONS)
        .drop_nulls()
    )
    rose, fell = int((halves["late"] > halves["early"]).sum()), int((halves["late"] < halves["early"]).sum())
    rises = bool(rose) and bdtrc(rose - 1, rose + fell, 0.5) <= 0.05
    parts = [note("reminders.share", count=round(rows["value"].sum()), of=rows.height)]
    if enough := halves.height >= FEWEST_PERSONAS:
        code: Code = "reminders.rise" if rises else "reminders.no_rise"
        early, later = halves.select(pl.col("early", "late").mean()).row(0)
        parts.append(note(code, users=halves.height, fewest=FEWEST_CONVERSATIONS, early=early, late=later))
    last = curve[-1]
    evidence = (
        note("reminders.stayers", first=curve[0].personas, last=last.personas, checkpoint=last.checkpoint),
        note("reminders.by_model" if "+model/" in data.run.judge_fingerprint else "reminders.by_phrases"),
    )
    shape: Shape = "decline" if rises else "healthy" if enough else "unclear"
    return Diagnosis(shape, "none", None, note("sentences", parts=parts), evidence)
