"""Names things the same way in the terminal, on the pages and in the PDF."""

import json
from datetime import datetime

from fadeline.app.figures import dollars
from fadeline.warehouse.analysis.comparison import Change
from fadeline.warehouse.analysis.phrases import audit, counted
from fadeline.warehouse.analysis.summary import Summary
from fadeline.warehouse.browse.runs import RunLine
from fadeline.warehouse.explanations import Explanation
from fadeline.warehouse.records import Run

LANGUAGES = {"en": "English", "zh": "Chinese"}
SHAPES = {
    "healthy": "Healthy",
    "decline": "Gradual decline",
    "cliff": "Cliff",
    "low": "Low throughout",
    "unclear": "No clear trend",
}


def day(moment: datetime) -> str:
    return f"{moment.day} {moment:%b %Y}"


def suite(run: Run | RunLine) -> str:
    return run.suite if run.language == "en" else f"{run.suite} ({LANGUAGES[run.language]})"


def setting(value: object) -> str:
    """As it is written in the config."""
    if value is None:
        return "not set"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def change(changed: Change) -> str:
    return f"{changed.setting}: {setting(changed.baseline)} → {setting(changed.candidate)}"


def effort(found: Explanation) -> str:
    cost = f" ({dollars(found.cost)})" if found.cost else ""
    return f"It took {counted(found.trials, 'trial')} and {counted(found.calls, 'call')}{cost}."


def evidence(summary: Summary) -> list[str]:
    """The lines that follow a diagnosis."""
    lines = [*summary.diagnosis.evidence, *(parting.sentence for parting in summary.cohorts)]
    if summary.audit:
        lines.append(audit(summary.audit))
    if life := summary.half_life:
        lines.append(f"Half-life of a fact: about {life.age:,.0f} {life.unit}.")
    return lines
