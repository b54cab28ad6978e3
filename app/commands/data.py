"""Commands that query, export and delete what is stored."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from fadeline.app.commands.options import AsJson, ConfigFile, RunName, open_config

commands = typer.Typer()


@commands.command()
def sql(
    query: Annotated[str, typer.Argument(help="One SELECT statement.")],
    as_json: AsJson = False,
    config: ConfigFile = None,
) -> None:
    """Query the warehouse, read-only."""
    from fadeline.app.terminal import output
    from fadeline.warehouse.export import run_query
    from fadeline.warehouse.store import Warehouse

    with Warehouse(open_config(config).data_dir).read() as db:
        found = run_query(db, query)
    if as_json:
        output.print_json([dict(zip(found.columns, row, strict=True)) for row in found.rows])
    else:
        output.print_rows(found.columns, found.rows)


@commands.command()
def export(
    out: Annotated[
        Path | None, typer.Option("-o", "--output", metavar="PATH", help="A folder, or a .duckdb file.")
    ] = None,
    kind: Annotated[
        Literal["parquet", "csv", "duckdb"] | None, typer.Option("--format", help="Default: parquet.")
    ] = None,
    run: Annotated[str | None, typer.Option("--run", metavar="RUN", help="Only this run.")] = None,
    config: ConfigFile = None,
) -> None:
    """Write the tables as Parquet or CSV, or the warehouse as a DuckDB snapshot."""
    from fadeline.warehouse.export import export as write
    from fadeline.warehouse.runs import find_run
    from fadeline.warehouse.store import Warehouse

    kind = kind or ("duckdb" if out and out.suffix == ".duckdb" else "parquet")
    out = out or Path("fadeline-export.duckdb" if kind == "duckdb" else "fadeline-export")
    with Warehouse(open_config(config).data_dir).read() as db:
        written = write(db, out, kind, run and find_run(db, run).run)
    print(*written, sep="\n")


@commands.command()
def delete(
    run: RunName,
    yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask.")] = False,
    config: ConfigFile = None,
) -> None:
    """Delete a run for good, with its transcripts, reviews and scheduled PDFs."""
    import sys

    from fadeline.engine.running.deleting import delete_for_good, refuse_baseline
    from fadeline.scenarios.errors import FadelineError
    from fadeline.warehouse.runs import find_run
    from fadeline.warehouse.store import Warehouse

    project = open_config(config)
    with Warehouse(project.data_dir).read() as db:
        found = find_run(db, run)
        refuse_baseline(db, found)
    if not yes and not sys.stdin.isatty():
        raise FadelineError(f"Add --yes to delete run {found.run} ({found.label} on {found.suite}) for good.")
    if yes or typer.confirm(f"Delete run {found.run} ({found.label} on {found.suite}) for good?"):
        delete_for_good(project, found)
        print(f"Deleted run {found.run}.")
