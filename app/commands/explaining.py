"""The command that shrinks a failed probe to a minimal journey."""

import os
import re
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from fadeline.app.commands.options import AsJson, ConfigFile, Exit, LocaleOption, RunName, open_config

if TYPE_CHECKING:
    from fadeline.warehouse.explanations import Explanation

commands = typer.Typer()


@commands.command()
def explain(
    run: RunName,
    persona: Annotated[str, typer.Option(metavar="P", help="The persona whose probe failed.")],
    about: Annotated[
        str | None, typer.Option(metavar="FACT", help="Take the latest failed probe about this fact.")
    ] = None,
    turn: Annotated[int | None, typer.Option(min=1, metavar="N", help="Take the probe at this turn.")] = None,
    out: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="SUITE.yaml", help="Write the minimal suite here."),
    ] = None,
    max_calls: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="The most calls to make. Default: 40 journeys' worth, and at least 3,000.",
        ),
    ] = None,
    as_json: AsJson = False,
    locale: LocaleOption = None,
    config: ConfigFile = None,
) -> None:
    """Shrink a failed probe to a minimal journey, and say what causes the failure."""
    import asyncio
    from dataclasses import asdict

    from fadeline.app.catalogue import say
    from fadeline.app.terminal import output
    from fadeline.app.terminal.progress import watching
    from fadeline.engine.explain.explain import Inquiry
    from fadeline.engine.explain.explain import explain as find_cause

    project = open_config(config)
    if out:
        _check_writable(out)
    with watching("trials for an explanation, at most") as watcher:
        found = asyncio.run(find_cause(project, Inquiry(run, persona, about, turn, max_calls), watcher, say))
    written = out if found.suite else None
    if written and found.suite:
        output.write_file(written, found.suite.encode())
    if as_json:
        output.print_json(asdict(found) | {"file": written})
    else:
        print(output.plain("\n".join(_lines(found, written))))
    raise typer.Exit(Exit.OK if found.cause else Exit.INCOMPLETE)


def _check_writable(out: Path) -> None:
    """Before the trials are paid for. Only an earlier explanation is written over."""
    from fadeline.engine.explain.explain import SUITE_PREFIX

    folder = next(parent for parent in out.absolute().parents if parent.exists())
    if out.is_dir() or not folder.is_dir() or not os.access(out if out.exists() else folder, os.W_OK):
        raise typer.BadParameter(f"{out} cannot be written.", param_hint="-o")
    held = out.read_bytes().strip() if out.is_file() else b""
    if held and not re.match(rf'name: ["\']?{SUITE_PREFIX}'.encode(), held):
        raise typer.BadParameter(
            f"{out} exists, and explain did not write it. Choose another name.", param_hint="-o"
        )


def _lines(found: "Explanation", written: Path | None) -> list[str]:
    from fadeline.app import labels

    about = f" about {found.fact}" if found.fact else ""
    lines = [f"The probe{about} at turn {found.turn} of {found.persona} was judged {found.outcome}.", ""]
    lines += [found.finding, *found.notes, ""]
    if found.suite:
        test = f"Wrote {written}. As a regression test: fadeline run AGENT --suite {shlex.quote(str(written))} --gate"
        lines += [labels.suite_found(found), test if written else "Give -o FILE to write it."]
    return [*lines, labels.effort(found)]
