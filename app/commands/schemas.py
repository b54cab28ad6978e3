"""The command that describes suite files to editors, and a suite's tools to an agent's owner."""

from typing import Annotated

import typer

from fadeline.app.commands.options import AsJson, ConfigFile, open_config

commands = typer.Typer()


@commands.command()
def schema(
    tools: Annotated[
        str | None, typer.Option("--tools", metavar="SUITE", help="Print this suite's tools instead.")
    ] = None,
    as_json: AsJson = True,
    config: ConfigFile = None,
) -> None:
    """Print the JSON Schema of suite files, for an editor."""
    from fadeline.app.terminal.output import print_json

    if tools is None:
        from fadeline.scenarios.files.schema import suite_schema

        print_json(suite_schema())
        return
    from fadeline.scenarios.files.load import SuiteChoice, load_suite

    suite = load_suite(SuiteChoice(tools), open_config(config).folder)
    offered = {tool.name: tool for journey in suite.journeys for step in journey.steps for tool in step.tools}
    print_json(
        [
            {"name": tool.name, "description": tool.description, "parameters": tool.schema}
            for tool in offered.values()
        ]
    )
