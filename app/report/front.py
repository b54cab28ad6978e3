"""Words page one: the verdict, what got worse and from when, and how sure that is."""

import re
from collections.abc import Iterator, Sequence

from fadeline.app import palette
from fadeline.app.figures import signed_points
from fadeline.app.report.charts import chart_of, failed_checkpoints, metric_names
from fadeline.app.report.document import Figure, Front, Passage, Subject, shortened
from fadeline.judges.metrics import LATENCY, metric
from fadeline.warehouse.analysis.comparison import Cell, Comparison
from fadeline.warehouse.analysis.phrases import counted, listed, percent, points
from fadeline.warehouse.analysis.results import MIN_COVERAGE
from fadeline.warehouse.summaries import RunSummary

LANGUAGES = {"en": "English", "zh": "Chinese"}
MOST_LINES = 3
LONGEST_NAME = 44

_HEADLINES = {
    "regression": "This version is worse than the release gate allows.",
    "pass": "No regression was found.",
    "inconclusive": "These runs cannot tell whether this version is worse.",
}
_SHAPES = {
    "healthy": ("Healthy", "Recall holds as a user's history grows.", palette.GOOD),
    "decline": ("Decline", "Recall fades as a user's history grows.", palette.BAD),
    "cliff": ("Cliff", "Recall drops sharply as a user's history grows.", palette.BAD),
    "low": ("Low", "Recall is low from the start.", palette.BAD),
    "unclear": ("No clear trend", "This run does not show how recall changes.", palette.DOUBT),
}
_BASES = {"first_asked": "unchanged facts asked about for the first time", "unchanged": "unchanged facts"}
_CAUSES = {
    "loss": "facts are being lost",
    "conflict": "its answers conflict",
    "overconfidence": "it answers what it was never told",
    "leak": "it gives one user's facts to another",
}


def front_page(subject: Subject) -> Front:
    return _of_comparison(subject, subject.gate) if subject.baseline else _of_run(subject)


def findings(subject: Subject) -> tuple[Passage, ...]:
    """In full, what page one may have had to shorten."""
    passages = []
    if (result := subject.gate).baseline or result.verdict == "regression":
        passages += [
            Passage("Reasons for the verdict", result.reasons),
            Passage("Warnings", result.warnings),
            Passage("What to do next", result.next_steps),
        ]
    for role, side in subject.sides[::-1]:
        title = f"Diagnosis of the {role.lower()}"
        passages.append(Passage(title, (side.summary.diagnosis.sentence, *_evidence(side))))
    return tuple(passage for passage in passages if passage.lines)


def _of_comparison(subject: Subject, result: Comparison) -> Front:
    baseline, run = subject.sides[0][1].run, subject.run.run
    failed = failed_checkpoints(subject)
    worst = result.cell(result.worst.metric, result.worst.checkpoint) if result.worst else None
    name = next(iter(failed), None) or _main_metric(subject)
    if result.verdict == "regression":
        first = Passage("What got worse", _few(list(_worsened(result, failed))))
    elif result.verdict == "inconclusive":
        first = Passage("Why there is no verdict", _few(result.reasons))
    else:
        first = Passage("What got worse", _few(list(_largest_fall(result, worst))))
    changes = [
        shortened(f"{change.setting}: {spelled(change.baseline)} → {spelled(change.candidate)}", 90)
        for change in result.changed_settings
    ]
    passages = (
        first,
        Passage("How sure we are", tuple(_certainty(result, worst))),
        Passage("Diagnosis of this version", (_diagnosis(subject.run),), wide=True),
        Passage("What changed in the settings", _few(changes)),
        Passage("Take care", _few(result.warnings, 2)),
    )
    drawn = {p.checkpoint: p.mean for p in subject.run.summary.curves.get(name, ())}
    before = {p.checkpoint: p.mean for p in subject.sides[0][1].summary.curves.get(name, ())}
    differs = any(
        abs((drawn.get(c.checkpoint) or 0) - c.candidate) + abs((before.get(c.checkpoint) or 0) - c.baseline)
        > 0.005
        for c in result.cells
        if c.metric == name
    )
    labels = [shortened(side.label, LONGEST_NAME) for side in (run, baseline)]
    if labels[0] == labels[1]:
        labels[1] = f"its run of {baseline.started.day} {baseline.started:%B %Y}"
    return Front(
        title=" against ".join(labels),
        subtitle=_subtitle(subject.run),
        verdict=result.verdict.capitalize(),
        colour=palette.VERDICTS[result.verdict],
        headline=_HEADLINES[result.verdict],
        sentence=result.sentence,
        figures=tuple(_comparison_figures(subject, result, worst, failed))[:3],
        chart=chart_of(subject, name),
        caption="Each line shows all of its run's scored probes; the verdict uses only those that both runs scored."
        * differs,
        passages=tuple(passage for passage in passages if passage.lines),
    )


