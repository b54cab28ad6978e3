"""Scores as a table of personas by checkpoints, and contrasts between its columns."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from fadeline.warehouse.analysis.intervals import Floats, t_quantile

# The variance that independent probes would have counts for this many personas beside the observed one.
_PRIOR_PERSONAS = 4


@dataclass(frozen=True, slots=True)
class Contrasts:
    """Weighted sums of a grid's column means, with standard errors over personas."""

    estimate: Floats
    error: Floats
    freedom: int

    def margin(self, alpha: float) -> Floats:
        """How far an estimate strays to one side by chance, all but `alpha` of the time."""
        return t_quantile(1 - alpha, self.freedom) * self.error

    def exceed(self, least: float, alpha: float) -> list[bool]:
        """Which are both at least `least` and significantly above zero."""
        return [bool(hit) for hit in (self.estimate >= least - 1e-9) & (self.estimate > self.margin(alpha))]


@dataclass(frozen=True, slots=True)
class Grid:
    """Only the columns with a score are kept. A persona with no probes in one has a count of 0."""

    columns: tuple[int, ...]
    shares: Floats
    counts: Floats

    @classmethod
    def of(cls, scores: pl.DataFrame, column: str = "checkpoint") -> "Grid":
        scores = scores.select("persona", column, "value").drop_nulls()
        if scores.is_empty():
            return cls((), np.zeros((0, 0)), np.zeros((0, 0)))
        rows = scores["persona"].rank("dense").to_numpy().astype(np.int64) - 1
        columns, places = np.unique(scores[column].to_numpy(), return_inverse=True)
        sums, counts = np.zeros((2, rows.max() + 1, len(columns)))
        np.add.at(sums, (rows, places), scores["value"].to_numpy())
        np.add.at(counts, (rows, places), 1)
        return cls(tuple(columns.tolist()), sums / np.maximum(counts, 1), counts)

    @property
    def means(self) -> Floats:
        return np.asarray(self.shares.sum(0) / (self.counts > 0).sum(0))

    def persona_means(self) -> Floats:
        """Each persona's mean over all columns."""
        return np.asarray((self.shares * self.counts).sum(1) / self.counts.sum(1))

    def inverted(self) -> "Grid":
        return Grid(self.columns, np.where(self.counts > 0, 1 - self.shares, 0.0), self.counts)

    def contrasts(self, weights: Floats) -> Contrasts:
        """One contrast for each row of `weights`, paired wherever a persona is in several columns."""
        weights = np.atleast_2d(weights)
        present = self.counts > 0
        personas, means = present.sum(0), self.means
        influence = np.where(present, self.shares - means, 0.0) / personas
        used = np.abs(weights)
        count = int(np.median(personas))
        observed = ((influence @ weights.T) ** 2).sum(0) * count / max(count - 1, 1)
        probes = self.counts.sum(0)
        involved = (used > 0) @ probes
        level = (used @ means / used.sum(1) * involved + 0.5) / (involved + 1)
        sampling = (present / np.maximum(self.counts, 1)).sum(0) / personas**2
        independent = level * (1 - level) * (weights**2 @ sampling)
        freedom = count - 1 + _PRIOR_PERSONAS
        variance = ((count - 1) * observed + _PRIOR_PERSONAS * independent) / freedom
        return Contrasts(weights @ means, np.sqrt(variance), freedom)

    def between(self, earlier: range, later: range) -> Floats:
        """The weights for the mean of some columns minus that of others."""
        weights = np.zeros(len(self.columns))
        weights[earlier.start : earlier.stop] = 1 / len(earlier)
        weights[later.start : later.stop] = -1 / len(later)
        return weights
