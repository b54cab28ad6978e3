"""Finds what is plainly worse, though a test over all personas need not see it."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl
from scipy.special import bdtrc

from fadeline.judges.metrics import in_order, metric
from fadeline.warehouse.analysis.comparison import Faults, Harm, Place, ToReview
from fadeline.warehouse.analysis.gate.matching import matched
from fadeline.warehouse.analysis.gate.rules import GateRules
from fadeline.warehouse.analysis.gate.signflip import FEWEST_PERSONAS
from fadeline.warehouse.records import RunData

ALPHA_OF_HARM = 0.002  # for all the ways in which a few users are looked for
ALPHA_OF_FAULTS = 0.005
LEAST_NOISE = 0.05  # the share of right answers that any agent is taken to lose by chance
LEAST_LOSS = 0.5  # of what a user had right
FEWEST_HARMED = 3  # for a regression. One or two may be one bad call each, which a person should look at
FEWEST_NEW_FAULTS = 3
MOST_TO_REVIEW = 60
LEAKAGE = "leakage"


def faults_of(data: RunData) -> Faults:
    return Faults(
        *(sum(getattr(each, name) for each in data.replies) for name in ("turns", "errors", "empty"))
    )


def find_harms(baseline: RunData, candidate: RunData, rules: GateRules, *, fell: bool) -> tuple[Harm, ...]:
    """`fell`: the cells show a regression already, so that looking for a few users would add nothing."""
    found = [*_faults(baseline, candidate, rules)]
    if not (baseline.scores.is_empty() or candidate.scores.is_empty()):
        pairs = matched(baseline, candidate)
        names = [name for name in in_order(pairs["metric"].unique()) if rules.gates(name)]
        higher = pl.col("metric").is_in([name for name in names if metric(name).higher_is_better])
        pairs = pairs.filter(pl.col("metric").is_in(names)).with_columns(
            before=pl.when(higher).then("value").otherwise(1 - pl.col("value")),
            after=pl.when(higher).then("value_right").otherwise(1 - pl.col("value_right")),
            sure=~(pl.col("open") | pl.col("open_right")),
        )
        found[:0] = filter(None, [None if fell else _few_users(pairs, rules), _leaks(pairs, rules)])
    return tuple(sorted(found, key=lambda harm: not harm.regressed))


def doubts_behind(harms: Sequence[Harm], candidate: RunData) -> list[ToReview]:
    """The harmed users' failures that nobody has reviewed and the judge is unsure of."""
    found = []
    for harm in harms:
        if harm.kind == "few_users" and harm.place and not harm.regressed:
            failed = pl.col("value") != float(metric(harm.place.metric).higher_is_better)
            rows = candidate.scores.filter(
                "open", failed, pl.col("persona").is_in(harm.personas), metric=harm.place.metric
            )
            found += [ToReview(candidate.run.run, *row) for row in rows.select("persona", "turn").iter_rows()]
    return found[:MOST_TO_REVIEW]


def _few_users(pairs: pl.DataFrame, rules: GateRules) -> Harm | None:
    """Doubtful scores can raise the question, and only sure ones can answer it."""
    sure = _worst_harmed(pairs.filter("sure"), rules, decides=True)
    return sure or (None if pairs["sure"].all() else _worst_harmed(pairs, rules, decides=False))


