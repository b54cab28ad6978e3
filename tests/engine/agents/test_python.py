import asyncio
import json
import threading

import pytest

from fadeline import FadelineError
from support.notebook import Notebook, ask, code, codes_suite, one_journey, tell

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


OPTIONAL = """
def reply(request, top_k, filters=None, api_key=None, rerank=False):
    return repr((top_k, filters, api_key == "k3y"))

async def later(request, **options):
    return reply(request, **options)
"""


def test_options_arrive_typed_and_a_comparison_names_the_one_that_changed(project):
    project.write("optional.py", OPTIONAL)
    project.write("codes.yaml", codes_suite(personas=1))
    for top_k, function in ((10, "reply"), (1, "later")):
        project.write(
            "fadeline.yaml",
            f"""
            agents:
              bot:
                type: python
                target: optional:{function}
                options:
                  top_k: {top_k}
                  api_key: k3y
                  filters: {{type: openai, model: "7", author: Tolkien, on: FALSE}}
            """,
        )
        project.cli("run", "bot", "--suite", "codes.yaml", "--version", top_k)
    filters = {"type": "openai", "model": "7", "author": "Tolkien", "on": False}
    assert project.sql("SELECT DISTINCT reply FROM turns ORDER BY 1") == [
        (repr((k, filters, True)),) for k in (1, 10)
    ]
    changed = project.json("compare", "bot@10", "bot@1", code=3)["changed_settings"]
    assert [change["setting"] for change in changed] == ["options.top_k", "target"]
    assert (changed[0]["baseline"], changed[0]["candidate"]) == (10, 1)
    assert "k3y" not in project.cli("show", "bot", "--json").stdout


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"top_k": 1, "filter": "a"}, "Did you mean 'filters'?"),
        ({"filters": "a"}, "missing a required argument: 'top_k'"),
        ({"top_k": 1, "rerank": "off"}, "should be true or false"),
    ],
)
def test_options_that_do_not_fit_the_function_are_refused_before_anything_is_sent(project, options, said):
    project.write("optional.py", OPTIONAL)
    project.configure(agents={"bot": {"type": "python", "target": "optional:reply", "options": options}})
    assert said in project.cli("run", "bot", "--suite", "smoke", code=2).stderr
    assert project.json("runs") == []


def test_a_name_with_a_version_in_it_is_refused_since_no_command_could_find_the_run(project):
    with pytest.raises(FadelineError, match="cannot hold '@'"):
        project.run(Notebook(), codes_suite(), name="bot@2")


LEAKY = """
import os

def reply(request):
    if request.message == "Hi":
        raise OSError(" ".join(os.environ[name] for name in ("DATABASE_URL", "DB_PASS", "HOOK", "PGPASSWORD")))
    return "You live in {CITY}, says {MODEL}. {DATABASE_URL}".format(**os.environ)
"""


def test_an_exception_hides_the_environments_secrets_and_a_reply_keeps_ordinary_values(project):
    project.write("leaky.py", LEAKY)
    values = "DATABASE_URL=postgres://app:s3cr%40t@db/app DB_PASS=Amsterdam HOOK=T0/B1/xyz CITY=Amsterdam MODEL=gpt-4o"
    project.write(".env", values.replace(" ", "\n"))
    project.env["PGPASSWORD"] = "tiger"
    project.configure(agents={"it": {"type": "python", "target": "leaky:reply"}})
    project.write("suite.yaml", one_journey(([tell("city", "Amsterdam"), "Hi"], [ask("city")])))
    assert project.json("run", "it", "--suite", "suite.yaml")["curves"]["recall"][0]["mean"] == 1
    assert project.sql("SELECT max(error), max(reply) FROM turns") == [
        ("the agent raised OSError:" + " [secret]" * 4, "You live in Amsterdam, says gpt-4o. [secret]")
    ]


@pytest.mark.parametrize("command", [("check",), ("run", "it", "--suite", "smoke", "--dry-run")])
def test_a_check_and_a_dry_run_import_the_agent_and_never_call_it(project, command):
    def configure(target, **options):
        project.configure(agents={"it": {"type": "python", "target": target, "options": options}})

    project.write("mine.py", "import os\nprint('loading')\ndef reply(request, limit=1):\n    os._exit(9)\n")
    configure("mine:reply", limt=2)
    assert "Did you mean 'limit'?" in project.cli(*command, code=2).stderr
    configure("mien:reply")
    assert "Cannot import" in project.cli(*command, code=2).stderr
    configure("mine:reply", limit=2)
    assert project.json(*command)
