"""Measures the rule judge against labelled answers, and fails where it misses a target.

FOLDER holds the files that TARGETS names, as .jsonl in the format of `fadeline judge`.
"""

import argparse
import sys
import time
import zlib
from pathlib import Path

from fadeline.judges.agreement import Agreement
from fadeline.judges.answers import StoredAnswer, read_answers
from fadeline.judges.rules import Heard, RuleJudge, ValueIndex
from fadeline.judges.ruling import Case

# The file, the figure that counts, and its bounds.
TARGETS = (
    ("answers_evouna_nq", "kappa", 0.74, 1.0),
    ("answers_evouna_tq", "kappa", 0.83, 1.0),
    ("answers_locomo_wrong", "false_accept_rate", 0.0, 0.02),
    ("replies_smollm2", "accuracy", 0.97, 1.0),
    ("answers_locomo_zep", "kappa", -1.0, 1.0),  # lenient model labels: reported, with no target
)
REPLIES_A_SECOND = 2000
SHORT = 200  # characters


def half(answer: StoredAnswer) -> int:
    """0 for the questions whose answers were read while writing the rules, 1 for the rest."""
    return zlib.crc32(answer.case.question.encode()) % 2


def figure(answers: list[StoredAnswer], name: str) -> float:
    judge = RuleJudge()
    pairs = [(a.label, judge.judge(a.case).outcome) for a in answers if a.label is not None]
    value = getattr(Agreement.of(pairs), name)
    return float("nan") if value is None else float(value)


def replies_a_second(cases: list[Case]) -> float:
    judge, start = RuleJudge(), time.process_time()
    for case in cases:
        judge.judge(case)
    return len(cases) / (time.process_time() - start)


def microseconds_late_in_a_journey(turns: int) -> float:
    """One probe's cost, leak search included, once this many messages and other users' values are indexed."""
    judge, heard, others = RuleJudge(), Heard(), ValueIndex()
    for turn in range(turns):
        heard.add(f"My order number {turn} is QX-{turn * 7919}.", [f"QX-{turn * 7919}"])
        others.add(f"{turn} Harbour Road")
    replies = ("You live at 12 Mill Lane.", "I don't have that information.", "It is 4 Quay Street.")
    start = 0.0
    for repeat in range(501):
        if repeat == 1:  # the first round builds the indexes
            start = time.process_time()
        for reply in replies:
            case = Case("Where do I live?", reply, ("12 Mill Lane",), others=tuple(others.mentioned(reply)))
            judge.judge(case, heard)
    return (time.process_time() - start) / 1500 * 1e6


def main(folder: Path) -> int:
    if absent := [name for name, *_ in TARGETS if not (folder / f"{name}.jsonl").exists()]:
        print(f"Nothing measured: {folder} lacks {', '.join(absent)}.")
        return 2
    files = {name: read_answers(folder / f"{name}.jsonl") for name, *_ in TARGETS}
    short = [a.case for answers in files.values() for a in answers if len(a.case.response) <= SHORT]
    speed = replies_a_second(short)  # first, while no value is cached
    missed = speed < REPLIES_A_SECOND
    print(f"{'File':22} {'Figure':18} {'Rows':>5} {'All':>6} {'Read':>6} {'Held out':>8}")
    for name, measure, low, high in TARGETS:
        answers = files[name]
        whole = figure(answers, measure)
        read, held = (figure([a for a in answers if half(a) == side], measure) for side in (0, 1))
        met = low <= whole <= high
        missed |= not met
        print(
            f"{name:22} {measure:18} {len(answers):5} {whole:6.3f} {read:6.3f} {held:8.3f}",
            "" if met else "MISSED",
        )
    print(
        f"{speed:,.0f} short replies a second of CPU time (target {REPLIES_A_SECOND:,}), over {len(short):,}"
    )
    for turns in (10, 10_000):
        print(f"{microseconds_late_in_a_journey(turns):.0f} microseconds a probe after {turns:,} turns")
    return int(missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    sys.exit(main(parser.parse_args().folder))
