"""The command that has a model draft a suite."""

from pathlib import Path
from typing import Annotated

import typer

from fadeline.app.commands.options import ConfigFile, Exit, LanguageOption, open_config

commands = typer.Typer()


@commands.command()
def draft(
    description: Annotated[str, typer.Argument(help="What your product is, and who uses it for what.")],
    out: Annotated[Path, typer.Option("-o", "--output", metavar="SUITE.yaml", help="The suite to write.")],
    personas: Annotated[int, typer.Option(min=1, max=500, metavar="N", help="One model call each.")] = 20,
    sessions: Annotated[int, typer.Option(min=2, max=100, metavar="N")] = 8,
    language: LanguageOption = None,
    config: ConfigFile = None,
) -> None:
    """Have models.persona turn a description of your product into a suite file."""
    import asyncio

    from fadeline.app.figures import counted
    from fadeline.app.terminal import output
    from fadeline.engine.simulator.drafting import draft_journeys
    from fadeline.engine.simulator.families import family_warnings
    from fadeline.scenarios.errors import FadelineError, Incomplete
    from fadeline.scenarios.files.writer import write_suite
    from fadeline.scenarios.journey import Suite

    project = open_config(config)
    if out.exists():
        raise FadelineError(f"{out} exists already, and may hold your edits. Give -o another name.")
    for warning in family_warnings(project, None):
        output.note(warning)
    drafted = asyncio.run(draft_journeys(project, description, personas, sessions, language or "en"))
    for problem in drafted.problems:
        output.note(problem)
    if not drafted.journeys:
        raise Incomplete("The model gave no usable persona, so nothing was written.")
    suite = Suite(out.stem, drafted.journeys, language or "en")
    write_suite(suite, out, f"Drafted by a model for: {description}")
    print(
        f"Wrote {out}, with {counted(len(drafted.journeys), 'persona')}. Read it, and edit what no user would say."
    )
    raise typer.Exit(Exit.INCOMPLETE if drafted.problems else Exit.OK)
