"""One stretch of work on a run: one process, one journal, and the agent and models that it reaches."""

import contextlib
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from fadeline.engine.agents.factory import make_agent
from fadeline.engine.agents.protocol import Agent
from fadeline.engine.calls.cost import Charge, Meter, model_of, price
from fadeline.engine.calls.policy import Endpoint, StopSignal
from fadeline.engine.calls.reported import Usage
from fadeline.engine.calls.roles import RoleModel
from fadeline.engine.judging.opening import judging_of, open_panel
from fadeline.engine.judging.stored import settle_tool_checks
from fadeline.engine.running.cluster.connect import connect
from fadeline.engine.running.controls import Controls
from fadeline.engine.running.crew import Crew
from fadeline.engine.running.restarts import Restarts
from fadeline.engine.running.runner import Runner
from fadeline.engine.running.supervisor import Supervisor
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.endpoints import AgentSettings
from fadeline.engine.settings.secrets import scrub
from fadeline.engine.simulator.families import family_warnings
from fadeline.engine.simulator.speaker import Simulator
from fadeline.judges.scoring.scorer import Judging
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.journey import Language
from fadeline.warehouse.history import Progress
from fadeline.warehouse.records import Purpose, Status, now
from fadeline.warehouse.runs import find_run
from fadeline.warehouse.storage.cache import RequestCache
from fadeline.warehouse.storage.journal import Entry, Journal, JournalFull
from fadeline.warehouse.storage.lock import RunLock
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import RunSummary, run_summary

if TYPE_CHECKING:
    from fadeline.engine.running.cluster.owner import Cluster

Play = Callable[[Crew], Coroutine[None, None, str | None]]


@dataclass(frozen=True, slots=True)
class Work:
    """What a leg has to do."""

    run: str
    settings: AgentSettings
    journeys: Sequence[Progress]
    language: Language
    purpose: Purpose
    simulated: bool  # a configured simulator plays the user
    function: Callable[..., Any] | None = None
    spent: float = 0.0


@dataclass(frozen=True, slots=True)
class Cast:
    """The agent and the models, reached and ready."""

    agent: Agent
    judging: Judging
    simulator: Simulator | None
    cluster: "Cluster | None"  # with one, the agent is reached from the workers

    @property
    def judge_fingerprint(self) -> str:
        return self.judging.fingerprint

    @property
    def simulator_fingerprint(self) -> str:
        return self.simulator.fingerprint if self.simulator else ""


def status_entry(status: Status, note: str = "") -> Entry:
    return "status", {"status": status, "note": scrub(note), "ended": None if status == "running" else now()}


