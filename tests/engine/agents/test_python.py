import asyncio
import json
import threading

import pytest

from support.notebook import Notebook, code, codes_suite

pytestmark = pytest.mark.usefixtures("quick_retries")


def test_a_request_reads_as_attributes_and_as_keys(project):
    def agent(request):
        assert request.message == request["message"] == json.loads(json.dumps(request))["message"]
        return {"reply": request.time, "memory": {"size": 3}}

    assert project.run(agent, codes_suite(personas=1)).coverage == 1
    assert project.sql("SELECT reply, memory_size FROM turns WHERE turn = 1") == [
        ("2026-01-05T09:00:00+00:00", 3)
    ]


def test_an_async_agent_keeps_one_loop(project):
    notebook, loops = Notebook(), set()

    async def agent(request):
        loops.add(asyncio.get_running_loop())
        await asyncio.sleep(0.001)
        return notebook(request)

    assert [point.mean for point in project.run(agent, codes_suite()).curves["recall"]] == [1, 1]
    assert len(loops) == 1


def test_a_run_can_be_started_from_inside_a_running_loop(project):
    async def notebook_cell():
        return project.run(Notebook(), codes_suite())

    assert asyncio.run(notebook_cell()).status == "finished"


@pytest.mark.parametrize("fault", ["raises", "exits", "returns nothing", "hangs", "blocks its loop"])
def test_one_journeys_trouble_costs_only_the_probes_that_rest_on_it(project, fault):
    notebook, released = Notebook(), threading.Event()

    def agent(request):
        if code(0, 0) in request.message:
            if fault in ("hangs", "blocks its loop"):
                released.wait()
            elif fault != "returns nothing":
                raise ValueError("no") if fault == "raises" else SystemExit(1)
            return None
        return notebook(request)

    async def blocking(request):
        return agent(request)

    result = project.run(blocking if fault == "blocks its loop" else agent, codes_suite(), timeout=2)
    released.set()
    assert result.status == "finished"
    assert [(point.mean, point.scored, point.unscored) for point in result.curves["recall"]] == [
        (1, 8, 1)
    ] * 2


def test_one_call_at_a_time_stays_on_the_thread_that_imported_the_agent(project):
    project.write(
        "sqlite_agent.py",
        "import sqlite3\n"
        "db = sqlite3.connect(':memory:')\n"
        "def reply(request):\n"
        "    return db.execute('SELECT ?', [request.message]).fetchone()[0]\n",
    )
    project.configure(agents={"bot": {"type": "python", "target": "sqlite_agent:reply", "concurrency": 1}})
    assert project.run("bot", codes_suite(personas=2)).coverage == 1
