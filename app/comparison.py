"""The one view of a comparison: the terminal, Markdown, the pages and the PDF all draw these tables."""

from collections.abc import Iterable, Sequence

from fadeline.app import labels
from fadeline.app.catalogue import catalogue, metric_label, say
from fadeline.app.figures import exact_percent, milliseconds, p_value, percent, signed_interval, signed_points
from fadeline.app.quoting import excerpt, telling
from fadeline.app.tables import Column, Entry
from fadeline.judges.excerpts import clip
from fadeline.judges.metrics import LATENCY
from fadeline.warehouse.analysis.comparison import Cell, Comparison, Floor, Place
from fadeline.warehouse.browse.exchanges import Exchange
from fadeline.warehouse.browse.probes import AskedProbe

Grid = tuple[list[Column], list[list[Entry]]]
"""A comparison's table. The last entry of a row is its standing at the gate, with the row's tone."""

LONGEST_QUOTE = 200
_WORDS = {"metric", "gate"}
_TONES = {"regressed": "bad", "broken": "bad", "in doubt": "doubt", "watch": "doubt", "too few": "doubt"}


def place_name(result: Comparison, place: Place | Cell | Floor) -> str:
    """Such as `recall at session 5`."""
    return say(result.at(place))


def cell_table(result: Comparison, cells: Iterable[Cell], figures: Sequence[str]) -> Grid:
    """`figures` names the columns between the candidate's mean and the gate."""
    names = ("metric", result.axis, "baseline", "candidate", *figures, "gate")
    return _grid(names, ([entries[name] for name in names] for entries in (_cell(result, c) for c in cells)))


def floor_table(result: Comparison) -> Grid:
    def row(floor: Floor) -> list[Entry]:
        timed, text = floor.metric == LATENCY, catalogue().text
        spell = milliseconds if timed else exact_percent
        return [
            Entry(text("table.p95") if timed else metric_label(floor.metric)),
            Entry(str(floor.checkpoint)),
            Entry(text("table.ceiling" if floor.ceiling else "table.floor", limit=spell(floor.limit))),
            Entry(text("table.unscored") if floor.value is None else spell(floor.value), number=floor.value),
            _standing(result.floor_standing(floor)),
        ]

    return _grid(("metric", result.axis, "limit", "measured", "gate"), map(row, result.floors))


def latency_table(result: Comparison) -> Grid:
    rows = (
        [
            Entry(str(cell.checkpoint)),
            *(Entry(milliseconds(ms), number=ms) for ms in (cell.baseline_ms, cell.candidate_ms)),
            _gate_p(cell.p_adjusted, gated=cell.gated),
            _standing("regressed" if cell.regressed else "" if cell.gated else "not gated"),
        ]
        for cell in result.latency
    )
    return _grid((result.axis, "baseline", "candidate", "gate_p", "gate"), rows)


def remarks(
    result: Comparison, names: Sequence[str] = ("reasons", "account", "warnings", "next_steps", "settings")
) -> dict[str, list[str]]:
    """What the verdict's sentence has not said already, by title."""
    lists = {
        "reasons": result.reasons,
        "account": result.account,
        "warnings": result.warnings,
        "next_steps": result.next_steps,
        "settings": [labels.change(change) for change in result.changed_settings],
    }
    unsaid = {name: [line for line in lists[name] if line not in result.sentence] for name in names}
    return {catalogue().text(f"heading.{name}"): lines for name, lines in unsaid.items() if lines}


def exchange_lines(exchange: Exchange, most: int = LONGEST_QUOTE) -> dict[str, str]:
    """What was told and asked, and what each run answered, by label. Each is one line."""
    probe, before, text = exchange.probe, exchange.before, catalogue().text
    options = probe.expected if probe.kind == "request" else probe.expected[:1]

    def reply(asked: AskedProbe) -> str:
        return "".join(excerpt(asked.reply or "", asked.span, most)).strip() or text("exchange.empty")

    lines = {
        "told": exchange.told and "".join(telling(exchange.told, most)),
        "asked": clip(probe.message, most),
        "expected": text("exchange.untold") if probe.kind == "untold" else clip(" / ".join(options), most),
        "before": before and reply(before),
        "now": reply(probe),
    }
    return {text(f"exchange.{name}"): " ".join(line.split()) for name, line in lines.items() if line}


def _cell(result: Comparison, cell: Cell) -> dict[str, Entry]:
    points, interval, ks = signed_points(cell.difference), signed_interval(cell), f"{cell.ks_statistic:.2f}"
    shares = {"baseline": cell.baseline, "candidate": cell.candidate, "coverage": cell.coverage}
    shares["doubtful"] = cell.doubtful / cell.matched
    return {name: Entry(percent(share), number=share) for name, share in shares.items()} | {
        "metric": Entry(metric_label(cell.metric)),
        result.axis: Entry(str(cell.checkpoint)),
        "difference": Entry(points, number=cell.difference * 100),
        "interval": Entry(interval),
        "difference_interval": Entry(f"{points} ({interval})"),
        "ks": Entry(ks, number=cell.ks_statistic),
        "ks_p": Entry(p_value(cell.ks_p), number=cell.ks_p),
        "gate_p": _gate_p(cell.p_adjusted, gated=cell.gated),
        "matched": Entry(f"{cell.matched:,}" + f" ({percent(cell.coverage)})" * (cell.coverage < 1)),
        "gate": _standing(result.standing(cell)),
    }


def _grid(names: Sequence[str], rows: Iterable[list[Entry]]) -> Grid:
    return [Column(catalogue().text(f"heading.{name}"), name, name not in _WORDS) for name in names], [*rows]


def _gate_p(p: float, *, gated: bool) -> Entry:
    return Entry(p_value(p), number=p) if gated else Entry("–")


def _standing(state: str) -> Entry:
    return Entry(state and catalogue().text(f"standing.{state}"), tone=_TONES.get(state, ""))
