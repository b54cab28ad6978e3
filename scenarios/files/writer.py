"""Writes journeys as a suite file that a person can read and edit, and that loads back to the same."""

import os
from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime, time, timedelta
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.dates import MORNING
from fadeline.scenarios.files.emit import Data, emit, given
from fadeline.scenarios.files.writer_checks import (
    check_keys,
    metric_keys,
    own_results,
    tool_keys,
    usual_tools,
)
from fadeline.scenarios.journey import Axis, Journey, Language, Probe, Statement, Step, Suite, Tool


def write_suite(suite: Suite, path: Path, description: str = "") -> None:
    """The file appears whole, or whatever was there stays.

    A file dates sessions, not turns: a session keeps its start, and its turns load at most a minute apart.
    """
    _write(suite, suite.journeys, path, description)


def write_journeys(
    journeys: Iterable[Journey], path: Path, name: str, language: Language = "en", description: str = ""
) -> None:
    """Holds one journey at a time, for a large import: it has no tools or custom metrics, and is never reworded."""
    _write(Suite(name, (), language, verbatim=True), journeys, path, description)


def _write(suite: Suite, journeys: Iterable[Journey], path: Path, description: str) -> None:
    steps = [step for journey in suite.journeys for step in journey.steps]
    tools = usual_tools(steps)
    head = given(
        name=suite.name,
        description=description,
        language=suite.language,
        axis=suite.axis != "session" and suite.axis,
        verbatim=suite.verbatim,
        tools={name: tool_keys(tool) for name, tool in tools.items()},
        metrics=metric_keys(steps),
        floors=suite.floors,
    )
    partial = path.parent / f".{path.name}.{os.getpid()}.partial"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8", newline="\n") as file:
                file.write(emit(head) + "journeys:\n")
                file.writelines(emit([_Script(journey, suite.axis, tools).keys()]) for journey in journeys)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise FadelineError(f"Cannot write {path}: {error.strerror}.") from None


class _Script:
    """One journey, counted as the reader will count it."""

    def __init__(self, journey: Journey, axis: Axis, tools: dict[str, Tool]) -> None:
        self._journey, self._axis, self._tools = journey, axis, tools
        self._cited = {turn for probe in journey.probes for turn in probe.evidence}
        self._in_blocks = _in_blocks(journey.steps) if axis == "turn" else set()
        self._turns = 0

    def keys(self) -> Data:
        journey, sessions = self._journey, list[Data]()
        for number, group in groupby(enumerate(journey.steps, 1), key=lambda pair: pair[1].session):
            session = self._session(list(group))
            # A session's place is its number, so one with nothing in it is still written.
            sessions += [*({"date": session["date"]} for _ in range(number - len(sessions) - 1)), session]
        return given(
            persona=journey.persona, cohort=journey.cohort, **asdict(journey.profile), sessions=sessions
        )

    def _session(self, steps: list[tuple[int, Step]]) -> Data:
        offers = {tuple(tool.name for tool in step.tools) for _, step in steps}
        offered, first = offers.pop(), steps[0][1]
        if offers:
            raise FadelineError(f"A suite file cannot change the tools within session {first.session}.")
        turns: list[Any] = []
        probes = []
        for turn, step in steps:
            if step.probe and step.aside:
                probes.append(self._ask(step, step.probe))
            elif step.probe and turn in self._in_blocks:
                if not turns or turn - 1 not in self._in_blocks:
                    turns.append({"probes": []})
                turns[-1]["probes"].append(self._ask(step, step.probe))
            else:
                turns.append(self._ask(step, step.probe) if step.probe else self._say(step, turn))
                self._turns += 1
        tools = offered != tuple(self._tools) and (offered or "none")
        return given(date=_date(first.time), tools=tools, turns=turns, probes=probes)

    def _say(self, step: Step, turn: int) -> str | Data:
        told = [said for said in step.statements if said.value is not None]
        if len({(said.fact, said.hearsay) for said in told}) < len(told) or any(s.fact == "<<" for s in told):
            raise FadelineError(f"A suite file cannot hold the facts of the turn '{step.message[:60]}'.")
        keys = given(
            id=turn in self._cited and f"t{turn}",
            forget=tuple(said.fact for said in step.statements if said.value is None),
            facts={said.fact: _fact(said) for said in told if not said.hearsay},
            hearsay={said.fact: _fact(said) for said in told if said.hearsay},
            results=own_results(step, self._tools),
        )
        return {"say": step.message} | keys if keys else step.message

    def _ask(self, step: Step, probe: Probe) -> Data:
        reached = self._turns if self._axis == "turn" else step.session
        return {"ask": step.message} | given(
            about=probe.about,
            which=probe.which != "current" and probe.which,
            untold=probe.untold,
            answer=probe.answer[0] if len(probe.answer) == 1 else probe.answer,
            evidence=tuple(f"t{turn}" for turn in probe.evidence),
            options={option.text: option.suits for option in probe.options},
            rubric=probe.rubric,
            category=probe.category,
            checkpoint=probe.checkpoint != reached and str(probe.checkpoint),
            **(check_keys(probe.check) if probe.check else {}),
            results=own_results(step, self._tools),
        )


def _in_blocks(steps: tuple[Step, ...]) -> set[int]:
    """The probes that stand in `probes:` blocks. Any other counts as a turn towards the next checkpoint."""
    probes = [(turn, step.probe.checkpoint) for turn, step in enumerate(steps, 1) if step.probe]
    counted = {turn for (turn, at), (later, then) in pairwise(probes) if then - at == later - turn}
    return {turn for turn, _ in probes if turn not in counted and not steps[turn - 1].aside}


def _fact(said: Statement) -> str | tuple[str, ...] | Data:
    value = said.value or ""
    if more := given(kind=said.kind, guessable=said.guessable, expires=said.expires and _date(said.expires)):
        return given(value=value, aliases=said.aliases) | more
    return (value, *said.aliases) if said.aliases else value


def _date(moment: datetime) -> str:
    if moment.utcoffset() not in (None, timedelta(0)):
        return moment.isoformat(" ")
    if moment.time() == time(MORNING):
        return moment.date().isoformat()
    whole_minute = not (moment.second or moment.microsecond)
    return moment.replace(tzinfo=None).isoformat(" ", "minutes" if whole_minute else "auto")
