"""Says a comparison in plain words: the verdict, its reasons, what to do next, and what to beware of."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from fadeline.judges.fingerprints import is_outdated
from fadeline.judges.metrics import LATENCY, METRICS, SELF_CONTRADICTION, metric
from fadeline.scenarios.errors import suggest
from fadeline.warehouse.analysis.comparison import (
    WITH_ITSELF,
    Comparison,
    Place,
    failed_checkpoints,
    place_name,
    with_itself,
)
from fadeline.warehouse.analysis.gate.matching import planned
from fadeline.warehouse.analysis.gate.rules import DEFAULT, GateRules
from fadeline.warehouse.analysis.gate.signflip import FEWEST_PERSONAS
from fadeline.warehouse.analysis.phrases import audit, checkpoints, counted, listed, percent, points
from fadeline.warehouse.analysis.summarize import audit_of
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.records import RunData

_PIN = "Pin a good run as this agent's baseline, so that the next one is compared with it."


def put_in_words(result: Comparison, rules: GateRules, *runs: RunData) -> Comparison:
    doubts = list(_doubts(result, rules))
    warnings = [*_warnings(result), *_judging(result, runs), *_idle_rules(rules, list(planned(*runs)))]
    if result.verdict == "regression":
        reasons = _regressions(result)
        sentence = reasons[0] + _extent(result)
        steps = [f"Read the failed probes for {place_name(result, result.worst)}."] if result.worst else []
        warnings += [reason for reason, _ in doubts]
    elif result.verdict == "inconclusive":
        reasons, steps = [reason for reason, _ in doubts], list(dict.fromkeys(step for _, step in doubts))
        sentence = f"No verdict yet. {reasons[0]} {steps[0]}"
    elif result.baseline is None:
        reasons = ["Every floor holds at every checkpoint."]
        # With too few personas to compare, a baseline would only make every later run inconclusive.
        steps = [_PIN] if result.personas >= FEWEST_PERSONAS else []
        sentence = f"{reasons[0]} With no baseline, a drop that stays above the floors goes unseen."
    else:
        reasons = ["At no checkpoint did anything get clearly worse than the gate allows.", _sight(result)]
        sentence, steps = " ".join(reasons), []
    if (
        result.doubtful
        and result.verdict != "inconclusive"
        and not (result.sampled or is_outdated(runs[-1].run.judge_fingerprint))
    ):
        reasons.append(
            f"The judge is unsure of {percent(result.doubtful)} of the probes, and the verdict does not turn on them."
        )
    if with_itself(result):
        sentence = f"{WITH_ITSELF} {sentence}"
        warnings.insert(0, WITH_ITSELF)
        steps.insert(0, "Name the baseline by its version or run id; an agent's name means its latest run.")
    if result.watch and result.verdict != "regression":
        steps.append(
            f"Watch {listed([place_name(result, place) for place in result.watch], 4)}: worse, perhaps by chance."
        )
    return replace(
        result, sentence=sentence, reasons=tuple(reasons), next_steps=tuple(steps), warnings=tuple(warnings)
    )


def _regressions(result: Comparison) -> list[str]:
    """One sentence for each place that failed, the worst first."""
    said: dict[Place, str] = {}
    for cell in result.cells:
        if cell.regressed:
            verb, now = "fell" if cell.difference < 0 else "rose", percent(cell.candidate)
            change = f"{verb} from {percent(cell.baseline)} to {now}"
            said[Place(cell.metric, cell.checkpoint)] = change if cell.worsening > 0 else f"is {now}"
    for timed in result.latency:
        if timed.regressed:
            change = f"went from {timed.baseline_ms:,.0f} ms to {timed.candidate_ms:,.0f} ms"
            said[Place(LATENCY, timed.checkpoint)] = change
    for floor in result.floors:
        if floor.broken and floor.value is not None:
            value, limit = (
                f"{figure:,.0f} ms at p95" if floor.metric == LATENCY else f"{figure:.1%}".replace(".0%", "%")
                for figure in (floor.value, floor.limit)
            )
            place = Place(floor.metric, floor.checkpoint)
            beyond = f"{'above its ceiling' if floor.ceiling else 'below its floor'} of {limit}"
            said[place] = f"{said.get(place, f'is {value}')}, {beyond}"
    places = sorted(said, key=lambda place: place != result.worst)
    return [f"{place_name(result, place).capitalize()} {said[place]}." for place in places]


def _extent(result: Comparison) -> str:
    """From when the worst metric is worse, and what else is."""
    if result.worst is None:
        return ""
    failed = failed_checkpoints(result)
    first = failed[result.worst.metric][0]
    others = sorted(metric(name).label.lower() for name in failed if name != result.worst.metric)
    since = f" It first fails at {result.axis} {first}." if first < result.worst.checkpoint else ""
    return since + (f" Also failing: {listed(others)}." if others else "")


def _sight(result: Comparison) -> str:
    if result.detectable_drop is None or result.detectable_at is None:
        return f"With {counted(result.personas, 'persona')}, not even a total loss would be caught reliably."
    change = "drop" if metric(result.detectable_at.metric).higher_is_better else "rise"
    needed = result.personas_for_10_points
    if not needed:
        ten = f"a 10-point {change} cannot be caught at this tolerance and noise"
    elif needed <= result.personas:
        ten = f"about {needed} personas are enough for a 10-point {change}"
    else:
        ten = f"a 10-point {change} would need about {needed} personas"
    return (
        f"A {change} of {points(result.detectable_drop)} or more in {place_name(result, result.detectable_at)}"
        f" would probably have been caught; {ten}."
    )


def _doubts(result: Comparison, rules: GateRules) -> Iterator[tuple[str, str]]:
    """Each thing that stands in the way of a pass, with its remedy."""
    baseline, candidate = result.baseline, result.candidate
    if baseline and result.judge_changed:
        yield (
            "The two runs were scored by different judges, so a difference may be the judge's.",
            f"Run `fadeline rescore {baseline.run}` and `fadeline rescore {candidate.run}`.",
        )
    for role, run in (("baseline", baseline), ("candidate", candidate)):
        if run and run.status != "finished":
            waiting = run.status in ("queued", "running")
            step = (
                f"Wait for run {run.run} to finish."
                if waiting
                else f"Finish it with `fadeline resume {run.run}`."
            )
            yield f"The {role} run is not finished ({run.status}).", step
    again = (
        "Run both versions on the same suite, with the same seed and number of personas."
        if result.suite_changed
        else "Fix the errors that left probes unscored, and run the suite again."
    )
    if baseline and not result.cells:
        yield "The two runs have no scored probes in common.", again
        return
    if result.gaps:
        gap = min(result.gaps, key=lambda gap: gap.coverage)
        more = (
            f", and {counted(len(result.gaps) - 1, 'other cell')} fell short too" if result.gaps[1:] else ""
        )
        share = f"{int(gap.coverage * 100)}% of the probes for {place_name(result, gap)}"
        scored = "scored in both runs" if baseline else "scored"
        yield f"Only {share} were {scored}, where {MIN_COVERAGE:.0%} are needed{more}.", again
    if result.in_doubt:
        yield _in_doubt(result)
    if baseline is None:
        if not result.floors:
            yield (
                "There is no baseline to compare with, and no floor applies.",
                f"{_PIN} Or set `gate: floors`.",
            )
    elif result.detectable_at is None:
        yield "The runs share no metric that the gate reads.", "Name this suite's metrics in `gate: metrics`."
    elif result.detectable_drop is None or result.detectable_drop > rules.max_detectable_drop:
        yield _blindness(result, rules)


def _in_doubt(result: Comparison) -> tuple[str, str]:
    places = listed([place_name(result, place) for place in result.in_doubt], 3)
    listing = f"review {result.candidate.run} --against {result.baseline.run}" if result.baseline else ""
    return (
        f"It turns on replies that the judge is unsure of, in {places}.",
        f"Review {counted(len(result.to_review), 'probe')} on the dashboard's Review page"
        + (f", or with `fadeline {listing}`." if listing else ", or as `to_review` lists them in the JSON."),
    )


def _blindness(result: Comparison, rules: GateRules) -> tuple[str, str]:
    needed = result.personas_for_10_points
    step = "Run both versions with more personas, or more probes at each checkpoint"
    step += f": about {needed} personas would catch a 10-point drop." if needed else "."
    have = counted(result.personas, "persona")
    if result.personas < FEWEST_PERSONAS:
        return f"With {have} the test cannot show any regression: it needs at least {FEWEST_PERSONAS}.", step
    if result.detectable_drop is None:
        return _sight(result), step
    drop, limit = points(result.detectable_drop), points(rules.max_detectable_drop)
    return (
        f"With {have}, a drop under {drop} could well be missed, and the gate asks to see {limit}.",
        step,
    )


def _warnings(result: Comparison) -> Iterator[str]:
    if result.suite_changed:
        before, after = result.baseline and result.baseline.suite, result.candidate.suite
        names = f", from {before} to {after}" if before != after else ""
        yield f"The suite changed between the runs{names}. Only the probes that both share are compared."
    if result.simulator_changed:
        yield "The simulator changed between the runs, so users may have worded things differently."
    if len(result.changed_settings) > 1:
        names = listed([change.setting for change in result.changed_settings])
        yield f"Several settings changed at once ({names}), so a difference cannot be put down to any one."
    if result.verdict_without_reviews:
        yield f"Reviews changed the verdict: without them it would be '{result.verdict_without_reviews}'."
    elif result.overruled:
        yield f"Reviewers overruled the judge on {counted(result.overruled, 'probe')}, with no effect on the verdict."
    few = [cell for cell in result.cells if cell.gated and cell.personas < FEWEST_PERSONAS]
    if few and result.personas >= FEWEST_PERSONAS:
        places = listed([place_name(result, cell) for cell in few], 4)
        yield f"Fewer than {FEWEST_PERSONAS} personas were compared, too few to show a drop, for {places}."


def _judging(result: Comparison, runs: Sequence[RunData]) -> Iterator[str]:
    for run in result.rejudged:
        role = "candidate" if run == result.candidate.run else "baseline"
        yield (
            f"The {role} was scored by an earlier release's rules, and was judged again by today's for this"
            f" comparison. Its own curves keep their old scores until `fadeline rescore {run}`."
        )
    if not result.judge_changed and is_outdated(runs[-1].run.judge_fingerprint):
        yield "The gate weighs no doubt in an earlier release's scores. `fadeline rescore` renews them."
    if result.sampled:
        yield (
            f"The figures are corrected from {counted(result.sampled, 'review')}, taken as a random sample of the"
            " doubtful probes, and so differ from the runs' own curves."
        )
    for data in runs:
        if (found := audit_of(data)) and not found.trusted:
            yield f"{data.run.label}: {audit(found)}"


def _idle_rules(rules: GateRules, planned: list[Place]) -> Iterator[str]:
    """A rule for a metric or checkpoint that the run lacks guards nothing, and may be a slip."""
    names, places = {place.metric for place in planned}, {place.checkpoint for place in planned}
    named = {*rules.tolerance, *rules.floors, *(rules.metrics or ())} - {DEFAULT}
    for name in sorted(named - names - {SELF_CONTRADICTION}):
        if name in rules.floors or name not in METRICS:
            hint = "" if name in METRICS else suggest(name, names)
            yield f"The gate has a rule for '{name}', which this suite does not measure.{hint}"
    keys = {
        key for limits in (rules.tolerance, rules.floors) for entries in limits.values() for key in entries
    }
    if idle := sorted({int(key) for key in keys - {DEFAULT}} - places):
        yield f"The gate has a rule for {checkpoints('checkpoint', idle)}, which this suite does not have."