def _comparison_figures(
    subject: Subject, result: Comparison, worst: Cell | None, failed: dict[str, list[int]]
) -> Iterator[Figure]:
    at = result.detectable_at
    shown = worst if failed or result.watch else result.cell(at.metric, at.checkpoint) if at else None
    if shown:
        yield Figure(
            f"{percent(shown.baseline)} → {percent(shown.candidate)}",
            f"{_where(result, shown).capitalize()}, from the baseline to this version",
        )
    if failed:
        name, checkpoints = next(iter(failed.items()))
        yield Figure(
            f"{result.axis.capitalize()} {checkpoints[0]}",
            f"The first checkpoint at which {metric(name).label.lower()} fails the gate",
        )
    elif result.detectable_drop is not None:
        yield Figure(points(result.detectable_drop), "The smallest drop that would probably have been caught")
    yield Figure(counted(result.personas, "persona"), "Simulated users whose two journeys were compared")
    yield _coverage(subject.run)


def _worsened(result: Comparison, failed: dict[str, list[int]]) -> Iterator[str]:
    for name, checkpoints in failed.items():
        since = f"{'from' if checkpoints[1:] else 'at'} {result.axis} {checkpoints[0]}"
        cells = [cell for cell in result.cells if cell.metric == name and cell.regressed]
        label = "Reply time" if name == LATENCY else metric(name).label
        cell = max(cells, key=lambda cell: (cell.worsening, cell.checkpoint), default=None)
        if cell is None:
            yield f"{label}, {since}."
            continue
        at = f" at {result.axis} {cell.checkpoint}" if checkpoints[1:] else ""
        change = f"{percent(cell.baseline)} → " * (cell.worsening > 0) + percent(cell.candidate)
        broken = any(f.broken and (f.metric, f.checkpoint) == (name, cell.checkpoint) for f in result.floors)
        yield f"{label}, {since}: {change}{at}{', beyond its fixed limit' * broken}."
    if watched := dict.fromkeys(
        metric(at.metric).label.lower() for at in result.watch if at.metric not in failed
    ):
        yield f"Perhaps also {listed(list(watched), 3)}, though chance could explain that."


def _largest_fall(result: Comparison, worst: Cell | None) -> Iterator[str]:
    if worst is None or round(worst.worsening * 100) <= 0:
        yield "Nothing that the gate reads, at any checkpoint."
        return
    why = "within what is allowed" if worst.worsening <= worst.tolerance else "which chance could explain"
    yield (
        f"Nothing clearly. The largest change for the worse is {points(worst.worsening)}, in"
        f" {_where(result, worst)}, {why}."
    )
    yield from result.next_steps


def _certainty(result: Comparison, worst: Cell | None) -> Iterator[str]:
    if result.verdict != "regression":
        at, drop = result.detectable_at, result.detectable_drop
        if result.verdict == "inconclusive":
            yield "Not sure enough to ship or to hold on this evidence."
            yield from (shortened(step, 240) for step in result.next_steps[:2])
        elif at and drop is not None:
            yield (
                f"A worsening of {points(drop)} in {metric(at.metric).label.lower()} at {result.axis}"
                f" {at.checkpoint} would be caught four times in five. A smaller one may have gone unseen."
            )
    elif worst and worst.gated and worst.p_adjusted <= 0.05 and worst.worsening > worst.tolerance:
        odds = (
            "less than once in 1,000"
            if worst.p_adjusted < 0.001
            else f"about once in {1 / worst.p_adjusted:,.0f}"
        )
        yield f"If nothing had changed, a result this bad would turn up {odds} comparisons."
        yield (
            f"The change in {_where(result, worst)} is {signed_points(worst.difference)} points, and probably"
            f" lies between {signed_points(worst.low)} and {signed_points(worst.high)} (95% interval)."
        )
    elif any(floor.broken for floor in result.floors):
        yield "A fixed limit is broken. Limits apply to the measured value, with no test for chance."
    else:
        yield "Replies are slower by more than the gate allows, and by more than chance would explain."


