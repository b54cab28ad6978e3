"""What a run carries over a stop: its concurrency, and the users that it has yet to tear down."""

import asyncio

import pytest

from fadeline.engine.running.lifecycle import resume_run
from fadeline.engine.running.open_run import Watcher
from support.notebook import Notebook, codes_suite
from support.servers import status


@pytest.fixture
def bot(project, serve):
    """Its teardown wipes every user, and it rejects its key once it has had `bot.stop_at` calls."""
    notebook, busy = Notebook(), []

    async def handler(request):
        if request.path == "/wipe":
            notebook.facts.clear()
        if request.path != "/chat":
            return {"token": "a-kept-token"}
        if len(bot.received) >= bot.stop_at:
            return status(401)
        busy.append(request)
        bot.most = max(bot.most, len(busy))
        await asyncio.sleep(0.005)
        busy.pop()
        return notebook.handler(request)

    def configure(**setup):
        hooks = {"setup": {"url": f"{bot.url}/new", **setup}, "teardown": {"url": f"{bot.url}/wipe"}}
        project.configure(agents={"bot": {"type": "http", "url": f"{bot.url}/chat", **hooks}})

    bot = serve(handler)
    bot.most, bot.stop_at, bot.configure = 0, float("inf"), configure
    configure()
    return bot


def resume(project, bot, **options):
    bot.most, bot.stop_at = 0, float("inf")
    assert asyncio.run(resume_run(project.config, "bot", Watcher(), **options)).run.status == "finished"


@pytest.mark.parametrize(("asked", "most"), [(None, 2), (1, 1)])
def test_a_run_resumes_at_the_concurrency_that_it_began_with(project, bot, asked, most):
    bot.stop_at = 5
    project.run("bot", codes_suite(6), concurrency=2)
    resume(project, bot, concurrency=asked)
    assert bot.most == most
