"""Page one of a report on one run."""

from fadeline.app import labels, palette
from fadeline.app.catalogue import metric_label, say
from fadeline.app.figures import counted, percent
from fadeline.app.report.charts import chart_of
from fadeline.app.report.document import Figure, Front, Passage, Subject, shortened
from fadeline.app.report.front.shared import LONGEST_NAME, coverage, few, main_metric, subtitle
from fadeline.warehouse.analysis.summary import MIN_COVERAGE

_SHAPES = {
    "healthy": ("Recall holds as a user's history grows.", palette.GOOD),
    "decline": ("Recall fades as a user's history grows.", palette.BAD),
    "cliff": ("Recall drops sharply as a user's history grows.", palette.BAD),
    "low": ("Recall is low from the start.", palette.BAD),
    "unclear": ("This run does not show how recall changes.", palette.DOUBT),
}


def run_front(subject: Subject) -> Front:
    result = subject.run
    run, diagnosis = result.run, result.summary.diagnosis
    verdict, (headline, colour) = labels.SHAPES[diagnosis.shape], _SHAPES[diagnosis.shape]
    if diagnosis.cause != "none" and colour != palette.BAD:
        verdict, colour = "Needs attention", palette.BAD
        opening = "Recall holds, but" if diagnosis.shape == "healthy" else "In this run,"
        headline = f"{opening} {labels.cause(diagnosis.cause)}."
    failed = subject.gate.failed_checkpoints()
    if failed:
        verdict, headline, colour = "Floor broken", subject.gate.reasons[0], palette.BAD
    elif subject.gate.verdict == "pass" and "recall" not in result.summary.curves:
        verdict, headline, colour = "Floors hold", subject.gate.reasons[0], palette.GOOD
    if run.status != "finished":
        verdict, colour = "Unfinished", palette.DOUBT
        headline = f"This run is {run.status}, after {run.turns:,} of {run.planned_turns:,} turns."
    elif not result.complete:
        verdict, colour = "Incomplete", palette.DOUBT
        headline = f"Only {percent(result.summary.coverage)} of the probes were scored."
    name = next(iter(failed), None) or main_metric(subject)
    label = metric_label(name)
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
        coverage(result),
        Figure(counted(run.personas, "persona"), "Simulated users, each with a journey"),
    ]
    if not result.complete:
        sure.append(
            f"A sound result needs {percent(MIN_COVERAGE)} of the probes scored, so these figures may change."
        )
    sure.append("One run cannot show whether a version got worse. That takes a baseline to compare with.")
    passages = (
        Passage("Floors that are broken", few(subject.gate.reasons) if failed else ()),
        Passage("What the diagnosis rests on", few(labels.evidence(result.summary), 4)),
        Passage("How sure we are", tuple(sure)),
    )
    return Front(
        title=shortened(run.label, 2 * LONGEST_NAME),
        subtitle=subtitle(result),
        verdict=verdict,
        colour=colour,
        headline=headline,
        sentence=say(diagnosis.sentence),
        figures=tuple(figures[:3]),
        chart=chart_of(subject, name),
        caption="",
        passages=tuple(passage for passage in passages if passage.lines),
    )
