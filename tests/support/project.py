"""A user's project folder, driven through the command line or the Python interface."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import yaml

import fadeline
from fadeline.engine.settings.config import load_config
from fadeline.warehouse.export import run_query
from fadeline.warehouse.store import Warehouse
from support.forked import Forked


def wait_for(condition, seconds=60):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it did not happen in time"
        time.sleep(0.02)
    return result


class Project:
    def __init__(self, folder: Path):
        self.folder = folder
        self.config_path = folder / "fadeline.yaml"
        self.warehouse = Warehouse(folder / ".fadeline")
        self.env = {}
        self._processes = []
        self.config_path.write_text("")

    def write(self, name, content):
        """Text is written as it is, and anything else as YAML."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        text = (
            content
            if isinstance(content, str)
            else yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        )
        path.write_text(text, encoding="utf-8")
        return path

    def configure(self, **config):
        self.write("fadeline.yaml", config)

    @property
    def config(self):
        return load_config(self.config_path)

    def run(self, agent, suite, **options):
        """In this process. The suite is a name, a path, or a suite's data."""
        suite = self.write("suite.yaml", suite) if isinstance(suite, dict) else suite
        return fadeline.run(agent, suite, config=self.config_path, **options)

    def compare(self, baseline, candidate):
        return fadeline.compare(baseline, candidate, config=self.config_path)

    def sql(self, query):
        with self.warehouse.read() as db:
            return run_query(db, query).rows

    def start(self, *arguments, **options):
        """The command line, as a process that goes on."""
        process = subprocess.Popen(
            [sys.executable, "-P", "-m", "fadeline", *map(str, arguments)],
            cwd=self.folder,
            env=os.environ | self.env,
            encoding="utf-8",
            **{"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options,
        )
        self._processes.append(process)
        return process

    def fork(self, *arguments, log=None):
        """The same, sooner. Variables of its own may matter as Python starts, so those get a new interpreter."""
        if self.env:
            if not log:
                return self.start(*arguments)
            with log.open("w") as file:
                return self.start(*arguments, stdout=file, stderr=file)
        self._processes.append(Forked([*map(str, arguments)], self.folder, log))
        return self._processes[-1]

    def cli(self, *arguments, code=0):
        """Runs a command to its end, and checks its exit code."""
        process = self.fork(*arguments)
        out, err = process.communicate()
        assert process.returncode == code, f"exit {process.returncode}\n{out}\n{err}"
        assert "Traceback" not in err, err
        return subprocess.CompletedProcess(arguments, code, out, err)

    def json(self, *arguments, code=0):
        return json.loads(self.cli(*arguments, "--json", code=code).stdout)

    def end_processes(self):
        for process in self._processes:
            if process.poll() is None:
                process.kill()
                process.communicate()
