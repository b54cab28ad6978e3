"""The tables and the map of a comparison."""

from fadeline.app import labels, palette
from fadeline.app.dashboard import address, markup, words
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.widgets.plots import Square
from fadeline.app.dashboard.widgets.tables import Column, Entry, Row, show_table
from fadeline.app.figures import doubtful, milliseconds, p_value, signed_interval, signed_points
from fadeline.judges.metrics import LATENCY, metric
from fadeline.warehouse.analysis.comparison import (
    Cell,
    Comparison,
    Floor,
    floor_standing,
    place_name,
    standing,
)
from fadeline.warehouse.analysis.phrases import counted, percent, points

DARKEST_AT = 0.4  # the difference from which a square gets no darker

_MARKS = {"regressed": "▼ ", "in doubt": "? ", "watch": "▽ "}
_TONES = {"regressed": "bad", "broken": "bad", "in doubt": "doubt", "watch": "doubt", "too few": "doubt"}


def headline_tiles(result: Comparison) -> list[Tile]:
    tiles = []
    if result.worst:
        cell = result.cell(result.worst.metric, result.worst.checkpoint)
        value = f"{signed_points(cell.difference)} points" if cell else metric(result.worst.metric).label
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
        mark = _MARKS.get(standing(result, cell), "")
        title = f"{place_name(result, cell).capitalize()}: from {percent(cell.baseline)} to {percent(cell.candidate)}"
        square = Square(mark + signed_points(cell.difference), colour, title, _link(cell), cell == chosen)
        rows.setdefault(cell.metric, [None] * len(checkpoints))[checkpoints.index(cell.checkpoint)] = square
    markup.draw(
        "basics.heat",
        result.axis.capitalize(),
        checkpoints,
        [(metric(name).label, squares) for name, squares in rows.items()],
        "Orange is worse, green is better. ▼ regressed; ▽ beyond its tolerance, but perhaps by chance;"
        " ? turns on doubtful probes.",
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
        Column("Doubtful", TIPS["doubtful"], True),
        "Gate",
    ]
    rows: list[Row] = [
        [
            Entry(metric(cell.metric).label, _link(cell)),
            str(cell.checkpoint),
            Entry(percent(cell.baseline), number=cell.baseline),
            Entry(percent(cell.candidate), number=cell.candidate),
            Entry(signed_points(cell.difference), number=cell.difference * 100),
            signed_interval(cell),
            Entry(f"{cell.ks_statistic:.2f}", number=cell.ks_statistic),
            Entry(p_value(cell.ks_p), number=cell.ks_p),
            Entry(p_value(cell.p_adjusted), number=cell.p_adjusted) if cell.gated else "",
            f"{cell.matched:,}" + (f" ({percent(cell.coverage)})" if cell.coverage < 1 else ""),
            Entry(doubtful(cell), number=cell.doubtful / cell.matched),
            _chip(standing(result, cell)),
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
            *(Entry(milliseconds(ms), number=ms) for ms in (cell.baseline_ms, cell.candidate_ms)),
            _chip("regressed" if cell.regressed else "" if cell.gated else "not gated"),
        ]
        for cell in result.latency
    ]
    show_table("latency", columns, rows)


def show_floors(result: Comparison) -> None:
    def figure(floor: Floor, value: float | None) -> str:
        return milliseconds(value) if floor.metric == LATENCY and value is not None else words.share(value)

    rows: list[Row] = [
        [
            place_name(result, floor).capitalize(),
            f"{'At most' if floor.ceiling else 'At least'} {figure(floor, floor.limit)}",
            figure(floor, floor.value),
            "Not measured" if floor.value is None else _chip(floor_standing(result, floor)),
        ]
        for floor in result.floors
    ]
    show_table("floors", ["Where", "Limit", "Candidate", "Gate"], rows)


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


def _chip(state: str) -> Entry:
    return Entry(state.capitalize(), tone=_TONES.get(state, ""))
