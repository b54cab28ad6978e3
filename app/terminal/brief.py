"""Prints what was lost, one exchange that shows it, and what to do next."""

from rich.table import Table

from fadeline.app.brief import Brief, config_option, next_steps
from fadeline.app.catalogue import _
from fadeline.app.terminal.output import console, plain
from fadeline.engine.settings.config import Config


def print_brief(brief: Brief | None, config: Config) -> None:
    if brief is None:
        return
    for lines in (brief.findings, brief.exchange):
        grid = Table.grid(padding=(0, 2))
        for label, text in lines.items():
            grid.add_row("", label, text)
        console().print(grid, "")
    console().print(_("Next"), style="bold")
    for step in next_steps(brief, config, config_option(config)):
        print(f"  {plain(step).replace('`', '')}")  # unwrapped, so that a command or a link can be copied
    print()
