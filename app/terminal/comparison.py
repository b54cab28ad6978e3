"""Prints a comparison, verdict first."""

from pathlib import Path

from fadeline.app.comparison import cell_table, remarks
from fadeline.app.terminal.junit import as_junit
from fadeline.app.terminal.markdown import as_markdown
from fadeline.app.terminal.output import console, table, write_file
from fadeline.engine.settings.config import Config
from fadeline.warehouse.analysis.comparison import Comparison, Identity
from fadeline.warehouse.browse.exchanges import exchanges
from fadeline.warehouse.records import run_label
from fadeline.warehouse.store import Warehouse

_STYLES = {"pass": "bold green", "regression": "bold red", "inconclusive": "bold yellow"}
_ROW_STYLES = {"bad": "red", "doubt": "yellow"}


def print_comparison(result: Comparison, *, every_cell: bool = False) -> None:
    out = console()
    against = f" against {_name(result.baseline)}" if result.baseline else ""
    out.print(
        f"\n{result.verdict.upper()}: {_name(result.candidate)}{against}", style=_STYLES[result.verdict]
    )
    out.print(result.sentence + "\n")
    shown = [
        cell
        for cell in result.cells
        if every_cell
        or cell.difference
        or cell.metric == "recall"
        or result.standing(cell) in ("regressed", "in doubt")
    ]
    figures = ["difference_interval", "ks", "ks_p", "gate_p", *["doubtful"] * bool(result.doubtful)]
    columns, rows = cell_table(result, shown, figures)
    cells = table(*(column.title for column in columns))
    for row in rows:
        cells.add_row(*(entry.text for entry in row), style=_ROW_STYLES.get(row[-1].tone))
    if shown:
        out.print(cells)
    if hidden := len(result.cells) - len(shown):
        out.print(f"{hidden} more cells did not move; --all lists them.", style="dim")
    for title, lines in remarks(result).items():
        out.print(f"\n{title}", style="bold")
        out.print("\n".join(f"  {line}" for line in lines))
    out.print()


def write_verdict(config: Config, result: Comparison, *, markdown: Path | None, junit: Path | None) -> None:
    """The files that a CI job keeps."""
    if junit:
        write_file(junit, as_junit(result))
    if markdown:
        with Warehouse(config.data_dir).read() as db:
            shown = exchanges(db, result)
        write_file(markdown, as_markdown(result, shown).encode(), append=True)


def _name(run: Identity) -> str:
    return f"{run_label(run.agent, run.version)} ({run.run})"
