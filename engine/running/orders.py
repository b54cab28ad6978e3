"""What is asked of a new run, and the records that open its journal."""

import secrets
import string
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pydantic import JsonValue

from fadeline.engine.agents.protocol import SUPPLIED_TYPES
from fadeline.engine.settings.endpoints import AgentSettings, Limits
from fadeline.engine.settings.secrets import HIDDEN, scrub_all
from fadeline.engine.settings.variables import CREDENTIAL
from fadeline.judges.scoring.questions import Questions
from fadeline.scenarios.journey import Suite
from fadeline.scenarios.stored import dump_journey, fingerprint
from fadeline.warehouse.records import Planned, Purpose, Run, now
from fadeline.warehouse.storage.journal import Entry

_DIGITS = string.digits + string.ascii_lowercase
_EPOCH = datetime(2000, 1, 1)  # an id then starts with a letter, so no spreadsheet reads it as a number

# These decide how an agent is called, not how it behaves.
_OPERATIONAL = frozenset({*Limits.model_fields, "version", "api_key", "idempotent", "durable"})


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


def recorded_settings(settings: AgentSettings) -> dict[str, JsonValue]:
    return scrub_all(dict(_flatten(settings.model_dump(mode="json"), "")))


def _flatten(settings: dict[str, JsonValue], prefix: str) -> Iterator[tuple[str, JsonValue]]:
    for key, value in settings.items():
        if key in _OPERATIONAL and prefix in ("", "reader."):
            continue
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}{key}.")
        elif value not in (None, "", []):
            # Even a credential too short to be scrubbed from replies is kept out of the record.
            yield prefix + key, HIDDEN if prefix.endswith("headers.") and CREDENTIAL.search(key) else value


def opening_entries(
    order: Order, run_id: str, judge_fingerprint: str, simulator_fingerprint: str
) -> list[Entry]:
    suite, entries, digests = order.suite, list[Entry](), []
    plan, probes = Counter[tuple[str, int]](), 0
    settings = recorded_settings(order.settings)
    supplied = settings.get("type") in SUPPLIED_TYPES
    for place, journey in enumerate(suite.journeys):
        script = dump_journey(journey)
        digests.append(digest := fingerprint([script]))
        row = {"persona": journey.persona, "place": place, "cohort": journey.cohort, "digest": digest}
        entries += [("scripts", {"digest": digest, "script": script}), ("journeys", row)]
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
        settings=settings,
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
