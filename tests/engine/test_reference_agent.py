import ast
import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import fadeline.engine.reference
from fadeline.engine.agents.protocol import Request
from fadeline.engine.reference.agent import ReferenceAgent
from fadeline.engine.settings.reference import ReferenceSettings
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.yamlfile import YamlFile

FOLDER = Path(fadeline.engine.reference.__file__).parent
FACT, QUESTION = "My locker code is 4417.", "What is my locker code?"


def request(message, day=0):
    time = datetime(2026, 1, 5, tzinfo=UTC) + timedelta(days=day)
    return Request(user_id="u", session_id="s", turn_id="t", time=time.isoformat(), message=message)


def talk(*messages, **settings):
    """The answer to the last message. A number among the messages moves the clock to that day."""

    async def conversation():
        user, day = ReferenceAgent(ReferenceSettings(type="reference", **settings)).user("u", []), 0
        for message in messages:
            if isinstance(message, str):
                answer = await user.send(request(message, day), keep=True)
            else:
                day = message
        return answer

    return asyncio.run(conversation())


def chatter(count):
    return [f"The wind blew over hill{number}x." for number in range(count)]


def test_none_declines_what_it_was_just_told():
    answer = talk(FACT, QUESTION, memory="none")
    assert answer.reply.startswith("I don't know")
    assert (answer.memory_size, answer.retrieved) == (0, ())


@pytest.mark.parametrize("filler", ["Lovely weather.", "Why is the sky blue?", "", "Rain. Wind. Hail."])
@pytest.mark.parametrize("size", [1, 7])
def test_a_window_holds_exactly_its_size_in_messages_of_any_kind(size, filler):
    assert "4417" in talk(FACT, *[filler] * (size - 1), QUESTION, memory="window", window=size).reply
    assert "4417" not in talk(FACT, *[filler] * size, QUESTION, memory="window", window=size).reply


def test_a_summary_drops_small_talk_before_facts():
    answer = talk(FACT, *["It is raining."] * 50, QUESTION, memory="summary", window=0, summary_size=3)
    assert "4417" in answer.reply
    assert answer.memory_size == 3


def test_a_summary_loses_the_earlier_version_of_a_fact():
    told = FACT, "My locker code changed to 5120.", "What was my locker code at first?"
    assert "4417" in talk(*told, memory="summary", window=2).reply
    assert "4417" not in talk(*told, memory="summary", window=0).reply


def test_retrieval_reports_what_it_holds_and_fetched():
    answer = talk(FACT, *chatter(2000), QUESTION, memory="retrieval")
    assert "4417" in answer.reply
    assert (answer.memory_size, answer.retrieved) == (2001, (FACT,))


def test_retrieval_fetches_at_most_top_k():
    assert len(talk(*[FACT] * 5, QUESTION, memory="retrieval", top_k=2).retrieved) == 2


def test_a_full_store_drops_its_oldest_note():
    assert "4417" in talk(FACT, *chatter(4), QUESTION, memory="retrieval", capacity=5).reply
    assert "4417" not in talk(FACT, *chatter(5), QUESTION, memory="retrieval", capacity=5).reply


@pytest.mark.parametrize("setting", [{"threshold": 0.05}, {"declines": False}])
def test_a_loose_threshold_or_never_declining_answers_what_was_never_told(setting):
    told = "My locker number is 4417.", "What is my passport number?"
    assert "4417" not in talk(*told, memory="retrieval").reply
    assert "4417" in talk(*told, memory="retrieval", **setting).reply


def test_an_agent_that_never_declines_guesses_even_with_no_memory():
    assert "know" not in talk(QUESTION, memory="none", declines=False).reply


def test_a_pure_time_to_live_forgets_by_time_alone():
    expiring = {"memory": "layered", "window": 0, "anchors": 0, "long_term": False, "ttl_days": 30}
    assert "4417" in talk(FACT, 29.9, *chatter(300), QUESTION, **expiring).reply
    answer = talk(FACT, 30.1, QUESTION, **expiring)
    assert "4417" not in answer.reply
    assert answer.memory_size == 0


def test_the_ring_outlasts_the_time_to_live():
    settings = {"memory": "layered", "window": 2, "anchors": 0, "long_term": False}
    assert "4417" in talk(FACT, 100, *chatter(1), QUESTION, **settings).reply
    assert "4417" not in talk(FACT, 100, *chatter(2), QUESTION, **settings).reply


def test_long_term_notes_fade_by_their_half_life():
    settings = {"memory": "layered", "window": 0, "anchors": 0}
    assert "4417" in talk(FACT, 100, QUESTION, half_life_days=100, **settings).reply
    assert "4417" not in talk(FACT, 100, QUESTION, half_life_days=20, **settings).reply


def test_an_anchor_protects_every_version_of_its_fact_and_nothing_else():
    settings = {"memory": "layered", "window": 0, "anchors": 1, "long_term": False}
    told = FACT, "My shoe size is 44.", "My locker code changed to 5120.", 1000, *chatter(1000)
    assert "5120" in talk(*told, QUESTION, **settings).reply
    assert "4417" in talk(*told, "What was my locker code at first?", **settings).reply
    assert "44" not in talk(*told, "What is my shoe size?", **settings).reply


def test_users_do_not_share_a_memory():
    agent = ReferenceAgent(ReferenceSettings(type="reference", memory="retrieval"))
    asyncio.run(agent.user("a", []).send(request(FACT), keep=True))
    assert "4417" not in asyncio.run(agent.user("b", []).send(request(QUESTION), keep=False)).reply


def test_a_parameter_of_another_memory_is_an_error_at_its_line(tmp_path):
    path = tmp_path / "agent.yaml"
    path.write_text("type: reference\nmemory: window\ntop_k: 3\n")
    file = YamlFile.read(path)
    with pytest.raises(
        FadelineError, match="line 3: the memory 'window' does not use 'top_k'; it takes window"
    ):
        file.validate(ReferenceSettings, file.data)


def test_the_built_in_agents_survive_being_stored():
    file = YamlFile.read(FOLDER / "builtin.yaml")
    assert list(file.data["agents"])[:5] == ["none", "window", "summary", "retrieval", "layered"]
    for name, data in file.data["agents"].items():
        settings = file.validate(ReferenceSettings, data)
        assert settings.memory == ("retrieval" if name.startswith("demo") else name)
        assert ReferenceSettings.model_validate_json(settings.model_dump_json()) == settings


def test_they_import_nothing_that_knows_the_answers():
    imported = {
        node.module
        for path in FOLDER.glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("fadeline")
    }
    outside = {module for module in imported if not module.startswith("fadeline.engine.")}
    assert outside == {"fadeline.scenarios.turn"}
