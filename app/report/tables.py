"""The report's tables: intervals and tests, coverage, cost, and what changed."""

from collections.abc import Iterator

from fadeline.app import labels
from fadeline.app.breakdown import stage_table
from fadeline.app.catalogue import _, catalogue, metric_label, say, word
from fadeline.app.comparison import Grid, cell_table, floor_table, latency_table
from fadeline.app.figures import (
    dollars,
    percent,
    spread,
)
from fadeline.app.report.charts import metric_names
from fadeline.app.report.document import Subject, Table, TableRow, shortened
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Part, Point

MOST_CATEGORIES = 12


def result_tables(subject: Subject) -> tuple[Table, ...]:
    result = subject.gate
    tables = [_cells(result) if subject.baseline else _points(subject)]
    limits = _("Fixed limits, which need no baseline: each is held against this version's own curve.")
    tables.append(_drawn(_("Floors"), limits, floor_table(result)))
    if any(cell.gated for cell in result.latency):
        tables.append(_drawn(_("Latency"), _("The typical persona's median."), latency_table(result)))
    return tuple(table for table in [*tables, _categories(subject), _stages(subject)] if table.rows)


def background_tables(subject: Subject) -> tuple[Table, ...]:
    rows = tuple(
        TableRow(
            (
                change.setting,
                shortened(labels.setting(change.baseline), 300),
                shortened(labels.setting(change.candidate), 300),
            )
        )
        for change in subject.gate.changed_settings
    )
    settings = Table(
        _("Settings that changed"), "", (_("Setting"), _("Baseline"), _("Candidate")), rows, left=3
    )
    return tuple(
        table for table in (settings, _runs(subject), _unscored(subject), _cost(subject)) if table.rows
    )


def _cells(result: Comparison) -> Table:
    return _drawn(
        _("Intervals and tests"),
        _(
            "Each row covers the probes that both runs scored. The change is in percentage points. Gate p is adjusted"
            " for the number of rows tested, and decides the verdict; the Kolmogorov–Smirnov test (KS) is a second"
            " opinion on whether the personas' scores are spread differently. A row to watch is worse by more than is"
            " allowed, but perhaps by chance. One that is not gated cannot fail a release. A doubtful probe is"
            " one that the"
            " judge was unsure of, in either run, and that nobody has reviewed."
        ),
        cell_table(
            result, result.cells, ("difference", "interval", "ks", "ks_p", "gate_p", "coverage", "doubtful")
        ),
    )


def _drawn(title: str, note: str, grid: Grid) -> Table:
    rows = tuple(TableRow(tuple(entry.text for entry in row), row[-1].tone) for row in grid[1])
    return Table(title, note, tuple(column.title for column in grid[0]), rows)


def _points(subject: Subject) -> Table:
    rows = tuple(
        TableRow(
            (metric_label(name), str(point.checkpoint), *_estimate(point), f"{point.doubtful:,}"),
            "doubt" if point.coverage < MIN_COVERAGE else "",
        )
        for name in metric_names(subject)
        for point in spread(subject.run.summary.curves[name], 60)
    )
    columns = (
        _("Metric"),
        labels.axis(subject.run.run),
        _("Mean"),
        _("95% interval"),
        _("Users") if subject.run.run.purpose == "audit" else _("Personas"),
        _("Scored"),
        _("Unscored"),
        _("Doubtful"),
    )
    return Table(
        _("Means and intervals"), _("A mean is the mean over personas of each one's own."), columns, rows
    )


def _categories(subject: Subject) -> Table:
    """A suite with dozens of kinds of fact has too few probes in each to say much."""
    parts = subject.run.summary.breakdown.categories
    rows = tuple(
        TableRow((word("category", part.label), metric_label(part.metric), *_estimate(part)))
        for part in parts
    )
    return Table(
        _("The candidate by category") if subject.baseline else _("By category"),
        "",
        (_("Category"), _("Metric"), _("Mean"), _("95% interval"), _("Personas"), _("Scored"), _("Unscored")),
        rows if 1 < len(rows) <= MOST_CATEGORIES else (),
        left=2,
    )


def _stages(subject: Subject) -> Table:
    grid = stage_table(subject.run.summary.breakdown, subject.run.run.axis)
    meanings = [_("{label}: {text}", label=row[0].text, text=row[0].detail) for row in grid[1]]
    title = _("Where the candidate failed") if subject.baseline else _("Where it failed")
    return _drawn(
        title,
        _(
            "The share of the scored probes that failed at each stage. {meanings:sentences}",
            meanings=meanings,
        ),
        grid,
    )


def _estimate(point: Point | Part) -> Iterator[str]:
    if point.mean is None or point.low is None or point.high is None:
        yield from (_("not scored"), "")
    else:
        yield from (
            percent(point.mean),
            _("{low} to {high}", low=percent(point.low), high=percent(point.high)),
        )
    yield from (f"{count:,}" for count in (point.personas, point.scored, point.unscored))


def _runs(subject: Subject) -> Table:
    columns = [
        {
            _("Agent"): run.label,
            _("Run"): run.run,
            _("Suite"): labels.suite_in_language(run),
            _("Started"): f"{run.started:%Y-%m-%d %H:%M} UTC",
            _("Status"): catalogue().name("status", run.status)
            + (f": {shortened(run.note, 200)}" if run.note else ""),
            _("Turns sent"): _("{part:,} of {whole:,}", part=run.turns, whole=run.planned_turns)
            + _(", {errors:,} failed", errors=run.errors) * bool(run.errors),
            _("Probes scored"): _("{part:,} of {whole:,}", part=summary.probes_scored, whole=summary.probes)
            + f" ({percent(summary.coverage)})",
            _("Doubtful, of those"): percent(summary.doubtful),
            _("Overruled by reviewers"): f"{summary.overruled:,}",
        }
        for run, summary in ((side.run, side.summary) for _role, side in subject.sides)
    ]
    rows = tuple(TableRow((name, *(column[name] for column in columns))) for name in columns[0])
    return Table(_("Coverage"), "", ("", *(role for role, _side in subject.sides)), rows, left=3)


def _unscored(subject: Subject) -> Table:
    rows = tuple(
        TableRow((role, shortened(reason, 200), f"{count:,}"))
        for role, side in subject.sides
        for reason, count in (
            *((say(reason), count) for reason, count in side.unscored),
            *((_("Not measured: {reason}", reason=part.reason), part.probes) for part in side.not_measured),
        )
    )
    note = _("An unscored probe counts neither for the agent nor against it.")
    return Table(_("Why probes went unscored"), note, ("", _("Commonest reasons"), _("Probes")), rows, left=2)


def _cost(subject: Subject) -> Table:
    rows = []
    for role, side in subject.sides:
        rows += [
            TableRow((role, word("spender", used.role), f"{used.calls:,}", f"{used.input_tokens:,}",
                 f"{used.output_tokens:,}", dollars(used.cost)))
            for used in side.spending
        ] or [TableRow((role, _("No token use was reported"), "–", "–", "–", "–"), "muted")]  # fmt: skip
    return Table(
        _("Cost"),
        "",
        ("", _("Spent on"), _("Calls"), _("Tokens in"), _("Tokens out"), _("US dollars")),
        tuple(rows),
        left=2,
    )
