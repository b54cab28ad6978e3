"""A model calling the suite's tools, through both SDKs."""

import json

import pytest

from fadeline.engine.agents.model import MAX_ROUNDS
from support.assistant import model_answer
from support.servers import status

TOOLS = {
    "weather": {
        "description": "The weather now.",
        "parameters": {"city": "A city"},
        "results": {"when": {"city": "Oslo"}, "error": "the station is down"},
        "returns": {"degrees": 17, "sky": "晴"},
    }
}
PROBE = {
    "ask": "Rome and Oslo?",
    "calls": {"name": "weather", "arguments": {"city": "Rome"}},
    "max_repeats": 2,
}
SUITE = {"tools": TOOLS, "journeys": [{"persona": "lin", "sessions": [{"turns": [PROBE]}]}]}
pytestmark = [
    pytest.mark.usefixtures("quick_retries"),
    pytest.mark.parametrize("vendor", ["openai", "anthropic"]),
]


@pytest.fixture
def run(project, serve, vendor):
    def run(handler, **settings):
        run.server = serve(handler)
        agent = {"type": vendor, "model": "m", "base_url": run.server.url, "dates": False, **settings}
        project.configure(agents={"model": agent})
        return project.run("model", SUITE)

    return run


def two_calls(request):
    if len(request.body["messages"]) > 1:
        return model_answer(request, "17 in Rome.")
    return model_answer(request, "Looking.", [(city, "weather", {"city": city}) for city in ("Rome", "Oslo")])


@pytest.mark.parametrize("stream", [False, True])
def test_calls_get_their_scripted_results_and_usage_is_summed(run, project, vendor, stream):
    result = run(two_calls, stream=stream)
    first, second = run.server.bodies
    schema = {
        "type": "object",
        "properties": {"city": {"type": "string", "description": "A city"}},
        "required": ["city"],
    }
    asked, *answers = second["messages"][1:]
    if vendor == "openai":
        assert first["tools"][0]["function"]["parameters"] == schema
        assert [call["function"]["arguments"] for call in asked["tool_calls"]] == [
            '{"city": "Rome"}',
            '{"city": "Oslo"}',
        ]
        given = [(answer["tool_call_id"], answer["content"]) for answer in answers]
    else:
        assert first["tools"][0]["input_schema"] == schema
        assert asked["content"][0] == {"type": "thinking", "thinking": "Hm.", "signature": "signed"}
        assert asked["content"][2] == {
            "type": "tool_use",
            "id": "Rome",
            "name": "weather",
            "input": {"city": "Rome"},
        }
        assert [block["is_error"] for block in answers[0]["content"]] == [False, True]
        given = [(block["tool_use_id"], block["content"]) for block in answers[0]["content"]]
    assert given == [("Rome", '{"degrees": 17, "sky": "晴"}'), ("Oslo", "Error: the station is down")]
    ((reply, tokens_in, tokens_out, calls),) = project.sql(
        "SELECT reply, input_tokens, output_tokens, tool_calls::VARCHAR FROM turns"
    )
    assert (reply, tokens_in, tokens_out) == ("Looking.\n17 in Rome.", 200, 20)
    assert [call["arguments"]["city"] for call in json.loads(calls)] == ["Rome", "Oslo"]
    assert (result.curves["tools"][0].mean, result.curves["bad_arguments"][0].mean) == (1, 0)


def test_a_model_that_never_stops_calling_is_stopped_and_fails(run, project):
    run(lambda request: model_answer(request, "", [("again", "weather", {"city": "Rome"})]))
    assert len(run.server.bodies) == MAX_ROUNDS
    assert project.sql("SELECT outcome, reason FROM probes") == [
        ("wrong", f"It called weather {MAX_ROUNDS} times with the same arguments.")
    ]


def test_arguments_that_are_not_json_are_bad_and_the_model_is_told(run):
    def garbled(request):
        return model_answer(
            request, "Hm.", [("x", "weather", '{"city": Rome')] * (len(request.body["messages"]) == 1)
        )

    result = run(garbled, stream=True)
    assert "not a JSON object" in json.dumps(run.server.bodies[1]["messages"][-1])
    assert (result.curves["tools"][0].mean, result.curves["bad_arguments"][0].mean) == (0, 1)


def test_a_server_that_remembers_is_not_sent_the_message_again_after_a_later_round_fails(run, project):
    run(
        lambda request: two_calls(request) if len(request.body["messages"]) == 1 else status(503),
        history="none",
    )
    assert len(run.server.bodies) == 2
    assert project.sql("SELECT delivery FROM turns") == [("unknown",)]
