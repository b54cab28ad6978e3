"""Turns paired scores into the cells of a comparison, each with its interval and tests."""

import math
import warnings
from collections.abc import Mapping

import numpy as np

from fadeline.judges.metrics import LATENCY
from fadeline.warehouse.analysis.comparison import Cell, LatencyCell, Place
from fadeline.warehouse.analysis.gate.matching import Paired
from fadeline.warehouse.analysis.gate.rules import GateRules
from fadeline.warehouse.analysis.gate.signflip import ALPHA, TIE, Differences, adjusted_p
from fadeline.warehouse.analysis.intervals import Floats, difference_interval


def tolerance_of(place: Place, rules: GateRules) -> float | None:
    """On the cell's own scale; None where the gate does not read the cell."""
    if place.metric != LATENCY:
        return rules.tolerance_at(place.metric, place.checkpoint) if rules.gates(place.metric) else None
    growth = rules.latency.tolerance if rules.latency else None
    return None if growth is None else math.log1p(growth)


def gated_part(paired: Paired, rules: GateRules) -> Paired:
    return paired.only([tolerance_of(place, rules) is not None for place in paired.places])


def differences_of(paired: Paired) -> Differences:
    shares = np.array([place.metric != LATENCY for place in paired.places], float)
    return Differences(paired.worsening, paired.probes, shares)


def p_values(paired: Paired) -> dict[Place, float]:
    return dict(zip(paired.places, adjusted_p(differences_of(paired)).tolist(), strict=True))


def beyond_tolerance(gated: Paired, rules: GateRules) -> list[Place]:
    """The worst first."""
    falls = sorted(zip(gated.places, gated.mean(gated.worsening), strict=True), key=lambda fall: -fall[1])
    return [place for place, fall in falls if fall > (tolerance_of(place, rules) or 0) + TIE]


def fallen(
    gated: Paired, rules: GateRules, alpha: float = ALPHA
) -> tuple[dict[Place, float], set[Place], list[Place]]:
    """The gated cells' p-values, those that regressed, and those beyond their tolerance by chance perhaps."""
    p, beyond = p_values(gated), beyond_tolerance(gated, rules)
    return p, {at for at in beyond if p[at] <= alpha}, [at for at in beyond if p[at] > alpha]


def describe(
    paired: Paired,
    p: dict[Place, float],
    regressed: set[Place],
    planned: dict[Place, int],
    rules: GateRules,
    sampling: Mapping[Place, tuple[float, float]],
) -> tuple[tuple[Cell, ...], tuple[LatencyCell, ...]]:
    """`p` holds the gated cells; the other scores, and latency, are each tested as a family apart.

    `sampling` says how far below and above a difference that rests on sampled reviews could lie.
    """
    p, gated = dict(p), set(p)
    for timed in (False, True):
        p |= p_values(
            paired.only([at not in gated and (at.metric == LATENCY) == timed for at in paired.places])
        )
    cells, latency, worsening = [], [], paired.mean(paired.worsening)
    for column, place in enumerate(paired.places):
        present = paired.probes[:, column] > 0
        before, after, probes = (
            t[present, column] for t in (paired.baseline, paired.candidate, paired.probes)
        )
        if place.metric == LATENCY:
            typical = math.exp(before.mean()), math.exp(after.mean())
            latency.append(
                LatencyCell(place.checkpoint, *typical, p[place], place in regressed, place in gated)
            )
            continue
        low, high = difference_interval(after - before, probes)
        difference, (below, above) = (after - before).mean(), sampling.get(place, (0.0, 0.0))
        low, high = (
            difference - math.hypot(difference - low, below),
            difference + math.hypot(high - difference, above),
        )
        ks_statistic, ks_p = _ks(before, after)
        cells.append(
            Cell(
                metric=place.metric,
                checkpoint=place.checkpoint,
                baseline=_tidy(before.mean()),
                candidate=_tidy(after.mean()),
                difference=_tidy(difference),
                low=_tidy(max(low, -1)),
                high=_tidy(min(high, 1)),
                ks_statistic=ks_statistic,
                ks_p=ks_p,
                p_adjusted=p[place],
                regressed=place in regressed,
                worsening=_tidy(worsening[column]),
                gated=place in gated,
                tolerance=rules.tolerance_at(place.metric, place.checkpoint),
                personas=len(probes),
                matched=int(probes.sum()),
                coverage=float(probes.sum()) / planned.get(place, probes.sum()),
                doubtful=int(paired.doubtful[:, column].sum()),
            )
        )
    return tuple(cells), tuple(latency)


def _tidy(value: float) -> float:
    """Without rounding dust, which would print as -0%."""
    return round(float(value), 11) + 0.0


def _ks(before: Floats, after: Floats) -> tuple[float, float]:
    if np.array_equal(np.sort(before), np.sort(after)):
        return 0.0, 1.0
    from scipy.stats import ks_2samp

    with warnings.catch_warnings():
        warnings.simplefilter("ignore", RuntimeWarning)  # it says so when it turns to its asymptotic formula
        result = ks_2samp(before, after)
    return float(result.statistic), float(result.pvalue)
