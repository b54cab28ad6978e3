"""Page one, which stands alone: the verdict, what got worse and from when, and how sure that is."""

from collections.abc import Iterator, Sequence

from fadeline.app import labels, palette
from fadeline.app.catalogue import catalogue, metric_label, say, word
from fadeline.app.comparison import place_name
from fadeline.app.figures import counted, percent, points, signed_points
from fadeline.app.report.charts import chart_of, metric_names
from fadeline.app.report.document import Figure, Front, Section, Subject, shortened
from fadeline.judges.metrics import REMINDED
from fadeline.scenarios.notes import Code, Note, note
from fadeline.warehouse.analysis.comparison import Cell, Comparison
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.summaries import RunSummary

MOST_LINES = 3
LONGEST_NAME = 44


def main_metric(subject: Subject) -> str:
    return next(iter(metric_names(subject)), "recall")


def subtitle(result: RunSummary) -> str:
    run = result.run
    parts = (
        f"Suite: {shortened(run.suite, LONGEST_NAME)}",
        word("language", run.language),
        counted(run.personas, "persona"),
        counted(run.turns, "turn"),
        f"Run on {labels.day(run.started)}",
    )
    return "  ·  ".join(parts)


def coverage(result: RunSummary) -> Figure:
    doubt = f"; {percent(share)} of those are doubtful" if (share := result.summary.doubtful) else ""
    return Figure(
        percent(result.summary.coverage),
        f"Coverage: the share of {counted(result.summary.probes, 'probe')} that could be scored{doubt}",
    )


def few(lines: Sequence[str], most: int = MOST_LINES) -> tuple[str, ...]:
    more = [f"And {len(lines) - most} more, under Details."] if len(lines) > most else []
    return (*(shortened(line, 240) for line in lines[:most]), *more)


