import csv
import resource
import signal

import duckdb
import pytest

from fadeline import FadelineError
from fadeline.warehouse.export import export
from fadeline.warehouse.pinning import pin_baseline
from fadeline.warehouse.runs import RUN_TABLES, baseline_for, delete_run, find_run
from support.notebook import Notebook, codes_suite


def test_a_run_is_found_by_id_prefix_version_or_agent(project):
    old, new = (project.run(Notebook(), codes_suite(), name="bot", version=v).run for v in ("1.10", "2"))
    project.run(Notebook(), codes_suite(), name="bot", version="2", memory_off=True)
    with project.warehouse.read() as db:
        assert [find_run(db, name).run for name in (old, old[:8], "bot@1.10", "bot@2", "bot")] == [
            old
        ] * 3 + [new] * 2
        for name, said in (
            ("bot@1.1", "Did you mean 'bot@1.10'"),
            ("bott", "Did you mean 'bot'"),
            ("", "no run"),
        ):
            with pytest.raises(FadelineError, match=said):
                find_run(db, name)


def test_an_agent_has_one_baseline_for_each_suite(project):
    names = ("a", "b", "a")
    runs = [project.run(Notebook(), codes_suite() | {"name": name}).run for name in names]
    with project.warehouse.write() as db:
        for run in runs:
            pin_baseline(db, find_run(db, run))
        assert [baseline_for(db, find_run(db, run)).run for run in runs] == [runs[2], runs[1], runs[2]]


def test_deleting_a_run_empties_every_table_of_it_and_spares_the_others(project):
    gone, kept = (project.run(Notebook(), codes_suite()).run for _ in range(2))
    with project.warehouse.write() as db:
        delete_run(db, gone)
    tables = project.sql("SELECT table_name FROM duckdb_columns() WHERE column_name = 'run' AND NOT internal")
    assert {table for (table,) in tables} == {*RUN_TABLES, "journals"}
    assert {run for table in RUN_TABLES for (run,) in project.sql(f"SELECT run FROM {table}")} == {kept}
    assert project.sql("SELECT count(*) FROM scripts") == [(3,)]


def test_exports_hold_the_same_text_and_csv_runs_no_formula(project):
    replies = ['=HYPERLINK("x")', "杭州, Москва\nsecond line", "-2+3", "@home"]
    project.run(lambda request: replies[len(request.message) % 4], codes_suite(facts=6))
    stored = project.sql("SELECT reply FROM turns")
    with project.warehouse.read() as db:
        for kind, name in (("parquet", "out"), ("csv", "out"), ("duckdb", "copy.duckdb")):
            export(db, project.folder / name, kind)
    assert duckdb.sql(f"SELECT reply FROM '{project.folder}/out/turns.parquet'").fetchall() == stored
    with duckdb.connect(project.folder / "copy.duckdb") as copy:
        assert copy.execute("SELECT reply FROM turns").fetchall() == stored
    assert (project.folder / "out/turns.csv").read_bytes().startswith(b"\xef\xbb\xbfrun,")
    with (project.folder / "out/turns.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [row["reply"] for row in csv.DictReader(file)]
    assert cells == [reply if reply[0] == "杭" else f"'{reply}" for (reply,) in stored]


@pytest.mark.parametrize(
    "query",
    [
        "DELETE FROM runs",
        "SELECT 1; DROP TABLE runs",
        "COPY runs TO 'x.csv'",
        "FROM read_text('fadeline.yaml')",
        "SELEC",
    ],
)
def test_sql_only_reads_the_warehouse(project, query, monkeypatch):
    monkeypatch.chdir(project.folder)
    project.run(Notebook(), codes_suite(personas=1))
    with pytest.raises(FadelineError):
        project.sql(query)
    assert len(project.sql("FROM runs")) == 1


def test_a_snapshot_is_in_a_format_that_duckdb_1_opens(project):
    project.run(Notebook(), codes_suite())
    with project.warehouse.read() as db:
        (path,) = export(db, project.folder / "copy.duckdb", "duckdb")
    with duckdb.connect(path, read_only=True) as copy:
        tags = copy.execute("SELECT tags FROM duckdb_databases() WHERE database_name = 'copy'").fetchone()[0]
    assert tags["storage_version"].startswith("v1.2")


@pytest.mark.parametrize("arguments", [("-o", "out/copy.duckdb"), ("--format", "parquet", "-o", "out")])
def test_an_export_that_finds_no_room_leaves_no_file(project, arguments):
    project.run(Notebook(), codes_suite(personas=20))

    def little_room():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))

    process = project.start("export", *arguments, preexec_fn=little_room)
    assert "Cannot write out" in process.communicate()[1] and process.returncode == 2
    assert list((project.folder / "out").iterdir()) == []
