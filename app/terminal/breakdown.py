"""Prints a run's results by ability, category and the age of the evidence, and its failures by stage."""

from collections.abc import Sequence

from fadeline.app.breakdown import ability_table, stage_table
from fadeline.app.catalogue import _, catalogue, metric_label
from fadeline.app.comparison import Grid
from fadeline.app.figures import mean_and_interval
from fadeline.app.terminal.output import console, plain, table
from fadeline.scenarios.journey import Axis
from fadeline.warehouse.analysis.breakdown import UNKNOWN_AGE
from fadeline.warehouse.analysis.summary import Breakdown, Part

MOST_ROWS = 12
_PROBES_A_ROW = 5


def print_breakdown(breakdown: Breakdown, axis: Axis) -> None:
    if len({part.label for part in breakdown.abilities}) > 1:
        hits = any(part.retrieval for part in breakdown.abilities)
        legend = _("The share passed; in brackets, retrieval's hit rate") if hits else _("The share passed")
        _print_grid(ability_table(breakdown, axis), legend)
    _print_categories(breakdown, axis)
    if any(part.label != "unknown" for part in breakdown.stages):
        _print_grid(
            stage_table(breakdown, axis), _("The share of the scored probes that failed at each stage")
        )


def _print_grid(grid: Grid, legend: str) -> None:
    made = table(*(column.title for column in grid[0]))
    for row in grid[1]:
        made.add_row(*(plain(entry.text) for entry in row))
    console().print(made)
    console().print(legend + "\n", style="dim")


def _print_categories(breakdown: Breakdown, axis: Axis) -> None:
    """Many or thin categories would only bury the curves, and are left to `--json`."""
    free_answers, rows = breakdown.token_f1 is not None, len(breakdown.categories)
    probes = sum(part.scored for part in breakdown.categories)
    if not (free_answers or 1 < rows <= min(MOST_ROWS, probes / _PROBES_A_ROW)):
        return
    _print_parts(_("Category"), breakdown.categories, free_answers)
    title, ages = (
        (_("Age of the evidence, days"), breakdown.age_days)
        if axis == "session"
        else (_("Age of the evidence, turns"), breakdown.age_turns)
    )
    if len(ages) > 1:
        _print_parts(title, ages, free_answers)
    if free_answers:
        console().print(_("Token F1 over all free answers: {f1:.3f}", f1=breakdown.token_f1) + "\n")


def _print_parts(title: str, parts: Sequence[Part], with_f1: bool) -> None:
    headings = catalogue().text("heading.metric"), _("Mean (95% interval)"), _("Passed")
    made = table(title, *headings, *["Token F1"] * with_f1, left=2)
    for part in parts:
        label = _("unknown") if part.label == UNKNOWN_AGE else catalogue().name("category", part.label)
        passed = _("{done:,} of {total:,}", done=part.passed, total=part.scored)
        passed += _(", {count:,} unscored", count=part.unscored) * bool(part.unscored)
        f1 = "" if part.token_f1 is None else f"{part.token_f1:.3f}"
        made.add_row(label, metric_label(part.metric), mean_and_interval(part), passed, *[f1] * with_f1)
    console().print(made, "")