def run_front(subject: Subject) -> Front:
    result = subject.run
    run, diagnosis = result.run, result.summary.diagnosis
    verdict, headline = labels.shape(result.summary), catalogue().text(f"headline.{diagnosis.shape}")
    colour = {"healthy": palette.GOOD, "unclear": palette.DOUBT}.get(diagnosis.shape, palette.BAD)
    if diagnosis.cause != "none" and colour != palette.BAD:
        verdict, colour = "Needs attention", palette.BAD
        headline = say(
            note("headline.but" if diagnosis.shape == "healthy" else "headline.cause", cause=diagnosis.cause)
        )
    failed = subject.gate.failed_checkpoints()
    if run.purpose == "audit":
        headline = catalogue().meaning(REMINDED)
    elif failed:
        verdict, headline, colour = "Floor broken", subject.gate.reasons[0], palette.BAD
    elif subject.gate.verdict == "pass" and "recall" not in result.summary.curves:
        verdict, headline, colour = "Floors hold", subject.gate.reasons[0], palette.GOOD
    if run.status != "finished":
        verdict, colour = "Unfinished", palette.DOUBT
        headline = say(
            note("headline.unfinished", status=run.status, turns=run.turns, planned=run.planned_turns)
        )
    elif not result.complete:
        verdict, colour = "Incomplete", palette.DOUBT
        headline = say(note("headline.incomplete", share=result.summary.coverage))
    name = next(iter(failed), None) or main_metric(subject)
    label = metric_label(name)
    scored = [point for point in result.summary.curves.get(name, ()) if point.mean is not None]
    figures, sure = [], []
    if scored:
        first, last = scored[0], scored[-1]
        ends = [first, last] if len(scored) > 1 else [last]
        places = " and at ".join(f"{labels.axis(run).lower()} {point.checkpoint}" for point in ends)
        figures.append(Figure(" → ".join(percent(point.mean or 0) for point in ends), f"{label} at {places}"))
        at = note("place", metric=name, axis=run.axis, checkpoint=last.checkpoint)
        sure.append(
            note("sure.level", place=at, low=last.low or 0, high=last.high or 0, personas=last.personas)
        )
    if diagnosis.onset is not None and name == "recall":
        figures.append(
            Figure(f"{run.axis.capitalize()} {diagnosis.onset}", "Where recall is first clearly lower")
        )
    figures += [
        coverage(result),
        Figure(counted(run.personas, "persona"), "Simulated users, each with a journey"),
    ]
    if run.purpose == "audit":
        figures[-2:] = [
            Figure(f"{result.summary.probes:,}", "Real conversations"),
            Figure(f"{run.personas:,}", "Real users"),
        ]
    if not result.complete:
        sure.append(note("sure.thin", needed=MIN_COVERAGE))
    sure += [note("sure.one_run")] * (run.purpose != "audit")
    passages = (
        Section("Floors that are broken", few(subject.gate.reasons) if failed else ()),
        Section("What the diagnosis rests on", few(labels.evidence(result.summary), 4)),
        Section("How sure we are", tuple(map(say, sure))),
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


def comparison_front(subject: Subject) -> Front:
    result = subject.gate
    baseline, run = subject.sides[0][1].run, subject.run.run
    failed = result.failed_checkpoints()
    worst = result.cell(result.worst.metric, result.worst.checkpoint) if result.worst else None
    name = next(iter(failed), None) or main_metric(subject)
    if result.verdict == "regression":
        first = Section("What got worse", few([*map(say, _worsened(result, failed))]))
    elif result.verdict == "inconclusive":
        first = Section("Why there is no verdict", few(result.reasons))
    else:
        first = Section("What got worse", few(_largest_fall(result, worst)))
    changes = [shortened(labels.change(change), 90) for change in result.changed_settings]
    passages = (
        first,
        Section("How sure we are", tuple(map(say, _certainty(result, worst)))),
        Section("Diagnosis of this version", (say(subject.run.summary.diagnosis.sentence),), wide=True),
        Section("What changed in the settings", few(changes)),
        Section("Take care", few(result.warnings, 2)),
    )
    drawn = {p.checkpoint: p.mean for p in subject.run.summary.curves.get(name, ())}
    before = {p.checkpoint: p.mean for p in subject.sides[0][1].summary.curves.get(name, ())}
    differs = any(
        abs((drawn.get(c.checkpoint) or 0) - c.candidate) + abs((before.get(c.checkpoint) or 0) - c.baseline)
        > 0.005
        for c in result.cells
        if c.metric == name
    )
    names = [shortened(side.label, LONGEST_NAME) for side in (run, baseline)]
    if names[0] == names[1]:
        names[1] = f"its run of {labels.day(baseline.started)}"
    return Front(
        title=" against ".join(names),
        subtitle=subtitle(subject.run),
        verdict=result.verdict.capitalize(),
        colour=palette.VERDICTS[result.verdict],
        headline=catalogue().text(f"headline.{result.verdict}"),
        sentence=result.sentence,
        figures=tuple(_comparison_figures(subject, result, worst, failed))[:3],
        chart=chart_of(subject, name),
        caption="Each line shows all of its run's scored probes; the verdict uses only those that both runs scored."
        * (differs and not result.sampled),  # a sample has its own warning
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
            f"{place_name(result, shown).capitalize()}, from the baseline to this version",
        )
    if failed:
        name, checkpoints = next(iter(failed.items()))
        yield Figure(
            f"{result.axis.capitalize()} {checkpoints[0]}",
            f"The first checkpoint at which {metric_label(name).lower()} fails the gate",
        )
    elif result.detectable_drop is not None:
        yield Figure(points(result.detectable_drop), "The smallest drop that would probably have been caught")
    yield Figure(counted(result.personas, "persona"), "Simulated users whose two journeys were compared")
    yield coverage(subject.run)


def _worsened(result: Comparison, failed: dict[str, list[int]]) -> Iterator[Note]:
    for name, checkpoints in failed.items():
        since = note(
            "worse.since", metric=name, axis=result.axis, first=checkpoints[0], count=len(checkpoints)
        )
        cells = [cell for cell in result.cells if cell.metric == name and cell.regressed]
        if not (cell := max(cells, key=lambda cell: (cell.worsening, cell.checkpoint), default=None)):
            yield note("worse.plainly", since=since)
            continue
        change = f"{percent(cell.baseline)} → " * (cell.worsening > 0) + percent(cell.candidate)
        where = note("worse.at", change=change, axis=result.axis, checkpoint=cell.checkpoint)
        broken = any(f.broken and (f.metric, f.checkpoint) == (name, cell.checkpoint) for f in result.floors)
        yield note(
            "worse.floor" if broken else "worse.by", since=since, change=where if checkpoints[1:] else change
        )
    if watched := dict.fromkeys(at.metric for at in result.watch if at.metric not in failed):
        yield note("worse.perhaps", metrics=[note("gate.metric", metric=name) for name in watched])


def _largest_fall(result: Comparison, worst: Cell | None) -> list[str]:
    if worst is None or round(worst.worsening * 100) <= 0:
        return [say(note("worse.nothing"))]
    code: Code = "worse.allowed" if worst.worsening <= worst.tolerance else "worse.chance"
    return [say(note(code, size=worst.worsening, place=result.at(worst))), *result.next_steps]


def _certainty(result: Comparison, worst: Cell | None) -> Iterator[Note]:
    if result.verdict == "inconclusive":
        yield note("sure.not")
        yield from (note("quoted", text=shortened(step, 240)) for step in result.next_steps[:2])
    elif result.verdict == "pass":
        if result.detectable_at and result.detectable_drop is not None:
            yield note("sure.sight", drop=result.detectable_drop, place=result.at(result.detectable_at))
    elif worst and worst.gated and worst.p_adjusted <= 0.05 and worst.worsening > worst.tolerance:
        yield note("sure.very") if worst.p_adjusted < 0.001 else note("sure.odds", odds=1 / worst.p_adjusted)
        change, low, high = map(signed_points, (worst.difference, worst.low, worst.high))
        yield note("sure.interval", place=result.at(worst), change=change, low=low, high=high)
    elif any(harm.regressed for harm in result.harms):
        yield note("sure.harm")
    else:
        yield note("sure.floor" if any(floor.broken for floor in result.floors) else "sure.slower")
    if result.doubtful:
        yield note("sure.doubtful", share=result.doubtful)
