import shutil

import duckdb
import pytest

from fadeline import FadelineError
from fadeline.warehouse.storage import schema
from support.notebook import Notebook, codes_suite


@pytest.fixture
def next_migration(project, monkeypatch):
    """A stored run, and then a release with one more migration."""
    project.run(Notebook(), codes_suite())
    folder, number = (
        shutil.copytree(schema.MIGRATIONS, project.folder / "migrations"),
        max(schema.migrations()) + 1,
    )
    monkeypatch.setattr(schema, "MIGRATIONS", folder)
    return lambda sql: (folder / f"{number:03}_next.sql").write_text(sql)


def test_a_migration_runs_once_after_a_backup(project, next_migration):
    next_migration("ALTER TABLE turns ADD COLUMN mood VARCHAR DEFAULT 'fine';")
    for _ in range(2):
        assert project.sql("SELECT count(mood) FROM turns") == [(33,)]
    [backup] = (project.folder / ".fadeline").glob("*.backup.duckdb")
    with duckdb.connect(backup, read_only=True) as db:
        assert schema.version(db) == max(schema.migrations()) - 1
        assert db.execute("SELECT count(*) FROM turns").fetchall() == [(33,)]


def test_a_migration_that_fails_changes_nothing(project, next_migration, monkeypatch):
    next_migration("DELETE FROM turns; SELECT no_such_column FROM runs;")
    with pytest.raises(FadelineError, match="is unchanged"):
        project.sql("FROM runs")
    monkeypatch.undo()
    assert project.sql("SELECT count(*) FROM turns") == [(33,)]


def test_a_warehouse_from_a_newer_release_is_refused_before_anything_is_sent(
    project, next_migration, monkeypatch
):
    next_migration("CREATE TABLE later (x INTEGER);")
    project.sql("FROM later")
    monkeypatch.undo()
    notebook = Notebook()
    with pytest.raises(FadelineError, match=r"newer Fadeline.*Upgrade Fadeline"):
        project.run(notebook, codes_suite())
    assert not notebook.facts


def test_a_file_that_is_no_warehouse_is_named_and_left_alone(project):
    path = project.write(".fadeline/warehouse.duckdb", "not a database " * 1000)
    with pytest.raises(FadelineError, match=r"Cannot open .*warehouse\.duckdb"):
        project.sql("FROM runs")
    assert path.read_text().startswith("not a database")
