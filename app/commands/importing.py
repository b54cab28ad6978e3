"""Commands that make a suite from a benchmark's file, or from a spreadsheet."""

from contextlib import suppress
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from fadeline.app.commands.options import AsJson, ConfigFile, LocaleOption, open_config

if TYPE_CHECKING:
    from fadeline.scenarios.importers.convert import Import, Reader

commands = typer.Typer()
sources = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
commands.add_typer(
    sources, name="import", help="Make a suite from production logs, a benchmark, or a spreadsheet of facts."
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
Dates = Annotated[
    Literal["day-first", "month-first"] | None,
    typer.Option(help="How to read 01/02/2026, where no other date settles it."),
]
SheetName = Annotated[str | None, typer.Option(metavar="NAME", help="The sheet of a workbook.")]
Encoding = Annotated[
    str | None, typer.Option(metavar="NAME", help="A text file's encoding, such as gbk. Default: detected.")
]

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
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    from fadeline.scenarios.importers.convert import Import

    _choose_language(locale, config)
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
    dates: Dates = None,
    sheet: SheetName = None,
    column: Annotated[
        list[str] | None, typer.Option(metavar="COLUMN=HEADING", help="A heading of your own. Repeatable.")
    ] = None,
    encoding: Encoding = None,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """From a CSV or xlsx file with the columns persona, date, said, fact, value and question."""
    from functools import partial

    from fadeline.scenarios.importers.convert import Import
    from fadeline.scenarios.importers.facts import read_facts
    from fadeline.scenarios.importers.table import Layout

    _choose_language(locale, config)
    headings = named_pairs(column, "--column", "said=Transcript")
    layout = Layout(sheet, None if dates is None else dates == "day-first", headings, encoding)
    _convert(partial(read_facts, layout=layout), Import(file, out, ask, every, personas, name), as_json)


def named_pairs(given: list[str] | None, option: str, example: str) -> tuple[tuple[str, str], ...]:
    pairs = [each.partition("=") for each in given or ()]
    if not all(name for _, _, name in pairs):
        raise typer.BadParameter(f"write it with an equals sign, such as {example}", param_hint=option)
    return tuple((key.strip().lower(), name) for key, _, name in pairs)


def _choose_language(locale: Literal["en", "zh"] | None, config: Path | None) -> None:
    """These imports need nothing else from a config, so a broken one does not stop them."""
    from fadeline.app.catalogue import usually_read_in
    from fadeline.scenarios.errors import FadelineError

    usually_read_in(lambda: locale)
    with suppress(FadelineError):
        open_config(config)


def _convert(read: "Reader", order: "Import", as_json: bool, credit: str = "") -> None:
    from fadeline.app.terminal.imports import print_import
    from fadeline.scenarios.importers.convert import convert

    print_import(convert(read, order, credit), order.output, as_json=as_json)
