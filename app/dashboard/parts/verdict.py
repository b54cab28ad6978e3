"""The brief behind a verdict's card."""

from fadeline.app.brief import Brief, brief_of_verdict
from fadeline.app.dashboard import cache, project
from fadeline.warehouse.analysis.comparison import Comparison


def brief_of(result: Comparison | None, revision: dict[str, str]) -> Brief | None:
    """Call it with no connection open."""
    if result is None or result.verdict != "regression":
        return None

    def make() -> Brief | None:
        with project.read() as db:
            return brief_of_verdict(db, project.config(), result)

    runs = [revision[run.run] for run in (result.baseline, result.candidate) if run]
    return cache.kept(make, "brief", *runs)
