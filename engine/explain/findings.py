"""What a search has established, and the plain words for it."""

from dataclasses import dataclass, replace
from typing import Literal

from fadeline.engine.explain.drafts import Draft, Line, loose
from fadeline.engine.explain.failure import Failure
from fadeline.warehouse.analysis.phrases import counted, listed
from fadeline.warehouse.explanations import FailureCause

MINUTES_A_DAY = 1440
LONGEST_QUOTE = 200
MOST_QUOTES = 5


@dataclass(frozen=True, slots=True)
class Finding:
    draft: Draft
    messages: tuple[Line, ...] = ()  # those whose own words matter
    any_turns: int = 0  # further turns that are needed, though others would do as well
    unit: Literal["turn", "fact"] = "turn"
    small_talk: int = 0  # how many lines of it do the same, where that is another number
    fails_from: int | None = None  # fewer turns, from which it already fails in another way
    spread: int = 0  # the conversations that the turns must be spread over
    expiry: int | None = None  # the least age of the fact at which it fails, in minutes
    by_calendar: bool = False  # that age holds only for this journey's dates
    in_conversation: bool = False  # it is answered rightly within the conversation that told it
    chance: bool = False  # the bare journey fails only some of the time


def cause_of(finding: Finding, failure: Failure) -> FailureCause:
    if failure.owner:
        return "leak"
    needs: dict[FailureCause, object] = {
        "messages": finding.messages,
        "capacity": finding.any_turns,
        "expiry": finding.expiry,
    }
    if found := [cause for cause, needed in needs.items() if needed]:
        return found[0] if len(found) == 1 else "mixed"
    if finding.chance:
        return "chance"
    return (
        "never_retained" if failure.told and failure.result.kind not in ("untold", "check") else "unprompted"
    )


def turns_needed(finding: Finding, failure: Failure) -> int:
    """The fewest from which the probe fails. Later messages about the same fact take up room like any other."""
    after = [line for line in finding.draft[:-1] if line.fixed and line.turn > failure.told]
    count = finding.fails_from or finding.any_turns
    return count + (len(after) if count and _side(finding, failure) == "after" else 0)


def expiry_minutes(first_failing: int) -> int:
    """Of the two minutes between which it expires, the rounder."""
    return first_failing - 1 if first_failing % 5 == 1 and first_failing > 1 else first_failing


def in_words(finding: Finding, failure: Failure, *, noisy: bool) -> str:
    cause, sentences = cause_of(finding, failure), []
    if owner := failure.owner:
        sentences.append(
            f"Memory leaks between users: '{failure.result.persona}' is answered with {_quoted(owner.value)},"
            f" which only '{owner.persona}' said."
        )
    if cause == "mixed":
        sentences.append("It takes several things together.")
    alone = cause in ("messages", "capacity", "expiry")
    if finding.messages:
        sentences.append(_messages(finding.messages, alone=alone))
    if finding.any_turns:
        sentences.append(_capacity(finding, failure, alone=alone, noisy=noisy))
    if finding.fails_from:
        same = turns_needed(replace(finding, fails_from=None), failure)
        sentences.append(f"From {same:,} it is judged {failure.result.outcome}, as in the run.")
    if finding.expiry:
        sentences.append(_expiry(finding.expiry, alone=alone, noisy=noisy))
    if finding.by_calendar:
        sentences.append("Told on another day it lasts for another span, so look for a reset at a set time.")
    return " ".join(sentences) or _bare(finding, failure, cause)


def _messages(lines: tuple[Line, ...], *, alone: bool) -> str:
    quotes = listed([f"{_quoted(line.step.message)} (turn {line.turn})" for line in lines], MOST_QUOTES)
    if len(lines) == 1:
        return f"This message {'causes it' if alone else 'is needed'}: {quotes}."
    return f"These {len(lines)} messages {'cause it together' if alone else 'are needed'}: {quotes}."


def _capacity(finding: Finding, failure: Failure, *, alone: bool, noisy: bool) -> str:
    count, side = turns_needed(finding, failure), _side(finding, failure)
    where = f" {side} the fact is told" if side else ""
    turns = counted(count, finding.unit if finding.unit == "turn" else "other fact") + " or so" * noisy
    if failure.told and not side and finding.unit == "turn":
        before = sum(line.turn < failure.told for line in _others(finding))
        said = f"{counted(before, 'turn')} before the fact is told and {count - before:,} after"
        return f"{'A capacity limit: it takes' if alone else 'It needs'} {said}. Small talk does it too."
    if finding.small_talk:
        other = finding.small_talk + count - finding.any_turns
        said = (
            f"{turns} of this journey{where}, or {counted(other, 'line')} of unrelated small talk. The limit"
            " is on how much is said, not on the number of turns"
        )
        return f"A capacity limit: it takes {said}." if alone else f"It needs {said}."
    if finding.spread:
        where += f", spread over {finding.spread} conversations,"
    if not alone:
        return f"It needs any {turns}{where.rstrip(',')}, whatever they say."
    fewer = f"; {count - 1:,} {'does' if count == 2 else 'do'} not" if count > 1 and not noisy else ""
    if finding.fails_from == 0:
        fewer = "; with fewer it fails in another way"
    return f"A capacity limit: any {turns}{where} {'causes' if count == 1 else 'cause'} it{fewer}."


def _others(finding: Finding) -> list[Line]:
    return [line for line in loose(finding.draft) if line not in finding.messages]


def _side(finding: Finding, failure: Failure) -> str:
    sides = {line.turn > failure.told for line in _others(finding)}
    return "" if len(sides) != 1 or not failure.told else "after" if True in sides else "before"


def _expiry(minutes: int, *, alone: bool, noisy: bool) -> str:
    span = "about " * noisy + _duration(expiry_minutes(minutes))
    if alone:
        return f"Time alone causes it: the fact expires after {span}, with nothing said in between."
    return f"Time must pass as well: {span} from when the fact is told."


def _duration(minutes: int) -> str:
    parts = {"day": minutes // MINUTES_A_DAY, "hour": minutes % MINUTES_A_DAY // 60, "minute": minutes % 60}
    return " ".join(counted(count, unit) for unit, count in parts.items() if count)


def _bare(finding: Finding, failure: Failure, cause: FailureCause) -> str:
    result, tellings = failure.result, len(finding.draft) - 1
    only = (
        f"only the {counted(tellings, 'message')} about it" if tellings > 1 else "only the message about it"
    )
    only = only if tellings else "nothing said before the probe"
    if cause == "chance":
        return (
            f"It fails at random: some of the time even with {only}, and no other turn was shown to matter."
        )
    if cause == "unprompted":
        what = "It gives an answer where it should decline" if result.kind == "untold" else "It fails"
        return f"No other turn causes it. {what}, even with {only}."
    if finding.in_conversation:
        return "The fact was never retained beyond its conversation: it is known there, and not in a new one."
    head = "The change was never retained" if result.outcome == "stale" else "The fact was never retained"
    return f"{head}, or cannot be found again: the probe fails at once, with {only}."


def _quoted(text: str) -> str:
    text = " ".join(text.split())
    return f'"{text[: LONGEST_QUOTE - 1]}…"' if len(text) > LONGEST_QUOTE else f'"{text}"'
