"""A comparison as Markdown, for a CI job's summary or a pull request."""

import json
import re
from collections.abc import Iterable
from functools import partial

from fadeline.judges.metrics import metric
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Identity, Place
from fadeline.warehouse.analysis.phrases import percent

_MARKUP = re.compile(r"[\\*_\[\]<>|~&$@#`]")
_COMMAND = re.compile(r"(`(?:fadeline|gate:) [\w .:-]+`)")


def markdown(result: Comparison) -> str:
    runs = f"Candidate: {_run(result.candidate)}"
    if result.baseline:
        runs += f". Baseline: {_run(result.baseline)}"
    shown = partial(json.dumps, ensure_ascii=False)
    changes = (f"{c.setting}: {shown(c.baseline)} → {shown(c.candidate)}" for c in result.changed_settings)
    flagged = [cell for cell in result.cells if cell.regressed or _watched(result, cell)]
    blocks = [
        f"## Fadeline: {result.verdict}",
        _text(result.sentence),
        f"{runs}.",
        _table(result, sorted(flagged, key=lambda cell: (not cell.regressed, -cell.worsening))),
        _list("Reasons", (reason for reason in result.reasons if reason not in result.sentence)),
        _list("Next", (step for step in result.next_steps if step not in result.sentence)),
        _list("Warnings", result.warnings),
        _list("Settings that changed", changes),
    ]
    if result.cells:
        blocks.append(
            f"<details><summary>All cells</summary>\n\n{_table(result, list(result.cells))}\n\n</details>"
        )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Names and settings come from users, and must stay text; only our own commands are set as code."""
    parts = _COMMAND.split(" ".join(text.split()))
    return "".join(part if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))


def _run(run: Identity) -> str:
    return _text(f"{run.agent} {run.version} on {run.suite} (run {run.run})")


def _list(title: str, items: Iterable[str]) -> str:
    lines = [f"- {_text(item)}" for item in items]
    return "\n".join([f"**{title}**", "", *lines]) if lines else ""


def _watched(result: Comparison, cell: Cell) -> bool:
    return Place(cell.metric, cell.checkpoint) in result.watch


def _table(result: Comparison, cells: list[Cell]) -> str:
    heads = ["Metric", result.axis.capitalize(), "Baseline", "Candidate", "Difference, points (95% interval)"]
    heads += ["Adjusted p", "KS (p)", "Coverage", "Gate"]
    rows = [heads, ["---", *["---:"] * 7, "---"]]
    for cell in cells:
        state = "**regressed**" if cell.regressed else "watch" if _watched(result, cell) else ""
        rows.append(
            [
                _text(metric(cell.metric).label),
                str(cell.checkpoint),
                percent(cell.baseline),
                percent(cell.candidate),
                f"{cell.difference * 100:+z.1f} ({cell.low * 100:+z.1f} to {cell.high * 100:+z.1f})",
                _p(cell.p_adjusted),
                f"{cell.ks_statistic:.2f} ({_p(cell.ks_p)})",
                percent(cell.coverage),
                state or ("" if cell.gated else "not gated"),
            ]
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) if cells else ""


def _p(p: float) -> str:
    return "&lt;0.001" if p < 0.001 else f"{p:.3f}"
