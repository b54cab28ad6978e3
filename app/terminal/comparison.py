"""Prints a comparison, verdict first."""

from pathlib import Path

from fadeline.app import labels
from fadeline.app.figures import doubtful, p_value, signed_interval, signed_points
from fadeline.app.terminal.markdown import markdown
from fadeline.app.terminal.output import console, table, write_file
from fadeline.judges.metrics import metric
from fadeline.warehouse.analysis.comparison import Comparison, Identity, standing
from fadeline.warehouse.analysis.phrases import percent
from fadeline.warehouse.records import run_label

_STYLES = {"pass": "bold green", "regression": "bold red", "inconclusive": "bold yellow"}
_ROW_STYLES = {"regressed": "red", "in doubt": "yellow", "watch": "yellow", "too few": "yellow"}


def print_comparison(result: Comparison, *, every_cell: bool = False) -> None:
    out = console()
    against = f" against {_name(result.baseline)}" if result.baseline else ""
    out.print(
        f"\n{result.verdict.upper()}: {_name(result.candidate)}{against}", style=_STYLES[result.verdict]
    )
    out.print(result.sentence + "\n")
    cells = table(
        "Metric",
        result.axis.capitalize(),
        "Baseline",
        "Candidate",
        "Points (95% interval)",
        "KS",
        "KS p",
        "Gate p",
        *["Doubtful"] * bool(result.doubtful),
        "Gate",
    )
    shown = [
        cell
        for cell in result.cells
        if every_cell
        or cell.difference
        or standing(result, cell) in ("regressed", "in doubt")
        or cell.metric == "recall"
    ]
    for cell in shown:
        state = standing(result, cell)
        cells.add_row(
            metric(cell.metric).label,
            str(cell.checkpoint),
            percent(cell.baseline),
            percent(cell.candidate),
            f"{signed_points(cell.difference)} ({signed_interval(cell)})",
            f"{cell.ks_statistic:.2f}",
            p_value(cell.ks_p),
            p_value(cell.p_adjusted) if cell.gated else "–",
            *[doubtful(cell)] * bool(result.doubtful),
            state,
            style=_ROW_STYLES.get(state),
        )
    if shown:
        out.print(cells)
    if hidden := len(result.cells) - len(shown):
        out.print(f"{hidden} more cells did not move; --all lists them.", style="dim")
    changes = [labels.change(change) for change in result.changed_settings]
    for title, lines in (
        ("Why", result.reasons),
        ("Settings that changed", changes),
        ("Warnings", result.warnings),
        ("Next", result.next_steps),
    ):
        if lines:
            out.print(f"\n{title}", style="bold")
            out.print("\n".join(f"  {line}" for line in lines))
    out.print()


def append_markdown(result: Comparison, path: Path) -> None:
    write_file(path, markdown(result).encode(), append=True)


def _name(run: Identity) -> str:
    return f"{run_label(run.agent, run.version)} ({run.run})"
