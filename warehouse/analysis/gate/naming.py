"""Adds to a comparison what came of the names by which its runs were found."""

from collections.abc import Sequence
from dataclasses import replace

from fadeline.scenarios.notes import Note, note
from fadeline.warehouse.analysis.comparison import Comparison


def as_named(result: Comparison[Note], warnings: Sequence[Note], *, by_ids: bool) -> Comparison[Note]:
    """Where two names found one run, the comparison that was meant is not made."""
    result = replace(result, warnings=(*result.warnings, *warnings))
    if by_ids or not result.with_itself or result.verdict != "pass":
        return result
    reason, step = result.warnings[0], result.next_steps[0]
    sentence = note("sentences", parts=[note("gate.no_verdict"), reason, step])
    return replace(result, verdict="inconclusive", sentence=sentence, reasons=(reason,), next_steps=(step,))
