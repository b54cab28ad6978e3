"""Whatever shape a stream has, only the answer's text becomes the reply."""

import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fadeline.engine.agents.events import Splitter
from fadeline.engine.agents.reading import Habit, Reading
from fadeline.engine.agents.transport import read_body
from fadeline.engine.calls.failures import CallFailed
from fadeline.engine.settings.http import HttpSettings

DONE = "data: [DONE]\n\n"


def event(data, name=None):
    return f"event: {name}\n" * bool(name) + f"data: {json.dumps(data)}\n\n"


def pieces(*texts):
    return "".join(event({"reply": text}) for text in texts)


def read(body, habit=None, **settings):
    settings = HttpSettings.model_validate({"type": "http", "url": "http://127.0.0.1/", **settings})
    text = body if isinstance(body, str) else json.dumps(body)
    return read_body(text.encode(), Reading(settings, habit or Habit()))


@pytest.mark.parametrize(
    "stream",
    [
        pieces("48", "27") + DONE,
        pieces("48", "4827", "4827") + DONE,
        pieces("48", "4827") + DONE,
        pieces("48", "27", "4827") + DONE,
        pieces("48", "27") + event({"reply": "4827"}, "completed"),
        pieces("48", "27") + event({"reply": "4827"}, "conversation.message.completed") + DONE,
        pieces("4827") + event({"type": "final", "reply": "4827"}) + DONE,
        event({"type": "REASONING_MESSAGE_CONTENT", "reply": "1"}) + pieces("4827") + DONE,
        event({"reply": "1"}, "TOOL_CALL_ARGS") + pieces("4827") + DONE,
        event({"type": "thinking", "reply": "1"}, "message") + pieces("4827") + DONE,
        event({"reply": "4827"}, "dialog") + event({"reply": "1"}, "debugLog") + DONE,
        event("48") + event("27") + DONE,
        pieces("48▌", "482▌", "4827") + DONE,
        event({"reply": "1"}, "retrieval") + pieces("4827") + event({"reply": "Why?", "role": "user"}) + DONE,
        event({"type": "tool", "status": "failed"}) + event({"reply": "4827", "error": {"code": 0}}) + DONE,
        event([{"reply": "4827"}, {"node": "a"}]) + event(["x", 1]) + DONE,
        event(json.dumps({"reply": "4827"})) + DONE,
        event({"type": "tool_error", "error": "no such locker"}) + "data: 4827\n\n" + DONE.strip(),
        '{"reply": "48", "done": false}\n{"reply": "27"}\n{"done": true}\n',
    ],
)
def test_with_no_settings_the_reply_is_read_once(stream):
    assert read(stream).reply == "4827"


def test_pieces_that_happen_to_repeat_are_kept():
    assert read(pieces("12", "12") + DONE, stream={"replace": []}).reply == "1212"
    assert read(pieces("12", "12") + DONE).reply == "1212"
    adding, repeating = Habit(), Habit()
    read(pieces("No", "te", "d.") + DONE, adding)
    read(pieces("No", "Note", "Noted.") + DONE, repeating)
    assert read(pieces("48", "4827") + DONE, adding).reply == "484827"
    assert read(pieces("12", "12") + DONE, repeating).reply == "12"


@pytest.mark.parametrize(
    ("body", "settings"),
    [
        (pieces("48") + event({"message": "boom"}, "error").strip(), {"stream": {"done": "close"}}),
        (pieces("48") + event({"type": "RUN_ERROR"}), {"stream": {"done": "close"}}),
        (pieces("48") + event({"type": "response.failed"}) + DONE, {}),
        (pieces("48") + 'data: {"reply": "2', {"stream": {"done": "close"}}),
        (event({"type": "thinking", "reply": "48"}) + DONE, {}),
        ({"reply": "Something went wrong.", "error": {"code": 500}}, {}),
        ("data: 48\n\ndata: [ERROR] it died\n\n" + DONE, {}),
        ({"reply": "48", "done": False}, {}),
        ({"reply": "Busy.", "code": 7}, {"error": "code > `0`"}),
    ],
)
def test_an_error_inside_a_200_or_a_broken_stream_is_no_reply(body, settings):
    with pytest.raises(CallFailed):
        read(body, **settings)


def test_a_filter_or_a_limit_leaves_the_reply_with_its_reason():
    body = {"choices": [{"message": {"content": None}, "finish_reason": "content_filter"}]}
    assert "filter" in read(body, reply="choices[0].message.content").problem
    assert "token limit" in read(pieces("48") + event({"done": True, "done_reason": "length"})).problem
    assert "error" in read(pieces("48") + event({"status": "failed"}, "done")).problem
    assert read({"reply": "48", "error": None, "finish_reason": "stop"}).problem == ""


def test_a_turn_that_only_calls_a_tool_has_an_empty_reply_and_its_whole_call():
    def delta(**call):
        return event({"choices": [{"delta": {"tool_calls": [{"index": 0, **call}]}}]})

    first = delta(id="a", function={"name": "save", "arguments": '{"city": '}) + delta(
        function={"arguments": '"Graz"}'}
    )
    second = delta(id="b", function={"name": "save", "arguments": "{}"})
    answer = read(first + second + DONE, reply="choices[0].delta.content")
    assert answer.reply == "" and [(c.name, c.arguments) for c in answer.tool_calls] == [
        ("save", {"city": "Graz"}),
        ("save", {}),
    ]


def test_tool_calls_usage_and_notes_each_have_a_path():
    body = {
        "text": "48",
        "steps": [{"name": "find", "args": {"q": 1}}],
        "n": {"prompt_tokens": 3},
        "hits": [{"t": "a"}],
    }
    answer = read(body, reply="text", tool_calls="steps", usage="n", retrieved="hits[].t")
    assert (answer.tool_calls[0].arguments, answer.usage.input_tokens, answer.retrieved) == (
        {"q": 1},
        3,
        ("a",),
    )


@given(
    st.lists(st.text(st.characters(codec="utf-8")), max_size=5),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.lists(st.integers(0, 300), max_size=8),
)
def test_events_are_the_same_however_the_bytes_are_cut(texts, ending, cuts):
    stream = "".join(
        f"event: e{ending}data: {json.dumps([t], ensure_ascii=False)}{ending * 2}" for t in texts
    ).encode()
    splitter = Splitter(lines=False)
    chunks = filter(None, (stream[a:b] for a, b in pairwise([0, *sorted(cuts), 100_000])))
    found = [*(each for chunk in chunks for each in splitter.feed(chunk)), *splitter.close()]
    assert [(each.name, each.data) for each in found] == [("e", [text]) for text in texts]
