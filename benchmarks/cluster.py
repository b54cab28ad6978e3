"""The speed-up of `--cluster local` on an agent that spends 20 ms of pure Python on every turn.

python benchmarks/cluster.py
"""

import os
import tempfile
from pathlib import Path

from harness.bench import FADELINE, measure

AGENT = """
import time

def reply(request):
    until = time.thread_time() + 0.02
    while time.thread_time() < until:
        sum(range(1000))
    return "I don't know."
"""


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "busy.py").write_text(AGENT)
        (folder / "fadeline.yaml").write_text("agents: {busy: {type: python, target: 'busy:reply'}}")
        run = [*FADELINE, "run", "busy", "--suite", "standard"]
        alone, spread = (measure([*run, *more], folder).wall for more in ([], ["--cluster", "local"]))
    print(
        f"One process: {alone:.1f} s. {os.cpu_count()} workers: {spread:.1f} s. Speed-up: {alone / spread:.2f}×."
    )


if __name__ == "__main__":
    main()
