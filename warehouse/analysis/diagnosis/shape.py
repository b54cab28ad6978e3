"""Tells a flat curve from a decline, a cliff, or one that never worked."""

from dataclasses import dataclass
from itertools import combinations, pairwise

import numpy as np

from fadeline.warehouse.analysis.grid import Grid
from fadeline.warehouse.analysis.intervals import Floats, never_rising
from fadeline.warehouse.analysis.summary import Shape

LEAST_FALL = 0.05
WORKING = 0.5
_CLEAR_FALL = 0.2
_CLIFF_SHARE = 2 / 3 - 1e-9
_MOST_CUTS = 16


@dataclass(frozen=True, slots=True)
class Fall:
    """A significant fall between two stretches of a grid's columns."""

    earlier: range
    later: range
    size: float


@dataclass(frozen=True, slots=True)
class ShapeFit:
    """A shape, with places given as indexes into the grid's columns."""

    shape: Shape
    start: int = 0  # with `end`, the two columns that show it best
    end: int = -1
    onset: int | None = None


def find_fall(
    grid: Grid, *, sustained: bool = True, least: float = LEAST_FALL, alpha: float = 0.02
) -> Fall | None:
    """The clearest fall from any stretch of columns to the final ones, or to any one if not `sustained`."""
    count = len(grid.columns)
    cuts = _cuts(count)
    laters = [range(cut, count) for cut in cuts[1:-1]]
    if not sustained:
        laters += [range(start, stop) for start, stop in pairwise(cuts[1:-1])]
    pairs = [(range(a, b), later) for a, b in combinations(cuts, 2) for later in laters if b <= later.start]
    if not pairs:
        return None
    falls = grid.contrasts(np.array([grid.between(*pair) for pair in pairs]))
    # The contrasts overlap so much that they act like far fewer independent ones.
    real = falls.exceed(least, alpha / len(pairs) ** 0.6)
    if not any(real):
        return None
    best = int(np.argmax(np.where(real, falls.estimate / falls.error, 0)))
    return Fall(*pairs[best], float(falls.estimate[best]))


def read_shape(grid: Grid) -> ShapeFit:
    count = len(grid.columns)
    if not count:
        return ShapeFit("unclear")
    means, fall = grid.means, find_fall(grid)
    if fall and _is_hump(means, fall):
        fall = None
    if fall and not _recovers(grid, fall):
        if means[fall.earlier].mean() >= WORKING or fall.size >= 0.25:
            return _falling(grid, fall)
        return ShapeFit("low")
    level = grid.contrasts(np.full(count, 1 / count))
    rising = find_fall(grid.inverted())
    if level.estimate[0] < WORKING - 1e-9 and not (rising and means[-1] >= WORKING) and not fall:
        return ShapeFit("low" if level.estimate[0] + level.margin(0.05)[0] < 0.75 else "unclear")
    if count == 1:
        return ShapeFit("unclear")
    if dip := fall or find_fall(grid, sustained=False, least=_CLEAR_FALL):
        lowest = dip.earlier.stop + int(means[dip.earlier.stop :].argmin())
        return ShapeFit("unclear", int(means[:lowest].argmax()), lowest)
    drift = grid.contrasts(grid.between(range(count // 2), range(count // 2, count)))
    could_hide = drift.estimate[0] + drift.margin(0.05)[0] > 0.3 or means[:-1].mean() - means[-1] > 0.15
    slides = bool((np.diff(means) <= 0).all()) and means[0] - means[-1] > 0.15
    return ShapeFit("unclear" if could_hide or slides else "healthy")


def _cuts(count: int) -> list[int]:
    """Where stretches may begin and end: everywhere, unless the checkpoints are very many."""
    spread = np.linspace(0, count, min(count, _MOST_CUTS) + 1).round().astype(int).tolist()
    return sorted({*spread, min(1, count), max(count - 1, 0)})


def _is_hump(means: Floats, fall: Fall) -> bool:
    """A small fall from a peak back to where the curve began shows a lucky checkpoint, not decay."""
    before = means[: fall.earlier.start]
    return (
        len(before) > 0 and fall.size < _CLEAR_FALL and before.mean() - means[fall.later].mean() < LEAST_FALL
    )


def _recovers(grid: Grid, fall: Fall) -> bool:
    """Whether the last checkpoint has really climbed back most of the way."""
    last, means = len(grid.columns) - 1, grid.means
    if len(fall.later) < 2 or means[fall.earlier].mean() - means[last] > fall.size / 2:
        return False
    climb = grid.contrasts(-grid.between(range(fall.later.start, last), range(last, last + 1)))
    return climb.exceed(LEAST_FALL, 0.025)[0]


def _falling(grid: Grid, fall: Fall) -> ShapeFit:
    means = grid.means
    peak = int(means[: fall.later.start].argmax())
    first = min(fall.earlier.start, peak)
    fitted = np.concatenate([np.full(first, np.nan), never_rising(means[None, first:])[0]])
    steps = -np.diff(fitted[first:])
    edge = first + 1 + int(steps.argmax())
    share = steps.max() / max(steps.sum(), 1e-12)
    cliff = share >= _CLIFF_SHARE or (share >= 0.5 and _is_one_step(grid, first, edge))
    later = range(first + 1, len(means))
    lower = grid.contrasts(np.array([grid.between(range(first, at), range(at, at + 1)) for at in later]))
    real = lower.exceed(LEAST_FALL, 0.005 if cliff else 0.025)
    stays_lower = fitted[first] - fitted >= LEAST_FALL - 1e-9
    found = (at for at, hit in zip(later, real, strict=True) if hit and stays_lower[at])
    onset = next(found, edge if cliff else fall.later.start)
    if cliff:
        return ShapeFit("cliff", edge - 1, edge, min(onset, edge))
    return ShapeFit("decline", peak, -1, max(onset, peak + 1))


def _is_one_step(grid: Grid, first: int, edge: int) -> bool:
    """Noise beside a cliff adds to the fall. Is it level there, and does a step fit better than any ramp?"""
    sides = [side for side in (range(first, edge), range(edge, len(grid.columns))) if len(side) > 1]
    for side in sides:
        half = len(side) // 2
        if grid.contrasts(grid.between(side[:half], side[half:])).exceed(0, 0.025)[0]:
            return False
    means = grid.means[first:]
    places = np.arange(len(means))

    def misfit(top: int, bottom: int) -> float:
        ramp = np.clip((places - top) / (bottom - top), 0, 1)
        return -abs(float(np.corrcoef(ramp, means)[0, 1]))

    step = edge - first
    ramps = [(a, b) for a, b in combinations(_cuts(len(means) - 1), 2) if b - a > 1]
    return all(misfit(step - 1, step) < misfit(*ramp) for ramp in ramps)
