"""The `fadeline` command: gathers the commands, and turns errors into one message and an exit code."""

import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from fadeline.app.commands import (
    data,
    drafting,
    explaining,
    importing,
    judging,
    logs,
    project,
    results,
    running,
    schemas,
    serving,
)
from fadeline.app.commands.options import Exit, chosen
from fadeline.scenarios.errors import FadelineError, Incomplete

cli = typer.Typer(
    help="Measures whether a chat agent with memory gets worse as a user's history grows."
    " Start with `fadeline demo`.\n\n"
    "Exit codes: 0 done or passed; 1 regression; 2 bad usage, config or input; 3 inconclusive or incomplete.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
for group in (
    project,
    running,
    results,
    explaining,
    judging,
    importing,
    logs,
    drafting,
    data,
    schemas,
    serving,
):
    cli.add_typer(group.commands)


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"fadeline {version('fadeline')}")
        raise typer.Exit


@cli.callback()
def _before(
    config: Annotated[Path | None, typer.Option(metavar="FILE", help="The config, for any command.")] = None,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    chosen.config = config


def main() -> None:
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # Under PYTHONUNBUFFERED, Python drops the rest of a write that a signal cuts short.
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", buffering=1, closefd=False)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="replace", **({} if stream.isatty() else {"encoding": "utf-8"}))
    try:
        cli(prog_name="fadeline")
    except Exception as error:
        import traceback

        from fadeline.app.terminal.output import note
        from fadeline.engine.settings.secrets import scrub

        known = isinstance(error, FadelineError)
        note(scrub(f"Error: {error}" if known else traceback.format_exc()))
        # Python's own exit code for a crash is 1, which a pipeline would read as a regression.
        sys.exit(Exit.BAD_INPUT if known and not isinstance(error, Incomplete) else Exit.INCOMPLETE)
