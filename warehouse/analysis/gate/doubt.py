"""What the unsure scores of a comparison could really be.

Those that nobody has sampled are read in four ways, the same in both runs: as judged, all good, all bad, and
all the other way round. Doubt that the runs share then cancels, and doubt that only one has does not.

Where some were reviewed at random, the rest are drawn from what that sample shows. This is prediction-powered
inference, stratified by the judge's guess, in its Bayesian form.
"""

from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np
import polars as pl
from numpy.typing import NDArray

from fadeline.judges.metrics import metric
from fadeline.warehouse.analysis.gate.matching import matched
from fadeline.warehouse.analysis.intervals import Floats
from fadeline.warehouse.records import RunData

Flags = NDArray[np.bool_]
Ints = NDArray[np.int64]
Reading = Literal["as judged", "all good", "all bad", "reversed"]
READINGS: tuple[Reading, ...] = get_args(Reading)

LEAST_SAMPLE = 10  # reviews, of one run's scores with one guess
_RATES = np.sin(np.pi / 2 * (np.arange(100) + 0.5) / 100) ** 2  # equally likely under Jeffreys' prior
# How many reviews the other checkpoints are worth to each one, and the prior chance of that.
_LIKENESS = {1.0: 0.2, 8.0: 0.2, 1000.0: 0.6}


@dataclass(frozen=True, slots=True)
class Doubt:
    """One entry for each unsure score. `rows` names them; a score is *good* where its metric would have it."""

    rows: pl.DataFrame  # side (1 for the candidate), persona, turn, metric, checkpoint
    higher: Flags  # its metric is better where higher
    guess: Flags  # good, by the judge
    stored: Floats
    good: Floats  # by any review, or else as judged
    open: Flags  # nobody has reviewed it
    sampled: Flags  # it was reviewed, and not picked for what it says
    paired: Flags  # the other run scored the same probe
    twinned: Flags  # with the same words, just as unreviewed: whatever the truth, they do not differ
    probe: Ints
    stratum: Ints  # even for the baseline, and the next number for the candidate's scores of the same kind
    checkpoint: Ints

    @classmethod
    def of(cls, baseline: RunData | None, candidate: RunData) -> "Doubt | None":
        """None where no score is open."""
        runs = {side: data for side, data in enumerate((baseline, candidate)) if data and data.scores.height}
        if not any(data.scores["open"].any() for data in runs.values()):
            return None
        pairs = matched(baseline, candidate) if baseline and len(runs) == 2 else None
        rows = pl.concat(_unsure(data, side, pairs) for side, data in runs.items())
        higher = np.array([metric(name).higher_is_better for name in rows["metric"]])
        stored, inherited = (
            rows["value"].to_numpy(),
            rows["inherited"].fill_null(rows["value"]).to_numpy(),
        )
        guess = (rows["judged"].to_numpy() >= 0.5) == higher
        # Updates are some of the recall probes, so that one sample serves both.
        kind = (
            rows["metric"].replace("update", "recall").rank("dense").to_numpy().astype(np.int64) * 2 + guess
        )
        return cls(
            rows.select("side", "persona", "turn", "metric", "checkpoint"),
            higher,
            guess,
            stored,
            good=np.where(higher, inherited, 1 - inherited),
            open=(rows["open"] & rows["inherited"].is_null()).to_numpy(),
            sampled=rows["sampled"].to_numpy(),
            paired=rows["paired"].to_numpy(),
            twinned=rows["twinned"].to_numpy(),
            probe=rows.select(pl.struct("side", "persona", "turn").rank("dense"))
            .to_series()
            .to_numpy()
            .astype(np.int64)
            - 1,
            stratum=kind * 2 + rows["side"].to_numpy(),
            checkpoint=rows["checkpoint"].rank("dense").to_numpy().astype(np.int64) - 1,
        )

    @property
    def of_candidate(self) -> Flags:
        return np.asarray(self.stratum % 2 == 1)

    @property
    def estimated(self) -> Flags:
        """The open scores that a sample speaks for."""
        reviews = np.bincount(self.stratum[self._once(self.sampled)], minlength=self.stratum.max() + 1)
        return np.asarray(self.open & (reviews[self.stratum] >= LEAST_SAMPLE))

    def reviewed(self, probes: Ints, *, candidate_good: bool) -> "Doubt":
        """As if these probes had been reviewed: the baseline's as good, and the candidate's as given."""
        chosen = self.open & np.isin(self.probe, probes)
        good = np.where(chosen, ~self.of_candidate | candidate_good, self.good)
        return replace(self, good=good, open=self.open & ~chosen, sampled=self.sampled | chosen)

    def draws(self, count: int) -> Floats:
        """Ways that the scores could be, as draws by scores; NaN for those that no sample speaks for."""
        rng, estimated = np.random.default_rng(0), self.estimated
        if not estimated.any():
            count = 1
        drawn = np.tile(np.where(self.open, np.nan, self.good), (count, 1))
        luck, sample = rng.random((count, self.probe.max() + 1)), self._once(self.sampled)
        for stratum in np.unique(self.stratum[estimated]):
            seen, rest = sample & (self.stratum == stratum), estimated & (self.stratum == stratum)
            at = np.eye(self.checkpoint.max() + 1)[self.checkpoint[seen]]
            rates = _rates(rng, count, self.good[seen] @ at, at.sum(0))
            drawn[:, rest] = luck[:, self.probe[rest]] < rates[:, self.checkpoint[rest]]
        return drawn

    def changes(self, drawn: Floats, reading: Reading) -> Floats:
        """How far each score moves from what is stored, once the gaps in the draws are read one way."""
        ways: dict[Reading, Floats | float] = {
            "as judged": self.good,
            "all good": 1,
            "all bad": 0,
            "reversed": (~self.guess).astype(float),
        }
        filled = np.where(np.isnan(drawn), ways[reading], drawn)
        # The candidate's doubt is taken to be like the baseline's, for as much of it as the baseline had too.
        for stratum in np.unique(self.stratum[np.isnan(drawn[0]) & self.of_candidate]):
            mine, theirs = self.stratum == stratum, self.stratum == stratum - 1
            known = theirs & ~np.isnan(drawn[0]) & (self.sampled | self.open)  # a picked review is no guide
            if known.any():
                share, rest = min(known.sum() / mine.sum(), 1), mine & np.isnan(drawn[0])
                filled[:, rest] += share * (drawn[:, known].mean(1, keepdims=True) - filled[:, rest])
        return np.asarray(np.where(self.higher, filled, 1 - filled) - self.stored)

    def _once(self, flags: Flags) -> Flags:
        """Without the scores for updates, which repeat their probes' for recall."""
        return np.asarray(flags & (self.rows["metric"] != "update").to_numpy())


