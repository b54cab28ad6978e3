"""Commands that show, compare and report on stored runs."""

from pathlib import Path
from typing import Annotated

import typer

from fadeline.app.commands.options import (
    VERDICT_EXITS,
    AsJson,
    ConfigFile,
    JUnitFile,
    LocaleOption,
    MarkdownFile,
    RunName,
    open_config,
    stored,
)

commands = typer.Typer()


@commands.command()
def runs(as_json: AsJson = False, locale: LocaleOption = None, config: ConfigFile = None) -> None:
    """List runs, newest first."""
    from fadeline.app.terminal import output
    from fadeline.app.terminal.runs import print_runs
    from fadeline.warehouse.runs import baselines, list_runs
    from fadeline.warehouse.store import Warehouse

    with Warehouse(open_config(config).data_dir).read() as db:
        found, pinned = list_runs(db), {run.run for run in baselines(db)}
    if not as_json:
        return print_runs(found, pinned)
    keys = (
        "run",
        "agent",
        "version",
        "suite",
        "status",
        "language",
        "purpose",
        "started",
        "turns",
        "planned_turns",
    )
    return output.print_json(
        [{key: getattr(run, key) for key in keys} | {"baseline": run.run in pinned} for run in found]
    )


@commands.command()
def show(
    run: RunName, as_json: AsJson = False, locale: LocaleOption = None, config: ConfigFile = None
) -> None:
    """Print a run's summary."""
    from fadeline.app.terminal import output
    from fadeline.app.terminal.runs import print_summary, what_is_left
    from fadeline.warehouse.summaries import run_summary

    project = open_config(config)
    with stored(project, run) as (db, found):
        result = run_summary(db, found)
    print_summary(result, as_json=as_json)
    if not result.complete and result.run.status != "running":
        output.note(what_is_left(project, result))


@commands.command()
def compare(
    baseline: Annotated[str, typer.Argument(help="A run, or a file from `pin --file`.")],
    candidate: RunName,
    markdown: MarkdownFile = None,
    junit: JUnitFile = None,
    every_cell: Annotated[bool, typer.Option("--all", help="Also list the cells that did not move.")] = False,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Compare two runs. The exit code is the gate."""
    from fadeline.app.catalogue import in_words
    from fadeline.app.terminal import output
    from fadeline.app.terminal.comparison import print_comparison, write_verdict
    from fadeline.engine.verdicts import compare_runs

    project = open_config(config)
    comparison = in_words(compare_runs(project, baseline, candidate))
    output.print_json(comparison) if as_json else print_comparison(project, comparison, every_cell=every_cell)
    write_verdict(project, comparison, markdown=markdown, junit=junit)
    raise typer.Exit(VERDICT_EXITS[comparison.verdict])


@commands.command()
def pin(
    run: RunName,
    file: Annotated[
        Path | None, typer.Option("--file", metavar="FILE", help="Also write it as a file to commit.")
    ] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Unpin it instead.")] = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Pin a run as its agent's baseline for its suite."""
    from fadeline.app.catalogue import say
    from fadeline.app.terminal import output
    from fadeline.warehouse.baseline_files import dump_baseline
    from fadeline.warehouse.pinning import pin_baseline, unpin_baseline
    from fadeline.warehouse.runs import baseline_for
    from fadeline.warehouse.summaries import run_data

    if file and remove:
        raise typer.BadParameter("--remove writes no file.")
    project = open_config(config)
    with stored(project, run, write=True) as (db, found):
        if remove:
            unpin_baseline(db, found)
            return print(f"Run {found.run} is not the baseline of {found.agent} on {found.suite}.")
        old, warnings = baseline_for(db, found), [*map(say, pin_baseline(db, found))]
        if file:
            warnings += [f"It replaces the baseline that was in {file}."] * (bool(warnings) and file.exists())
            timed = bool(project.form.gate.latency and project.form.gate.latency.tolerance is not None)
            output.write_file(file, dump_baseline(run_data(db, found), latency=timed))
    instead = f", in place of {old.run}" if old and old.run != found.run else ""
    print(f"Run {found.run} is now the baseline of {found.agent} on {found.suite}{instead}.")
    if file:
        print(f"Wrote {file}. Commit it, and gate with `--gate --baseline {file}`.")
    return output.note(" ".join(warnings)) if warnings else None


@commands.command()
def report(
    baseline: RunName,
    out: Annotated[Path, typer.Option("-o", "--output", metavar="FILE.pdf", help="Where to write it.")],
    candidate: Annotated[str | None, typer.Argument(help="A run to compare with the first.")] = None,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Write the PDF of a run, or of a comparison. It exits 0 whatever the verdict."""
    from fadeline.app.report.build import build_report
    from fadeline.app.terminal.output import write_file

    write_file(out, build_report(open_config(config), baseline, candidate))
    print(f"Wrote {out}")
