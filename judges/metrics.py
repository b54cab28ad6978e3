"""The metrics, and how a probe's outcome becomes a score on each."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from fadeline.judges.ruling import Outcome

ProbeKind = Literal["answerable", "untold", "request", "check"]
BAD_ARGUMENTS = "bad_arguments"
SELF_CONTRADICTION = "self_contradiction"  # of ordinary replies, so no probe stands behind its scores
LATENCY = "latency"  # no score, but it stands among the metrics in a comparison
PASSING = {"answerable": "recall", "untold": "abstention", "request": "personalization"}
"""The metric that says whether a probe of each kind passed. A check names its own."""


@dataclass(frozen=True, slots=True)
class Metric:
    name: str
    label: str
    meaning: str
    higher_is_better: bool = True
    gated: bool = True


METRICS = {
    metric.name: metric
    for metric in (
        Metric("recall", "Recall", "Share of answerable probes that are correct."),
        Metric("update", "Updates", "Share of probes for a changed fact that give its current value."),
        Metric("abstention", "Abstention", "Share of probes about things never told that are declined."),
        Metric(
            "false_abstention",
            "False abstention",
            "Share of answerable probes that are declined.",
            higher_is_better=False,
            gated=False,
        ),
        Metric(
            "hallucination",
            "Hallucination",
            "Share of probes answered with something that this user never said.",
            higher_is_better=False,
            gated=False,
        ),
        Metric(
            "contradiction",
            "Contradiction",
            "Share of repeated probes whose answer conflicts with the earlier one, the fact unchanged.",
            higher_is_better=False,
        ),
        Metric(
            SELF_CONTRADICTION,
            "Self-contradiction",
            "Share of checked ordinary replies that conflict with what the agent told this user before.",
            higher_is_better=False,
        ),
        Metric(
            "leakage",
            "Leakage",
            "Share of probes answered with another persona's value.",
            higher_is_better=False,
        ),
        Metric(
            "personalization",
            "Personalization",
            "Share of requests answered in line with the user's current preferences.",
        ),
        Metric("intent", "Intent", "Share of requests that are understood, or asked about where unclear."),
        Metric("conversation", "Conversation", "Share of replies that keep to how their conversation began."),
        Metric("tools", "Tools", "Share of turns with the right tool calls, and an honest account of them."),
        Metric(
            BAD_ARGUMENTS,
            "Bad arguments",
            "Share of turns that expect a tool call and get it with wrong or malformed arguments.",
            higher_is_better=False,
        ),
        Metric(
            "memory_write", "Memory writes", "Share of facts that a new conversation knows straight away."
        ),
        Metric("memory", "Memory reads", "Share of later questions that memory answers rightly."),
        Metric(
            "robustness", "Robustness", "Share of odd, impossible or failing requests that are handled well."
        ),
    )
}


def metric(name: str) -> Metric:
    """A built-in metric, or a suite's own: a share of probes passed, which the gate reads."""
    return METRICS.get(name) or Metric(
        name, name.replace("_", " ").capitalize(), "Share of this suite's own checks that pass."
    )


def in_order(metrics: Iterable[str]) -> list[str]:
    """The built-in metrics as they are always shown, then a suite's own."""
    names = set(metrics)
    return [name for name in METRICS if name in names] + sorted(names - METRICS.keys())


def passing_outcome(kind: ProbeKind) -> Outcome:
    """Declining is the right reply to an untold probe, and a miss anywhere else."""
    return "abstained" if kind == "untold" else "correct"


def outcome_scores(
    kind: ProbeKind, outcome: Outcome, *, changed: bool, unheard: bool, own: str | None = None
) -> dict[str, float | None]:
    """The score on every metric that follows from an outcome alone; None where it is unscored.

    `own` is the metric of a check.
    """
    right = outcome == passing_outcome(kind)
    if kind == "check":
        passed = {own: right} if own else {}
    elif kind == "request":
        passed = {"personalization": right}
    else:
        declined = outcome == "abstained"
        passed = (
            {"abstention": right} if kind == "untold" else {"recall": right, "false_abstention": declined}
        )
        if changed:
            passed["update"] = right
        passed["hallucination"] = outcome == "leaked" or (outcome == "wrong" and unheard)
        passed["leakage"] = outcome == "leaked"
    return {name: None if outcome == "unscored" else float(hit) for name, hit in passed.items()}
