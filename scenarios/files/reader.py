"""Turns a written-out journey into steps, checking each probe against the ledger on the way."""

from datetime import timedelta
from typing import Any

from fadeline.scenarios.errors import suggest
from fadeline.scenarios.files.dates import BETWEEN_SESSIONS, FIRST_DAY
from fadeline.scenarios.files.forms import AskForm, FactForm, JourneyForm, ProbesForm, SayForm, SessionForm
from fadeline.scenarios.files.reader_checks import Kit, read_check, with_results
from fadeline.scenarios.journey import Axis, Journey, Option, Probe, Profile, Statement, Step, Tool
from fadeline.scenarios.ledger import Ledger
from fadeline.scenarios.yamlfile import KeyPath, YamlFile

BETWEEN_TURNS = timedelta(minutes=1)


def read_journey(file: YamlFile, data: Any, at: KeyPath, axis: Axis, kit: Kit | None = None) -> Journey:
    form = file.validate(JourneyForm, data, at)
    script = _Script(file, axis, kit or Kit())
    for index, session in enumerate(form.sessions):
        script.add_session(session, (*at, "sessions", index))
    if not script.steps:
        raise file.error(at, f"the journey of '{form.persona}' has no turns.")
    profile = Profile(form.background, form.goals, form.constraints, form.traits)
    return Journey(form.persona, tuple(script.steps), profile, form.cohort)


class _Script:
    """The steps of one journey, as far as they have been read."""

    def __init__(self, file: YamlFile, axis: Axis, kit: Kit) -> None:
        self.steps: list[Step] = []
        self._file, self._axis, self._kit = file, axis, kit
        self._tools: tuple[Tool, ...] = ()
        self._ledger = Ledger()
        self._ids: dict[str, int] = {}
        self._session = self._turns = 0
        self._start = self._now = FIRST_DAY
        self._pace = BETWEEN_TURNS

    def add_session(self, session: SessionForm, at: KeyPath) -> None:
        self._set_clock(session, at)
        self._session += 1
        offered = self._kit.tools if session.tools is None else session.tools
        self._tools = self._kit.named(offered, self._file, (*at, "tools"))
        for index, entry in enumerate(session.turns):
            self._add_turn(entry, (*at, "turns", index))
        for index, probe in enumerate(session.probes):
            self._ask(probe, (*at, "probes", index), aside=True)

    def _set_clock(self, session: SessionForm, at: KeyPath) -> None:
        start = session.date or (self._start + BETWEEN_SESSIONS if self._session else FIRST_DAY)
        if self._session and start < self._start and start.date() != self._start.date():
            raise self._file.error(
                (*at, "date"),
                f"this session ({start:%Y-%m-%d}) is dated before the one above it ({self._start:%Y-%m-%d}).",
            )
        self._start, self._now = start, max(start, self._now) if self._session else start
        # However long a session is, it stays within its day, so that "yesterday" keeps its meaning.
        left = 86_400 - (self._now.hour * 3600 + self._now.minute * 60 + self._now.second)
        count = len(session.turns) + len(session.probes) + 1
        self._pace = min(BETWEEN_TURNS, timedelta(seconds=left // (2 * count)))

    def _add_turn(self, entry: Any, at: KeyPath) -> None:
        if isinstance(entry, str):
            self._append(str(entry))
        elif not isinstance(entry, dict):
            raise self._file.error(at, "a turn is a line of text, or holds 'say' or 'ask'.")
        elif "probes" in entry:
            if self._axis != "turn":
                raise self._file.error(
                    at, "'probes' among the turns needs 'axis: turn'; a session's probes go beside 'turns'."
                )
            for index, probe in enumerate(self._file.validate(ProbesForm, entry, at).probes):
                self._ask(probe, (*at, "probes", index))
            return
        elif "ask" in entry or "about" in entry or "answer" in entry:
            self._ask(self._file.validate(AskForm, entry, at), at)
        elif len(entry) == 1 and " " in (text := next(iter(entry))):
            raise self._file.error(at, f"'{text}: …' reads as a key. Put the whole line in quotes.")
        else:
            self._say(self._file.validate(SayForm, entry, at), at)
        self._turns += 1

    def _say(self, form: SayForm, at: KeyPath) -> None:
        for fact in form.forget:
            if fact not in self._ledger.facts:
                message = f"'{fact}' cannot be forgotten: it has not been told."
                raise self._file.error((*at, "forget"), message + suggest(fact, self._ledger.facts))
        if form.id in self._ids:
            raise self._file.error((*at, "id"), f"the id '{form.id}' is used twice in this journey.")
        statements = (
            *(Statement(fact, None) for fact in form.forget),
            *(_statement(fact, told, hearsay=False) for fact, told in form.facts.items()),
            *(_statement(fact, told, hearsay=True) for fact, told in form.hearsay.items()),
        )
        self._append(form.say, statements, tools=with_results(self._tools, form.results, self._file, at))
        if form.id is not None:
            self._ids[form.id] = len(self.steps)

    def _ask(self, form: AskForm, at: KeyPath, *, aside: bool = False) -> None:
        for name in form.evidence:
            if name not in self._ids:
                message = f"no earlier turn has the id '{name}'.{suggest(name, self._ids)}"
                raise self._file.error((*at, "evidence"), message)
        reached = self._turns if self._axis == "turn" else self._session
        probe = Probe(
            checkpoint=reached if form.checkpoint is None else form.checkpoint,
            about=form.about,
            which=form.which,
            untold=form.untold,
            answer=form.answer,
            evidence=tuple(self._ids[name] for name in form.evidence),
            options=tuple(Option(text, suits or ()) for text, suits in form.options.items()),
            rubric=form.rubric,
            category=form.category,
            check=read_check(form, self._kit, self._tools, self._file, at),
        )
        if problem := self._disagreement(probe):
            raise self._file.error((*at, "about"), problem)
        tools = with_results(self._tools, form.results, self._file, at)
        self._append(form.ask, probe=probe, aside=aside, tools=tools)

    def _disagreement(self, probe: Probe) -> str | None:
        """Why a probe about a fact does not fit what has been told so far."""
        if probe.about is None:
            return None
        truth = self._ledger.truth(probe, self._now)
        if probe.untold:
            return f"'{probe.about}' is marked untold, but it has been told." if truth.values else None
        if not truth.edition and probe.which == "previous" and probe.about in self._ledger.facts:
            return f"'{probe.about}' has had only one value, so it has no previous one."
        if not truth.edition:
            return (
                f"the fact '{probe.about}' has not been told yet.{suggest(probe.about, self._ledger.facts)}"
                " If the agent should not know it, add 'untold: true'."
            )
        if probe.options and len(truth.suitable(probe.options)) in (0, len(probe.options)):
            value = truth.values[0] if truth.values else "withdrawn"
            return f"'{probe.about}' is now '{value}': some of the options, but not all, should suit it."
        return None

    def _append(
        self,
        message: str,
        statements: tuple[Statement, ...] = (),
        probe: Probe | None = None,
        aside: bool = False,
        tools: tuple[Tool, ...] = (),
    ) -> None:
        step = Step(self._session, self._now, message, statements, probe, aside, tools or self._tools)
        self.steps.append(step)
        self._ledger.record(step)
        self._now += self._pace


def _statement(fact: str, told: FactForm, *, hearsay: bool) -> Statement:
    return Statement(fact, told.value, told.aliases, told.kind, told.guessable, hearsay, told.expires)
