"""A comparison as Markdown, for a CI job's summary or a pull request."""

import re
from collections.abc import Iterable, Sequence

from fadeline.app.catalogue import _, catalogue
from fadeline.app.comparison import cell_table, exchange_lines, remarks
from fadeline.app.terminal.output import plain
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Identity
from fadeline.warehouse.browse.exchanges import Exchange
from fadeline.warehouse.records import run_label

_MARKUP = re.compile(r"[\\*_\[\]<>|~&$@#`]")
_COMMAND = re.compile(r"(`(?:fadeline|gate:) [\w .:-]+`)")


def as_markdown(result: Comparison, exchanges: Sequence[Exchange] = ()) -> str:
    runs = _("Candidate: {candidate}.", candidate=_run(result.candidate))
    if result.baseline:
        runs = _(
            "Candidate: {candidate}. Baseline: {baseline}.",
            candidate=_run(result.candidate),
            baseline=_run(result.baseline),
        )
    flagged = [cell for cell in result.cells if result.standing(cell) in ("regressed", "in doubt", "watch")]
    blocks = [
        f"## Fadeline: {catalogue().name('verdict', result.verdict)}",
        _text(result.sentence),
        runs,
        _table(result, sorted(flagged, key=lambda cell: (not cell.regressed, -cell.worsening))),
        f"**{catalogue().text('heading.exchanges')}**" * bool(exchanges),
        *(_exchange(result, exchange) for exchange in exchanges),
        *(_list(title, lines) for title, lines in remarks(result).items()),
    ]
    if result.cells:
        blocks.append(
            f"<details><summary>{_('All cells')}</summary>\n\n{_table(result, list(result.cells))}\n\n</details>"
        )
    return "\n\n".join(filter(None, blocks)) + "\n"


def _text(text: str) -> str:
    """Names and settings come from users, and must stay text; only our own commands are set as code."""
    parts = _COMMAND.split(plain(" ".join(text.split())))
    return "".join(part if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in enumerate(parts))


def _exchange(result: Comparison, exchange: Exchange) -> str:
    """In a code block, where nothing links, loads or mentions anyone. No line can end it: each begins with a label."""
    probe = exchange.probe
    where = catalogue().text(
        "exchange.where", place=result.at(exchange.place), persona=probe.persona, turn=probe.turn
    )
    lines = (f"{label + ':':<10}{plain(line)}" for label, line in exchange_lines(exchange).items())
    return "\n".join([f"{_text(where)}:", "", "```text", *lines, "```"])


def _run(run: Identity) -> str:
    name = run.run if run.filed else _("run {run}", run=run.run)
    return _text(
        _("{agent} on {suite} ({run})", agent=run_label(run.agent, run.version), suite=run.suite, run=name)
    )


def _list(title: str, items: Iterable[str]) -> str:
    return "\n".join([f"**{title}**", "", *(f"- {_text(item)}" for item in items)])


def _table(result: Comparison, cells: list[Cell]) -> str:
    figures = ("difference_interval", "gate_p", "ks", "ks_p", "coverage", "doubtful")
    columns, entries = cell_table(result, cells, figures)
    rows = [[column.title for column in columns], ["---:" if column.numeric else "---" for column in columns]]
    rows += [[f"**{e.text}**" if e.tone == "bad" else _text(e.text) for e in row] for row in entries]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows) if cells else ""
