"""Writes journeys as a suite file that a person can read and edit, and that loads back to the same."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import fields
from datetime import datetime, time, timedelta
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

import yaml

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.dates import MORNING
from fadeline.scenarios.journey import Axis, Journey, Language, Probe, Statement, Step, Suite

_Data = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")
_ODD_BREAK = re.compile("[\r\x85\u2028\u2029]")
_NO_WRAP = 2**30


def write_suite(suite: Suite, path: Path, description: str = "") -> None:
    write_journeys(suite.journeys, path, suite.name, suite.language, suite.axis, description)


def write_journeys(
    journeys: Iterable[Journey],
    path: Path,
    name: str,
    language: Language = "en",
    axis: Axis = "session",
    description: str = "",
) -> None:
    """Holds one journey at a time. The file appears whole, or whatever was there stays.

    A file dates sessions, not turns: a session keeps its start, and its turns load a minute apart at most.
    """
    head = _given(name=name, description=description, language=language, axis=axis != "session" and axis)
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8", newline="\n") as file:
                file.write(_dump(head) + "journeys:\n")
                file.writelines(_dump([_journey(journey, axis)]) for journey in journeys)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise FadelineError(f"Cannot write {path}: {error.strerror}.") from None


def _journey(journey: Journey, axis: Axis) -> _Data:
    cited = {turn for step in journey.steps if step.probe for turn in step.probe.evidence}
    in_blocks = _in_blocks(journey.steps) if axis == "turn" else set()
    sessions: list[_Data] = []
    for number, group in groupby(enumerate(journey.steps, 1), key=lambda pair: pair[1].session):
        steps = list(group)
        date = _date(steps[0][1].time)
        # A session's place is its checkpoint, so one with nothing in it is still written.
        sessions += [{"date": date} for _ in range(number - len(sessions) - 1)]
        turns: list[Any] = []
        probes = []
        for turn, step in steps:
            if step.probe is None:
                turns.append(_say(step, f"t{turn}" if turn in cited else ""))
            elif step.aside:
                probes.append(_ask(step, step.probe))
            elif turn not in in_blocks:
                turns.append(_ask(step, step.probe))
            elif turns and turn - 1 in in_blocks:
                turns[-1]["probes"].append(_ask(step, step.probe))
            else:
                turns.append({"probes": [_ask(step, step.probe)]})
        sessions.append(_given(date=date, turns=turns, probes=probes))
    profile = {field.name: getattr(journey.profile, field.name) for field in fields(journey.profile)}
    return _given(persona=journey.persona, cohort=journey.cohort, **profile, sessions=sessions)


def _in_blocks(steps: tuple[Step, ...]) -> set[int]:
    """The probes that stand in `probes:` blocks. Any other counts as a turn towards the next checkpoint."""
    probes = [(turn, step.probe.checkpoint) for turn, step in enumerate(steps, 1) if step.probe]
    counted = {turn for (turn, at), (later, then) in pairwise(probes) if then - at == later - turn}
    return {turn for turn, _ in probes if turn not in counted and not steps[turn - 1].aside}


def _say(step: Step, name: str) -> str | _Data:
    told = [said for said in step.statements if said.value is not None]
    keys = _given(
        id=name,
        forget=tuple(said.fact for said in step.statements if said.value is None),
        facts={said.fact: _fact(said) for said in told if not said.hearsay},
        hearsay={said.fact: _fact(said) for said in told if said.hearsay},
    )
    if len({(said.fact, said.hearsay) for said in told}) < len(told) or any(s.fact == "<<" for s in told):
        raise FadelineError(f"A suite file cannot hold the facts of the turn '{step.message[:60]}'.")
    return {"say": step.message} | keys if keys else step.message


def _fact(said: Statement) -> str | tuple[str, ...] | _Data:
    value = said.value or ""
    more = _given(kind=said.kind, guessable=said.guessable, expires=said.expires and _date(said.expires))
    if more:
        return _given(value=value, aliases=said.aliases) | more
    return (value, *said.aliases) if said.aliases else value


def _ask(step: Step, probe: Probe) -> _Data:
    return {"ask": step.message} | _given(
        about=probe.about,
        which=probe.which != "current" and probe.which,
        untold=probe.untold,
        answer=probe.answer[0] if len(probe.answer) == 1 else probe.answer,
        evidence=tuple(f"t{turn}" for turn in probe.evidence),
        options={option.text: option.suits for option in probe.options},
        rubric=probe.rubric,
        category=probe.category,
    )


def _given(**keys: Any) -> _Data:
    return {key: value for key, value in keys.items() if value}


def _date(moment: datetime) -> str:
    if moment.utcoffset() not in (None, timedelta(0)):
        return moment.isoformat(" ")
    if moment.time() == time(MORNING):
        return moment.date().isoformat()
    whole_minute = not (moment.second or moment.microsecond)
    return moment.replace(tzinfo=None).isoformat(" ", "minutes" if whole_minute else "auto")


def _dump(data: Any) -> str:
    text: str = yaml.emit(
        _document(data), Dumper=getattr(yaml, "CDumper", yaml.Dumper), width=_NO_WRAP, allow_unicode=True
    )
    return text


def _document(data: Any) -> Iterator[yaml.Event]:
    yield from (yaml.StreamStartEvent(), yaml.DocumentStartEvent())
    yield from _events(data)
    yield from (yaml.DocumentEndEvent(), yaml.StreamEndEvent())


def _events(data: Any) -> Iterator[yaml.Event]:
    """A tuple goes on one line. Suite files read every scalar as text, so `0123` and `NO` need no quotes."""
    if isinstance(data, dict):
        yield yaml.MappingStartEvent(None, None, True, flow_style=False)
        for pair in data.items():
            for part in pair:
                yield from _events(part)
        yield yaml.MappingEndEvent()
    elif isinstance(data, list | tuple):
        yield yaml.SequenceStartEvent(None, None, True, flow_style=isinstance(data, tuple))
        for item in data:
            yield from _events(item)
        yield yaml.SequenceEndEvent()
    else:
        text = _SURROGATE.sub("\ufffd", str(data).lower() if isinstance(data, bool) else str(data))
        yield yaml.ScalarEvent(None, None, (True, True), text, style=_style(text))


def _style(text: str) -> str | None:
    if text in ("", "~", "null") or _ODD_BREAK.search(text) or text.endswith("\n"):
        return '"'
    if "\n" in text:
        return "|"
    return '"' if "'" in text and (": " in text or not text[0].isalnum()) else None
