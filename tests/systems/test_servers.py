"""The protocols against their makers' own servers, which .ci/run installs apart."""

import os
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from runpy import run_path

import pytest

from fadeline.engine.check import check_agent
from support.conformance import assert_conforms
from support.notebook import ask, tell
from support.project import wait_for
from support.servers import free_port

HERE = Path(__file__).parent / "servers"
INSTALLED = Path(os.environ.get("FADELINE_SERVERS", HERE.parents[2] / ".venv" / "servers"))
SERVERS = run_path(HERE / "launch.py")["SERVERS"]
ADK = {"protocol": "adk", "body": {"appName": "memory"}}
THREAD = "/threads/{{session_id}}/runs/stream"

pytestmark = [pytest.mark.systems, pytest.mark.usefixtures("quick_retries")]


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    """Starts a server that keeps two facts a user, once for each environment, and gives its address."""
    started = {}

    def start(name, **more):
        if (key := (name, *more)) in started:
            return started[key]
        copy, port = tmp_path_factory.mktemp(name) / "servers", free_port()
        shutil.copytree(HERE, copy)
        (copy / "node_modules").symlink_to(INSTALLED / "node_modules")
        command, folder, env = SERVERS[name]
        env = {name: value.format(copy=copy) for name, value in env.items()} | more
        env |= {"CAPACITY": "2", "PATH": f"{INSTALLED / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        log = stack.enter_context((copy / "log").open("w"))
        process = subprocess.Popen(
            [part.format(port=port) for part in command],
            cwd=folder.format(copy=copy),
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        stack.callback(process.wait)
        stack.callback(os.killpg, process.pid, signal.SIGKILL)

        def listens():
            assert process.poll() is None, (copy / "log").read_text()
            with socket.socket() as probe:
                return probe.connect_ex(("127.0.0.1", port)) == 0

        wait_for(listens, 180)
        return started.setdefault(key, f"http://127.0.0.1:{port}")

    with ExitStack() as stack:
        yield start


def growing():
    """One more fact in each session, and the first is asked for after each."""
    told = (("city", "Lisbon"), ("bank", "Monzo"), ("dog", "Rufus"))
    sessions = [{"turns": [tell(*fact)], "probes": [ask("city")]} for fact in told]
    return {"journeys": [{"persona": "lin", "sessions": sessions}]}


@pytest.mark.parametrize(
    ("server", "env", "path", "settings"),
    [
        ("a2a", {}, "/", {"protocol": "a2a"}),
        ("a2a", {"TASKS": "1"}, "/", {"protocol": "a2a"}),
        ("a2a", {"TASKS": "1"}, "/", {"protocol": "a2a", "body": {"method": "SendStreamingMessage"}}),
        ("a2a", {"TASKS": "1", "A2A_V03": "1"}, "/", {"protocol": "a2a-0.3"}),
        ("agui", {}, "/", {"protocol": "ag-ui"}),
        ("adk", {}, "/run", ADK),
        ("adk", {}, "/run_sse", ADK | {"body": {"app_name": "memory", "streaming": True}}),
        ("langgraph", {}, "", {"protocol": "langgraph"}),
        ("langgraph", {}, THREAD, {"protocol": "langgraph"}),
        ("langgraph", {}, THREAD, {"protocol": "langgraph", "body": {"stream_mode": "messages-tuple"}}),
        ("vercel", {}, "/api/chat", {"protocol": "vercel"}),
        ("vercel4", {}, "/api/chat", {"protocol": "vercel"}),
    ],
)
def test_a_real_server_passes_check_and_gives_the_expected_curve(project, start, server, env, path, settings):
    project.configure(agents={"bot": {"type": "http", "url": start(server, **env) + path, **settings}})
    assert_conforms(project, tools=server != "a2a")
    checked = check_agent(project.config, "bot")
    assert (checked.remembers.passed, checked.keeps_users_apart.passed, checked.oddities) == (True, True, ())
    assert [point.mean for point in project.run("bot", growing()).curves["recall"]] == [1, 1, 0]
