"""Commands that start, resume and stop runs."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fadeline.app.commands.options import (
    VERDICT_EXITS,
    AsJson,
    ConfigFile,
    Exit,
    JUnitFile,
    LanguageOption,
    LocaleOption,
    MarkdownFile,
    RunName,
    open_config,
)

if TYPE_CHECKING:
    from fadeline.engine.settings.config import Config
    from fadeline.warehouse.summaries import RunSummary

commands = typer.Typer()

Concurrency = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="Journeys at once. Default: 16, or as the run began.")
]
Budget = Annotated[float | None, typer.Option(min=1e-6, metavar="USD", help="Stop, resumable, at this cost.")]
Cluster = Annotated[str | None, typer.Option(metavar="local|ADDRESS", help="Spread the journeys over Dask.")]
Gate = Annotated[
    bool, typer.Option("--gate", help="Hold the run against the pinned baseline and any floors.")
]
BaselineFile = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Gate against this file, from `pin --file`.")
]


@dataclass(frozen=True, slots=True)
class _Gating:
    baseline: Path | None
    markdown: Path | None
    junit: Path | None


def _gating(gate: bool, *, early: bool = False, **files: Path | None) -> _Gating | None:
    if needing := next(
        (name for name, given in {"early": early, **files}.items() if given and not gate), None
    ):
        raise typer.BadParameter(f"--{needing} is about the gate's verdict, so it needs --gate.")
    return _Gating(**files) if gate else None


@commands.command()
def run(
    agent: Annotated[str, typer.Argument(help="An agent from the config, or a built-in one.")],
    suite: Annotated[str, typer.Option(metavar="NAME|FILE", help="A built-in suite, or a suite file.")],
    version: Annotated[
        str | None, typer.Option(metavar="V", help="The version to store the run under.")
    ] = None,
    language: LanguageOption = None,
    personas: Annotated[int | None, typer.Option(min=1, metavar="N", help="How many personas.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The seed of a generated suite.")] = None,
    concurrency: Concurrency = None,
    budget: Budget = None,
    cluster: Cluster = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Estimate calls and cost; send nothing.")
    ] = False,
    memory_off: Annotated[
        bool, typer.Option("--memory-off", help="A control: ask the probes as a fresh user.")
    ] = False,
    scripted: Annotated[
        bool, typer.Option("--scripted", help="Send the suite's own lines, with no simulator.")
    ] = False,
    gate: Gate = False,
    baseline: BaselineFile = None,
    markdown: MarkdownFile = None,
    junit: JUnitFile = None,
    early: Annotated[bool, typer.Option("--early", help="Stop once the gate's verdict is settled.")] = False,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
    run_id: Annotated[str | None, typer.Option(hidden=True)] = None,
    schedule: Annotated[str, typer.Option(hidden=True)] = "",
) -> None:
    """Run a suite against an agent, and store it."""
    from fadeline.app.terminal import output
    from fadeline.app.terminal.estimate import print_estimate
    from fadeline.app.terminal.progress import watching
    from fadeline.engine.running.estimate import estimate
    from fadeline.engine.running.lifecycle import start_run
    from fadeline.engine.running.loop import run_as_process
    from fadeline.engine.running.spec import RunSpec, new_run_id
    from fadeline.judges.scoring.suite_values import unsaid_values
    from fadeline.scenarios.files.load import SuiteChoice, load_suite

    gating = _gating(gate, early=early, baseline=baseline, markdown=markdown, junit=junit)
    project = open_config(config)
    settings = project.agent(agent)
    loaded = load_suite(SuiteChoice(suite, language, personas, seed), project.folder)
    spec = RunSpec(
        agent,
        settings,
        loaded,
        version,
        memory_off=memory_off,
        scripted=scripted,
        schedule=schedule,
        id=run_id or new_run_id(),
        concurrency=concurrency,
        budget=budget,
        cluster=cluster,
        baseline=baseline,
        early=early,
    )
    if dry_run:
        from fadeline.engine.check import check_code

        if not cluster:  # whose workers import the agent, as this machine may not
            with output.stdout_aside():
                check_code(settings, project.folder)
        for warning in (*unsaid_values(loaded), *project.warnings(agent)):
            output.note(warning)
        expected = estimate(project, spec)
        return output.print_json(expected) if as_json else print_estimate(expected)
    with watching(agent) as watcher:
        result = run_as_process(start_run(project, spec, watcher))
    return _conclude(project, result, gating, as_json=as_json)


@commands.command()
def resume(
    run: RunName,
    concurrency: Concurrency = None,
    budget: Budget = None,
    cluster: Cluster = None,
    gate: Gate = False,
    baseline: BaselineFile = None,
    markdown: MarkdownFile = None,
    junit: JUnitFile = None,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Finish a run that was interrupted, or that stopped early."""
    from fadeline.app.terminal.progress import watching
    from fadeline.engine.running.lifecycle import resume_run
    from fadeline.engine.running.loop import run_as_process

    gating = _gating(gate, baseline=baseline, markdown=markdown if gate else None, junit=junit)
    project = open_config(config)
    with watching(run) as watcher:
        result = run_as_process(
            resume_run(project, run, watcher, concurrency=concurrency, budget=budget, cluster=cluster)
        )
    _conclude(project, result, gating, as_json=as_json)


@commands.command()
def cancel(run: RunName, config: ConfigFile = None) -> None:
    """Stop a run that is going on in another process. It can be resumed."""
    from fadeline.engine.running.lifecycle import cancel_run
    from fadeline.warehouse.runs import find_run
    from fadeline.warehouse.store import Warehouse

    project = open_config(config)
    with Warehouse(project.data_dir).read() as db:
        found = find_run(db, run, unfinished=True)
    cancel_run(project, found)
    print(f"Asked run {found.run} to stop.")


def _conclude(project: "Config", result: "RunSummary", gating: _Gating | None, *, as_json: bool) -> None:
    from fadeline.app.catalogue import in_words
    from fadeline.app.labels import run_json
    from fadeline.app.terminal import output
    from fadeline.app.terminal.comparison import print_comparison, write_verdict
    from fadeline.app.terminal.runs import print_summary, what_is_left
    from fadeline.engine.verdicts import gate_run

    comparison = None
    try:
        comparison = in_words(gate_run(project, result.run.run, gating.baseline)) if gating else None
    finally:  # the summary is printed even where the baseline cannot be read
        if as_json:
            output.print_json(run_json(result) | ({"gate": comparison} if comparison else {}))
        else:
            print_summary(result)
        if not result.complete:
            output.note(what_is_left(project, result))
    if comparison is None or gating is None:
        raise typer.Exit(Exit.OK if result.complete else Exit.INCOMPLETE)
    if not as_json:
        print_comparison(project, comparison)
    write_verdict(project, comparison, markdown=gating.markdown, junit=gating.junit)
    code = VERDICT_EXITS[comparison.verdict]
    raise typer.Exit(code if code or result.complete else Exit.INCOMPLETE)
