"""What is asked of a new run, and the records that open its journal."""

import secrets
import string
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from fadeline.engine.agents.protocol import SUPPLIED_TYPES
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.settings.recorded import recorded_settings
from fadeline.judges.scoring.questions import Questions
from fadeline.scenarios.journey import Journey, Suite
from fadeline.scenarios.stored import dump_journey, fingerprint
from fadeline.warehouse.records import Planned, Purpose, Run, now
from fadeline.warehouse.storage.journal import Entry

_DIGITS = string.digits + string.ascii_lowercase
_EPOCH = datetime(2000, 1, 1)  # an id then starts with a letter, so no spreadsheet reads it as a number


@dataclass(frozen=True, slots=True)
class Order:
    agent: str
    settings: AgentSettings
    suite: Suite
    version: str | None = None  # over the configured one
    function: Callable[..., Any] | None = None  # the agent itself, where a program passed one
    purpose: Purpose = "evaluation"
    schedule: str = ""
    scripted: bool = False  # leave any simulator out

    @property
    def simulated(self) -> bool:
        return not (self.scripted or self.suite.verbatim)


def new_run_id(started: datetime | None = None) -> str:
    """Six characters of time and six of chance.

    Ids rise with time, as the tables' rows do, so DuckDB can skip to a run without an index.
    """
    seconds = int(((started or now()) - _EPOCH).total_seconds())
    clock = "".join(_DIGITS[seconds // 36**place % 36] for place in reversed(range(6)))
    return clock + "".join(secrets.choice(_DIGITS) for _ in range(6))


def journey_entries(journey: Journey, place: int) -> tuple[str, list[Entry]]:
    """The digest of a journey's script, and the records that add the journey to a run."""
    script = dump_journey(journey)
    digest = fingerprint([script])
    row = {"persona": journey.persona, "place": place, "cohort": journey.cohort, "digest": digest}
    return digest, [("scripts", {"digest": digest, "script": script}), ("journeys", row)]


def opening_entries(
    order: Order, run_id: str, judge_fingerprint: str, simulator_fingerprint: str
) -> list[Entry]:
    suite, entries, digests = order.suite, list[Entry](), []
    plan, probes = Counter[tuple[str, int]](), 0
    supplied = order.settings.type in SUPPLIED_TYPES
    for place, journey in enumerate(suite.journeys):
        digest, added = journey_entries(journey, place)
        digests.append(digest)
        entries += added
        questions = Questions(
            journey.persona, honours_time=order.settings.honours_time, supplies_tools=supplied
        )
        for step in journey.steps:
            # A probe that may turn out not to be measured counts once it has scores, and not before.
            if (
                (question := questions.step(step))
                and not question.needs_report
                and (metrics := question.metrics)
            ):
                probes += 1
                plan.update((metric, question.probe.checkpoint) for metric in metrics)
    run = Run(
        run=run_id,
        agent=order.agent,
        version=order.settings.version if order.version is None else order.version,
        configured_version=order.settings.version,
        suite=suite.name,
        status="running",
        started=now(),
        suite_fingerprint=fingerprint(sorted(digests)),
        judge_fingerprint=judge_fingerprint,
        simulator_fingerprint=simulator_fingerprint,
        generator=suite.generator,
        language=suite.language,
        axis=suite.axis,
        purpose=order.purpose,
        settings=recorded_settings(order.settings),
        honours_time=order.settings.honours_time,
        personas=len(suite.journeys),
        planned_turns=sum(len(journey.steps) for journey in suite.journeys),
        planned_probes=probes,
        plan=tuple(
            Planned(metric, checkpoint, count) for (metric, checkpoint), count in sorted(plan.items())
        ),
        floors=suite.floors,
        schedule=order.schedule,
    )
    # The run's own row comes last: if it is there, so is every journey.
    return [*entries, ("runs", run)]
