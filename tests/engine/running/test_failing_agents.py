import asyncio
import itertools
import time
from collections import Counter

import pytest

from fadeline import FadelineError
from fadeline.engine.running.lifecycle import resume_run
from fadeline.engine.running.open_run import Watcher
from support.notebook import Notebook, code, codes_suite
from support.servers import Server, status

pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def run(project, serve):
    def run(trouble, suite=None, **settings):
        """`trouble` may answer a request in the notebook's place."""
        run.notebook = Notebook()
        run.server = serve(lambda request: trouble(request.body) or run.notebook.handler(request))
        project.configure(agents={"web": {"type": "http", "url": run.server.url, **settings}})
        return project.run("web", suite or codes_suite())

    return run


def resume(project, result):
    return asyncio.run(resume_run(project.config, result.run, Watcher()))


def recall(result):
    return [(point.mean, point.scored, point.unscored) for point in result.curves["recall"]]


def times_sent(server, text):
    return sum(text in body["message"] for body in server.bodies)


def failing_for(personas, answer):
    """Fails every turn of the personas whose number passes the test."""
    numbers = {}

    def trouble(body):
        number = numbers.setdefault(body["user_id"], body["message"].rpartition(" p")[2].rstrip("."))
        return answer() if personas(int(number)) else None

    return trouble


def test_one_perfect_journey_in_twenty_is_five_percent_coverage(run):
    result = run(failing_for(lambda n: n < 19, lambda: status(503)), codes_suite(personas=20), concurrency=4)
    assert (result.status, result.coverage) == ("interrupted", 0.05)
    assert recall(result) == [(1, 3, 57)] * 2


@pytest.mark.parametrize("failure", [500, 503])
def test_one_failing_journey_in_twenty_does_not_keep_a_run_from_finishing(run, failure):
    result = run(failing_for(lambda n: n == 7, lambda: status(failure)), codes_suite(personas=20, facts=6))
    assert (result.status, result.coverage) == ("finished", 0.95)


@pytest.mark.parametrize("fault", ["hangs", "500", "drops"])
def test_a_turn_that_may_have_arrived_is_not_sent_again_and_its_probes_are_unscored(project, serve, fault):
    notebook = Notebook()

    async def handler(request):
        answer = notebook.handler(request)
        if code(0, 0) not in request.body["message"]:
            return answer
        if fault == "drops":
            request.raw.transport.abort()
        await asyncio.sleep(300 if fault == "hangs" else 0)
        return status(500)

    server = serve(handler)
    project.configure(agents={"web": {"type": "http", "url": server.url, "timeout": 2}})
    result = project.run("web", codes_suite())
    assert (result.status, times_sent(server, code(0, 0)), recall(result)) == ("finished", 1, [(1, 8, 1)] * 2)
    assert project.sql("SELECT persona, turn, delivery FROM turns WHERE error NOT NULL") == [
        ("p0", 2, "unknown")
    ]


def test_an_idempotent_agent_gets_the_same_turn_again(run):
    seen = Counter()

    def trouble(body):
        seen[body["turn_id"]] += 1
        return status(500) if seen[body["turn_id"]] == 1 else None

    assert run(trouble, idempotent=True).coverage == 1
    assert set(seen.values()) == {2}


@pytest.mark.parametrize(("failure", "tries"), [(400, 1), (403, 1), (503, 7)])
def test_a_message_that_is_always_turned_away_is_undelivered_not_forgotten(run, project, failure, tries):
    result = run(lambda body: status(failure) if code(0, 0) in body["message"] else None)
    assert (result.status, times_sent(run.server, code(0, 0)), recall(result)) == (
        "finished",
        tries,
        [(1, 8, 1)] * 2,
    )
    assert project.sql("SELECT delivery FROM turns WHERE error NOT NULL") == [("undelivered",)]


