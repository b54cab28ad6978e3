"""Page one, which stands alone: the verdict, what got worse and from when, and how sure that is."""

from collections.abc import Iterator, Sequence

from fadeline.app import labels, palette
from fadeline.app.brief import Brief, next_steps
from fadeline.app.catalogue import _, catalogue, say, word
from fadeline.app.figures import counted, percent, points, signed_points
from fadeline.app.report.charts import chart_of, metric_names
from fadeline.app.report.document import Chart, Figure, Front, Section, Subject, shortened
from fadeline.engine.settings.config import Config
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
        _("Suite: {suite}", suite=shortened(run.suite, LONGEST_NAME)),
        word("language", run.language),
        counted(run.personas, "user" if run.purpose == "audit" else "persona"),
        counted(run.turns, "turn"),
        *[_("Stopped early")] * bool(run.unplayed),
        _("Run on {day}", day=labels.day(run.started)),
    )
    return "  ·  ".join(parts)


def coverage(result: RunSummary) -> Figure:
    summary = result.summary
    caption = _("Coverage: the share of {probes:probe} that could be scored", probes=summary.probes)
    if summary.doubtful:
        caption = _(
            "{caption}; {share:percent} of those are doubtful", caption=caption, share=summary.doubtful
        )
    return Figure(percent(summary.coverage), caption)


def few(lines: Sequence[str], most: int = MOST_LINES) -> tuple[str, ...]:
    more = [_("And {more} more, under Details.", more=len(lines) - most)] if len(lines) > most else []
    return (*(shortened(line, 240) for line in lines[:most]), *more)


def brief_sections(brief: Brief | None, config: Config) -> tuple[Section, ...]:
    if brief is None:
        return ()
    labelled = {_("What it gets wrong"): brief.findings, _("One exchange"): brief.exchange}
    return (
        *(
            Section(title, tuple(shortened(line, 160) for line in lines.values()), tuple(lines))
            for title, lines in labelled.items()
        ),
        Section(_("What to do next"), tuple(next_steps(brief, config))),
    )


def _drawn(subject: Subject, name: str, remark: str = "") -> tuple[Chart | None, str, str]:
    """The chart, its title and its caption."""
    if not (chart := chart_of(subject, name)):
        return None, "", ""
    probe = _("A probe is a test question put to the agent.") * (subject.run.run.purpose != "audit")
    caption = say(note("sentences", parts=[*filter(None, (chart.meaning, probe, remark))]))
    return chart, _("{metric} as a user's history grows", metric=chart.title), caption


def run_front(subject: Subject, brief: tuple[Section, ...]) -> Front:
    result = subject.run
    run, diagnosis = result.run, result.summary.diagnosis
    verdict, headline = labels.shape(result.summary), catalogue().text(f"headline.{diagnosis.shape}")
    colour = {"healthy": palette.GOOD, "unclear": palette.DOUBT}.get(diagnosis.shape, palette.BAD)
    if diagnosis.cause != "none" and colour != palette.BAD:
        verdict, colour = _("Needs attention"), palette.BAD
        headline = say(
            note("headline.but" if diagnosis.shape == "healthy" else "headline.cause", cause=diagnosis.cause)
        )
    failed = subject.gate.failed_checkpoints()
    if run.purpose == "audit":
        headline = catalogue().meaning(REMINDED)
    elif failed:
        verdict, headline, colour = _("Floor broken"), subject.gate.reasons[0], palette.BAD
    elif subject.gate.verdict == "pass" and "recall" not in result.summary.curves:
        verdict, headline, colour = _("Floors hold"), subject.gate.reasons[0], palette.GOOD
    if run.status != "finished":
        verdict, colour = _("Unfinished"), palette.DOUBT
        headline = say(
            note("headline.unfinished", status=run.status, turns=run.turns, planned=run.planned_turns)
        )
    elif not result.complete:
        verdict, colour = _("Incomplete"), palette.DOUBT
        headline = say(note("headline.incomplete", share=result.summary.coverage))
    name = next(iter(failed), None) or main_metric(subject)
    axis = labels.checkpoint_unit(run)
    scored = [point for point in result.summary.curves.get(name, ()) if point.mean is not None]
    figures, sure = [], []
    if scored:
        first, last = scored[0], scored[-1]
        ends = [first, last] if len(scored) > 1 else [last]
        at = note("place", metric=name, axis=axis, checkpoint=last.checkpoint)
        start = note("place", metric=name, axis=axis, checkpoint=first.checkpoint)
        both = _("{start!c} and at {axis:axis} {last}", start=start, axis=axis, last=last.checkpoint)
        caption = both if len(ends) > 1 else _("{place!c}", place=at)
        figures.append(Figure(" → ".join(percent(point.mean or 0) for point in ends), caption))
        sure.append(note("sure.level", place=at, low=last.low or 0, high=last.high or 0))
    if diagnosis.onset is not None and name == "recall":
        figures.append(
            Figure(
                catalogue().text("heading.at", axis=axis, checkpoint=diagnosis.onset),
                _("Where recall is first clearly lower"),
            )
        )
    figures += [
        coverage(result),
        Figure(counted(run.personas, "persona"), _("Simulated users, each with a journey")),
    ]
    if run.purpose == "audit":
        figures[-2:] = [
            Figure(f"{result.summary.probes:,}", _("Real conversations")),
            Figure(f"{run.personas:,}", _("Real users")),
        ]
    if not result.complete:
        sure.append(note("sure.thin", needed=MIN_COVERAGE))
    sure += [note("sure.one_run")] * (run.purpose != "audit")
    passages = (
        Section(_("Floors that are broken"), few(subject.gate.reasons) if failed else ()),
        Section(_("What the diagnosis rests on"), () if brief else few(labels.evidence(result.summary), 4)),
        Section(_("How sure we are"), tuple(map(say, sure))),
    )
    chart, chart_title, caption = _drawn(subject, name)
    return Front(
        title=shortened(run.label, 2 * LONGEST_NAME),
        subtitle=subtitle(result),
        verdict=verdict,
        colour=colour,
        headline=headline,
        sentence=say(diagnosis.sentence),
        figures=() if brief else tuple(figures[:3]),
        brief=brief,
        chart=chart,
        chart_title=chart_title,
        caption=caption,
        passages=tuple(passage for passage in passages if passage.lines),
    )


