"""What each release stored still opens, whole."""

import json
import tarfile
from pathlib import Path

import pytest

from fadeline.engine.scheduling import outlook
from fadeline.warehouse.storage.schema import migrations


@pytest.mark.parametrize("schema", migrations())
def test_a_released_warehouse_journal_suite_and_schedule_still_work(project, schema):
    with tarfile.open(Path(__file__).parent / "released" / f"schema-{schema}.tar.xz") as archive:
        archive.extractall(project.folder, filter="data")
    expected = json.loads((project.folder / "expected.json").read_text())
    assert list((project.folder / ".fadeline/journals").iterdir())

    [(killed,)] = project.sql("SELECT run FROM runs WHERE status = 'interrupted'")
    for table, rows in expected["rows"].items():
        assert rows and project.sql(f"SELECT count(*) FROM {table} WHERE run != '{killed}'") == [(rows,)]
    summary = project.json("show", "forgetful")
    assert all(summary[key] == expected["summary"][key] for key in ("run", "turns", "coverage", "curves"))

    assert project.sql("SELECT persona, turn FROM turns WHERE delivery = 'unknown'") == [("omar", 4)]
    project.cli("rescore", killed)
    resumed = project.json("resume", killed)
    assert (resumed["status"], resumed["turns"], resumed["coverage"]) == ("finished", 15, 1)

    project.cli("rescore", summary["run"])
    comparison = project.compare(summary["run"], project.run("forgetful", "shop"))
    assert not comparison.suite_changed and {cell.coverage for cell in comparison.cells} == {1}

    [schedule] = outlook.list_schedules(project.config)
    assert (schedule.name, schedule.form.timing, schedule.problem) == ("每周", "0 3 * * 1 Asia/Shanghai", "")
    [fired] = outlook.results(project.config, "每周")
    assert (fired.firing.outcome, [notice.event for notice in fired.notices]) == ("baseline", ["baseline"])
