"""The tables and the map of a comparison."""

from dataclasses import replace

from fadeline.app import labels, palette
from fadeline.app.catalogue import metric_label
from fadeline.app.comparison import Grid, cell_table, place_name
from fadeline.app.dashboard import address, markup
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.widgets.plots import Square
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.app.figures import (
    counted,
    p_value,
    percent,
    points,
    signed_interval,
    signed_points,
)
from fadeline.app.tables import Row
from fadeline.warehouse.analysis.comparison import Cell, Comparison

DARKEST_AT = 0.4  # the difference from which a square gets no darker

_MARKS = {"regressed": "▼ ", "in doubt": "? ", "watch": "▽ "}


def headline_tiles(result: Comparison) -> list[Tile]:
    tiles = []
    if result.worst:
        cell = result.cell(result.worst.metric, result.worst.checkpoint)
        value = f"{signed_points(cell.difference)} points" if cell else metric_label(result.worst.metric)
        tiles.append(
            Tile("Worst checkpoint", value, place_name(result, result.worst).capitalize(), TIPS["worst"])
        )
        if cell:
            tiles.append(
                Tile(
                    "Its 95% interval",
                    signed_interval(cell),
                    f"From {percent(cell.baseline)} to {percent(cell.candidate)}",
                    TIPS["interval"],
                )
            )
    drop = "–" if result.detectable_drop is None else points(result.detectable_drop)
    where = place_name(result, result.detectable_at).capitalize() if result.detectable_at else ""
    if result.detectable_drop is None:
        where = "Not even a total loss would be caught"
    tiles.append(Tile("Detectable drop", drop, where, TIPS["detectable"]))
    least = min((cell.coverage for cell in result.cells), default=None)
    covered = (
        "" if least is None else "Every probe matched" if least == 1 else f"Coverage from {percent(least)}"
    )
    waiting = f"{len(result.to_review):,} to review" if result.to_review else "Of the probes scored"
    return [
        *tiles,
        Tile("Personas", f"{result.personas:,}", covered, TIPS["personas"]),
        Tile("Doubtful", percent(result.doubtful), waiting, TIPS["doubtful"]),
    ]


def show_map(result: Comparison, chosen: Cell) -> None:
    checkpoints = sorted({cell.checkpoint for cell in result.cells})
    rows: dict[str, list[Square | None]] = {}
    for cell in result.cells:
        strength = 0.07 + 0.5 * min(abs(cell.worsening) / DARKEST_AT, 1)
        moved = round(cell.worsening, 3)
        colour = palette.tint(palette.BAD if moved > 0 else palette.GOOD, strength) if moved else palette.WASH
        mark = _MARKS.get(result.standing(cell), "")
        title = f"{place_name(result, cell).capitalize()}: from {percent(cell.baseline)} to {percent(cell.candidate)}"
        square = Square(mark + signed_points(cell.difference), colour, title, _link(cell), cell == chosen)
        rows.setdefault(cell.metric, [None] * len(checkpoints))[checkpoints.index(cell.checkpoint)] = square
    markup.draw(
        "basics.heat",
        result.axis.capitalize(),
        checkpoints,
        [(metric_label(name), squares) for name, squares in rows.items()],
        "Orange is worse, green is better. ▼ regressed; ▽ beyond its tolerance, but perhaps by chance;"
        " ? turns on doubtful probes.",
    )


def show_cells(result: Comparison, chosen: Cell) -> None:
    figures = ("difference", "interval", "ks", "ks_p", "gate_p", "matched", "doubtful")
    columns, rows = cell_table(result, result.cells, figures)
    for row, cell in zip(rows, result.cells, strict=True):
        row[0] = replace(row[0], link=_link(cell))
    show_grid("comparison", (columns, rows), result.cells.index(chosen))


def show_grid(name: str, grid: Grid, chosen: int | None = None) -> None:
    columns = [
        replace(column, tip=TIPS.get("mean" if column.tip == "baseline" else column.tip, ""))
        for column in grid[0]
    ]
    rows = [[*row[:-1], replace(row[-1], text=row[-1].text.capitalize())] for row in grid[1]]
    show_table(name, columns, rows, chosen=chosen)


def show_settings(result: Comparison) -> None:
    rows: list[Row] = [
        [change.setting, labels.setting(change.baseline), labels.setting(change.candidate)]
        for change in result.changed_settings
    ]
    others = {
        "suite": result.suite_changed,
        "simulator": result.simulator_changed,
        "judge": result.judge_changed,
    }
    if rows:
        show_table("settings", ["Setting", "Baseline", "Candidate"], rows)
    else:
        markup.draw("basics.quiet", "None of the agent's recorded settings changed.")
    if changed := [name for name, differs in others.items() if differs]:
        markup.notice(f"Also changed: the {' and the '.join(changed)}.", "doubt")
    else:
        markup.draw("basics.quiet", "The suite, the simulator and the judge are the same in both runs.")


def cell_figures(cell: Cell) -> str:
    return f"{counted(cell.personas, 'persona')} · KS {cell.ks_statistic:.2f}, p {p_value(cell.ks_p)}"


def _link(cell: Cell) -> str:
    return address.changed("compare", metric=cell.metric, checkpoint=cell.checkpoint, page=None, flipped=None)
