"""A comparison as Markdown, for a CI job's summary or a pull request."""

import re
from collections.abc import Iterable

from fadeline.app import labels
from fadeline.app.figures import doubtful, p_value, signed_interval, signed_points
from fadeline.app.terminal.output import plain
from fadeline.judges.metrics import metric
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Identity, standing
from fadeline.warehouse.analysis.phrases import percent
from fadeline.warehouse.records import run_label

_MARKUP = re.compile(r"[\\*_\[\]<>|~&$@#`]")
_COMMAND = re.compile(r"(`(?:fadeline|gate:) [\w .:-]+`)")


def markdown(result: Comparison) -> str:
    runs = f"Candidate: {_run(result.candidate)}"
    if result.baseline:
        runs += f". Baseline: {_run(result.baseline)}"
    flagged = [cell for cell in result.cells if standing(result, cell) in ("regressed", "in doubt", "watch")]
    blocks = [
        f"## Fadeline: {result.verdict}",
        _text(result.sentence),
        f"{runs}.",
        _table(result, sorted(flagged, key=lambda cell: (not cell.regressed, -cell.worsening))),
        _list("Why", (reason for reason in result.reasons if reason not in result.sentence)),
        _list("Next", (step for step in result.next_steps if step not in result.sentence)),
        _list("Warnings", result.warnings),
        _list("Settings that changed", map(labels.change, result.changed_settings)),
    ]
    if result.cells:
        blocks.append(
            f"<details><summary>All cells</summary>\n\n{_table(result, list(result.cells))}\n\n</details>"
        )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Names and settings come from users, and must stay text; only our own commands are set as code."""
    parts = _COMMAND.split(plain(" ".join(text.split())))
    return "".join(part if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))


def _run(run: Identity) -> str:
    return _text(f"{run_label(run.agent, run.version)} on {run.suite} (run {run.run})")


def _list(title: str, items: Iterable[str]) -> str:
    lines = [f"- {_text(item)}" for item in items]
    return "\n".join([f"**{title}**", "", *lines]) if lines else ""


def _table(result: Comparison, cells: list[Cell]) -> str:
    heads = ["Metric", result.axis.capitalize(), "Baseline", "Candidate", "Points (95% interval)"]
    heads += ["Gate p", "KS (p)", "Coverage", "Doubtful", "Gate"]
    rows = [heads, ["---", *["---:"] * 8, "---"]]
    for cell in cells:
        rows.append(
            [
                _text(metric(cell.metric).label),
                str(cell.checkpoint),
                percent(cell.baseline),
                percent(cell.candidate),
                f"{signed_points(cell.difference)} ({signed_interval(cell)})",
                _text(p_value(cell.p_adjusted)) if cell.gated else "–",
                f"{cell.ks_statistic:.2f} ({_text(p_value(cell.ks_p))})",
                percent(cell.coverage),
                doubtful(cell),
                "**regressed**" if cell.regressed else standing(result, cell),
            ]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) if cells else ""
