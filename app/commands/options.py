"""The options and exit codes that commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from fadeline.engine.settings.config import Config
    from fadeline.warehouse.records import Run
    from fadeline.warehouse.storage.database import Connection


class Exit(IntEnum):
    OK = 0
    REGRESSION = 1
    BAD_INPUT = 2
    INCOMPLETE = 3


VERDICT_EXITS = {"pass": Exit.OK, "regression": Exit.REGRESSION, "inconclusive": Exit.INCOMPLETE}

ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", help="The config. Default: fadeline.yaml, if there is one."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON document.")]
RunName = Annotated[str, typer.Argument(help="A run id, a unique prefix of one, AGENT@VERSION, or AGENT.")]
LanguageOption = Annotated[Literal["en", "zh"] | None, typer.Option(help="The language of the journeys.")]
MarkdownFile = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Append the verdict as Markdown, as to $GITHUB_STEP_SUMMARY."),
]
JUnitFile = Annotated[
    Path | None, typer.Option("--junit", metavar="FILE", help="Write the verdict as JUnit XML.")
]

chosen = SimpleNamespace(config=None, locale=None)
"""Holds a `--config` that was given before the command's name, and any `--locale`."""


def _choose_locale(given: str | None) -> str | None:
    chosen.locale = given or chosen.locale
    return given


LocaleOption = Annotated[
    Literal["en", "zh"] | None,
    typer.Option(callback=_choose_locale, help="The language in which results are written."),
]


def open_config(path: Path | None) -> "Config":
    from fadeline.app.catalogue import usually_read_in
    from fadeline.engine.settings.config import load_config

    config = load_config(path or chosen.config)
    usually_read_in(lambda: chosen.locale or config.form.locale)
    return config


@contextmanager
def stored(project: "Config", name: str, *, write: bool = False) -> Iterator[tuple["Connection", "Run"]]:
    """The warehouse, and the run in it that a person named."""
    from fadeline.app.catalogue import say
    from fadeline.app.terminal import output
    from fadeline.warehouse.runs import find_run, passed_over
    from fadeline.warehouse.store import Warehouse

    warehouse = Warehouse(project.data_dir)
    with warehouse.write() if write else warehouse.read() as db:
        run = find_run(db, name)
        if moved := passed_over(db, name, run):
            output.note(say(moved))
        yield db, run
