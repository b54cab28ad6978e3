import asyncio
import time

import pytest
from aiohttp import web

from support.notebook import Notebook, ask, codes_suite, one_journey, tell
from support.servers import events, status

CITY = one_journey(([tell("city", "Lisbon")], [ask("city")]))
pytestmark = pytest.mark.usefixtures("quick_retries")


@pytest.fixture
def run(project, serve):
    def run(handler, suite=CITY, **settings):
        run.server = server = serve(handler)
        for hook in ("setup", "end_session", "ready", "teardown"):
            if hook in settings:
                settings[hook]["url"] = server.url + settings[hook]["url"]
        project.configure(agents={"web": {"type": "http", "url": f"{server.url}/chat", **settings}})
        return project.run("web", suite)

    return run


def recall(result):
    return [point.mean for point in result.curves["recall"]]


def test_an_agent_is_shown_five_fields_and_fresh_ids(run):
    notebook = Notebook()
    run(notebook.handler, codes_suite(personas=2))
    first = run.server.bodies
    run(notebook.handler, codes_suite(personas=2))
    bodies = first + run.server.bodies
    assert {tuple(body) for body in bodies} == {("user_id", "session_id", "turn_id", "time", "message")}
    assert len({body["turn_id"] for body in bodies}) == len(bodies) == 2 * 2 * 11
    assert len({body["user_id"] for body in bodies}) == 4
    assert len({body["session_id"] for body in bodies}) == 4 * 4
    asking = {body["session_id"] for body in bodies if body["message"].endswith("?")}
    assert not asking & {body["session_id"] for body in bodies if not body["message"].endswith("?")}


def test_a_template_passes_a_message_on_exactly(run):
    message = 'She said "hi"\n{{name}} {{user_id}} \\n ${HOME} 杭州'
    suite = one_journey(([message, tell("city", "Lisbon")], [ask("city")]))
    body = {"input": [{"text": "{{message}}"}], "who": "u-{{user_id}}", "stream": False}
    result = run(lambda _: {"data": [{"answer": "Lisbon"}]}, suite, body=body, reply="data.0.answer")
    sent = run.server.bodies[0]
    assert (sent["input"], sent["who"][:2], sent["stream"]) == ([{"text": message}], "u-", False)
    assert recall(result) == [1]


def test_an_answer_without_the_reply_lists_its_keys_and_earns_nothing(run, project):
    suite = one_journey(([tell("music", "jazz")], [ask("music")]))
    result = run(lambda _: {"error": "busy", "memory": ["likes jazz"]}, suite, reply="answer")
    assert (result.coverage, recall(result)) == (0, [None])
    assert "no text at 'answer' (keys found: error, memory" in project.sql("SELECT error FROM turns")[0][0]


def test_a_servers_conversation_id_is_reused_within_the_session_and_dropped_for_the_next(run):
    def handler(request):
        return {"reply": "Noted.", "thread": request.body.get("thread") or f"t{len(run.server.received)}"}

    suite = one_journey((["Hi", tell("city", "Lisbon")], []), (["Hi again", "Bye"], [ask("city")]))
    run(
        handler,
        suite,
        body={"text": "{{message}}", "thread": "{{conversation_id}}"},
        conversation_id="thread",
    )
    assert [body.get("thread") for body in run.server.bodies] == [None, "t1", None, "t3", None]


PLAIN = [
    "event: status\ndata: thinking\n\n",
    ": keep-alive\n\n",
    "data: Lis\n\n",
    "data: bon\r\n\r\n",
    "data: [DONE]\n\n",
]
JSON = [
    'data: {"type": "status", "reply": "searching"}\n\n',
    'data: {"reply": "Lis"}\n\n',
    'data: {"reply": "bon"}\n\n',
    'event: done\ndata: {"reply": "Lisbon", "usage": {"input_tokens": 3, "output_tokens": 2}}\n\n',
]


@pytest.mark.parametrize("stream", [PLAIN, JSON], ids=["plain", "json"])
def test_events_add_up_to_the_reply_and_a_stream_cut_short_is_an_error(run, project, stream):
    assert recall(run(lambda _: events(*stream))) == [1]
    assert project.sql("SELECT DISTINCT reply FROM turns") == [("Lisbon",)]
    cut = run(lambda _: events(*stream[:-1]))
    assert recall(cut) == [None]
    assert project.sql(f"SELECT DISTINCT reply, error FROM turns WHERE run = '{cut.run}'") == [
        (None, "the stream was cut short, before its closing event")
    ]


