"""Everything that is said about one run."""

import polars as pl

from fadeline.warehouse.analysis.breakdown import break_down
from fadeline.warehouse.analysis.curves import checkpoint_curves, latency_curve
from fadeline.warehouse.analysis.diagnosis.diagnose import UNMEASURED, choose_basis, diagnose
from fadeline.warehouse.analysis.summary import Summary
from fadeline.warehouse.analysis.trends import half_life, improvement_rate, partings
from fadeline.warehouse.records import RunData


def summarize(data: RunData) -> Summary:
    run, scores = data.run, data.scores
    curves, latency = checkpoint_curves(data), latency_curve(data)
    if scores.is_empty() or not scores["value"].count():
        return Summary(0.0, run.planned_probes, 0, UNMEASURED, curves, latency=latency)
    probes = scores.group_by("persona", "turn", "probe").agg(scored=pl.col("value").count() > 0)
    scored, total = int(probes["scored"].sum()), max(run.planned_probes, probes.height)
    recall = scores.filter(pl.col("metric") == "recall")
    basis, steady = choose_basis(recall)
    return Summary(
        coverage=scored / total,
        probes=total,
        probes_scored=scored,
        diagnosis=diagnose(data, basis, steady, curves.get("recall", ())),
        curves=curves,
        improvement_rate=improvement_rate(scores.filter(pl.col("metric") == "personalization"), run.axis),
        half_life=half_life(steady, run),
        latency=latency,
        cohorts=partings(recall, run.axis),
        breakdown=break_down(scores),
        overruled=data.overruled,
    )
