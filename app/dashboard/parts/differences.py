"""The tables and the map of a comparison."""

from dataclasses import replace
from functools import partial

from fadeline.app import labels, palette
from fadeline.app.catalogue import _, capital, metric_label, word
from fadeline.app.comparison import Grid, cell_table, place_name
from fadeline.app.dashboard import address, markup
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.parts.gated import at_fault, is_missed
from fadeline.app.dashboard.widgets.plots import Square
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.app.figures import (
    counted,
    exact_percent,
    milliseconds,
    p_value,
    percent,
    points,
    signed_interval,
    signed_points,
)
from fadeline.app.tables import Row
from fadeline.judges.metrics import LATENCY
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Place
from fadeline.warehouse.analysis.summary import Summary

DARKEST_AT = 0.4  # the difference from which a square gets no darker

_MARKS = {"regressed": "▼ ", "in doubt": "? ", "watch": "▽ ", "too few": "○ "}


def headline_tiles(result: Comparison, candidate: Summary) -> list[Tile]:
    if result.detectable_drop is not None:
        where = where_is(result, result.detectable_at) if result.detectable_at else ""
    elif result.nothing_to_lose:
        where = _("The baseline is too low to fall by much")
    else:
        where = _("Not even a total loss would be caught")
    drop = "–" if result.detectable_drop is None else points(result.detectable_drop)
    waiting = (
        _("{count:,} to review", count=len(result.to_review))
        if result.to_review
        else _("Of the probes scored")
    )
    return [
        *_worst_tiles(result),
        Tile(_("Detectable drop"), drop, where, TIPS["detectable"]),
        Tile(_("Personas"), f"{result.personas:,}", _("Scored in both runs"), TIPS["personas"]),
        Tile(_("Coverage"), percent(candidate.coverage), _matched(result, candidate), TIPS["coverage"]),
        Tile(_("Doubtful"), percent(result.doubtful), waiting, TIPS["doubtful"]),
    ]


def where_is(result: Comparison, place: Place | Cell) -> str:
    return capital(place_name(result, place))


def _worst_tiles(result: Comparison) -> list[Tile]:
    if not (worst := at_fault(result) or result.worst):
        return []
    title = partial(Tile, _("Worst checkpoint"), detail=where_is(result, worst), tip=TIPS["worst"])
    spell = milliseconds if worst.metric == LATENCY else exact_percent
    for floor in result.floors:
        if Place(floor.metric, floor.checkpoint) == worst and is_missed(floor):
            standing = word("standing", result.floor_standing(floor))
            return [title(spell(floor.value or 0)), Tile(_("Limit"), spell(floor.limit), standing)]
    for timed in result.latency:
        if Place(LATENCY, timed.checkpoint) == worst:
            return [title(f"{spell(timed.baseline_ms)} → {spell(timed.candidate_ms)}")]
    if not (cell := result.cell(worst.metric, worst.checkpoint)):
        return [title(metric_label(worst.metric))]
    change = _("From {before} to {after}", before=percent(cell.baseline), after=percent(cell.candidate))
    return [
        title(_("{difference} points", difference=signed_points(cell.difference))),
        Tile(_("Its 95% interval"), signed_interval(cell), change, TIPS["interval"]),
    ]


def _matched(result: Comparison, candidate: Summary) -> str:
    """A checkpoint that one run never reached has a gap, and no cell."""
    least = min([part.coverage for part in result.cells] + [gap.coverage for gap in result.gaps], default=0)
    if least < 1:
        return _("Only {share} matched at the worst checkpoint", share=percent(least))
    if candidate.coverage < 1 or result.unplayed:
        return _("{scored:,} of {all:probe}", scored=candidate.probes_scored, all=candidate.probes)
    return _("Every probe matched")


def show_map(result: Comparison, chosen: Cell | None) -> None:
    checkpoints = sorted({cell.checkpoint for cell in result.cells} | {gap.checkpoint for gap in result.gaps})
    rows: dict[str, list[Square | None]] = {}
    for cell in result.cells:
        strength = 0.07 + 0.5 * min(abs(cell.worsening) / DARKEST_AT, 1)
        moved = round(cell.worsening, 3)
        colour = palette.tint(palette.BAD if moved > 0 else palette.GOOD, strength) if moved else palette.WASH
        mark = _MARKS.get(result.standing(cell), "")
        title = _(
            "{place}: from {before} to {after}",
            place=where_is(result, cell),
            before=percent(cell.baseline),
            after=percent(cell.candidate),
        )
        square = Square(mark + signed_points(cell.difference), colour, title, _link(cell), cell == chosen)
        rows.setdefault(cell.metric, [None] * len(checkpoints))[checkpoints.index(cell.checkpoint)] = square
    markup.draw(
        "basics.heat",
        word("heading", result.axis),
        checkpoints,
        [(metric_label(name), squares) for name, squares in rows.items()],
        _(
            "Orange is worse, green is better. ▼ regressed; ▽ beyond its tolerance, but perhaps by chance;"
            " ? turns on doubtful probes; ○ too few probes."
        ),
    )


def show_cells(result: Comparison, chosen: Cell | None) -> None:
    figures = ("difference", "interval", "ks", "ks_p", "gate_p", "matched", "doubtful")
    columns, rows = cell_table(result, result.cells, figures)
    for row, cell in zip(rows, result.cells, strict=True):
        row[0] = replace(row[0], link=_link(cell))
    show_grid("comparison", (columns, rows), result.cells.index(chosen) if chosen else None)


def show_grid(name: str, grid: Grid, chosen: int | None = None) -> None:
    columns = [
        replace(column, tip=TIPS.get("mean" if column.tip == "baseline" else column.tip, ""))
        for column in grid[0]
    ]
    rows = [[*row[:-1], replace(row[-1], text=capital(row[-1].text))] for row in grid[1]]
    show_table(name, columns, rows, chosen=chosen)


def show_settings(result: Comparison) -> None:
    rows: list[Row] = [
        [change.setting, labels.setting(change.baseline), labels.setting(change.candidate)]
        for change in result.changed_settings
    ]
    others = {
        _("the suite"): result.suite_changed,
        _("the simulator"): result.simulator_changed,
        _("the judge"): result.judge_changed,
    }
    if rows:
        show_table("settings", [_("Setting"), _("Baseline"), _("Candidate")], rows)
    else:
        markup.draw("basics.quiet", _("None of the agent's recorded settings changed."))
    if changed := [name for name, differs in others.items() if differs]:
        markup.notice(_("Also changed: {parts:list}.", parts=changed), "doubt")
    else:
        markup.draw("basics.quiet", _("The suite, the simulator and the judge are the same in both runs."))


def cell_figures(cell: Cell) -> str:
    return f"{counted(cell.personas, 'persona')} · KS {cell.ks_statistic:.2f}, p {p_value(cell.ks_p)}"


def _link(cell: Cell) -> str:
    return address.changed("compare", metric=cell.metric, checkpoint=cell.checkpoint, page=None, flipped=None)
