"""What page one shows of any run."""

from collections.abc import Sequence

from fadeline.app import labels
from fadeline.app.figures import counted, percent
from fadeline.app.report.charts import metric_names
from fadeline.app.report.document import Figure, Subject, shortened
from fadeline.warehouse.summaries import RunSummary

MOST_LINES = 3
LONGEST_NAME = 44


def main_metric(subject: Subject) -> str:
    return next(iter(metric_names(subject)), "recall")


def subtitle(result: RunSummary) -> str:
    run = result.run
    parts = (
        f"Suite: {shortened(run.suite, LONGEST_NAME)}",
        labels.LANGUAGES[run.language],
        counted(run.personas, "persona"),
        counted(run.turns, "turn"),
        f"Run on {labels.day(run.started)}",
    )
    return "  ·  ".join(parts)


def coverage(result: RunSummary) -> Figure:
    doubt = f"; {percent(share)} of those are doubtful" if (share := result.summary.doubtful) else ""
    return Figure(
        percent(result.summary.coverage),
        f"Coverage: the share of {counted(result.summary.probes, 'probe')} that could be scored{doubt}",
    )


def few(lines: Sequence[str], most: int = MOST_LINES) -> tuple[str, ...]:
    more = [f"And {len(lines) - most} more, under Details."] if len(lines) > most else []
    return (*(shortened(line, 240) for line in lines[:most]), *more)
