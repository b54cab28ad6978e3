"""Intervals over personas that stay honest with few of them, and at 0% and 100%."""

import math
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

Z = 1.959964
RESAMPLES = 2000
# Weight of the assumption that a persona's probes all pass or fail together, which the data must outweigh.
_CLUSTERING_PRIOR = 0.2


def t_quantile(share: float, freedom: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(freedom, share))


def mean_interval(means: Floats) -> tuple[float, float, float]:
    """The mean of personas' shares and its 95% Wilson interval, on the effective number of probes."""
    mean = float(means.mean())
    spread = float(((means - mean) ** 2).sum())
    clustering = (spread + _CLUSTERING_PRIOR) / ((len(means) - 1) * mean * (1 - mean) + _CLUSTERING_PRIOR)
    pull = Z**2 * min(clustering, 1.0) / len(means)
    centre = (mean + pull / 2) / (1 + pull)
    half = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return mean, min(max(centre - half, 0.0), mean), max(min(centre + half, 1.0), mean)


@lru_cache(maxsize=8)
def resamples(personas: int) -> Floats:
    """How much each persona weighs in each bootstrap resample; the same on every call."""
    counts = np.random.default_rng(personas).multinomial(personas, [1 / personas] * personas, RESAMPLES)
    return np.asarray(counts / personas)


def difference_interval(differences: Floats, probes: Floats) -> tuple[float, float]:
    """A 95% bootstrap interval for the mean of personas' paired differences.

    A percentile interval is too narrow with few personas, so it is widened as Student's t widens a normal
    one. Personas that happen to agree would give it no width, so each arm has a least length: the share of
    personas that a sample of this size could miss, times the noise in one persona's score.
    """
    count, mean = len(differences), float(differences.mean())
    if count == 1:
        return -1.0, 1.0
    low, high = np.quantile(resamples(count) @ differences, [0.025, 0.975])
    widen = t_quantile(0.975, count - 1) / Z * math.sqrt(count / (count - 1))
    least = Z**2 / (count + Z**2) * math.sqrt(float((1 / probes).mean()))
    below, above = max((mean - float(low)) * widen, least), max((float(high) - mean) * widen, least)
    return max(mean - below, -1.0), min(mean + above, 1.0)
