"""Notes what is to be said of a gate's result: its reasons, what to do next, and what to beware of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fadeline.judges.fingerprints import is_outdated
from fadeline.judges.metrics import LATENCY, METRICS, SELF_CONTRADICTION, metric
from fadeline.scenarios.errors import nearest
from fadeline.scenarios.notes import Code, Note, note
from fadeline.warehouse.analysis.comparison import Comparison, Harm, Place
from fadeline.warehouse.analysis.gate.looks import ALPHA_OF_LOOK
from fadeline.warehouse.analysis.gate.losses import account
from fadeline.warehouse.analysis.gate.matching import planned
from fadeline.warehouse.analysis.gate.rules import DEFAULT, GateRules
from fadeline.warehouse.analysis.gate.signflip import FEWEST_PERSONAS
from fadeline.warehouse.analysis.summarize import audit_of
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.records import RunData


def with_notes(result: Comparison[Note], rules: GateRules, *runs: RunData) -> Comparison[Note]:
    obstacles = list(_obstacles(result, rules))
    warnings = [*_warnings(result), *_judging(result, runs), *_idle_rules(rules, list(planned(*runs)))]
    steps: list[Note] = []
    if result.verdict == "regression":
        reasons = [*(_harm(result, harm) for harm in result.harms if harm.regressed), *_regressions(result)]
        summary = [reasons[0], *_extent(result)]
        steps += [note("step.read", place=result.at(result.worst))] if result.worst else []
        warnings += [reason for reason, _ in obstacles]
    elif result.verdict == "inconclusive":
        reasons = [reason for reason, _ in obstacles]
        steps += dict.fromkeys(step for _, step in obstacles)
        summary = [note("gate.no_verdict"), reasons[0], steps[0]]
    elif result.baseline is None:
        reasons = [note("gate.floors_hold")]
        summary = [*reasons, note("gate.floors_only")]
        # With too few personas to compare, a baseline would only make every later run inconclusive.
        steps += [note("step.pin")] * (result.personas >= FEWEST_PERSONAS)
    else:
        reasons = [note("gate.nothing_worse"), _sight(result)]
        summary = [*reasons]
    if result.unplayed and result.verdict != "inconclusive":
        played = runs[-1].run.personas
        reasons.append(note("gate.stopped_early", played=played, spared=result.unplayed, alpha=ALPHA_OF_LOOK))
    weighed = not (result.sampled or is_outdated(runs[-1].run.judge_fingerprint))
    if result.doubtful and result.verdict != "inconclusive" and weighed:
        reasons.append(note("gate.doubt_harmless", share=result.doubtful))
    if result.with_itself:
        summary.insert(0, note("gate.with_itself"))
        warnings.insert(0, note("gate.with_itself"))
        steps.insert(0, note("step.name_baseline"))
    if result.watch and result.verdict != "regression":
        steps.append(note("step.watch", places=[*map(result.at, result.watch)]))
    sentence = note("sentences", parts=summary)
    return replace(
        result,
        sentence=sentence,
        reasons=tuple(reasons),
        next_steps=tuple(steps),
        warnings=tuple(warnings),
        account=tuple(account(result)),
    )


def _harm(result: Comparison[Note], harm: Harm) -> Note:
    counts = {"before": harm.baseline, "count": harm.candidate}
    if harm.place is None:
        said = note("harm.commonest", error=harm.error) if harm.error else ""
        return note("harm.fault", fault=harm.kind, turns=result.candidate_faults.turns, said=said, **counts)
    users = note("harm.users", count=len(harm.personas), of=result.personas, names=harm.personas)
    if harm.kind == "leaks":
        return note("harm.leaks", users=users, **counts)
    return note("harm.few_users", users=users, metric=harm.place.metric, **counts)


def _regressions(result: Comparison[Note]) -> list[Note]:
    """One for each place that failed, the worst first."""
    changes: dict[Place, Note] = {}
    for cell in result.cells:
        if cell.regressed:
            code: Code = "gate.fell" if cell.difference < 0 else "gate.rose"
            moved = note(code, before=cell.baseline, after=cell.candidate)
            stays = note("gate.is", value=note("figure.share", value=cell.candidate))
            changes[Place(cell.metric, cell.checkpoint)] = moved if cell.worsening > 0 else stays
    for timed in result.latency:
        if timed.regressed:
            slowed = note("gate.slowed", before=timed.baseline_ms, after=timed.candidate_ms)
            changes[Place(LATENCY, timed.checkpoint)] = slowed
    notes = {at: note("gate.regressed", place=result.at(at), change=change) for at, change in changes.items()}
    for floor in result.floors:
        if floor.broken and floor.value is not None:
            code = "figure.p95" if floor.metric == LATENCY else "figure.limit"
            at, side = Place(floor.metric, floor.checkpoint), "ceiling" if floor.ceiling else "floor"
            change = changes.get(at) or note("gate.is", value=note(code, value=floor.value))
            limit = note(code, value=floor.limit)
            notes[at] = note("gate.beyond", place=result.at(at), change=change, side=side, limit=limit)
    return [notes[at] for at in sorted(notes, key=lambda at: at != result.worst)]


def _extent(result: Comparison[Note]) -> Iterator[Note]:
    """From when the worst metric is worse, and what else is."""
    if result.worst is None:
        return
    failed = result.failed_checkpoints()
    if (first := failed.pop(result.worst.metric)[0]) < result.worst.checkpoint:
        yield note("gate.first_fails", axis=result.axis, checkpoint=first)
    if failed:
        yield note("gate.also_failing", metrics=[note("gate.metric", metric=name) for name in failed])


def _sight(result: Comparison[Note]) -> Note:
    drop, at, needed = result.detectable_drop, result.detectable_at, result.personas_for_10_points
    if at and result.nothing_to_lose and (cell := result.cell(at.metric, at.checkpoint)):
        return note("gate.nothing_to_lose", place=result.at(at), level=cell.baseline)
    if drop is None or at is None:
        return note("gate.blind", personas=result.personas)
    change = "drop" if metric(at.metric).higher_is_better else "rise"
    ten = note("gate.ten_never", change=change)
    if needed:
        ten = note(
            "gate.ten_enough" if needed <= result.personas else "gate.ten_needs", change=change, needed=needed
        )
    return note("gate.sight", change=change, drop=drop, place=result.at(at), ten=ten)


def _obstacles(result: Comparison[Note], rules: GateRules) -> Iterator[tuple[Note, Note]]:
    """Each thing that stands in the way of a pass, with its remedy."""
    baseline, candidate = result.baseline, result.candidate
    pair = {"baseline": baseline.run, "candidate": candidate.run} if baseline else {}
    if baseline and result.judge_changed:
        yield note("gate.judge_changed"), note("step.rescore", **pair)
    for role, run in (("baseline", baseline), ("candidate", candidate)):
        if run and run.status != "finished":
            step = note("step.wait" if run.status in ("queued", "running") else "step.resume", run=run.run)
            yield note("gate.unfinished", role=role, status=run.status), step
    for harm in result.harms:
        if not harm.regressed:
            read = note("step.read_users", names=harm.personas)
            if harm.kind == "few_users" and result.to_review:
                read = note("step.review", probes=len(result.to_review), **pair)
            yield _harm(result, harm), read if harm.place else note("step.fix_faults")
    again = note("step.same_suite" if result.suite_changed else "step.fix_errors")
    if baseline and not result.cells:
        yield note("gate.nothing_shared"), again
        return
    if result.gaps:
        gap, others = min(result.gaps, key=lambda gap: gap.coverage), len(result.gaps) - 1
        more = note("gate.more_gaps", count=others) if others else ""
        share, scored = int(gap.coverage * 100), "both" if baseline else "alone"
        yield (
            note(
                "gate.gap", share=share, place=result.at(gap), scored=scored, needed=MIN_COVERAGE, more=more
            ),
            again,
        )
    if result.in_doubt:
        step = note("step.review" if baseline else "step.review_alone", probes=len(result.to_review), **pair)
        step = step if result.to_review else note("step.review_baseline")
        yield note("gate.in_doubt", places=[*map(result.at, result.in_doubt)]), step
    if result.unsettled:
        yield note("gate.unsettled", spared=result.unplayed), note("step.resume", run=candidate.run)
    if baseline is None:
        if not result.floors:
            yield note("gate.nothing_applies"), note("step.pin_or_floors")
    elif result.detectable_at is None:
        yield note("gate.no_metric"), note("step.name_metrics")
    elif result.nothing_to_lose:
        return
    elif result.detectable_drop is None or result.detectable_drop > rules.max_detectable_drop:
        needed = result.personas_for_10_points
        step = note("step.so_many_personas", needed=needed) if needed else note("step.more_personas")
        yield _blindness(result, rules), step


def _blindness(result: Comparison[Note], rules: GateRules) -> Note:
    personas, drop = result.personas, result.detectable_drop
    if personas < FEWEST_PERSONAS:
        return note("gate.too_few", personas=personas, fewest=FEWEST_PERSONAS)
    if drop is None:
        return _sight(result)
    return note("gate.short_sighted", personas=personas, drop=drop, limit=rules.max_detectable_drop)


def _warnings(result: Comparison[Note]) -> Iterator[Note]:
    if result.suite_changed and result.baseline:
        before, after = result.baseline.suite, result.candidate.suite
        yield note(
            "warning.suite_edited" if before == after else "warning.other_suite", before=before, after=after
        )
    if result.simulator_changed:
        yield note("warning.simulator")
    if result.baseline and result.baseline.loaded != result.candidate.loaded:
        yield note("warning.loaded", role="candidate" if result.candidate.loaded else "baseline")
    yield from _faults(result)
    if len(result.changed_settings) > 1:
        yield note("warning.settings", names=[change.setting for change in result.changed_settings])
    if result.verdict_without_reviews:
        yield note("warning.reviews_decided", verdict=result.verdict_without_reviews)
    elif result.overruled:
        yield note("warning.overruled", probes=result.overruled)
    few = [result.at(cell) for cell in result.cells if cell.gated and cell.personas < FEWEST_PERSONAS]
    if few and result.personas >= FEWEST_PERSONAS:
        yield note("warning.few_personas", fewest=FEWEST_PERSONAS, places=few)


def _faults(result: Comparison[Note]) -> Iterator[Note]:
    """Errors and empty replies are told even where they did not rise."""
    old, new = result.baseline_faults, result.candidate_faults
    for kind in ("errors", "empty"):
        if (count := getattr(new, kind)) and not any(harm.kind == kind for harm in result.harms):
            counts = {"fault": kind, "count": count, "turns": new.turns}
            yield (
                note("harm.fault", before=getattr(old, kind), said="", **counts)
                if old
                else note("harm.alone", **counts)
            )


def _judging(result: Comparison[Note], runs: Sequence[RunData]) -> Iterator[Note]:
    for run in result.rejudged:
        yield note(
            "warning.rejudged", role="candidate" if run == result.candidate.run else "baseline", run=run
        )
    if not result.judge_changed and is_outdated(runs[-1].run.judge_fingerprint):
        yield note("warning.old_scores")
    if result.sampled:
        yield note("warning.sampled", reviews=result.sampled)
    for data in runs:
        if (found := audit_of(data)) and not found.trusted:
            yield note("warning.of_run", run=data.run.label, warning=found.note)


def _idle_rules(rules: GateRules, planned: list[Place]) -> Iterator[Note]:
    """A rule for a metric or checkpoint that the run lacks guards nothing, and may be a slip."""
    names, places = {place.metric for place in planned}, {place.checkpoint for place in planned}
    named = {*rules.tolerance, *rules.floors, *(rules.metrics or ())} - {DEFAULT}
    for name in sorted(named - names - {SELF_CONTRADICTION}):
        if name not in METRICS and (meant := nearest(name, names)):
            yield note("warning.misspelt_metric", name=name, nearest=meant)
        elif name not in METRICS:
            yield note("warning.unknown_metric", name=name, known=sorted(names))
        elif name in rules.floors:
            yield note("warning.idle_metric", name=name)
    keys = {
        key for limits in (rules.tolerance, rules.floors) for entries in limits.values() for key in entries
    }
    if idle := sorted({int(key) for key in keys - {DEFAULT}} - places):
        yield note("warning.idle_checkpoints", count=len(idle), numbers=idle)
