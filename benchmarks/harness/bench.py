"""Runs one client as a process against the loopback agent, and reads what it cost."""

import json
import os
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from harness.script import write_suite

HERE = Path(__file__).parent
FADELINE = (sys.executable, "-P", "-m", "fadeline")


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, over all of the process's threads
    wall: float
    megabytes: float  # its peak resident memory
    span: float = 0  # seconds from the agent's first request to its last answer


def measure(command: Sequence[object], folder: Path) -> Cost:
    started = time.monotonic()
    with (folder / "log").open("w+") as log:
        process = subprocess.Popen(list(map(str, command)), cwd=folder, stdout=log, stderr=log)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            log.seek(0)
            raise SystemExit(f"{command} failed:\n{log.read()[-3000:]}")
    return Cost(usage.ru_utime + usage.ru_stime, time.monotonic() - started, usage.ru_maxrss / 1024)


@dataclass(frozen=True)
class Bench:
    url: str
    inspect_python: str | None = None

    def run(
        self,
        client: str,
        journeys: int,
        turns: int,
        delay: float = 0,
        concurrency: int = 50,
        *,
        then: Sequence[str] = (),
    ) -> Cost:
        """`client` is aiohttp, openai or inspect; or `fadeline:` and then http, openai or a reference memory.

        `then` is a Fadeline command to run afterwards, and to measure instead.
        """
        url = f"{self.url}/{delay}/v1"
        with tempfile.TemporaryDirectory() as name:
            folder, kind = Path(name), client.partition(":")[2]
            if kind:
                write_suite(folder / "suite.yaml", journeys, turns)
                agent = {
                    "http": {"type": "http", "url": url},
                    "openai": {"type": "openai", "base_url": url, "model": "some-model"},
                }.get(kind, {"type": "reference", "memory": kind})
                (folder / "fadeline.yaml").write_text(json.dumps({"agents": {"agent": agent}}))
                command = [
                    *FADELINE,
                    "run",
                    "agent",
                    "--suite",
                    "suite.yaml",
                    "--concurrency",
                    concurrency,
                    "--json",
                ]
            else:
                python = self.inspect_python if client == "inspect" else sys.executable
                command = [python, HERE / "clients.py", client, url, journeys, turns, concurrency]
            cost = measure(command, folder)
            if then:
                cost = measure([*FADELINE, *then], folder)
        with urllib.request.urlopen(f"{self.url}/report") as response:
            report = json.load(response)
        assert report["requests"] == (journeys * turns if kind in ("", "http", "openai") else 0), report
        return Cost(cost.cpu, cost.wall, cost.megabytes, report["seconds"])


@contextmanager
def bench(inspect_python: str | None = None, *, short: bool = False) -> Iterator[Bench]:
    command = [sys.executable, str(HERE / "agent.py"), *["--short"] * short]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as agent:
        try:
            assert agent.stdout
            yield Bench(agent.stdout.readline().strip(), inspect_python)
        finally:
            agent.kill()