def _unsure(data: RunData, side: int, pairs: pl.DataFrame | None) -> pl.DataFrame:
    rows = data.scores.filter(pl.col("unsure") & pl.col("value").is_not_null()).select(
        "persona", "turn", "metric", "checkpoint", "value", "judged", "open", "sampled", side=pl.lit(side)
    )
    if pairs is None:
        return rows.with_columns(paired=False, twinned=False, inherited=pl.lit(None, pl.Float64))
    mine, theirs = ("", "_right") if side == 0 else ("_right", "")
    same = (pl.col("digest") == pl.col("digest_right")) & pl.col(f"open{mine}")
    twins = pairs.select(
        "persona",
        "metric",
        turn=f"turn{mine}",
        paired=True,
        twinned=same & pl.col(f"open{theirs}"),
        # A review of the same words in the other run holds for these too.
        inherited=pl.when(same & ~pl.col(f"open{theirs}")).then(f"value{theirs}"),
    )
    joined = rows.join(twins, ["persona", "metric", "turn"], "left", maintain_order="left")
    return joined.with_columns(pl.col("paired", "twinned").fill_null(False))


def _rates(rng: np.random.Generator, count: int, good: Floats, seen: Floats) -> Floats:
    """Draws of each checkpoint's share of good scores. Checkpoints lend to each other as far as they agree."""
    from scipy.special import betaln

    rate, likeness = (axis.reshape(-1, 1) for axis in np.meshgrid(_RATES, list(_LIKENESS)))
    a, b = likeness * rate, likeness * (1 - rate)
    fit = (betaln(a + good, b + seen - good) - betaln(a, b)).sum(1)
    weights = np.exp(fit - fit.max()) * np.repeat(list(_LIKENESS.values()), len(_RATES))
    # Evenly spaced through the posterior, so that a few draws show all of it.
    chosen = np.searchsorted(np.cumsum(weights) / weights.sum(), rng.permutation(count) / count + 0.5 / count)
    return np.asarray(rng.beta(a[chosen] + good, b[chosen] + seen - good))
