"""A run's results by category and by the age of the evidence, over all its checkpoints."""

from collections.abc import Sequence
from itertools import pairwise

import polars as pl

from fadeline.judges.metrics import BAD_ARGUMENTS, PASSING
from fadeline.warehouse.analysis.intervals import mean_interval
from fadeline.warehouse.analysis.summary import Breakdown, Part

# Fixed, so that the rows of two runs can be laid side by side.
_DAYS = (0, 1, 8, 31, 91, 181)
_TURNS = (0, 11, 41, 101, 301, 1001)
_READ = ("persona", "metric", "kind", "category", "value", "token_f1", "age_days", "age_turns")
UNKNOWN_AGE = "unknown"


def break_down(scores: pl.DataFrame) -> Breakdown:
    checked = (pl.col("kind") == "check") & (pl.col("metric") != BAD_ARGUMENTS)
    probes = scores.select(_READ).filter(pl.col("metric").is_in(list(PASSING.values())) | checked)
    recall = probes.filter(pl.col("metric") == "recall")
    category = pl.col("category").fill_null("").replace("", "other")
    return Breakdown(
        categories=_parts(probes.with_columns(label=category, place=0)),
        age_days=_by_age(recall, "age_days", _DAYS),
        age_turns=_by_age(recall, "age_turns", _TURNS),
        token_f1=recall.select(pl.col("token_f1").mean()).item(),
    )


def _by_age(recall: pl.DataFrame, column: str, starts: Sequence[int]) -> tuple[Part, ...]:
    spans = [f"{low}–{high - 1}" if high - low > 1 else str(low) for low, high in pairwise(starts)]
    labels = dict(enumerate([*spans, f"{starts[-1]}+", UNKNOWN_AGE]))
    passed = pl.sum_horizontal(pl.col(column) >= start for start in starts[1:])
    place = pl.when(pl.col(column).is_null()).then(len(starts)).otherwise(passed)
    return _parts(
        recall.with_columns(place=place, label=place.replace_strict(labels, return_dtype=pl.String))
    )


def _parts(probes: pl.DataFrame) -> tuple[Part, ...]:
    parts = []
    for (_, label, metric), rows in sorted(
        probes.partition_by("place", "label", "metric", as_dict=True).items()
    ):
        scored = rows.drop_nulls("value")
        means = scored.group_by("persona").agg(pl.col("value").mean())["value"].sort().to_numpy()
        mean, low, high = mean_interval(means) if len(means) else (None, None, None)
        passed, token_f1 = scored.select(pl.col("value").sum(), pl.col("token_f1").mean()).row(0)
        counts = len(means), scored.height, rows.height - scored.height, round(passed)
        parts.append(Part(str(label), str(metric), mean, low, high, *counts, token_f1))
    return tuple(parts)
