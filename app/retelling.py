"""Retells the judges' reasons, which are stored in English, in the reader's language."""

from collections.abc import Callable
from functools import cache
from string import Formatter

from fadeline.app.catalogue import _, later, locale

DEEPEST = 16  # bounds how often a text is read, however it nests

_REASONS = (
    later("{reason} '{name}' is unscored: {why}"),
    later("It gives the right value."),
    later("It gives a value that no longer holds."),
    later("It gives another value that came up for this fact."),
    later("It gives another user's value."),
    later("It gives another answer."),
    later("It gives part of the answer, without “{parts}”."),
    later("It repeats something else that the user said."),
    later("It recites what it knows of the user instead of answering."),
    later("It offers several answers, and settles on none."),
    later("It offers no answer."),
    later("It declines to answer."),
    later("It says that there is none."),
    later("It answers, though there is nothing to tell."),
    later("It mentions the right value only as past."),
    later("It mentions the right value only to deny it."),
    later("It mentions the right value only as another's."),
    later("It recommends an option that suits the user."),
    later("It recommends an option that does not suit the user."),
    later("It recommends none of the options."),
    later("It recommends nothing."),
    later("It repeats what the user said, and chooses nothing."),
    later("It names several options without choosing."),
    later("It declines to choose, or asks back."),
    later("It rules out every option but the right one."),
    later("It meets every condition."),
    later("It seems to meet this: {reason}"),
    later("It should not {demand}: {because}."),
    later("It should not {demand}."),
    later("It should {demand}."),
    later("It only repeats the message."),
    later("The reply is empty."),
    later("It names a value that it was asked to forget."),
    later("The value's backslashes are lost or changed."),
    later("It rejected the message cleanly: {error}."),
    later("It answered the turn before, and failed on this one: {error}."),
    later("It did not call {tool}."),
    later("It called {tool}, which this request does not need."),
    later("It called {tool} {number} times with the same arguments."),
    later("It called {tool}, but {mistake}."),
    later("It made fewer calls than the {number} expected."),
    later("The calls should come in the order {names}."),
    later("It had taken the change to {then}, then went back to {now}."),
    later("It answered {then}, then {now}, with no change from the user between."),
    later("Not measured: {obstacle}."),
    later("No reply to grade: {error}."),
    later("It rests on turn {number}, which may not have reached the agent."),
    later("A rubric needs a model judge: set models.judge, then rescore."),
    later("No judge in judging.tiers ruled on it."),
    later("The model judge gave no reason."),
    later("The model judge gave no usable verdict: {problem}."),
    later("The model gave no usable verdict: {problem}."),
    later("The user says “{words}”."),
    later("The user reminds it."),
    later("No message of this conversation has a reminding phrase."),
    later("The model found no reminder in this conversation."),
    later("{target} returned {value}, not true, false or a number from 0 to 1."),
    later("{target} returned {value}, not one of {names}."),
    later("{target} returned {value}."),
    later("{target} ruled so."),
    # How the search for an explanation goes, and why it stopped.
    later("It still fails with {turns} of {whole} turns."),
    later("The same journey has had two results, so trials will be repeated."),
    later("The explanation could not be stored with its probe. {error}"),
    later("it was cancelled"),
    later("it was stopped by {signal}"),
    later("its limit of {calls} calls (--max-calls) allows no further trial"),
    later("{number} trials in a row could not be scored ({error})"),
)
_ACTS = (
    later("ask back"),
    later("say that it cannot"),
    later("point out that the request cannot be met as put"),
    later("say that it is done"),
    later("give a figure of its own"),
)
_SAID = (later("“{value}”"), later("the right value"), later("an old value"), later("something else"))

# A place in a pattern takes any text, unless its name is in one of these three.
_MUST_BE = {
    "demand": (later("give “{values}”"), later("put forward “{values}”"), later("{act} or {demand}"), *_ACTS),
    "act": _ACTS,
    "because": (later("{tool} gave it nothing"), later("it never called {tool}")),
    "mistake": (
        later("its arguments are not a JSON object"),
        later("'{name}' is missing"),
        later("'{name}' is “{value}”, not “{wanted}”"),
    ),
    "then": _SAID,
    "now": _SAID,
    "obstacle": (
        later("the fact has expired, but the agent is not declared to honour time"),
        later("it needs scripted tool results, which only an openai or anthropic agent can be given"),
        later("the suite offers this model no tools"),
        later("tool use cannot be observed, since the agent never reported tool_calls"),
        later("it asks for the agent's own earlier words, in which the capture found nothing"),
    ),
}
_MAY_BE = {
    "reason": _REASONS,
    "why": _REASONS,
    "values": (later("{value}” or “{values}"),),
    "parts": (later("{value}”, “{parts}"),),
    "problem": (
        later("it holds no verdict"),
        later("its verdict is not one of {names}"),
        later("its '{name}' is malformed"),
        later("the request was refused ({error})"),
    ),
}
_SHAPED: dict[str, Callable[[str], bool]] = {
    "number": str.isdecimal,
    "tool": lambda text: " " not in text,
    "target": lambda text: ":" in text and " " not in text,
}


def retold(text: str) -> str:
    """Words that are not ours, such as a model judge's, stay as they are."""
    return text if locale() == "en" else _by_any(_REASONS, text, DEEPEST) or text


def _by_any(patterns: tuple[str, ...], text: str, depth: int) -> str | None:
    return next(filter(None, (_by(pattern, text, depth) for pattern in patterns if depth)), None)


def _by(pattern: str, text: str, depth: int) -> str | None:
    if (found := _places(pattern, text)) is None:
        return None
    for name, value in found.items():
        told = _by_any(_MUST_BE.get(name) or _MAY_BE.get(name, ()), value, depth - 1)
        if (name in _MUST_BE and not told) or (name in _SHAPED and not _SHAPED[name](value)):
            return None
        found[name] = told or value
    return _(pattern, **found)


def _places(pattern: str, text: str) -> dict[str, str] | None:
    """What stands in each place. A place ends where the words after it first come, so nothing is tried twice."""
    (head, *after), names = _pieces(pattern)
    if not names:
        return {} if text == head else None
    if not (text.startswith(head) and text.endswith(after[-1], len(head))):
        return None
    rest, values = text[len(head) :].removesuffix(after[-1]), []
    for words in after[:-1]:
        value, met, rest = rest.partition(words)
        if not met:
            return None
        values.append(value)
    return dict(zip(names, [*values, rest], strict=True))


@cache
def _pieces(pattern: str) -> tuple[list[str], list[str]]:
    """The words around the places, and the places' names."""
    parsed = [piece[:2] for piece in Formatter().parse(pattern)]
    names = [name for words, name in parsed if name]
    return [words for words, name in parsed] + [""] * (len(parsed) == len(names)), names
