"""Reads a JSON Lines file of stored answers to grade, with their labels where they have any."""

import json
from dataclasses import dataclass
from datetime import datetime
from difflib import get_close_matches
from functools import lru_cache
from pathlib import Path
from typing import Any, cast, get_args

from fadeline.judges.agreement import Label
from fadeline.judges.metrics import passing_outcome
from fadeline.judges.rules import asks_past
from fadeline.judges.ruling import Case, Outcome
from fadeline.scenarios.errors import FadelineError, suggest
from fadeline.scenarios.textfile import read_text

_NEEDED = ("question", "gold", "response")
_KEYS = ("id", *_NEEDED, "superseded", "others", "asked_on", "correct", "outcome")
_OUTCOMES = [outcome for outcome in get_args(Outcome) if outcome != "unscored"]
_BOOLEANS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True)
class StoredAnswer:
    id: str | int | float  # as the file has it; the line's number where it has none
    case: Case
    label: Label | None = None
    answered: bool = True  # false where the response is null, as after a failed call

    @property
    def passing(self) -> Outcome:
        return passing_outcome("answerable" if self.case.gold else "untold")


class _Decimal(float):
    """A JSON number that remembers its spelling, so that version 2.10 does not become 2.1."""

    text: str

    def __new__(cls, text: str) -> "_Decimal":
        number = super().__new__(cls, text)
        number.text = text
        return number


def read_answers(path: Path) -> list[StoredAnswer]:
    answers = []
    # Not splitlines(): a JSON string may hold U+2028 and its like unescaped.
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if not (line := line.strip().lstrip("\ufeff")):
            continue
        try:
            answers.append(_answer(_row(line), number))
        except ValueError as error:
            raise FadelineError(f"{path}, line {number}: {error}") from None
    if not answers:
        raise FadelineError(f"{path} holds no answers.")
    return answers


def _row(line: str) -> dict[str, Any]:
    advice = 'Each line should be one object, such as {"question": "…", "gold": ["…"], "response": "…"}.'
    try:
        # Data frames write a missing cell as NaN.
        row = json.loads(
            line, parse_float=_Decimal, parse_constant=lambda _: None, object_pairs_hook=_unique, strict=False
        )
    except json.JSONDecodeError as error:
        raise ValueError(f"not valid JSON ({error.msg}, column {error.colno}). {advice}") from None
    except RecursionError:
        raise ValueError(f"nested too deeply. {advice}") from None
    if not isinstance(row, dict):
        raise ValueError(f"not a JSON object. {advice}")
    for key in row:
        if key not in _KEYS and (meant := _misspelt(key)) and meant not in row:
            raise ValueError(f"unknown key '{key}'. Did you mean '{meant}'?")
    for key in _NEEDED:
        if key not in row:
            hint = " Write [] where the user never told." if key == "gold" else ""
            raise ValueError(f"'{key}' is needed.{hint}")
    return row


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    row: dict[str, Any] = {}
    for key, value in pairs:
        if row.setdefault(key, value) != value:
            raise ValueError(f"the key '{key}' is given twice.")
    return row


@lru_cache(maxsize=1024)
def _misspelt(key: str) -> str | None:
    return next(iter(get_close_matches(key.strip().lower(), _KEYS, n=1, cutoff=0.82)), None)


def _answer(row: dict[str, Any], line: int) -> StoredAnswer:
    name = line if row.get("id") is None else row["id"]
    if not isinstance(name, str | int | float):
        raise ValueError("'id' should be text or a number.")
    question = _text(row["question"], "question")
    case = Case(
        question,
        _text(row["response"], "response"),
        _values(row, "gold"),
        superseded=_values(row, "superseded"),
        others=_values(row, "others"),
        asks_past=asks_past(question),
        id=str(name),
        asked_on=_date(_text(row.get("asked_on"), "asked_on").strip()),
    )
    return StoredAnswer(
        float(name) if isinstance(name, float) else name, case, _label(row), row["response"] is not None
    )


def _text(value: Any, key: str) -> str:
    if isinstance(value, dict | list):
        raise ValueError(
            f"'{key}' should hold text, not {'a list' if isinstance(value, list) else 'an object'}."
        )
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, _Decimal):
        return value.text
    return "" if value is None else str(value)


def _date(text: str) -> datetime | None:
    try:
        return datetime.fromisoformat(text) if text else None
    except ValueError:
        raise ValueError(f"'asked_on' should be a date such as 2026-03-14, not '{text[:60]}'.") from None


def _values(row: dict[str, Any], key: str) -> tuple[str, ...]:
    given = row.get(key)
    texts = (_text(value, key).strip() for value in (given if isinstance(given, list) else [given]))
    return tuple(text for text in texts if text)


def _label(row: dict[str, Any]) -> Label | None:
    outcome = _text(row.get("outcome"), "outcome").strip().lower()
    spelt = _text(row.get("correct"), "correct").strip().lower().removesuffix(".0")
    if spelt and spelt not in _BOOLEANS:
        raise ValueError(f"'correct' should be true or false, not '{spelt[:60]}'.")
    correct = _BOOLEANS.get(spelt)
    if not outcome:
        return correct
    if outcome not in _OUTCOMES:
        raise ValueError(f"unknown outcome '{outcome[:60]}'.{suggest(outcome, _OUTCOMES)}")
    # Declining is the right reply where nothing was told, so `correct: true` may stand beside it.
    if correct is not None and correct != (outcome == "correct") and outcome != "abstained":
        raise ValueError(f"'correct' is {str(correct).lower()}, but 'outcome' is '{outcome}'.")
    return cast(Outcome, outcome)
