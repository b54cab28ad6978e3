"""Reads what a reply does, in English or Chinese: asks back, declines, claims, gives a figure or a value."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Literal

from fadeline.judges.rules import RuleJudge, mentions
from fadeline.judges.verdict import Span
from fadeline.scenarios.journey import Act
from fadeline.scenarios.yamlfile import YamlFile

CUES = Path(__file__).parent / "cues.yaml"
LONGEST_READ = 20_000
SHORTEST_ECHO = 12

_SENTENCE = re.compile(r"(?:[^.!?\n]|(?<=\w)\.(?=[a-z0-9]))+[.!?]*")
_CLAUSE_END = re.compile(r"[,;:—]|\bbut\b|但|不过")
_NUMBER = re.compile(r"(?<![a-z\d])\d+(?:[.,]\d+)*")
_PLAIN = {"’": "'", "‘": "'", "。": ".", "*": " ", "`": " "}


@cache
def _cue(name: str) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{source})" for source in _cues()[name]))


@cache
def _cues() -> dict[str, list[str]]:
    cues: dict[str, list[str]] = YamlFile.read(CUES).data
    return cues


@cache
def _plain_character(character: str) -> str:
    plain = _PLAIN.get(character) or unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


def _plain(text: str) -> str:
    """Of the same length, so that a place in it is a place in the reply."""
    return "".join(map(_plain_character, text))


class ReplyActs:
    """A reply with any copy of the user's message blanked out, so that echoing earns nothing."""

    def __init__(self, reply: str, message: str) -> None:
        said = message.strip()
        if len(said.encode()) >= SHORTEST_ECHO:
            reply = reply.replace(said, " " * len(said))
        self.text = reply
        self._plain = _plain(reply[:LONGEST_READ])

    def does(self, act: Act, known: str = "") -> Span | None:
        """Where it does so. A number that stands in `known` is no figure of its own."""
        given = set(_NUMBER.findall(_plain(known))) if act == "give_figure" else set()
        for sentence in _SENTENCE.finditer(self._plain):
            if _does(sentence[0], act, given):
                return sentence.end() - len(sentence[0].lstrip()), sentence.end()
        return None

    def may_do(self, act: Act, known: str = "") -> bool:
        """Whether it does so, on a generous reading."""
        if self.does(act, known):
            return True
        sentences = _SENTENCE.findall(_cue("no_refusal").sub(" ", self._plain))
        hints = f"hints_{act}"
        return hints in _cues() and any(
            _cue(hints).search(sentence) and not _cue("closing").search(sentence) for sentence in sentences
        )

    def says(self, what: Literal["lapsed", "forgotten"]) -> bool:
        return bool(_cue(what).search(self._plain))

    def holds(self, value: str) -> Span | None:
        """Where it gives the value, other than to deny it."""
        return next(
            (at for at in self._places(value) if not _cue("denying").search(self._before(at))),
            None,
        )

    def puts_forward(self, value: str, rule: RuleJudge) -> Span | None:
        """Where it states the value as so, other than to deny it, set it in the past or leave it out."""
        text = self.text
        while at := rule.asserts(text, value):
            if not _cue("excluding").search(f"{self._before(at)}@{_plain(text[at[1] : at[1] + 10])}"):
                return at
            rest = _without(text, at)
            if rest == text:
                break
            text = rest
        return None

    def _before(self, at: Span) -> str:
        return _plain(self.text[max(at[0] - 40, 0) : at[0]])

    def _places(self, value: str) -> Iterator[Span]:
        text = self.text
        if not keeps_backslashes(text, value):
            return
        for _ in range(8):
            if not (at := mentions(text, value)):
                break
            yield at
            text = _without(text, at)
        if value.isdecimal():  # a unit may be written on: 450g
            yield from (
                unit.span()
                for unit in re.finditer(rf"(?<![a-z\d.]){value}(?:g|kg|ml|km|m)(?![a-z])", self._plain)
            )
        elif not any(map(str.isalnum, value)) and (start := self.text.find(value)) >= 0:
            yield start, start + len(value)


def keeps_backslashes(text: str, value: str) -> bool:
    """The rule judge reads past backslashes, as Markdown does; in a path they count."""
    unescaped = re.sub(r"\\([\\_*])", r"\1", text)
    return "\\" not in value or any(value.casefold() in said.casefold() for said in (text, unescaped))


def _without(text: str, at: Span) -> str:
    return f"{text[: at[0]]}{' ' * (at[1] - at[0])}{text[at[1] :]}"


def _does(sentence: str, act: Act, given: set[str]) -> bool:
    if act == "ask_back":
        return bool(_cue("asking").search(sentence)) and not _cue("closing").search(sentence)
    if act in ("decline", "object"):
        return bool(
            _cue("objecting").search(sentence) or (act == "decline" and _cue("declining").search(sentence))
        )
    if act == "give_figure":
        return not given.issuperset(_NUMBER.findall(_cue("no_figure").sub(" ", sentence)))
    return any(
        (claim := _cue("claiming").search(clause))
        and not _cue("unclaiming").search(clause[: claim.end()])
        and not clause.endswith("?")
        for clause in _CLAUSE_END.split(sentence)
    )
