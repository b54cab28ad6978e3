"""Commands that write the PDF and run the scheduler."""

from pathlib import Path
from typing import Annotated

import typer

from fadeline.app.commands.options import ConfigFile, RunName, open_config

commands = typer.Typer()


@commands.command()
def report(
    baseline: RunName,
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write it.")],
    candidate: Annotated[str | None, typer.Argument(help="A run to compare with the first.")] = None,
    config: ConfigFile = None,
) -> None:
    """Write the PDF of a run, or of a comparison. It exits 0 whatever the verdict."""
    from fadeline.app.report.build import build_report
    from fadeline.app.terminal.output import write_file

    write_file(output, build_report(open_config(config), baseline, candidate))
    print(f"Wrote {output}")


@commands.command()
def scheduler(config: ConfigFile = None) -> None:
    """Run the scheduler alone, until Ctrl-C. Runs that it has started carry on without it."""
    import signal
    import time
    from contextlib import suppress

    from fadeline.app.scheduling import scheduler_running
    from fadeline.engine.scheduling.outlook import list_schedules
    from fadeline.scenarios.errors import FadelineError

    project = open_config(config)
    schedules = list_schedules(project)
    if schedules and all(schedule.problem for schedule in schedules):
        raise FadelineError("\n".join(schedule.problem for schedule in schedules))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with suppress(KeyboardInterrupt), scheduler_running(project, None):
        while True:
            time.sleep(3600)
