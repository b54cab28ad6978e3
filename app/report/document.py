"""What a report holds, as plain values that the template lays out."""

from dataclasses import dataclass

from fadeline.app.catalogue import _
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.summaries import RunSummary

Marked = tuple[str, str, str]
"""A text before, in and after its highlight."""


@dataclass(frozen=True, slots=True)
class Subject:
    """What is reported on: one run alone, or a run and its baseline."""

    run: RunSummary
    baseline: RunSummary | None
    gate: Comparison  # with no baseline, of the floors alone

    @property
    def sides(self) -> list[tuple[str, RunSummary]]:
        if self.baseline:
            return [(_("Baseline"), self.baseline), (_("Candidate"), self.run)]
        return [(_("Run"), self.run)]


@dataclass(frozen=True, slots=True)
class Dot:
    """A point with no `y` is a gap in its line."""

    x: float
    y: float | None
    low: float | None = None
    high: float | None = None
    label: str = ""
    flagged: bool = False  # the gate failed here
    thin: bool = False  # too few of its probes were scored


@dataclass(frozen=True, slots=True)
class Trace:
    label: str
    baseline: bool
    dots: tuple[Dot, ...]


@dataclass(frozen=True, slots=True)
class Chart:
    title: str
    meaning: str
    x_label: str
    x_ticks: tuple[int, ...]  # the first and the last bound the axis
    y_ticks: tuple[tuple[float, str], ...]  # from zero; the last bounds the axis
    lines: tuple[Trace, ...]
    limits: tuple[Dot, ...] = ()  # floors or ceilings
    regressed: bool = False


@dataclass(frozen=True, slots=True)
class TableRow:
    cells: tuple[str, ...]
    tone: str = ""  # `bad`, `doubt` or `muted`


@dataclass(frozen=True, slots=True)
class Table:
    title: str
    note: str
    columns: tuple[str, ...]
    rows: tuple[TableRow, ...]
    left: int = 1  # how many columns hold words; the rest hold figures


@dataclass(frozen=True, slots=True)
class ShownTurn:
    when: str
    event: str
    message: Marked  # around the value that it tells
    reply: Marked | None  # around the words that decided the outcome
    outcome: str = ""  # where it is a probe
    outcome_name: str = ""


@dataclass(frozen=True, slots=True)
class Example:
    title: str
    place: str
    earlier: tuple[ShownTurn, ...]
    left_out: str
    probe: ShownTurn
    facts: tuple[tuple[str, str], ...]


@dataclass(frozen=True, slots=True)
class Figure:
    value: str
    caption: str


@dataclass(frozen=True, slots=True)
class Section:
    title: str
    lines: tuple[str, ...]
    labels: tuple[str, ...] = ()  # one for each line, or none


@dataclass(frozen=True, slots=True)
class Front:
    """Page one, which stands alone."""

    title: str
    subtitle: str
    verdict: str
    colour: str
    headline: str
    sentence: str
    figures: tuple[Figure, ...]
    brief: tuple[Section, ...]  # the findings, the exchange and the next steps, or nothing
    chart: Chart | None
    chart_title: str
    caption: str
    passages: tuple[Section, ...]


@dataclass(frozen=True, slots=True)
class Document:
    front: Front
    compared: bool
    charts: tuple[Chart, ...]
    abilities: tuple[Chart, ...]
    results: tuple[Table, ...]
    examples: tuple[Example, ...]
    findings: tuple[Section, ...]
    background: tuple[Table, ...]
    words: dict[str, str]  # the template's own


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
