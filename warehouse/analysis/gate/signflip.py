"""The gate's test: a one-sided sign-flip test over personas, on the worst of all cells."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from fadeline.warehouse.analysis.intervals import Floats

ALPHA = 0.05
FEWEST_PERSONAS = 5  # the least p-value is 1 / 2**personas
FLIPS = 4096
TIE = 1e-9
# How much of a cell's variance is its own; the rest is pooled over cells, which steadies it.
_OWN = 0.25
_CLEARLY_BETTER = 0.002  # a one-sided p-value


@lru_cache(maxsize=16)
def signs(personas: int, most: int = FLIPS) -> Floats:
    """Ways to swap the two runs persona by persona: all of them, or a fixed sample. The first swaps none."""
    if 2**personas <= most:
        swapped = (np.arange(2**personas)[:, None] >> np.arange(personas)) & 1
    else:
        swapped = np.random.default_rng(personas).integers(0, 2, (most, personas))
        swapped[0] = 0
    return np.asarray(1.0 - 2.0 * swapped)


@dataclass(frozen=True, slots=True)
class Differences:
    """How much worse each persona did in each cell, and on how many probes (none where it is absent)."""

    worsening: Floats
    probes: Floats
    shares: Floats  # per cell: 1 for a share of probes, 0 for one on another scale, which is not pooled

    def pooled_variance(self) -> Floats:
        """The variance that each cell would have if a probe were as noisy in it as in the others.

        It does not change when signs flip. Cells where nothing moved, as leakage usually is, are left out.
        """
        personas = np.maximum((self.probes > 0).sum(0), 1)
        squares = (self.worsening**2).sum(0) / personas
        scale = ((self.probes > 0) / np.maximum(self.probes, 1)).sum(0) / personas
        moved = (squares > 0) & (self.shares > 0)
        noise = float((squares[moved] / scale[moved]).mean()) if moved.any() else 0.0
        return np.asarray(np.where(self.shares > 0, noise * scale, squares))

    def without_gains(self) -> "Differences":
        """Silences the cells that clearly improved.

        They cannot raise a false alarm, and their mirror images would hide a real drop elsewhere.
        """
        from scipy.special import stdtrit

        personas, sums = (self.probes > 0).sum(0), self.worsening.sum(0)
        freedom = np.maximum(personas - 1, 1)
        spread = np.maximum((self.worsening**2).sum(0) * personas - sums**2, 0) / freedom
        better = (personas >= FEWEST_PERSONAS) & (sums < stdtrit(freedom, _CLEARLY_BETTER) * np.sqrt(spread))
        return Differences(np.where(better, 0.0, self.worsening), self.probes, self.shares)

    def statistics(self, flips: Floats) -> Floats:
        """Each cell's moderated t under each way of flipping, as flips by cells."""
        squares, personas = (self.worsening**2).sum(0), (self.probes > 0).sum(0)
        return moderated_t(flips @ self.worsening, squares, personas, self.pooled_variance())


def moderated_t(sums: Floats, squares: Floats, personas: Floats, pooled: Floats) -> Floats:
    personas = np.maximum(personas, 1)
    # A cell that is far noisier or quieter than the rest must not drown them out, or be drowned by them.
    pooled = np.clip(pooled, squares / personas / 2, squares / personas * 2)
    own = np.maximum(squares - sums**2 / personas, 0) / np.maximum(personas - 1, 1)
    return np.asarray(sums / np.sqrt(personas * (_OWN * own + (1 - _OWN) * pooled) + 1e-12))


def adjusted_p(differences: Differences) -> Floats:
    """P-values that hold the chance of any false alarm among the cells, by Westfall and Young's step-down."""
    personas, cells = differences.worsening.shape
    if not cells:
        return np.zeros(0)
    flipped = differences.without_gains().statistics(signs(personas))
    order = np.argsort(-flipped[0], kind="stable")
    observed = flipped[0, order]
    worst_of_rest = np.maximum.accumulate(flipped[:, order[::-1]], 1)[:, ::-1]
    p = np.maximum.accumulate((worst_of_rest >= observed - TIE).mean(0))
    adjusted = np.empty(cells)
    adjusted[order] = np.where(observed > 0, p, 1.0)
    return adjusted
