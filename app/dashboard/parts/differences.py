"""The tables and the map of a comparison."""

from fadeline.app import palette
from fadeline.app.dashboard import address, markup, words
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.parts.plots import Square
from fadeline.app.dashboard.parts.tables import Column, Entry, Row, show_table
from fadeline.app.figures import p_value, signed_points
from fadeline.judges.metrics import LATENCY, metric
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Floor, Place
from fadeline.warehouse.analysis.phrases import counted, percent, points

DARKEST_AT = 0.4  # the difference from which a square gets no darker


def place_name(result: Comparison, place: Place | Cell) -> str:
    return f"{metric(place.metric).label} at {result.axis} {place.checkpoint}"


def headline_tiles(result: Comparison) -> list[Tile]:
    tiles = []
    if result.worst:
        cell = result.cell(result.worst.metric, result.worst.checkpoint)
        value = f"{signed_points(cell.difference)} points" if cell else metric(result.worst.metric).label
        tiles.append(Tile("Worst checkpoint", value, place_name(result, result.worst), TIPS["worst"]))
        if cell:
            interval = f"{signed_points(cell.low)} to {signed_points(cell.high)}"
            tiles.append(
                Tile(
                    "Its 95% interval",
                    interval,
                    f"From {percent(cell.baseline)} to {percent(cell.candidate)}",
                    TIPS["interval"],
                )
            )
    drop = "–" if result.detectable_drop is None else points(result.detectable_drop)
    where = place_name(result, result.detectable_at) if result.detectable_at else ""
    if result.detectable_drop is None:
        where = "Not even a total loss would be caught"
    tiles.append(Tile("Detectable drop", drop, where, TIPS["detectable"]))
    least = min((cell.coverage for cell in result.cells), default=None)
    covered = (
        "" if least is None else "Every probe matched" if least == 1 else f"Coverage from {percent(least)}"
    )
    return [*tiles, Tile("Personas", f"{result.personas:,}", covered, TIPS["personas"])]


def show_map(result: Comparison, chosen: Cell) -> None:
    checkpoints = sorted({cell.checkpoint for cell in result.cells})
    rows: dict[str, list[Square | None]] = {}
    for cell in result.cells:
        strength = 0.07 + 0.5 * min(abs(cell.worsening) / DARKEST_AT, 1)
        moved = round(cell.worsening, 3)
        colour = palette.tint(palette.BAD if moved > 0 else palette.GOOD, strength) if moved else palette.WASH
        mark = "▼ " if cell.regressed else "▽ " if _is_watched(result, cell) else ""
        title = f"{place_name(result, cell)}: from {percent(cell.baseline)} to {percent(cell.candidate)}"
        square = Square(mark + signed_points(cell.difference), colour, title, _link(cell), cell == chosen)
        rows.setdefault(cell.metric, [None] * len(checkpoints))[checkpoints.index(cell.checkpoint)] = square
    markup.draw(
        "basics.heat",
        result.axis.capitalize(),
        checkpoints,
        [(metric(name).label, squares) for name, squares in rows.items()],
        "Orange is worse, green is better. ▼ regressed; ▽ beyond its tolerance, but perhaps by chance.",
    )


def show_cells(result: Comparison, chosen: Cell) -> None:
    columns: list[Column | str] = [
        "Metric",
        Column(result.axis.capitalize(), numeric=True),
        Column("Baseline", TIPS["mean"], True),
        Column("Candidate", numeric=True),
        Column("Points", TIPS["difference"], True),
        Column("95% interval", TIPS["interval"], True),
        Column("KS", TIPS["ks"], True),
        Column("KS p", TIPS["ks_p"], True),
        Column("Gate p", TIPS["gate_p"], True),
        Column("Probes", TIPS["matched"], True),
        "Gate",
    ]
    rows: list[Row] = [
        [
            Entry(metric(cell.metric).label, _link(cell)),
            str(cell.checkpoint),
            Entry(percent(cell.baseline), number=cell.baseline),
            Entry(percent(cell.candidate), number=cell.candidate),
            Entry(signed_points(cell.difference), number=cell.difference * 100),
            f"{signed_points(cell.low)} to {signed_points(cell.high)}",
            Entry(f"{cell.ks_statistic:.2f}", number=cell.ks_statistic),
            Entry(p_value(cell.ks_p), number=cell.ks_p),
            Entry(p_value(cell.p_adjusted), number=cell.p_adjusted) if cell.gated else "",
            f"{cell.matched:,}" + (f" ({percent(cell.coverage)})" if cell.coverage < 1 else ""),
            _standing(cell.regressed, cell.gated, _is_watched(result, cell)),
        ]
        for cell in result.cells
    ]
    show_table("comparison", columns, rows, chosen=result.cells.index(chosen))


def show_latency(result: Comparison) -> None:
    columns = [
        Column(result.axis.capitalize()),
        Column("Baseline", numeric=True),
        Column("Candidate", numeric=True),
        Column("Gate"),
    ]
    rows: list[Row] = [
        [
            str(cell.checkpoint),
            *(Entry(words.milliseconds(ms), number=ms) for ms in (cell.baseline_ms, cell.candidate_ms)),
            _standing(cell.regressed, cell.gated),
        ]
        for cell in result.latency
    ]
    show_table("latency", columns, rows)


def show_floors(result: Comparison) -> None:
    def figure(floor: Floor, value: float | None) -> str:
        return (
            words.milliseconds(value) if floor.metric == LATENCY and value is not None else words.share(value)
        )

    rows: list[Row] = [
        [
            place_name(result, Place(floor.metric, floor.checkpoint)),
            f"{'At most' if floor.ceiling else 'At least'} {figure(floor, floor.limit)}",
            figure(floor, floor.value),
            Entry("Broken", tone="bad")
            if floor.broken
            else "Not measured"
            if floor.value is None
            else "Held",
        ]
        for floor in result.floors
    ]
    show_table("floors", ["Where", "Limit", "Candidate", "Gate"], rows)


def show_settings(result: Comparison) -> None:
    rows: list[Row] = [
        [words.fact(change.setting), words.setting(change.baseline), words.setting(change.candidate)]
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


def _is_watched(result: Comparison, cell: Cell) -> bool:
    return Place(cell.metric, cell.checkpoint) in result.watch


def _standing(regressed: bool, gated: bool, watched: bool = False) -> Entry:
    if regressed or watched:
        return Entry("Regressed", tone="bad") if regressed else Entry("Watch", tone="doubt")
    return Entry("" if gated else "Not gated")
