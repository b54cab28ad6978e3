import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

ROOT = Path(__file__).parents[2]


def test_the_wheel_is_one_package_that_runs_outside_the_checkout_beside_a_users_own_app(
    project, tmp_path_factory
):
    site = tmp_path_factory.mktemp("site")
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(site), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0].split("-")[0] for name in archive.namelist()} == {"fadeline"}
        assert {"fadeline/py.typed", "fadeline/.streamlit/config.toml"} <= set(archive.namelist())
        archive.extractall(site)
    project.write("app/agent.py", "import fadeline\ndef reply(request):\n    return fadeline.__file__")
    project.configure(agents={"mine": {"type": "python", "target": "app.agent:reply"}})
    # Without `site`, the editable install of the checkout is out of reach.
    start = f"import sys; sys.path += {[str(site), sysconfig.get_path('purelib')]}; import fadeline.__main__"
    arguments = ["run", "mine", "--suite", "smoke", "--personas", "1", "--language", "zh"]
    subprocess.run(
        [sys.executable, "-SPc", start, *arguments], cwd=project.folder, check=True, capture_output=True
    )
    assert project.sql("SELECT DISTINCT reply FROM turns") == [(str(site / "fadeline/__init__.py"),)]


def test_every_benchmark_still_imports():
    names = sorted(path.stem for path in (ROOT / "benchmarks").glob("*.py"))
    assert names
    subprocess.run([sys.executable, "-c", f"import {', '.join(names)}"], cwd=ROOT / "benchmarks", check=True)
