"""Compares two runs and decides the gate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from fadeline.judges.metrics import LATENCY, in_order, metric
from fadeline.scenarios.notes import Note, note
from fadeline.warehouse.analysis.comparison import (
    Cell,
    Comparison,
    Floor,
    Gap,
    Identity,
    Place,
    ToReview,
    Verdict,
    changed_settings,
)
from fadeline.warehouse.analysis.gate import power
from fadeline.warehouse.analysis.gate.cells import describe, differences_of, fallen, gated_part
from fadeline.warehouse.analysis.gate.doubt import Doubt
from fadeline.warehouse.analysis.gate.examples import examples
from fadeline.warehouse.analysis.gate.floors import floors_are_clear, hold_to_floors
from fadeline.warehouse.analysis.gate.harms import doubts_behind, faults_of, find_harms
from fadeline.warehouse.analysis.gate.looks import alpha_for, may_pass
from fadeline.warehouse.analysis.gate.losses import losses
from fadeline.warehouse.analysis.gate.matching import Paired, pair, planned
from fadeline.warehouse.analysis.gate.notes import with_notes
from fadeline.warehouse.analysis.gate.rules import GateRules
from fadeline.warehouse.analysis.gate.settling import Settling
from fadeline.warehouse.analysis.summarize import doubtful_share
from fadeline.warehouse.analysis.summary import MIN_COVERAGE
from fadeline.warehouse.records import RunData

_UNSAID = note("sentences", parts=[])  # until `with_notes` has seen the whole result


@dataclass(frozen=True, slots=True)
class _Sight:
    """Where drops are planted to find what a comparison can see."""

    place: Place
    target: power.Target


@dataclass(frozen=True, slots=True)
class _Weighed:
    """What is left of the scores and the floors once doubt has been weighed."""

    paired: Paired
    floors: tuple[Floor, ...]
    regressed: set[Place] | None = None  # None where nothing is in doubt, and the tests decide alone
    in_doubt: tuple[Place, ...] = ()
    to_review: tuple[ToReview, ...] = ()
    sampling: dict[Place, tuple[float, float]] = field(default_factory=dict)
    sampled: int = 0


def compare(
    baseline: RunData, candidate: RunData, rules: GateRules, rejudged: Sequence[str] = ()
) -> Comparison[Note]:
    if candidate.run.unplayed:
        baseline = baseline.without(candidate.run.unplayed)
    result = replace(_compare(baseline, candidate, rules), rejudged=tuple(rejudged))
    if overruled := baseline.overruled + candidate.overruled:
        without = _compare(_unreviewed(baseline), _unreviewed(candidate), rules, naming=False)
        result = _beside(result, overruled, without)
    if set(result.failed_checkpoints()) - {LATENCY}:
        result = replace(result, losses=losses(baseline, candidate))
    result = replace(result, examples=examples(result, baseline, candidate))
    return with_notes(result, rules, baseline, candidate)


def check_floors(candidate: RunData, rules: GateRules) -> Comparison[Note]:
    """The gate for a run with no baseline. With no floors either, there is nothing to pass."""
    result = _check_floors(candidate, rules)
    if overruled := candidate.overruled:
        result = _beside(result, overruled, _check_floors(_unreviewed(candidate), rules, naming=False))
    return with_notes(replace(result, examples=examples(result, None, candidate)), rules, candidate)


def _compare(
    baseline: RunData, candidate: RunData, rules: GateRules, *, naming: bool = True
) -> Comparison[Note]:
    before, after = baseline.run, candidate.run
    judge_changed = before.judge_fingerprint != after.judge_fingerprint
    paired, plan = pair(baseline, candidate), planned(baseline, candidate)
    void = judge_changed or all(place.metric == LATENCY for place in paired.places)
    weighed = _weigh(
        None if void else Doubt.of(baseline, candidate), paired, baseline, candidate, rules, naming
    )
    paired, floors = weighed.paired, weighed.floors
    gated = gated_part(paired, rules)
    p, regressed, watch = fallen(gated, rules, alpha_for(after))
    regressed |= {Place(floor.metric, floor.checkpoint) for floor in floors if floor.broken}
    if weighed.regressed is not None:
        watch += [place for place in gated.places if place in regressed]
        regressed = weighed.regressed
    harms = () if void else find_harms(baseline, candidate, rules, fell=bool(regressed))
    regressed |= {harm.place for harm in harms if harm.place and harm.regressed}
    if void:
        regressed, watch = set(), []
    cells, latency = describe(paired, p, regressed, plan, rules, weighed.sampling)
    coverage = {Place(cell.metric, cell.checkpoint): cell.coverage for cell in cells}
    gaps = _gaps({at: coverage.get(at, 0.0) for at in plan if rules.gates(at.metric)}, floors)
    drop = needed = None
    if sight := _sight(gated, rules, alpha_for(replace(after, unplayed=()))):
        differences = differences_of(gated)
        drop = power.detectable_drop(differences, sight.target)
        needed = power.personas_needed(
            differences, sight.target, 0.1, enough=drop is not None and drop <= 0.1
        )
        if drop is not None and sight.place in weighed.sampling:
            drop = math.ceil(100 * math.hypot(drop, max(weighed.sampling[sight.place])) - 1e-6) / 100
    sees = drop is not None and drop <= rules.max_detectable_drop
    nothing_to_lose = bool(sees and sight and drop and sight.target.level < drop)
    unsettled = bool(after.unplayed) and not (
        may_pass(after, cells, p) and floors_are_clear(candidate, floors)
    )
    complete = not (gaps or unsettled) and before.status == after.status == "finished"
    return Comparison(
        verdict=_verdict(
            regressed=bool(regressed), sound=sees and complete and not (void or weighed.in_doubt or harms)
        ),
        sentence=_UNSAID,
        baseline=_identity(baseline),
        candidate=_identity(candidate),
        axis=after.axis,
        worst=_worst(cells, floors, regressed) if cells else None,
        detectable_drop=None if nothing_to_lose else drop,
        detectable_at=sight.place if sight else None,
        personas=max((cell.personas for cell in cells), default=0),
        personas_for_10_points=None if nothing_to_lose else needed,
        cells=cells,
        latency=latency,
        floors=floors,
        gaps=gaps,
        watch=tuple(place for place in watch if place not in regressed and place not in weighed.in_doubt),
        changed_settings=changed_settings(before.settings, after.settings),
        suite_changed=before.suite_fingerprint != after.suite_fingerprint,
        simulator_changed=before.simulator_fingerprint != after.simulator_fingerprint,
        judge_changed=judge_changed,
        doubtful=doubtful_share(baseline, candidate),
        in_doubt=weighed.in_doubt,
        to_review=weighed.to_review or tuple(doubts_behind(harms, candidate) if naming else ()),
        sampled=weighed.sampled,
        harms=harms,
        baseline_faults=faults_of(baseline),
        candidate_faults=faults_of(candidate),
        nothing_to_lose=nothing_to_lose,
        unplayed=len(after.unplayed),
        unsettled=unsettled and not regressed,
    )


def _check_floors(candidate: RunData, rules: GateRules, *, naming: bool = True) -> Comparison[Note]:
    unpaired = Paired((), (), *np.zeros((4, 0, 0)))
    weighed = _weigh(Doubt.of(None, candidate), unpaired, None, candidate, rules, naming)
    run, floors = candidate.run, weighed.floors
    broken = {Place(floor.metric, floor.checkpoint) for floor in floors if floor.broken}
    gaps = _gaps({}, floors)
    unsettled = bool(run.unplayed) and not floors_are_clear(candidate, floors)
    sound = bool(floors) and run.status == "finished" and not (gaps or weighed.in_doubt or unsettled)
    return Comparison(
        verdict=_verdict(regressed=bool(broken), sound=sound),
        sentence=_UNSAID,
        baseline=None,
        candidate=_identity(candidate),
        axis=run.axis,
        worst=_worst((), floors, broken),
        personas=run.personas,
        floors=floors,
        gaps=gaps,
        doubtful=doubtful_share(candidate),
        in_doubt=weighed.in_doubt,
        to_review=weighed.to_review,
        sampled=weighed.sampled,
        candidate_faults=faults_of(candidate),
        unplayed=len(run.unplayed),
        unsettled=unsettled and not broken,
    )


def _weigh(
    doubt: Doubt | None,
    paired: Paired,
    baseline: RunData | None,
    candidate: RunData,
    rules: GateRules,
    naming: bool,
) -> _Weighed:
    """`naming`: also work out which probes to review, which is the slow part."""
    floors = hold_to_floors(candidate, rules)
    if doubt is None:
        return _Weighed(paired, floors)
    settling = Settling(doubt, paired, candidate, floors, rules)
    standing, (corrected, sampling) = settling.standing(), settling.corrected()
    runs = (baseline or candidate).run.run, candidate.run.run
    named = []
    if standing.contested and naming:
        named = settling.to_review(standing.contested, of_baseline=not (baseline and baseline.filed))
    moved = doubt.estimated.any() or not np.allclose(corrected.candidate, paired.candidate, equal_nan=True)
    order = in_order(place.metric for place in standing.contested)
    return _Weighed(
        corrected,
        tuple(
            replace(f, broken=f.broken and Place(f.metric, f.checkpoint) in standing.regressed)
            for f in floors
        ),
        set(standing.regressed),
        tuple(sorted(standing.contested, key=lambda place: (order.index(place.metric), place.checkpoint))),
        tuple(ToReview(runs[side], persona, turn) for side, persona, turn in named),
        sampling,
        len(set(doubt.probe[doubt.sampled].tolist())) if moved else 0,
    )


def _verdict(*, regressed: bool, sound: bool) -> Verdict:
    return "regression" if regressed else "pass" if sound else "inconclusive"


def _gaps(matched: dict[Place, float], floors: tuple[Floor, ...]) -> tuple[Gap, ...]:
    coverage = matched | {
        at: f.coverage for f in floors if (at := Place(f.metric, f.checkpoint)) not in matched
    }
    return tuple(
        Gap(at.metric, at.checkpoint, share) for at, share in coverage.items() if share < MIN_COVERAGE
    )


def _sight(gated: Paired, rules: GateRules, alpha: float) -> _Sight | None:
    """Recall's last checkpoint or, where the gate reads no recall, that of the first metric that it reads."""
    scored = [place for place in gated.places if place.metric != LATENCY]
    if not scored:
        return None
    place = [place for place in scored if place.metric == scored[0].metric][-1]
    column = gated.places.index(place)
    level = float(gated.mean(gated.baseline)[column])
    good = level if metric(place.metric).higher_is_better else 1 - level
    return _Sight(
        place, power.Target(column, good, rules.tolerance_at(place.metric, place.checkpoint), alpha)
    )