def test_a_stream_left_open_after_its_closing_event_is_not_waited_for(run):
    async def handler(request):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request.raw)
        await response.write("".join(PLAIN).encode())
        await asyncio.sleep(300)

    assert recall(run(handler, timeout=100)) == [1]


class SlowMemory(Notebook):
    """A write can be read only some time later."""

    DELAY = 0.4
    written = 0

    def handler(self, request):
        readable = time.monotonic() - self.written > self.DELAY
        if request.path == "/ready":
            return {"indexed": readable}
        if not request.body["message"].endswith("?"):
            self.written = time.monotonic()
        return (
            super().handler(request)
            if readable or "?" not in request.body["message"]
            else {"reply": "No idea."}
        )


@pytest.mark.parametrize(
    "waits", [{"settle": 0.5}, {"ready": {"url": "/ready?u={{user_id}}", "until": "indexed"}}]
)
def test_memory_is_given_time_before_probes(run, waits):
    assert recall(run(SlowMemory().handler, **waits)) == [1]


def test_each_user_is_set_up_and_torn_down_and_each_session_ended(run, project):
    notebook = Notebook()

    def handler(request):
        if request.path == "/accounts":
            assert "Authorization" not in request.headers
            return {"data": {"token": f"token-{request.body['user_id']}"}}
        if request.path != "/chat":
            return status(204)
        assert request.headers["Authorization"] == f"Bearer token-{request.body['user_id']}"
        return {"reply": f"{notebook(request.body)} ({request.headers['Authorization']})"}

    result = run(
        handler,
        headers={"Authorization": "Bearer {{token}}"},
        setup={"url": "/accounts", "keep": {"token": "data.token"}},
        end_session={"url": "/end"},
        teardown={"url": "/gone/{{user_id}}", "method": "DELETE"},
    )
    paths = [request.path[:5] for request in run.server.received]
    assert paths == ["/acco", "/chat", "/end", "/chat", "/end", "/gone"]
    assert run.server.bodies[2]["session_id"] == run.server.bodies[1]["session_id"]
    assert recall(result) == [1]
    assert project.sql("SELECT reply FROM turns ORDER BY turn")[0] == ("Noted. (Bearer [secret])",)


def test_a_credential_is_never_among_a_runs_settings(run):
    result = run(Notebook().handler, headers={"X-Api-Key": "abc", "X-Variant": "b"})
    settings = result.to_json()["settings"]
    assert (settings["headers.X-Api-Key"], settings["headers.X-Variant"]) == ("[secret]", "b")


def test_personas_never_share_a_cookie(run):
    def handler(request):
        response = web.json_response({"reply": request.headers.get("Cookie", "none")})
        response.set_cookie("session", request.body["user_id"])
        return response

    run(handler, codes_suite())
    assert not any("Cookie" in request.headers for request in run.server.received)


def test_what_an_agent_reports_beside_its_reply_is_stored(run, project):
    answer = {
        "reply": "Lisbon",
        "usage": {"prompt_tokens": 7, "completion_tokens": 2},
        "memory": {"size": 12, "retrieved": ["city: Lisbon"]},
        "metrics": {"cache_hit_rate": 0.5, "label": "ignored"},
        "tool_calls": [{"name": "search", "arguments": '{"q": "city"}'}],
    }
    result = run(lambda _: answer)
    assert project.sql(
        """SELECT input_tokens, output_tokens, memory_size, retrieved, metrics::VARCHAR,
        tool_calls[0].arguments.q::VARCHAR, latency_ms > 0 FROM turns WHERE probe"""
    ) == [(7, 2, 12, ["city: Lisbon"], '{"cache_hit_rate":0.5}', '"city"', True)]
    assert result.to_json()["usage"] == [
        {"role": "agent", "calls": 2, "input_tokens": 14, "output_tokens": 4, "cost": None}
    ]


def test_awkward_text_is_stored_and_scored(run, project):
    body = '{"reply": "Lisbon \\ud83d \\u0000 Москва", "metrics": {"rate": NaN}}'
    assert recall(run(lambda _: web.Response(text=body, content_type="application/json"))) == [1]
    assert project.sql("SELECT DISTINCT reply FROM turns") == [("Lisbon ? \0 Москва",)]


@pytest.mark.parametrize("size", [1_100_000, 17_000_000])
def test_a_reply_beyond_the_limit_is_unscored(run, project, size):
    assert recall(run(lambda _: {"reply": "Lisbon " + "x" * size})) == [None]
    assert "over the limit" in project.sql("SELECT error FROM turns")[0][0]
