"""Intervals over personas that stay honest with few of them, and at 0% and 100%."""

import math
from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

Z = 1.959964
RESAMPLES = 2000
# Weight of the assumption that a persona's probes all pass or fail together, which the data must outweigh.
_CLUSTERING_PRIOR = 0.2


def t_quantile(share: float, freedom: float) -> float:
    """Student's t by Fisher's expansion, good from 4 degrees of freedom. It spares summaries SciPy."""
    z = NormalDist().inv_cdf(share)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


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
    from scipy.special import stdtrit

    count, mean = len(differences), float(differences.mean())
    if count == 1:
        return -1.0, 1.0
    low, high = np.quantile(resamples(count) @ differences, [0.025, 0.975])
    widen = float(stdtrit(count - 1, 0.975)) / Z * math.sqrt(count / (count - 1))
    least = Z**2 / (count + Z**2) * math.sqrt(float((1 / probes).mean()))
    below, above = max((mean - float(low)) * widen, least), max((float(high) - mean) * widen, least)
    return max(mean - below, -1.0), min(mean + above, 1.0)


def never_rising(curves: Floats) -> Floats:
    """For each row, the closest curve that never rises (isotonic regression, by its minimax formula)."""
    count = curves.shape[1]
    totals = np.concatenate([np.zeros((len(curves), 1)), curves.cumsum(1)], 1)
    fitted = np.full(curves.shape, np.inf)
    for start in range(count):
        means = (totals[:, start + 1 :] - totals[:, start, None]) / np.arange(1, count - start + 1)
        highest = np.maximum.accumulate(means[:, ::-1], 1)[:, ::-1]
        fitted[:, start:] = np.minimum(fitted[:, start:], highest)
    return fitted
