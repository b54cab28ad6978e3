"""Pins a baseline, and says what that replaces."""

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.notes import Note, note
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.records import Run, now
from fadeline.warehouse.runs import baseline_for
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.summaries import stored_summaries


def pin_baseline(db: Connection, run: Run) -> list[Note]:
    """An agent has one baseline for each suite and language, so a merge gate and a weekly run both have theirs.

    Returns warnings, where the run is too thin to be a baseline.
    """
    if run.status != "finished" or run.purpose != "evaluation":
        state = run.status if run.status != "finished" else f"a {run.purpose}"
        raise FadelineError(f"Run {run.run} is {state}: only a finished evaluation can be a baseline.")
    if run.unplayed:
        raise FadelineError(
            f"Run {run.run} stopped early, and a baseline needs every persona. Finish it with"
            f" `fadeline resume {run.run}`."
        )
    old = baseline_for(db, run) or run
    unpin_baseline(db, old)
    db.execute("INSERT INTO baselines VALUES (?, ?, ?)", [run.agent, run.run, now()])
    shares = {name: summary.coverage for name, summary in stored_summaries(db, [run, old]).items()}
    if shares[run.run] >= MIN_COVERAGE:
        return []
    replaced = note("warning.replaces", run=old.run, label=old.label, share=shares[old.run])
    return [note("warning.thin_baseline", share=shares[run.run])] + [replaced] * (old.run != run.run)


def unpin_baseline(db: Connection, run: Run) -> None:
    db.execute("DELETE FROM baselines WHERE run = ?", [run.run])
