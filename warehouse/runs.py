"""Finds runs, pins baselines, and deletes runs."""

from fadeline.scenarios.errors import FadelineError, suggest
from fadeline.warehouse.records import Run, now, run_label
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.storage.rows import fetch

RUN_TABLES = (
    "runs", "journeys", "attempts", "turns", "probes", "scores", "earlier_scores", "contradictions", "reviews",
    "usage", "baselines", "explanations",
)  # fmt: skip

_RUNS = "SELECT * EXCLUDE (summary) FROM runs"
_NEWEST = "ORDER BY started DESC"


def list_runs(db: Connection) -> list[Run]:
    """Newest first, without the trials that `explain` makes."""
    return fetch(db, Run, f"{_RUNS} WHERE purpose != 'trial' {_NEWEST}")


def get_run(db: Connection, run: str) -> Run | None:
    return next(iter(fetch(db, Run, f"{_RUNS} WHERE run = ?", [run])), None)


def get_runs(db: Connection, runs: list[str]) -> dict[str, Run]:
    return {run.run: run for run in fetch(db, Run, f"{_RUNS} WHERE run IN ?", [runs])}


def find_run(db: Connection, name: str, *, unfinished: bool = False) -> Run:
    """`name` is a run id, a unique prefix of one, AGENT@VERSION or AGENT.

    An agent's name means its latest finished run or, with `unfinished`, its latest that is not. Where a
    version has no such run, its latest run of any status stands in.
    """
    name = name.strip()
    if exact := get_run(db, name):
        return exact
    agent, at, version = name.partition("@")
    of_agent = db.execute(
        f"""SELECT run, version, status FROM runs
        WHERE agent = ? AND (purpose = 'evaluation' OR ? AND purpose != 'trial') {_NEWEST}""",
        [agent, unfinished],
    ).fetchall()
    named = [(run, status) for run, its_version, status in of_agent if not at or its_version == version]
    wanted = [run for run, status in named if (status != "finished") == unfinished]
    if wanted or (named and (at or unfinished)):
        return find_run(db, wanted[0] if wanted else named[0][0])
    if named:
        raise FadelineError(f"'{agent}' has no finished run. Its latest, {named[0][0]}, is {named[0][1]}.")
    if of_agent:
        versions = {run_label(agent, its_version) for _, its_version, _ in of_agent if its_version}
        raise FadelineError(f"There is no run of {name}.{suggest(name, versions)}")
    matches = fetch(db, Run, f"{_RUNS} WHERE starts_with(run, ?) {_NEWEST}", [name]) if name else []
    if len(matches) > 1:
        raise FadelineError(f"'{name}' starts several runs: {', '.join(run.run for run in matches[:5])}.")
    if not matches:
        agents = [row[0] for row in db.execute("SELECT DISTINCT agent FROM runs").fetchall()]
        hint = suggest(agent, agents) if agents else " Nothing has been run with this data_dir yet."
        raise FadelineError(f"There is no run '{name}'.{hint}")
    return matches[0]


def find_baseline(db: Connection, name: str, candidate: Run) -> Run:
    """AGENT@VERSION prefers the candidate's suite and language, and among those runs the pinned one.

    A later run may carry the label only because nobody changed it when the agent changed.
    The candidate never moves: an older run of it could pass for a release that its latest run would fail.
    """
    latest = find_run(db, name)
    if "@" not in name:
        return latest
    query = f"""{_RUNS} WHERE (agent, version, suite, language) = (?, ?, ?, ?)
        AND status = 'finished' AND purpose = 'evaluation'
        ORDER BY run IN (SELECT run FROM baselines) DESC, started DESC LIMIT 1"""
    alike = fetch(db, Run, query, [latest.agent, latest.version, candidate.suite, candidate.language])
    return alike[0] if alike else latest


def revisions(db: Connection, runs: list[str]) -> dict[str, str]:
    """For each run, a text that changes whenever its scores do, to cache by."""
    query = """
        SELECT run, concat_ws('/', run, status, turns, judge_fingerprint, coalesce(md5(summary), uuid()::VARCHAR),
                              (SELECT count(*) FROM reviews WHERE reviews.run = runs.run),
                              (SELECT max(replaced) FROM earlier_scores e WHERE e.run = runs.run AND e.run IN $1))
        FROM runs WHERE run IN $1"""
    return dict(db.execute(query, [runs]).fetchall())


def pin_baseline(db: Connection, run: Run) -> None:
    """An agent has one baseline for each suite and language, so a merge gate and a weekly run both have theirs."""
    if run.status != "finished" or run.purpose != "evaluation":
        state = run.status if run.status != "finished" else f"a {run.purpose}"
        raise FadelineError(f"Run {run.run} is {state}: only a finished evaluation can be a baseline.")
    if old := baseline_for(db, run):
        unpin_baseline(db, old)
    db.execute("INSERT INTO baselines VALUES (?, ?, ?)", [run.agent, run.run, now()])


def unpin_baseline(db: Connection, run: Run) -> None:
    db.execute("DELETE FROM baselines WHERE run = ?", [run.run])


def baselines(db: Connection) -> list[Run]:
    return fetch(db, Run, f"{_RUNS} WHERE run IN (SELECT run FROM baselines) {_NEWEST}")


def baseline_for(db: Connection, run: Run) -> Run | None:
    """The pinned run of the same agent, suite and language; it may be the run itself."""
    same = (run.agent, run.suite, run.language)
    return next(
        (pinned for pinned in baselines(db) if (pinned.agent, pinned.suite, pinned.language) == same), None
    )


def delete_run(db: Connection, run: str) -> None:
    """The caller must own the run. The trials behind its explanations go with it."""
    for (trial,) in db.execute("SELECT trial_run FROM explanations WHERE run = ?", [run]).fetchall():
        delete_run(db, trial)
    for table in RUN_TABLES:
        db.execute(f"DELETE FROM {table} WHERE run = ?", [run])
    db.execute("DELETE FROM scripts WHERE digest NOT IN (SELECT digest FROM journeys)")
