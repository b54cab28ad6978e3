"""Pins a baseline, and says what that replaces."""

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.notes import Note, note
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.records import Run, now
from fadeline.warehouse.runs import baseline_for
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.summaries import stored_summaries

LOW_RECALL = 0.2


def pin_baseline(db: Connection, run: Run) -> list[Note]:
    """An agent has one baseline for each suite and language, so a merge gate and a weekly run both have theirs.

    Returns warnings, where the run is too thin or too poor to be a baseline.
    """
    if run.status != "finished" or run.purpose != "evaluation":
        state = run.status if run.status != "finished" else run.what
        raise FadelineError(f"Run {run.run} is {state}: only a finished evaluation can be a baseline.")
    if run.unplayed:
        raise FadelineError(
            f"Run {run.run} stopped early, and a baseline needs every persona. Finish it with"
            f" `fadeline resume {run.run}`."
        )
    old = baseline_for(db, run) or run
    unpin_baseline(db, old)
    db.execute("INSERT INTO baselines VALUES (?, ?, ?)", [run.agent, run.run, now()])
    summaries = stored_summaries(db, [run, old])
    new, warnings = summaries[run.run], []
    if new.coverage < MIN_COVERAGE:
        warnings.append(note("warning.thin_baseline", share=new.coverage))
    elif (last := new.curves.get("recall", ())[-1:]) and (last[0].mean or 0) < LOW_RECALL:
        at = note("place", metric="recall", axis=run.axis, checkpoint=last[0].checkpoint)
        warnings.append(note("warning.low_baseline", place=at, level=last[0].mean or 0))
    if warnings and old.run != run.run:
        warnings.append(
            note("warning.replaces", run=old.run, label=old.label, share=summaries[old.run].coverage)
        )
    return warnings


def unpin_baseline(db: Connection, run: Run) -> None:
    db.execute("DELETE FROM baselines WHERE run = ?", [run.run])
