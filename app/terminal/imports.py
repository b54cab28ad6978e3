"""Prints what an import made, replaced and worked around."""

import shlex
from dataclasses import asdict
from pathlib import Path

from fadeline.app.catalogue import catalogue
from fadeline.app.figures import counted
from fadeline.app.terminal.output import plain, print_json
from fadeline.scenarios.importers.report import ImportReport


def print_import(report: ImportReport, suite: Path, *, as_json: bool) -> None:
    if as_json:
        print_json({"suite": suite} | asdict(report))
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
        f"Wrote {suite}: {', '.join(made)} and {counted(report.questions, 'question')}.",
        f"{counted(report.probes, 'probe')}, after {after}.",
        *remarks(report),
        f"\nNext: fadeline run AGENT --suite {shlex.quote(str(suite))}",
    ]
    print(plain("\n".join(lines)))


def remarks(report: ImportReport) -> list[str]:
    lines = []
    if report.encoding:
        sure = report.encoding.startswith(("utf", "ascii"))
        lines.append(
            f"Read as {report.encoding}." + " If any letters look wrong, give --encoding." * (not sure)
        )
    if report.categories:
        lines.append(
            f"Categories: {', '.join(f'{name} {count:,}' for name, count in report.categories.items())}."
        )
    if report.proposed:
        lines.append(
            f"A model proposed {counted(report.proposed, 'more_probe')} about what users really said."
            " Each is asked only once a person has checked it against its quote, and deleted its `to_confirm` key."
        )
    if report.replaced is not None:
        found = ", ".join(f"{kind} {count:,}" for kind, count in report.replaced.items()) or "none found"
        lines.append(
            f"Personal details replaced: {found}. Names, addresses, birthdays, and numbers that are spelt out"
            " or of other kinds are not caught: list them with --redact."
        )
    if report.workarounds:
        lines.append("\nWorked around:")
    for worked in report.workarounds:
        examples = "; ".join([*worked.examples, *["…"] * (worked.count > len(worked.examples) > 0)])
        lines.append(f"  {worked.what}: {worked.count:,}" + (f" ({examples})" if examples else ""))
    return lines
