"""Sets up the configured judges, with a suite's own checks and metrics."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing

from fadeline.engine.agents.protocol import SUPPLIED_TYPES
from fadeline.engine.calls.cost import Meter
from fadeline.engine.calls.policy import StopSignal
from fadeline.engine.calls.roles import RoleModel
from fadeline.engine.judging.custom_metrics import CustomMetrics
from fadeline.engine.settings.config import Config
from fadeline.judges import checks
from fadeline.judges.model.judge import ModelJudge
from fadeline.judges.panel import Panel
from fadeline.judges.scoring.leaks import DistinctiveValues
from fadeline.judges.scoring.scorer import Judging
from fadeline.warehouse.history import Progress
from fadeline.warehouse.storage.cache import RequestCache


@asynccontextmanager
async def open_panel(config: Config, signal: StopSignal, meter: Meter) -> AsyncIterator[Panel]:
    judging, judge = config.form.judging, None
    async with AsyncExitStack() as stack:
        if settings := config.model("judge"):
            model = await stack.enter_async_context(RoleModel("judge", settings, signal, meter).opened())
            judge = ModelJudge(model, stack.enter_context(closing(RequestCache(config.data_dir))))
        yield Panel(
            judging.declines,
            judge,
            model_takes_all=judging.model_takes == "all",
            finds_contradictions=judging.contradictions,
        )


@asynccontextmanager
async def open_judging(
    config: Config,
    signal: StopSignal,
    meter: Meter,
    progress: Sequence[Progress],
    *,
    agent_type: object,
    honours_time: bool,
) -> AsyncIterator[Judging]:
    """The rules for the journeys' checks, and the code of their custom metrics, count among the judges."""
    journeys = [past.journey for past in progress]
    # On a thread with no running loop, since a module may call asyncio.run as it is imported.
    custom = await asyncio.to_thread(CustomMetrics, journeys, config.folder)
    async with open_panel(config, signal, meter) as panel:
        if any(probe.check for journey in journeys for probe in journey.probes):
            panel.fingerprint += f"+checks/{checks.VERSION}"
        if custom.fingerprint:
            panel.fingerprint += f"+metrics/{custom.fingerprint}"
        yield Judging(
            panel,
            DistinctiveValues(journeys),
            honours_time,
            supplies_tools=agent_type in SUPPLIED_TYPES,
            reports_tools=any(turn.tool_calls is not None for past in progress for turn in past.turns),
            functions=custom.functions,
        )