def _worst_harmed(pairs: pl.DataFrame, rules: GateRules, *, decides: bool) -> Harm | None:
    """Looks at each metric from each checkpoint on, since memory that fails late loses little overall."""
    cells = pairs.select("metric", "checkpoint").unique().height
    found: list[tuple[bool, float, Harm]] = []
    for (name,), rows in pairs.group_by("metric", maintain_order=True):
        personas, who = np.unique(rows["persona"].to_numpy().astype(str), return_inverse=True)
        checkpoints, when = np.unique(rows["checkpoint"].to_numpy(), return_inverse=True)
        before, after = rows["before"].to_numpy(), rows["after"].to_numpy()
        table = np.zeros((3, len(checkpoints), len(personas)))
        for layer, values in zip(table, (before, after, np.maximum(after - before, 0)), strict=True):
            np.add.at(layer, (when, who), values)
        for start, first in enumerate(checkpoints.tolist()):
            had, has, gained = table[:, start:].sum(1)
            least = max(LEAST_LOSS, rules.tolerance_at(name, first) + 1e-9)
            noise = max(LEAST_NOISE, gained.sum() / max(had.sum(), 1))
            harmed, chance = _losers(had, has, noise, least, ALPHA_OF_HARM / cells)
            helped, _ = _losers(has, had, noise, least, ALPHA_OF_HARM / cells)
            if len(harmed) > len(helped):
                lost = (table[0] - table[1])[:, harmed].sum(1)
                place = Place(name, int(checkpoints[::-1][lost[::-1].argmax()]))
                regressed = decides and len(harmed) >= FEWEST_HARMED and not len(helped)
                counts = round(had[harmed].sum()), round(has[harmed].sum())
                harm = Harm("few_users", regressed, *counts, tuple(personas[harmed].tolist()), place)
                found.append((not regressed, chance, harm))
    return min(found, key=lambda each: each[:2])[2] if found else None


def _losers(
    had: np.ndarray, has: np.ndarray, noise: float, least: float, alpha: float
) -> tuple[list[int], float]:
    """The most users who each lost far more than chance and the typical user allow, and the chance of that."""
    tried, lost = np.round(had).astype(int), np.floor(had - has + 1e-9).astype(int)
    share = lost / np.maximum(tried, 1)
    rate = min(max(noise, float(np.median(share))), 1.0)
    each = np.where(share >= least, bdtrc(np.minimum(lost, tried) - 1, tried, rate), 1.0)
    order = np.argsort(each, kind="stable")
    # The chance that k of these users would each do as badly as the k-th worst.
    together = bdtrc(np.arange(len(order)), len(order), each[order])
    beyond = np.flatnonzero(together * (FEWEST_PERSONAS - 1) <= alpha)
    if not len(beyond) or not (beyond < FEWEST_PERSONAS - 1).any():
        return [], 1.0
    return sorted(order[: beyond[-1] + 1].tolist()), float(together.min())


def _leaks(pairs: pl.DataFrame, rules: GateRules) -> Harm | None:
    """A tolerance counts only where it is leakage's own: the usual five points would allow dozens."""
    rows = pairs.filter(pl.col("metric") == LEAKAGE)
    leaked = rows.filter((pl.col("value_right") > 0) & ~pl.col("open_right"))
    before, after = round(rows["value"].sum()), leaked.height
    if not after:
        return None
    checkpoint = max(leaked["checkpoint"].mode())
    allowed = rules.tolerance_at(LEAKAGE, checkpoint) if LEAKAGE in rules.tolerance else 0
    clear = _chance_of_rise(before, after) <= ALPHA_OF_HARM
    if (before and not clear) or after - before <= allowed * rows.height:
        return None
    personas = tuple(sorted(set(leaked["persona"])))
    return Harm("leaks", clear, before, after, personas, Place(LEAKAGE, checkpoint))


def _faults(baseline: RunData, candidate: RunData, rules: GateRules) -> Iterator[Harm]:
    """Never a regression, since a bad hour of the network looks the same."""
    old, new = faults_of(baseline), faults_of(candidate)
    if not (old.turns and new.turns):
        return
    for kind in ("errors", "empty"):
        before, after = getattr(old, kind), getattr(new, kind)
        clear = _chance_of_rise(before, after, new.turns / (old.turns + new.turns)) <= ALPHA_OF_FAULTS
        rise = after / new.turns - before / old.turns
        if rise > rules.error_tolerance and (clear or (not before and after >= FEWEST_NEW_FAULTS)):
            personas = tuple(each.persona for each in candidate.replies if getattr(each, kind))
            yield Harm(
                kind, False, before, after, personas, error=candidate.commonest_error * (kind == "errors")
            )


def _chance_of_rise(before: int, after: int, share: float = 0.5) -> float:
    """That so many of all these events would fall to the candidate, which has this share of the occasions."""
    return float(bdtrc(after - 1, before + after, share)) if after else 1.0
