"""Commands that read production conversations, and that save a failure as a journey."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fadeline.app.commands.importing import (
    Dates,
    Encoding,
    Name,
    Output,
    SheetName,
    Source,
    named_pairs,
    sources,
)
from fadeline.app.commands.options import (
    AsJson,
    ConfigFile,
    Exit,
    LanguageOption,
    LocaleOption,
    RunName,
    open_config,
)

if TYPE_CHECKING:
    from fadeline.scenarios.logs.conversations import LogFile

commands = typer.Typer()

UserField = Annotated[str | None, typer.Option(metavar="NAME", help="The field that names the user.")]
TimeField = Annotated[str | None, typer.Option(metavar="NAME", help="The field that holds the time.")]
Fields = Annotated[
    list[str] | None,
    typer.Option(
        "--field",
        metavar="PART=NAME",
        help="Another field: conversation, role, text, messages, input or output.",
    ),
]
Terms = Annotated[
    list[str] | None, typer.Option("--redact", metavar="TERM", help="Replace this too. Repeatable.")
]
TermsFile = Annotated[
    Path | None, typer.Option("--redact-file", metavar="FILE", help="Terms to replace, one a line.")
]
KeepPersonal = Annotated[bool, typer.Option("--keep-personal", help="Replace nothing.")]


@sources.command()
def logs(
    file: Source,
    out: Output,
    personas: Annotated[
        int | None,
        typer.Option(min=1, metavar="N", help="The N users with most conversations. Default: 100."),
    ] = None,
    sessions: Annotated[
        int | None, typer.Option(min=1, max=1000, metavar="N", help="Each user's first N conversations.")
    ] = None,
    kinds: Annotated[
        Path | None,
        typer.Option(metavar="SUITE.yaml", help="A generated suite, whose kinds of fact to plant."),
    ] = None,
    seed: int = 0,
    name: Name = "",
    language: LanguageOption = None,
    user_field: UserField = None,
    time_field: TimeField = None,
    field: Fields = None,
    dates: Dates = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
    terms: Terms = None,
    terms_file: TermsFile = None,
    keep_personal: KeepPersonal = False,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """From production conversations: users' own lines, with facts and probes planted among them."""
    from contextlib import nullcontext

    from fadeline.app.terminal.imports import print_import
    from fadeline.engine.simulator.proposing import proposer
    from fadeline.scenarios.logs.suite import LogImport, import_logs

    source = _log(
        file, user_field, time_field, field, dates, sheet, encoding, terms, terms_file, keep_personal
    )
    model = open_config(config).model("persona")
    with proposer(model) if model else nullcontext() as propose:
        report = import_logs(LogImport(source, out, name, personas, sessions, language, seed, kinds), propose)
    print_import(report, out, as_json=as_json)


@commands.command()
def audit(
    file: Source,
    name: Annotated[
        str, typer.Option(help="The audit's name. Default: that of its file.", show_default=False)
    ] = "",
    user_field: UserField = None,
    time_field: TimeField = None,
    field: Fields = None,
    dates: Dates = None,
    sheet: SheetName = None,
    encoding: Encoding = None,
    terms: Terms = None,
    terms_file: TermsFile = None,
    keep_personal: KeepPersonal = False,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Measure production conversations as they are, and store them as a run. No agent is called."""
    import asyncio
    from dataclasses import asdict

    from fadeline.app.labels import run_json
    from fadeline.app.terminal import output
    from fadeline.app.terminal.imports import remarks
    from fadeline.app.terminal.progress import watching
    from fadeline.app.terminal.runs import print_summary, what_is_left
    from fadeline.engine import audit as auditing

    source = _log(
        file, user_field, time_field, field, dates, sheet, encoding, terms, terms_file, keep_personal
    )
    project = open_config(config)
    with watching(auditing.AGENT) as watcher:
        result, report = asyncio.run(auditing.audit(project, source, name or file.stem, watcher))
    if as_json:
        output.print_json(
            run_json(result) | {key: asdict(report)[key] for key in ("replaced", "workarounds")}
        )
    else:
        print_summary(project, result)
    output.note("\n".join([*remarks(report), *([] if result.complete else [what_is_left(project, result)])]))
    raise typer.Exit(Exit.OK if result.complete else Exit.INCOMPLETE)


@commands.command()
def save(
    run: RunName,
    persona: Annotated[str, typer.Option(metavar="P")],
    turn: Annotated[int, typer.Option(metavar="N", help="The probe, or an audit's finding.")],
    out: Annotated[
        Path, typer.Option("-o", "--output", metavar="SUITE.yaml", help="The suite to add it to.")
    ],
    ask: Annotated[str, typer.Option(help="For an audit: the question to ask.")] = "",
    answer: Annotated[str, typer.Option(help="For an audit: its answer, as the user said it.")] = "",
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Add the journey behind a probe, or behind an audit's finding, to a suite."""
    from fadeline.app.catalogue import _
    from fadeline.engine.saving import save_journey

    journey = save_journey(open_config(config), run, persona, turn, out, ask, answer)
    print(_("Added a journey of {turns:turn} to {file}.", turns=len(journey.steps), file=out))


def _log(
    file: Path,
    user: str | None,
    time: str | None,
    others: list[str] | None,
    dates: Literal["day-first", "month-first"] | None,
    sheet: str | None,
    encoding: str | None,
    terms: list[str] | None,
    terms_file: Path | None,
    keep_personal: bool,
) -> "LogFile":
    from fadeline.scenarios.logs.conversations import LogFile
    from fadeline.scenarios.textfile import read_text

    if keep_personal and (terms or terms_file):
        raise typer.BadParameter("--keep-personal replaces nothing, so it takes no terms.")
    fields = dict(named_pairs(others, "--field", "text=Utterance")) | {
        k: v for k, v in (("user", user), ("time", time)) if v
    }
    listed = [*(terms or ()), *(read_text(terms_file).splitlines() if terms_file else ())]
    return LogFile(
        file, fields, None if dates is None else dates == "day-first", encoding, sheet, listed, keep_personal
    )
