"""Writes the fixture of this release's formats: python tests/warehouse/released/make.py

Run it once for each new schema, before releasing it. A released fixture is never made again.
"""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from fadeline.warehouse.storage.schema import migrations

CONFIG = """\
agents:
  mine: {type: python, target: "agent:reply", durable: true, concurrency: 1}
  forgetful: {type: reference, memory: window, window: 3, version: "1.0"}
"""
AGENT = """\
import os, pathlib

def reply(request):
    if "Sundays" in request.message and not pathlib.Path("died").exists():
        pathlib.Path("died").touch()
        os._exit(9)
    return "4 Quay Street"
"""
TABLES = ("runs", "turns", "probes", "scores", "earlier_scores", "reviews", "baselines", "explanations")


def main():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def fadeline(*arguments, code=0):
            done = subprocess.run(
                [sys.executable, "-m", "fadeline", *arguments], cwd=folder, capture_output=True
            )
            assert done.returncode == code, done.stderr
            return done.stdout

        fadeline("init")
        (folder / "fadeline.yaml").write_text(CONFIG)
        (folder / "agent.py").write_text(AGENT)
        fadeline("run", "forgetful", "--suite", "shop")
        fadeline("explain", "forgetful", "--persona", "lin", "--about", "loyalty card")
        fadeline(
            "review", "forgetful", "--persona", "lin", "--turn", "4", "--verdict", "wrong", "--note", "不对"
        )
        fadeline("rescore", "forgetful")
        fadeline("pin", "forgetful")
        counts = ", ".join(f"(SELECT count(*) FROM {table}) AS {table}" for table in TABLES)
        expected = {
            "summary": json.loads(fadeline("show", "forgetful", "--json")),
            "rows": json.loads(fadeline("sql", f"SELECT {counts}", "--json"))[0],
        }
        (folder / "expected.json").write_text(json.dumps(expected))
        fadeline("run", "mine", "--suite", "shop", code=9)  # leaves its journal behind
        for leftover in (".fadeline/locks", "__pycache__"):
            shutil.rmtree(folder / leftover, ignore_errors=True)
        shutil.make_archive(str(Path(__file__).parent / f"schema-{max(migrations())}"), "xztar", folder)


if __name__ == "__main__":
    main()
