"""Prints runs: the list, and one summary."""

import shlex
from collections import Counter
from datetime import UTC
from pathlib import Path

from fadeline.app import labels
from fadeline.app.catalogue import catalogue, metric_label, say
from fadeline.app.figures import counted, dollars, mean_and_interval, percent, spread
from fadeline.app.terminal.breakdown import MOST_ROWS, print_breakdown
from fadeline.app.terminal.output import console, plain, print_json, print_rows, table
from fadeline.engine.settings.config import DEFAULT_FILE, Config
from fadeline.judges.metrics import REMINDED, metric
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Point
from fadeline.warehouse.records import Run
from fadeline.warehouse.summaries import RunSummary

MOST_COLUMNS = 8


def print_runs(runs: list[Run], pinned: set[str]) -> None:
    if not runs:
        print("No runs yet. Try `fadeline demo`.")
        return
    rows = [
        (
            run.run,
            run.label,
            labels.suite(run),
            run.status
            + (", baseline" if run.run in pinned else f", {run.purpose}" * (run.purpose != "evaluation")),
            f"{run.turns:,}" if run.status == "finished" else f"{run.turns:,} of {run.planned_turns:,}",
            f"{run.started.replace(tzinfo=UTC).astimezone():%Y-%m-%d %H:%M}",
        )
        for run in runs
    ]
    print_rows(("Run", "Agent", "Suite", "Status", "Turns", "Started"), rows)


def print_summary(result: RunSummary, *, as_json: bool = False) -> None:
    if as_json:
        print_json(labels.run_json(result))
        return
    run, summary, out = result.run, result.summary, console()
    out.print(f"{run.label} on {run.suite}: {run.status}", style="bold")
    faults = [f"{n:,} {what}" for n, what in ((run.errors, "failed"), (summary.empty, "empty")) if n]
    errors = f" ({', '.join(faults)})" if faults else ""
    doubt = f", {percent(summary.doubtful)} of them doubtful" if summary.doubtful else ""
    who, what = ("user", "conversations") if run.purpose == "audit" else ("persona", "probes")
    out.print(
        f"Run {run.run}: {counted(run.personas, who)}, {run.turns:,} turns{errors},"
        f" {percent(summary.coverage)} of {summary.probes:,} {what} scored{doubt}.\n"
    )
    for remark in labels.how_played(run):
        out.print(f"{remark}\n")
    checkpoints = sorted({point.checkpoint for curve in summary.curves.values() for point in curve})
    if run.purpose == "audit":
        checkpoints = spread(checkpoints, 2 * MOST_COLUMNS)
    latency = {point.checkpoint: f"{point.p50_ms:,.0f} / {point.p95_ms:,.0f}" for point in summary.latency}
    for start in range(0, len(checkpoints), MOST_COLUMNS):
        shown = checkpoints[start : start + MOST_COLUMNS]
        curves = table(
            "Mean (95% interval)",
            *(f"{labels.axis(run)} {number}" for number in shown),
            *["Floor"] * bool(run.floors),
        )
        for name, curve in summary.curves.items():
            points = {point.checkpoint: point for point in curve}
            label = metric_label(name) + ("" if metric(name).higher_is_better else " ↓")
            limit = [percent(run.floors[name])] if name in run.floors else []
            curves.add_row(label, *(_cell(points.get(number)) for number in shown), *limit)
        if run.purpose == "audit":
            users = {point.checkpoint: f"{point.personas:,}" for point in summary.curves[REMINDED]}
            curves.add_row(catalogue().text("heading.users"), *(users.get(number, "") for number in shown))
        if latency:
            curves.add_row("Latency p50 / p95, ms", *(latency.get(number, "") for number in shown))
        out.print(curves)
        out.print(
            "↓ lower is better" + "; ? probes that the judge is unsure of" * bool(doubt) + "\n", style="dim"
        )
    _print_not_measured(result)
    print_breakdown(summary.breakdown, run.axis)
    _print_weakest(result)
    out.print(say(summary.diagnosis.sentence), style="bold")
    for line in labels.evidence(summary):
        out.print(f"  {plain(line)}")
    if summary.overruled:
        out.print(f"Reviewers overruled the judge on {counted(summary.overruled, 'probe')}.")
    if run.purpose == "control":
        out.print(
            f"Memory was off, and {counted(len(result.guessable), 'probe')} could be guessed all the same."
        )
        for question, count in Counter(guess.question for guess in result.guessable).most_common(10):
            out.print(f"  {count} × {plain(question)}")
    if lines := result.lines:
        out.print(
            f"The simulator wrote {lines.get('simulator', 0):,} of {sum(lines.values()):,} messages;"
            f" {lines.get('fallback', 0):,} failed its guards and went out as scripted."
        )
    for used in result.spending:
        tokens = f"{used.input_tokens:,} tokens in, {used.output_tokens:,} out"
        out.print(f"{used.role.capitalize()}: {tokens}; cost {dollars(used.cost)}.")


def _print_not_measured(result: RunSummary) -> None:
    for left in result.not_measured:
        names = [
            f"{'part of ' * (name in result.summary.curves)}{metric_label(name)}" for name in left.metrics
        ]
        console().print(
            plain(f"Not measured: {', '.join(names)} ({counted(left.probes, 'probe')}): {say(left.reason)}.")
        )
    if result.not_measured:
        console().print()


def _print_weakest(result: RunSummary) -> None:
    """Where a suite with floors has too many categories to print, those that fail most."""
    parts = result.summary.breakdown.categories
    failing = [part for part in parts if part.metric in result.run.floors and part.passed < part.scored]
    if failing and len(parts) > MOST_ROWS:
        console().print("Failing most often:")
        for part in sorted(failing, key=lambda part: part.passed / part.scored)[:MOST_ROWS]:
            name = f"{metric_label(part.metric)}, {part.label.replace('_', ' ')}"
            console().print(f"  {name}: {part.passed:,} of {part.scored:,} passed")
        console().print()


def _cell(point: Point | None) -> str:
    if point is None:
        return ""
    remark = f", {percent(point.coverage)} scored" if point.unscored else ""
    return mean_and_interval(point, remark) + (f" ?{point.doubtful}" if point.doubtful else "")


def what_is_left(config: Config, result: RunSummary) -> str:
    """Why a run is not complete, and the command that helps."""
    run = result.run
    elsewhere = config.file and config.file.path.resolve() != (Path.cwd() / DEFAULT_FILE).resolve()
    option = f" --config {shlex.quote(str(config.file.path))}" if config.file and elsewhere else ""
    if run.status != "finished" and run.purpose == "audit":
        return f"The audit stopped: {run.note}.\nAudit the file again: the model's answers so far are kept."
    if run.status != "finished":
        return f"The run stopped: {run.note}.\nTo go on: fadeline resume {run.run}{option}"
    causes = "".join(f"\n  {count:,} × {say(reason)}" for reason, count in result.unscored)
    if not causes and result.not_measured:
        return f"Nothing was measured: {say(result.not_measured[0].reason)}."
    return f"Only {percent(result.summary.coverage)} of the probes were scored, under {percent(MIN_COVERAGE)}.{causes}"