class Leg:
    def __init__(self, config: Config, controls: Controls, work: Work, lock: RunLock) -> None:
        self._config, self._controls, self._work, self._lock = config, controls, work, lock
        concurrency = controls.concurrency or work.settings.concurrency
        self._settings = work.settings.model_copy(update={"concurrency": concurrency})
        self._simulator = config.model("simulator") if work.simulated else None
        self._budget = controls.budget or config.form.budget
        self._warehouse = Warehouse(config.data_dir)
        self._signal, self._meter = StopSignal(), Meter(self._charge, work.spent)
        self._journal: Journal

    @contextlib.asynccontextmanager
    async def cast(self) -> AsyncIterator[Cast]:
        """Reaches the agent and the models, without spending anything."""
        self._check_budget()
        config, work, simulator = self._config, self._work, None
        agent = make_agent(self._settings, config.folder, work.function)
        async with contextlib.AsyncExitStack() as stack:
            stack.push_async_callback(agent.close)
            cluster = await self._reach_cluster(stack)
            await (cluster or agent).open()
            judging = await judging_of(
                config,
                await stack.enter_async_context(open_panel(config, self._signal, self._meter)),
                (past.journey for past in work.journeys),
                agent_type=work.settings.type,
                honours_time=work.settings.honours_time,
                reports_tools=any(t.tool_calls is not None for past in work.journeys for t in past.turns),
            )
            if self._simulator:
                model = RoleModel("simulator", self._simulator, self._signal, self._meter)
                await stack.enter_async_context(model.opened())
                cache = stack.enter_context(contextlib.closing(RequestCache(config.data_dir)))
                simulator = Simulator(model, cache, work.language)
            yield Cast(agent, judging, simulator, cluster)

    async def _reach_cluster(self, stack: contextlib.AsyncExitStack) -> "Cluster | None":
        if not self._controls.cluster:
            return None
        if self._simulator or self._settings.restart:
            what = (
                "A simulator (leave it out with --scripted)" if self._simulator else "The agent's `restart`"
            )
            raise FadelineError(f"{what} needs all journeys in one process, so it cannot go with --cluster.")
        client = await stack.enter_async_context(connect(self._controls.cluster))
        from fadeline.engine.running.cluster.owner import Cluster

        return Cluster(client, self._work.run, self._settings, self._config.folder, self._work.function)

    async def run(self, cast: Cast, opening: list[Entry], play: Play | None = None) -> str | None:
        """Plays the work's journeys, or else `play`. Returns why it did not finish, or None where it did."""
        watcher = self._controls.watcher
        self._journal = journal = Journal(self._config.data_dir, self._work.run)
        try:
            journal.write(*opening)
        except JournalFull as full:
            journal.close()
            journal.path.unlink()
            raise FadelineError(f"The run cannot start: {full}.") from None
        opening.clear()
        ending: tuple[Status, str] = ("interrupted", "it was stopped")
        try:
            crew = self._crew(cast)
            supervisor = Supervisor(crew, journal, self._warehouse, self._lock)
            work = play(crew) if play else self._play_journeys(cast, crew)
            ending = await supervisor.run(work, handle_signals=self._controls.handle_signals)
        except Exception as error:
            ending = ("failed", repr(error.exceptions[0] if isinstance(error, ExceptionGroup) else error))
            raise
        finally:
            try:
                journal.write(status_entry(*ending))
            except JournalFull as full:
                watcher.warn(f"The run stopped, and can be resumed: {full}.")
            journal.close()
        return ending[1] or None

    async def _play_journeys(self, cast: Cast, crew: Crew) -> str | None:
        journeys = self._work.journeys
        self._controls.watcher.begin(crew.run, sum(len(past.journey.steps) for past in journeys))
        for warning in family_warnings(self._config, self._settings):
            crew.warn(warning)
        if cast.judging.panel.only_rules and any(p.rubric for past in journeys for p in past.journey.probes):
            crew.warn("This suite has rubrics, which stay unscored until models.judge is set.")
        return await (cast.cluster.run(crew, journeys) if cast.cluster else Runner(crew, journeys).run())

    async def summary(self) -> RunSummary:
        self._warehouse.close_journals(self._work.run)
        if any(probe.check for past in self._work.journeys for probe in past.journey.probes):
            await settle_tool_checks(self._config, self._work.run)
        with self._warehouse.read() as db:
            return run_summary(db, find_run(db, self._work.run))

    def _crew(self, cast: Cast) -> Crew:
        config, settings, watcher = self._config, self._settings, self._controls.watcher
        return Crew(
            run=self._work.run,
            agent=cast.agent,
            settings=settings,
            endpoint=Endpoint("the agent", settings, self._signal),
            judging=cast.judging,
            simulator=cast.simulator,
            restarts=Restarts(settings, config.folder, self._signal) if settings.restart else None,
            memory_off=self._work.purpose == "control",
            meter=self._meter,
            budget=self._budget,
            signal=self._signal,
            journal=self._journal,
            advance=watcher.advance,
            warn=watcher.warn,
        )

    def _charge(self, charge: Charge) -> None:
        try:
            self._journal.write(("usage", charge))
        except JournalFull as full:
            self._signal.stop(str(full))  # not raised, so that the reply that was paid for can still be kept

    def _check_budget(self) -> None:
        for settings in (self._settings, self._config.model("judge"), self._simulator):
            if (
                self._budget
                and settings
                and (model := model_of(settings))
                and price(settings, Usage()) is None
            ):
                raise FadelineError(
                    f"A budget needs a price, and none is known for the model '{model}'. Give it one, in dollars"
                    " per million tokens: `price: {input: 0.15, output: 0.6}`."
                )
