"""Checks, floors and custom metrics in a team's own suite, from the file to the gate."""

import asyncio
import sys

import pytest

from fadeline import FadelineError
from fadeline.engine.judging.stored import rescore
from fadeline.judges.scoring.reviewed import OUTCOME, Decision
from fadeline.warehouse.reviews import add_review
from fadeline.warehouse.runs import find_run
from support.servers import status
from support.worded import gate_run

pytestmark = pytest.mark.usefixtures("quick_retries")
TELL = {"say": "I live in Graz.", "facts": {"city": "Graz"}}
METRICS = """
def brief(exchange):
    return len(exchange.reply) < 10, f"{len(exchange.reply)} characters after {exchange.history[0][0]}"

async def share(exchange):
    return 0.75 if exchange.expected else 1 / 0

def talks(exchange):
    return "yes"

def needs_two(exchange, more): ...
"""


def suite(*turns, **keys):
    return {"journeys": [{"persona": "lin", "sessions": [{"turns": list(turns)}]}], **keys}


def scores(project):
    return project.sql("SELECT turn, metric, value FROM scores ORDER BY ALL")


@pytest.fixture
def own_metrics(project, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    project.write("own_metrics.py", METRICS)
    yield
    sys.modules.pop("own_metrics", None)


def test_a_check_feeds_its_own_metric_alone_and_needs_all_its_conditions(project):
    probes = [
        {"ask": "Where do I live?", "about": "city", "metric": "home"},
        {"ask": "Where do I live?", "about": "city", "include": "Austria"},
        {"ask": "Greet me.", "include": [["Hello", "Hi"], "Graz"], "avoid": "Lyon"},
        {"ask": "What is my name?", "untold": True, "metric": "home"},
    ]
    project.run(lambda request: "Hi, it's Graz.", suite(TELL, *probes))
    assert scores(project) == [(2, "home", 1), (3, "checks", 0), (4, "checks", 1), (5, "home", 0)]
    assert project.sql("SELECT DISTINCT kind FROM probes") == [("check",)]


def test_a_rubric_with_no_judge_leaves_the_check_unscored_even_where_a_condition_fails(project):
    with pytest.warns(RuntimeWarning, match="rubrics"):
        project.run(lambda request: "No.", suite({"ask": "Hi", "rubric": "Is warm.", "include": "Hello"}))
    assert scores(project) == [(1, "checks", None)]


def test_a_suites_floor_gates_and_a_review_moves_the_score(project):
    probe = {"ask": "Weather?", "calls": {"name": "weather", "arguments": {"city": "Graz"}}}
    calls = [{"name": "weather", "arguments": {"city": "格拉茨"}}]
    result = project.run(
        lambda request: {"reply": "Sun.", "tool_calls": calls}, suite(probe, floors={"tools": "95%"})
    )
    assert scores(project) == [(1, "bad_arguments", 1), (1, "tools", 0)]
    assert gate_run(project.config, result.run).verdict == "regression"
    with project.warehouse.write() as db:
        with pytest.raises(FadelineError, match="correct, wrong, unscored"):
            add_review(db, result.run, "lin", Decision(1, OUTCOME, "stale"))
        add_review(db, result.run, "lin", Decision(1, OUTCOME, "correct"))
    assert scores(project) == [(1, "bad_arguments", 0), (1, "tools", 1)]
    assert gate_run(project.config, result.run).verdict == "pass"


def test_an_agent_that_leaves_tool_calls_out_is_scored_from_its_first_turn_once_it_reports_any(project):
    def agent(request):
        return {"reply": "Sun.", "tool_calls": [{"name": "weather"}]} if "Rome" in request.message else "Sun."

    early = [{"ask": "Weather?", "calls": "weather"}, {"ask": "Hello", "calls": "none"}]
    data = suite(*early)
    data["journeys"].append({"persona": "bo", "sessions": [{"turns": ["Weather in Rome?"]}]})
    result = project.run(agent, data)
    assert scores(project) == [(1, "bad_arguments", 0), (1, "tools", 0), (2, "tools", 1)]
    assert (result.coverage, result.curves["tools"][0].mean, result.to_json()["not_measured"]) == (1, 0.5, [])


@pytest.mark.parametrize(("code", "first", "value"), [(422, 200, 1), (500, 200, 0), (500, 500, None)])
def test_odd_input_may_be_rejected_but_must_not_crash_an_agent_that_was_up(
    project, serve, code, first, value
):
    def handler(request):
        answer = first if request.body["message"] else code
        return {"reply": "Hello."} if answer == 200 else status(answer)

    project.configure(agents={"own": {"type": "http", "url": serve(handler).url}})
    project.run("own", suite("Hi", {"ask": "", "odd_input": True, "standalone": True}))
    assert scores(project) == [(2, "checks", value)]


def test_custom_metrics_score_named_probes_or_all_and_a_failure_is_no_score(project, own_metrics):
    metrics = {
        "brief": "own_metrics:brief",
        "talks": "own_metrics.py:talks",
        "share": {"function": "own_metrics:share", "probes": "all"},
    }
    probes = [
        {"ask": "Where?", "about": "city"},
        {"ask": "Hi", "metric": "brief"},
        {"ask": "Hi", "metric": "talks"},
    ]
    project.run(lambda request: "Graz", suite(TELL, *probes, metrics=metrics))
    own = [row for row in scores(project) if row[1] in ("recall", *metrics)]
    assert own == [
        (2, "recall", 1), (2, "share", 0.75), (3, "brief", 1), (3, "share", None),
        (4, "share", None), (4, "talks", None),
    ]  # fmt: skip
    _, (second,), (third,) = project.sql("SELECT reason FROM probes ORDER BY turn")
    assert "4 characters after I live in Graz." in second and "raised ZeroDivisionError" in second
    assert "returned 'yes', not true, false or a number" in third


def test_an_edited_metric_is_another_judge_until_the_run_is_scored_again(project, own_metrics):
    data = suite(TELL, {"ask": "Hi", "metric": "brief"}, metrics={"brief": "own_metrics:brief"})
    before = project.run(lambda request: "Graz", data)
    project.write("own_metrics.py", METRICS.replace("< 10", "< 2"))
    del sys.modules["own_metrics"]
    after = project.run(lambda request: "Graz", data)
    assert project.compare(before, after).judge_changed
    with project.warehouse.read() as db:
        run = find_run(db, before.run)
    asyncio.run(rescore(project.config, run))
    assert scores(project) == [(2, "brief", 0)] * 2 and not project.compare(before, after).judge_changed


@pytest.mark.parametrize(("name", "message"), [("missing", "Cannot import"), ("needs_two", "one argument")])
def test_a_bad_target_fails_before_any_call(project, own_metrics, name, message):
    heard = []
    with pytest.raises(FadelineError, match=message):
        project.run(
            heard.append, suite({"ask": "Hi", "metric": "own"}, metrics={"own": f"own_metrics:{name}"})
        )
    assert heard == []
