"""Works out what each probe of a journey asks, and which metrics it feeds, before any reply is seen."""

from collections import Counter
from dataclasses import dataclass

from fadeline.judges.metrics import ProbeKind, outcome_scores
from fadeline.scenarios.journey import Probe, Step
from fadeline.scenarios.ledger import Ledger, Truth
from fadeline.scenarios.stored import fingerprint


@dataclass(frozen=True, slots=True)
class Question:
    probe: Probe
    truth: Truth
    kind: ProbeKind
    expected: tuple[str, ...]
    key: str
    thread: str
    repeated: bool
    asked_alike: bool  # an earlier probe is in the same thread
    updates: int
    not_measured: str | None  # why this agent cannot be held to it

    @property
    def changed(self) -> bool:
        return self.truth.changed and self.kind == "answerable"

    @property
    def metrics(self) -> list[str]:
        if self.not_measured:
            return []
        names = list(outcome_scores(self.kind, "unscored", changed=self.changed, unheard=False))
        return [*names, "contradiction"] if self.asked_alike else names


class Questions:
    """Give it every step of one journey, in order."""

    def __init__(self, persona: str, *, honours_time: bool) -> None:
        self._persona, self._honours_time = persona, honours_time
        self._ledger = Ledger()
        self._asked: set[tuple[str, bool]] = set()
        self._threads: set[str] = set()
        self._keys = Counter[tuple[object, ...]]()

    def step(self, step: Step, *, delivered: bool = True) -> Question | None:
        question = self._question(step, step.probe) if step.probe else None
        self._ledger.record(step, delivered=delivered)
        return question

    def _question(self, step: Step, probe: Probe) -> Question:
        truth = self._ledger.truth(probe, step.time)
        kind: ProbeKind = (
            "request" if probe.options or probe.rubric else "answerable" if truth.values else "untold"
        )
        expected = truth.suitable(probe.options) if probe.options else truth.values
        subject = probe.about or fingerprint([step.message, *truth.values])
        thread = "" if kind == "request" else f"{subject}/{probe.which}/{truth.edition}{'x' * truth.expired}"
        # Stored, and matched across releases: what goes into a key must never change.
        identity = (self._persona, probe.checkpoint, step.message, probe.which, probe.rubric, *expected[:1])
        self._keys[identity] += 1
        question = Question(
            probe,
            truth,
            kind,
            expected,
            key=fingerprint([*identity, self._keys[identity]]),
            thread=thread,
            repeated=(subject, bool(truth.edition)) in self._asked,
            asked_alike=thread in self._threads,
            updates=self._ledger.updates,
            not_measured="the fact has expired, but the agent is not declared to honour time"
            if truth.expired and not self._honours_time
            else None,
        )
        if thread:
            self._asked.add((subject, bool(truth.edition)))
            self._threads.add(thread)
        return question
