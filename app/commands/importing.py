"""Commands that make a suite from a benchmark's file, or from a spreadsheet."""

from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fadeline.app.commands.options import AsJson, ConfigFile

if TYPE_CHECKING:
    from fadeline.scenarios.importers.convert import Import, Reader

commands = typer.Typer()
sources = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
commands.add_typer(
    sources, name="import", help="Make a suite from a benchmark, or from a spreadsheet of facts."
)

Source = Annotated[Path, typer.Argument(metavar="FILE", help="The file to read.")]
Output = Annotated[Path, typer.Option("-o", "--output", metavar="SUITE.yaml", help="The suite to write.")]
Ask = Annotated[
    Literal["once", "repeat"],
    typer.Option(help="Ask each question once at the end, or at every checkpoint after its evidence."),
]
Every = Annotated[
    int | None,
    typer.Option(min=1, metavar="N", help="Sessions between checkpoints. Default: a fifth of them."),
]
Personas = Annotated[int | None, typer.Option(min=1, metavar="N", help="Only the first N.")]
Name = Annotated[str, typer.Option(help="The suite's name. Default: that of its file.", show_default=False)]


# Each benchmark: what its command does, and the credit that its suites carry.
_BENCHMARKS = {
    "locomo": (
        "From LoCoMo's JSON file: one persona for each conversation.",
        "LoCoMo is by Maharana et al., under CC BY-NC 4.0.",
    ),
    "longmemeval": (
        "From one of LongMemEval's JSON files: one persona for each question.",
        "LongMemEval is by Wu et al., under the MIT licence.",
    ),
}


def benchmark(
    context: typer.Context,
    file: Source,
    out: Output,
    ask: Ask = "once",
    every: Every = None,
    personas: Personas = None,
    name: Name = "",
    as_json: AsJson = False,
    config: ConfigFile = None,
) -> None:
    from fadeline.scenarios.importers.convert import Import

    source = str(context.info_name)
    read = resolve_name(f"fadeline.scenarios.importers.{source}:read_{source}")
    _convert(read, Import(file, out, ask, every, personas, name), as_json, _BENCHMARKS[source][1])


for _name, (_help, _) in _BENCHMARKS.items():
    sources.command(_name, help=_help)(benchmark)


@sources.command()
def facts(
    file: Source,
    out: Output,
    ask: Ask = "once",
    every: Every = None,
    personas: Personas = None,
    name: Name = "",
    dates: Annotated[
        Literal["day-first", "month-first"] | None,
        typer.Option(help="How to read 01/02/2026, where no other date settles it."),
    ] = None,
    sheet: Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=HEADING", help="A heading of your own. Repeatable.")
    ] = None,
    encoding: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A CSV file's encoding, such as gbk. Default: detected."),
    ] = None,
    as_json: AsJson = False,
    config: ConfigFile = None,
) -> None:
    """From a CSV or xlsx file with the columns persona, date, said, fact, value and question."""
    from functools import partial

    from fadeline.scenarios.importers.convert import Import
    from fadeline.scenarios.importers.facts import read_facts
    from fadeline.scenarios.importers.table import Layout

    pairs = [given.partition("=") for given in column or ()]
    if not all(heading for _, _, heading in pairs):
        raise typer.BadParameter("write it as COLUMN=HEADING, such as said=Transcript", param_hint="--column")
    headings = tuple((key.strip().lower(), heading) for key, _, heading in pairs)
    layout = Layout(sheet, None if dates is None else dates == "day-first", headings, encoding)
    _convert(partial(read_facts, layout=layout), Import(file, out, ask, every, personas, name), as_json)


def _convert(read: "Reader", order: "Import", as_json: bool, credit: str = "") -> None:
    import shlex
    from dataclasses import asdict

    from fadeline.app.catalogue import catalogue
    from fadeline.app.figures import counted
    from fadeline.app.terminal.output import plain, print_json
    from fadeline.scenarios.importers.convert import convert

    report = convert(read, order, credit)
    if as_json:
        print_json({"suite": order.output} | asdict(report))
        return
    made = (
        counted(report.personas, "persona"),
        counted(report.sessions, "session"),
        counted(report.turns, "turn"),
    )
    after = catalogue().text(
        "checkpoints", axis="session", count=len(report.checkpoints), numbers=report.checkpoints
    )
    lines = [
        f"Wrote {order.output}: {', '.join(made)} and {counted(report.questions, 'question')}.",
        f"{counted(report.probes, 'probe')}, after {after}.",
    ]
    if report.encoding:
        sure = report.encoding.startswith(("utf", "ascii"))
        lines.append(
            f"Read as {report.encoding}." + " If any letters look wrong, give --encoding." * (not sure)
        )
    if report.categories:
        lines.append(
            f"Categories: {', '.join(f'{name} {count:,}' for name, count in report.categories.items())}."
        )
    if report.workarounds:
        lines.append("\nWorked around:")
    for found in report.workarounds:
        examples = "; ".join([*found.examples, *["…"] * (found.count > len(found.examples) > 0)])
        lines.append(f"  {found.what}: {found.count:,}" + (f" ({examples})" if examples else ""))
    lines.append(f"\nNext: fadeline run AGENT --suite {shlex.quote(str(order.output))}")
    print(plain("\n".join(lines)))
