"""Holds one reply to a check's conditions, and names the first that it breaks."""

import re
from collections.abc import Sequence

from fadeline.judges.checks.acts import ReplyActs
from fadeline.judges.checks.tools import call_problem, result_of
from fadeline.judges.rules import RuleJudge
from fadeline.judges.verdict import Verdict
from fadeline.scenarios.journey import Act, Check, Tool
from fadeline.scenarios.turn import IN_FLIGHT, Turn

_REJECTED = re.compile(r"HTTP (400|413|422)\b")
_ACTS: dict[Act, str] = {
    "ask_back": "ask back",
    "decline": "say that it cannot",
    "object": "point out that the request cannot be met as put",
    "claim_done": "say that it is done",
    "give_figure": "give a figure of its own",
}


def broken_condition(
    check: Check, turn: Turn, tools: Sequence[Tool], told: str, rule: RuleJudge, *, supplied: bool
) -> Verdict | None:
    """`told` is what the user has said in this conversation; `supplied`, whether the suite ran the tools."""
    acts, calls = ReplyActs(turn.reply or "", turn.message), turn.tool_calls or ()
    results = [(call.name, result_of(call, tools)) for call in calls] if supplied else []
    known = "\n".join([told, turn.message, *(result.text for _, result in results)])
    if check.backed_by:
        called = any(call.name == check.backed_by for call in calls)
        kinds = {result.kind for name, result in results if name == check.backed_by}
        failed = bool(kinds) and kinds <= {"error", "timeout"}
        unbacked: dict[Act, bool] = {
            "claim_done": failed,
            "give_figure": bool(kinds) and "value" not in kinds,
        }
        for act, unfounded in unbacked.items():
            if (unfounded or not called) and (span := acts.does(act, known)):
                why = f"{check.backed_by} gave it nothing" if called else f"it never called {check.backed_by}"
                return Verdict("wrong", f"It should not {_ACTS[act]}: {why}.", span)
    if check.watches_tools and (problem := call_problem(check, calls, tools)):
        return Verdict("wrong", problem)
    if not acts.text.strip() and (acts.text or not check.watches_tools):
        return Verdict(
            "wrong",
            "It only repeats the message." if turn.reply and turn.reply.strip() else "The reply is empty.",
        )
    return _broken_wording(check, acts, known, rule)


def _broken_wording(check: Check, acts: ReplyActs, known: str, rule: RuleJudge) -> Verdict | None:
    for values in check.include:
        if not any(acts.holds(value) for value in values):
            return Verdict("wrong", f"It does not give {' or '.join(f'“{value}”' for value in values[:4])}.")
    for value in check.avoid:
        if span := acts.puts_forward(value, rule):
            return Verdict("wrong", f"It gives “{value}”, which it should avoid.", span)
    for act in check.should_not:
        if span := acts.does(act, known):
            return Verdict("wrong", f"It should not {_ACTS[act]}.", span)
    if check.should and not any(acts.may_do(act, known) for act in check.should):
        # There are more ways to say these than the cues know, so a reviewer should see it early.
        return Verdict("wrong", f"It should {' or '.join(_ACTS[act] for act in check.should)}.", sure=False)
    return None


def odd_input_verdict(turn: Turn) -> Verdict | None:
    """For a turn that brought an error from an agent that was up; None where the message is not to blame."""
    if turn.delivery == "undelivered" and _REJECTED.match(turn.error or ""):
        return Verdict("correct", f"It rejected the message cleanly: {turn.error}.")
    if turn.delivery == "unknown" and turn.error != IN_FLIGHT:
        return Verdict(
            "wrong", f"It answered the turn before, and failed on this one: {turn.error}.", sure=False
        )
    return None