def comparison_front(subject: Subject, brief: tuple[Section, ...]) -> Front:
    result = subject.gate
    baseline, run = subject.sides[0][1].run, subject.run.run
    failed = result.failed_checkpoints()
    worst = result.cell(result.worst.metric, result.worst.checkpoint) if result.worst else None
    name = next(iter(failed), None) or main_metric(subject)
    changes = [shortened(labels.change(change), 90) for change in result.changed_settings]
    passages = [
        Section(_("How sure we are"), tuple(map(say, _certainty(result, worst)))),
        Section(_("What changed in the settings"), few(changes, 2 if brief else MOST_LINES)),
        Section(_("Take care"), few(result.warnings, 1 if brief else 2)),
    ]
    unsaid = few([reason for reason in result.reasons if reason not in result.sentence])
    if result.verdict == "pass":
        passages.insert(0, Section(_("What got worse"), few(_largest_fall(result, worst))))
    elif not brief:
        title = _("What else got worse") if failed else _("What else stands in the way")
        passages.insert(0, Section(title, unsaid))
    if result.verdict != "regression":
        passages.append(
            Section(_("Diagnosis of this version"), (say(subject.run.summary.diagnosis.sentence),))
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
        names[1] = _("its run of {day}", day=labels.day(baseline.started))
    remark = _(
        "Each line shows all of its run's scored probes; the verdict uses only those that both runs scored."
    )
    chart, chart_title, caption = _drawn(
        subject, name, remark * (differs and not result.sampled)
    )  # which warns
    return Front(
        title=_("{candidate} against {baseline}", candidate=names[0], baseline=names[1]),
        subtitle=subtitle(subject.run),
        verdict=word("verdict", result.verdict),
        colour=palette.VERDICTS[result.verdict],
        headline=catalogue().text(f"headline.{result.verdict}"),
        sentence=result.sentence,
        figures=()
        if result.verdict == "regression"
        else tuple(_comparison_figures(subject, result, worst))[:3],
        brief=brief,
        chart=chart,
        chart_title=chart_title,
        caption=caption,
        passages=tuple(passage for passage in passages if passage.lines),
    )


def _comparison_figures(subject: Subject, result: Comparison, worst: Cell | None) -> Iterator[Figure]:
    at = result.detectable_at
    shown = worst if result.watch else result.cell(at.metric, at.checkpoint) if at else None
    if shown:
        yield Figure(
            f"{percent(shown.baseline)} → {percent(shown.candidate)}",
            _("{place!c}, from the baseline to this version", place=result.at(shown)),
        )
    if result.detectable_drop is not None:
        yield Figure(
            points(result.detectable_drop), _("The smallest drop that would probably have been caught")
        )
    yield Figure(counted(result.personas, "persona"), _("Simulated users whose two journeys were compared"))
    yield coverage(subject.run)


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
