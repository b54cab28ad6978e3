"""A run's curves by ability, and its failures by stage."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import streamlit as st

from fadeline.app import labels, palette
from fadeline.app.breakdown import ability_name, stage_table
from fadeline.app.catalogue import _, metric_label, word
from fadeline.app.dashboard import charts, markup, words
from fadeline.app.dashboard.widgets.plots import SMALL, plot, small_multiples
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.judges.metrics import RETRIEVAL_HIT
from fadeline.warehouse.analysis.summary import AbilityPart, Bin, Point, Summary
from fadeline.warehouse.records import Run

_STAGE_COLOURS = dict(
    zip(("not_retrieved", "lost", "not_used", "never_known", "not_declined"), palette.SERIES, strict=False)
)


def show_abilities(run: Run, summaries: Mapping[str, Summary], baseline: Run | None = None) -> None:
    """The dashed line is the baseline or, for a run alone, retrieval's hit rate."""
    breakdown = summaries[run.run].breakdown
    before = summaries[baseline.run].breakdown.abilities if baseline else ()

    def show(part: AbilityPart) -> None:
        narrowed = {"metric": part.metric, "ability": part.label}
        lines = [_line(metric_label(part.metric), part.curve, palette.CANDIDATE, run, narrowed)]
        if baseline:
            curve = next(
                (old.curve for old in before if (old.label, old.metric) == (part.label, part.metric)), ()
            )
            lines.append(_line(_("Baseline"), curve, palette.BASELINE, baseline, narrowed))
        elif part.retrieval:
            hits = narrowed | {"metric": RETRIEVAL_HIT}
            lines.append(_line(metric_label(RETRIEVAL_HIT), part.retrieval, palette.SERIES[1], run, hits))
        lines[1:] = [replace(line, dashed=True) for line in lines[1:]]
        lead = _(
            "{metric} · {passed:,} of {scored:,} passed",
            metric=metric_label(part.metric),
            passed=part.passed,
            scored=part.scored,
        )
        markup.draw("basics.chart_title", ability_name(part, breakdown), lead, "")
        plot(
            charts.curves(lines, labels.axis(run), SMALL, legend=False),
            f"ability-{part.label}-{part.metric}",
        )

    if breakdown.abilities:
        if baseline:
            lead = _("The share of each ability's probes that passed. Dashed: the baseline.")
        elif any(part.retrieval for part in breakdown.abilities):
            lead = _("The share of each ability's probes that passed. Dashed: retrieval's hit rate.")
        else:
            lead = _("The share of each ability's probes that passed.")
        markup.section(_("By ability"), lead)
        small_multiples("ability", [partial(show, part) for part in breakdown.abilities])


def show_stages(run: Run, summary: Summary) -> None:
    if not (stages := summary.breakdown.stages):
        return
    markup.section(
        _("Where it failed"),
        _("The share of all scored probes that failed at each stage."),
        markup.TIPS["stages"],
    )
    chart_side, table_side = st.columns([4, 7])
    with chart_side, markup.card("stage-curves"):
        lines = [
            _line(
                word("stage", p.label),
                p.curve,
                _STAGE_COLOURS.get(p.label, palette.BASELINE),
                run,
                {"stage": p.label},
            )
            for p in stages
        ]
        plot(charts.curves(lines, labels.axis(run), 300), "stages")
    with table_side, markup.card("stages"):
        columns, rows = stage_table(summary.breakdown, run.axis)
        for row, part in zip(rows, stages, strict=True):
            row[0] = replace(row[0], link=words.link("transcripts", run=run.run, stage=part.label))
        show_table("stages", columns, rows)


def _line(
    name: str, curve: Sequence[Point], colour: str, run: Run, narrowed: Mapping[str, str]
) -> charts.Line:
    def link(point: Bin) -> str:
        return words.link("transcripts", run=run.run, checkpoint=point.checkpoint, **narrowed)

    return charts.Line(name, [*map(Bin.of, curve)], colour, link)
