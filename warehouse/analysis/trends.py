"""Figures read off a run's curves: the improvement rate, the half-life, and whether cohorts part."""

import math

import numpy as np
import polars as pl

from fadeline.scenarios.journey import Axis
from fadeline.scenarios.notes import note
from fadeline.warehouse.analysis.curves import age_column, binned
from fadeline.warehouse.analysis.grid import Grid
from fadeline.warehouse.analysis.intervals import Floats, never_rising, resamples, t_quantile
from fadeline.warehouse.analysis.summary import HalfLife, Parting, Rate
from fadeline.warehouse.records import Run

CONTROL = "control"
_LEAST_GAP = 0.05
_CLOSED_GAP = 0.1


def improvement_rate(scores: pl.DataFrame, axis: Axis) -> Rate | None:
    """The least-squares slope through one metric's checkpoint means."""
    grid = Grid.of(scores)
    if len(grid.columns) < 2:
        return None
    x = np.array(grid.columns) - np.mean(grid.columns)
    fit = grid.contrasts(x / (x @ x))
    slope, margin = float(fit.estimate[0]), float(fit.margin(0.025)[0])
    return Rate(slope, slope - margin, slope + margin, axis)


def half_life(recall: pl.DataFrame, run: Run) -> HalfLife | None:
    """Read off the curve by age and never extrapolated: recall must have worked, and really halved."""
    column = age_column(run)
    scores = binned(recall.drop_nulls("value"), column)
    grid = Grid.of(scores, "bin")
    bins = len(grid.columns)
    if bins < 2 or grid.means[0] < 0.5:
        return None
    ages = scores.group_by("bin").agg(pl.col(column).median()).sort("bin")[column].to_numpy()
    age = float(_halving_ages(grid.means[None], ages)[0])
    halved = grid.contrasts(grid.between(range(1), range(int(np.searchsorted(ages[:-1], age)), bins)))
    if math.isinf(age) or not halved.exceed(0.2, 0.01)[0]:
        return None
    weights = resamples(len(grid.shares))
    present = weights @ (grid.counts > 0)
    means = np.where(present > 0, weights @ grid.shares / np.maximum(present, 1e-12), grid.means)
    low, high = np.quantile(_halving_ages(means, ages), [0.025, 0.975], method="nearest")
    # Nothing was measured between two bins, so the interval reaches at least to those on either side.
    after = int(np.searchsorted(ages, age))
    low, high = min(low, ages[after - 1]), max(high, ages[after])
    latest = None if math.isinf(high) else float(high)
    return HalfLife(age, float(low), latest, "days" if run.honours_time else "turns")


def _halving_ages(means: Floats, ages: Floats) -> Floats:
    """Where each row, smoothed so that it never rises, crosses half its start; infinite if it does not."""
    falling = never_rising(means)
    excess = falling - falling[:, :1] / 2
    after = np.maximum((excess <= 1e-9).argmax(1), 1)
    rows = np.arange(len(means))
    above, below = excess[rows, after - 1], excess[rows, after]
    crossing = ages[after - 1] + (ages[after] - ages[after - 1]) * above / np.maximum(above - below, 1e-12)
    return np.where(excess[:, -1] <= 1e-9, np.minimum(crossing, ages[after]), np.inf)


def partings(recall: pl.DataFrame, axis: Axis) -> tuple[Parting, ...]:
    """Each cohort's recall against that of the cohort named `control`."""
    grids = {str(name): Grid.of(rows) for (name,), rows in recall.group_by("cohort") if name}
    control = grids.pop(CONTROL, None)
    if control is None:
        return ()
    found = (_parting(name, grids[name], control, axis) for name in sorted(grids))
    return tuple(parting for parting in found if parting)


def _parting(name: str, cohort: Grid, control: Grid, axis: Axis) -> Parting | None:
    shared = sorted(set(cohort.columns) & set(control.columns))
    if not shared:
        return None
    ours, theirs = (
        grid.contrasts(np.eye(len(grid.columns))[[grid.columns.index(at) for at in shared]])
        for grid in (cohort, control)
    )
    gaps, errors = theirs.estimate - ours.estimate, np.hypot(ours.error, theirs.error)
    critical = t_quantile(1 - 0.05 / len(shared), ours.freedom + theirs.freedom)
    apart = (gaps >= _LEAST_GAP) & (gaps > critical * errors)
    widest = float(gaps.max())
    if not apart.any():
        return Parting(name, CONTROL, None, None, widest, note("cohort.together", cohort=name))
    parted = shared[int(apart.argmax())]
    # A gap that is merely no longer significant has not closed: it must also have become small.
    last_open = int(np.flatnonzero(apart | (gaps > min(_CLOSED_GAP, widest / 2)))[-1])
    rejoined = shared[last_open + 1] if last_open + 1 < len(shared) else None
    ending = (
        note("cohort.stays") if rejoined is None else note("cohort.rejoins", axis=axis, checkpoint=rejoined)
    )
    if (
        rejoined is not None
        and ours.estimate[last_open + 1 :].max() - ours.estimate[gaps.argmax()] < widest / 3
    ):
        rejoined, ending = None, note("cohort.both_fall")
    finding = note("cohort.apart", cohort=name, axis=axis, parted=parted, gap=widest, ending=ending)
    return Parting(name, CONTROL, parted, rejoined, widest, finding)
