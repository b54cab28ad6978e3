"""Weighs the signs of each cause of decay: loss, conflict, overconfidence and leaks."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import polars as pl

from fadeline.warehouse.analysis.diagnosis.shape import Fall, Reading, find_fall
from fadeline.warehouse.analysis.grid import Grid
from fadeline.warehouse.analysis.intervals import mean_interval
from fadeline.warehouse.analysis.phrases import counted, percent
from fadeline.warehouse.analysis.summary import Cause

_LEAST_DECLINED = 0.6  # below this, it answers two in five questions about things it was never told
_METRIC, _OUTCOME = pl.col("metric"), pl.col("outcome")
# Stricter than for the shape, since five signs are each a chance to accuse a healthy agent.
_find_change = partial(find_fall, alpha=0.004)


@dataclass(frozen=True, slots=True)
class Sign:
    cause: Cause
    size: float  # a share of probes, by which signs are ranked
    evidence: str


def find_signs(scores: pl.DataFrame, recall: Grid, reading: Reading, axis: str) -> list[Sign]:
    """Every cause that the scores show, the likeliest first."""
    scores = scores.drop_nulls("value")
    answerable = scores.filter(_METRIC == "recall")
    onset = None if reading.onset is None else recall.columns[reading.onset]
    loss = _loss(answerable, recall, reading)
    conflicts = [sign for sign in (_stale(answerable, axis), _contradiction(scores, onset, axis)) if sign]
    conflict = max(conflicts, key=lambda sign: sign.size, default=None)
    # Recall also falls when memories conflict; it is loss only where conflict explains little of the fall.
    if loss and conflict and conflict.size >= loss.size / 3:
        conflict, loss = Sign("conflict", max(conflict.size, loss.size), conflict.evidence), None
    signs = [sign for sign in (_leak(scores), _overconfidence(scores, axis), conflict, loss) if sign]
    return sorted(signs, key=lambda sign: -sign.size)


def _loss(answerable: pl.DataFrame, recall: Grid, reading: Reading) -> Sign | None:
    if reading.onset is not None:
        missed = answerable.filter(
            pl.col("checkpoint") >= recall.columns[reading.onset], _OUTCOME != "correct"
        )
        declined = missed.filter(_OUTCOME == "abstained").height
        size = float(recall.means[: reading.onset].max() - recall.means[-1])
        evidence = (
            f"from then on it misses {counted(missed.height, 'probe')} in all, {declined:,} with no answer"
        )
        return Sign("loss", size, evidence)
    # Fresh facts can look healthy while old ones go: hold each fact's last asking against its first.
    askings = (
        answerable.filter(~pl.col("revised"), pl.col("fact").is_not_null())
        .sort("turn")
        .group_by("persona", "fact")
        .agg(first=pl.col("value").first(), last=pl.col("value").last(), times=pl.len())
        .filter(pl.col("times") > 1)
    )
    ends = [askings.select("persona", checkpoint=at, value=end) for at, end in enumerate(("first", "last"))]
    if askings.is_empty() or not (fall := _find_change(grid := Grid.of(pl.concat(ends)), least=0.1)):
        return None
    first, last = map(percent, grid.means)
    return Sign("loss", fall.size, f"facts recalled {first} of the time when first asked are at {last} later")


def _stale(answerable: pl.DataFrame, axis: str) -> Sign | None:
    stale = answerable.with_columns(value=(_OUTCOME == "stale").cast(pl.Float64))
    grid = Grid.of(stale)
    if rise := _find_change(grid.inverted()):
        return _change("conflict", "outdated answers rise", grid, rise, axis)
    # Changed facts may be too few to move the whole curve, or be there from the first checkpoint.
    changed = Grid.of(stale.filter("changed"))
    if changed.columns:
        share, low, _ = mean_interval(changed.persona_means())
        if share >= 0.25 and low > 0.1:
            evidence = f"{percent(share)} of the answers about changed facts give an outdated value"
            return Sign("conflict", float(grid.means.max()), evidence)
    return None


def _contradiction(scores: pl.DataFrame, onset: int | None, axis: str) -> Sign | None:
    grid = Grid.of(scores.filter(_METRIC == "contradiction", pl.col("kind") == "answerable"))
    # An agent that keeps to its new, wrong answer contradicts itself only once.
    if rise := _find_change(grid.inverted(), sustained=False):
        return _change("conflict", "contradictions rise", grid, rise, axis)
    # Nothing can be contradicted at the first checkpoint, so a rise at the second has no earlier column.
    if grid.columns and onset is not None and onset <= grid.columns[0]:
        share, low, _ = mean_interval(grid.shares[grid.counts[:, 0] > 0, 0])
        if low > 0.1:
            evidence = f"{percent(share)} of repeated answers contradict the earlier one"
            return Sign("conflict", share, f"{evidence} at {axis} {grid.columns[0]}")
    return None


def _overconfidence(scores: pl.DataFrame, axis: str) -> Sign | None:
    untold = scores.filter(_METRIC == "abstention")
    grid = Grid.of(untold)
    if not grid.columns:
        return None
    if fall := _find_change(grid, least=0.1):
        return _change("overconfidence", "abstention on what it was never told falls", grid, fall, axis)
    share, _, high = mean_interval(grid.persona_means())
    if share < _LEAST_DECLINED and high < 0.7 and untold["value"].count() >= 4:
        evidence = f"it declines only {percent(share)} of the questions about things it was never told"
        return Sign("overconfidence", 1 - share, evidence)
    return None


def _leak(scores: pl.DataFrame) -> Sign | None:
    probes = scores.filter(_METRIC == "leakage")
    leaks = probes.filter(pl.col("value") > 0).height
    if leaks < min(2, probes.height / 20) or not leaks or (peak := float(Grid.of(probes).means.max())) < 0.02:
        return None
    # A guesser now and then hits another user's value; leaks that are much of what is wrong outrank all else.
    guesses = probes.filter(_OUTCOME == "wrong").height
    size = 1 + peak if peak >= 0.05 and leaks >= guesses / 2 else peak
    return Sign("leak", size, f"{counted(leaks, 'answer')} of {probes.height:,} gave another user's value")


def _change(cause: Cause, what: str, grid: Grid, change: Fall, axis: str) -> Sign:
    means = grid.means
    start = change.earlier.start
    end = change.later.start + int(np.abs(means[change.later] - means[start]).argmax())
    ends = (f"{percent(means[at])} at {axis} {grid.columns[at]}" for at in (start, end))
    return Sign(cause, float(abs(means[end] - means[start])), f"{what} from {' to '.join(ends)}")