def _worst(cells: tuple[Cell, ...], floors: tuple[Floor, ...], regressed: set[Place]) -> Place | None:
    """What regressed by most or, where nothing did, the gated cell that fell most; the latest of equals."""
    sizes = {Place(c.metric, c.checkpoint): c.worsening for c in cells if c.gated or c.regressed}
    for floor in floors:
        if floor.broken and floor.value is not None and floor.metric != LATENCY:
            place = Place(floor.metric, floor.checkpoint)
            sizes[place] = max(sizes.get(place, 0.0), abs(floor.value - floor.limit))
    places = [place for place in sizes if place in regressed] or list(regressed) or list(sizes)
    return max(
        places, key=lambda at: (sizes.get(at, 0.0), at.metric == "recall", at.checkpoint), default=None
    )


def _identity(data: RunData) -> Identity:
    run = data.run
    return Identity(run.run, run.agent, run.version, run.suite, run.status, run.loaded, data.filed)


def _unreviewed(data: RunData) -> RunData:
    if data.scores.is_empty():
        return data
    return replace(data, scores=data.scores.with_columns(value="judged", open="unsure", sampled=False))


def _beside(result: Comparison[Note], overruled: int, unreviewed: Comparison[Note]) -> Comparison[Note]:
    other = None if unreviewed.verdict == result.verdict else unreviewed.verdict
    return replace(result, overruled=overruled, verdict_without_reviews=other)
