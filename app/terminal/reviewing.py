"""Prints the probes that a comparison turns on, for someone who reviews in the terminal."""

import shlex
from collections.abc import Sequence

from fadeline.app.terminal.output import console, plain
from fadeline.judges.excerpts import clip
from fadeline.warehouse.analysis.comparison import Comparison
from fadeline.warehouse.browse.probes import AskedProbe

LONGEST_REPLY = 1200


def print_to_review(result: Comparison, probes: Sequence[AskedProbe]) -> None:
    out = console()
    for probe in probes:
        out.print(probe.message, style="bold")
        out.print(clip(probe.reply or "", LONGEST_REPLY))
        persona = shlex.quote(plain(probe.persona))
        expected = (
            "that it declines" if probe.kind == "untold" else " or ".join(probe.expected) or "its conditions"
        )
        out.print(
            plain(f"Expected: {expected}. The judge's guess: {probe.judged}. {probe.reason}"), style="dim"
        )
        print(f"fadeline review {probe.run} --persona {persona} --turn {probe.turn} --verdict …\n")
    out.print(f"{result.verdict.upper()}: {result.sentence}")