def test_a_short_retry_after_is_waited_out(run):
    times = []

    def trouble(body):
        times.append(time.monotonic())
        return status(429, Retry_After=1) if len(times) == 1 else None

    assert run(trouble, codes_suite(personas=1)).coverage == 1
    assert times[1] - times[0] >= 1


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: status(429, Retry_After=86400), "asks to wait 86,400 s"),
        (lambda: status(429, "You exceeded your current quota"), "quota is spent"),
        (lambda: status(401), "key was rejected"),
        (lambda: status(503), "kept failing in 3 of 3 journeys"),
        (lambda: status(404), "HTTP 404"),
        (lambda: status(307, Location="/chat/"), "redirects to /chat/"),
    ],
)
def test_an_agent_that_stops_serving_stops_the_run_and_resuming_loses_nothing(run, project, answer, said):
    served, limit = itertools.count(), [10]
    result = run(lambda _: answer() if next(served) >= limit[0] else None)
    assert (result.status, result.turns) == ("interrupted", 10)
    assert said in result.to_json()["note"]
    limit[0] = 10**6
    resumed = resume(project, result)
    assert (resumed.run.status, resumed.run.turns, resumed.run.errors, resumed.summary.coverage) == (
        "finished",
        33,
        0,
        1,
    )
    assert [point.mean for point in resumed.summary.curves["recall"]] == [1, 1]


def test_an_agent_that_only_ever_errs_is_not_sent_the_whole_suite(run):
    result = run(lambda _: status(500), codes_suite(personas=40, sessions=10), concurrency=4)
    assert result.status == "interrupted" and len(run.server.received) < 150


def test_a_changed_agent_cannot_finish_anothers_run(run, project):
    result = run(lambda _: status(401), version="1")
    project.configure(agents={"web": {"type": "http", "url": run.server.url, "version": "2"}})
    with pytest.raises(FadelineError, match=r"have changed since .*\(version\)"):
        resume(project, result)


def test_an_agent_can_move_between_a_stop_and_a_resume(run, project):
    result = run(lambda _: status(401) if len(run.server.received) > 10 else None)
    with Server(run.notebook.handler) as moved:
        project.configure(agents={"web": {"type": "http", "url": moved.url}})
        assert resume(project, result).summary.curves["recall"][-1].mean == 1


def test_journeys_overlap_up_to_the_limit_and_one_journeys_turns_never_do(project, serve):
    busy, peaks = Counter(), []

    async def handler(request):
        busy[request.body["user_id"]] += 1
        peaks.append((busy.total(), max(busy.values())))
        await asyncio.sleep(0.02)
        busy[request.body["user_id"]] -= 1
        return {"reply": "Noted."}

    project.configure(agents={"web": {"type": "http", "url": serve(handler).url, "concurrency": 3}})
    project.run("web", codes_suite(personas=6))
    assert (max(peak[0] for peak in peaks), max(peak[1] for peak in peaks)) == (3, 1)


def test_requests_per_minute_spaces_the_calls(run):
    started = time.monotonic()
    run(lambda _: None, requests_per_minute=1200)
    assert time.monotonic() - started >= 32 * 0.05


def test_a_secret_that_the_agent_echoes_is_written_nowhere(project, serve):
    secret = "s3cr3t/T0ken+" + "x" * 300

    def handler(request):
        said = request.headers["Authorization"]
        if len(server.received) > 8:
            return status(401, f"bad credentials: {said}")
        return (
            {"reply": said, "memory": {"retrieved": [said]}}
            if len(server.received) % 3
            else status(400, said)
        )

    server = serve(handler)
    project.env = {"SUPPORT_TOKEN": secret}
    headers = {"Authorization": "Bearer ${SUPPORT_TOKEN}"}
    project.configure(agents={"web": {"type": "http", "url": server.url, "headers": headers}})
    done = project.cli(
        "run", "web", "--suite", project.write("suite.yaml", codes_suite(personas=1)), "--json", code=3
    )
    assert server.received[0].headers["Authorization"] == f"Bearer {secret}"
    assert "fadeline resume" in done.stderr and "s3cr3t" not in done.stdout + done.stderr
    project.cli("export", "--format", "csv")
    assert "[secret]" in (project.folder / "fadeline-export/turns.csv").read_text()
    assert not [
        path for path in project.folder.rglob("*") if path.is_file() and b"s3cr3t" in path.read_bytes()
    ]