def _of_run(subject: Subject) -> Front:
    result = subject.run
    run, diagnosis = result.run, result.summary.diagnosis
    verdict, headline, colour = _SHAPES[diagnosis.shape]
    if diagnosis.cause != "none" and colour != palette.BAD:
        verdict, colour = "Needs attention", palette.BAD
        opening = "Recall holds, but" if diagnosis.shape == "healthy" else "In this run,"
        headline = f"{opening} {_CAUSES[diagnosis.cause]}."
    failed = failed_checkpoints(subject)
    if failed:
        verdict, headline, colour = "Limit broken", subject.gate.reasons[0], palette.BAD
    elif subject.gate.verdict == "pass" and "recall" not in result.summary.curves:
        verdict, headline, colour = "Within limits", subject.gate.reasons[0], palette.GOOD
    if run.status != "finished":
        verdict, colour = "Unfinished", palette.DOUBT
        headline = f"This run is {run.status}, after {run.turns:,} of {run.planned_turns:,} turns."
    elif not result.complete:
        verdict, colour = "Incomplete", palette.DOUBT
        headline = f"Only {percent(result.summary.coverage)} of the probes were scored."
    name = next(iter(failed), None) or _main_metric(subject)
    label = metric(name).label
    scored = [point for point in result.summary.curves.get(name, ()) if point.mean is not None]
    figures, sure = [], []
    if scored:
        first, last = scored[0], scored[-1]
        ends = [first, last] if len(scored) > 1 else [last]
        places = " and at ".join(f"{run.axis} {point.checkpoint}" for point in ends)
        figures.append(Figure(" → ".join(percent(point.mean or 0) for point in ends), f"{label} at {places}"))
        sure.append(
            f"{label} at {run.axis} {last.checkpoint} probably lies between {percent(last.low or 0)} and"
            f" {percent(last.high or 0)} (95% interval, {counted(last.personas, 'persona')})."
        )
    if diagnosis.onset is not None and name == "recall":
        figures.append(
            Figure(f"{run.axis.capitalize()} {diagnosis.onset}", "Where recall is first clearly lower")
        )
    figures += [
        _coverage(result),
        Figure(counted(run.personas, "persona"), "Simulated users, each with a journey"),
    ]
    if not result.complete:
        sure.append(
            f"A sound result needs {percent(MIN_COVERAGE)} of the probes scored, so these figures may change."
        )
    sure.append("One run cannot show whether a version got worse. That takes a baseline to compare with.")
    passages = (
        Passage("Fixed limits that are broken", _few(subject.gate.reasons) if failed else ()),
        Passage("What the diagnosis rests on", _few(_evidence(result), 4)),
        Passage("How sure we are", tuple(sure)),
    )
    return Front(
        title=shortened(run.label, 2 * LONGEST_NAME),
        subtitle=_subtitle(result),
        verdict=verdict,
        colour=colour,
        headline=headline,
        sentence=_diagnosis(result),
        figures=tuple(figures[:3]),
        chart=chart_of(subject, name),
        caption="",
        passages=tuple(passage for passage in passages if passage.lines),
    )


def _diagnosis(result: RunSummary) -> str:
    """Its figures stand beside a chart of all probes, and must not seem to contradict it."""
    diagnosis = result.summary.diagnosis
    curve = result.summary.curves.get("recall", ())
    drawn = {(percent(point.mean or 0), at) for point in curve for at in (str(point.checkpoint), "")}
    named = set(re.findall(r"([\d.]+%)(?: at \w+ (\d+))?", diagnosis.sentence))
    basis = _BASES.get(diagnosis.basis) if named - drawn else None
    return diagnosis.sentence + (
        f" (Here recall counts only {basis}; the chart counts all.)" if basis else ""
    )


def _evidence(result: RunSummary) -> list[str]:
    summary = result.summary
    lines = [*summary.diagnosis.evidence, *(parting.sentence for parting in summary.cohorts)]
    if life := summary.half_life:
        lines.append(f"Half-life of a fact: about {life.age:,.0f} {life.unit}.")
    return lines


def _main_metric(subject: Subject) -> str:
    return next(iter(metric_names(subject)), "recall")


def _subtitle(result: RunSummary) -> str:
    run = result.run
    parts = (
        f"Suite: {shortened(run.suite, LONGEST_NAME)}",
        LANGUAGES[run.language],
        counted(run.personas, "persona"),
        counted(run.turns, "turn"),
        f"Run on {run.started.day} {run.started:%B %Y}",
    )
    return "  ·  ".join(parts)


def _coverage(result: RunSummary) -> Figure:
    return Figure(
        percent(result.summary.coverage),
        f"Coverage: the share of {counted(result.run.planned_probes, 'probe')} that could be scored",
    )


def _where(result: Comparison, cell: Cell) -> str:
    return f"{metric(cell.metric).label.lower()} at {result.axis} {cell.checkpoint}"


def _few(lines: Sequence[str], most: int = MOST_LINES) -> tuple[str, ...]:
    more = [f"And {len(lines) - most} more, under Details."] if len(lines) > most else []
    return (*(shortened(line, 240) for line in lines[:most]), *more)


def spelled(setting: object) -> str:
    if isinstance(setting, list):
        return ", ".join(map(spelled, setting))
    return (
        "not set" if setting is None else str(setting).lower() if isinstance(setting, bool) else str(setting)
    )
