import json
import re

import pytest

from fadeline.engine.simulator.families import family
from fadeline.engine.simulator.guards import Guards
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from support.notebook import ask, one_journey, tell
from support.servers import completion, system_of

SUITE = one_journey(
    (
        [
            tell("city", "Lisbon"),
            tell("sister's city", "Oslo"),
            "The weather is lovely.",
            tell("dog", "Biscuit"),
        ],
        [ask("city"), ask("phone", untold=True)],
    )
)


def next_line(body):
    return re.search(r"Your next line: (.*)", body["messages"][-1]["content"])[1]


@pytest.fixture
def simulate(project, serve):
    def simulate(rewrite, vendor="openai"):
        server = serve(lambda request: completion(request, rewrite(next_line(request.body))))
        project.configure(
            models={"simulator": {"type": vendor, "model": "some-user", "base_url": server.url}}
        )
        return server

    return simulate


@pytest.mark.parametrize(
    ("turn", "line", "problem"),
    [
        (1, "Thanks! Oh, and my city's Lisbon.", None),
        (3, "Sure. Such lovely weather out there.", None),
        (1, "Okay, the user wants me to say that my city is Lisbon.", "reasoning"),
        (1, "Got it, your city is Lisbon. How can I help?", "assistant"),
        (1, "My city is Lisbon.\nAssistant: Lovely!", "reasoning|assistant"),
        (1, "I live in a lovely city.", "did not state"),
        (1, "My city is not Lisbon.", "did not state"),
        (1, "I am having lunch in Lisbon.", "what the value is of"),
        (2, "My city is Oslo.", "whom"),
        (1, "My city is Lisbon. Thanks, goodbye!", "ended"),
        (3, "The weather is lovely here in Lisbon.", "not in the line"),
        (3, "Lovely weather for walking Biscuit.", "not in the line"),
        (3, "Lovely weather. Call me on 0171 555 0199.", "added"),
        (3, "Lovely weather, says my phone.", "added"),
        (3, "天气真好。", "language"),
        (3, "", "empty"),
    ],
)
def test_a_line_that_would_falsify_the_ledger_is_caught(project, turn, line, problem):
    [journey] = load_suite(SuiteChoice(str(project.write("s.yaml", SUITE))), project.folder).journeys
    found = Guards(journey).problem(line, journey.steps[turn - 1], "Noted.", closes_session=False)
    assert found is None if problem is None else re.search(problem, found or "")


@pytest.mark.parametrize("vendor", ["openai", "anthropic"])
def test_the_model_rewords_messages_in_view_of_the_agents_reply_and_never_probes(project, simulate, vendor):
    server = simulate(lambda line: f'User: "Well. {line}"', vendor)
    suite = json.loads(json.dumps(SUITE))
    suite["journeys"][0] |= {"goals": ["Plan a trip"], "traits": ["terse"]}
    suite["journeys"][0]["sessions"][0]["date"] = "2024-03-10"
    result = project.run(lambda _: "Lisbon, is it?", suite)
    sent = project.sql("SELECT message, author FROM turns ORDER BY turn")
    assert sent[0] == ("Well. My city is Lisbon.", "simulator") and sent[4] == ("What is my city?", "script")
    assert result.to_json()["lines"] == {"simulator": 4}
    assert all(words in system_of(server.bodies[1]) for words in ("Plan a trip", "terse", "2024-03-10"))
    assert 'Assistant: "Lisbon, is it?"' in server.bodies[1]["messages"][-1]["content"]


def test_a_bad_line_is_tried_again_and_then_the_scripted_one_goes_out_flagged(project, simulate):
    server = simulate(lambda line: "As an AI, how can I help?" if "Lisbon" in line else line)
    project.run(lambda _: "Noted.", SUITE)
    assert project.sql("SELECT message, author FROM turns WHERE turn = 1") == [
        ("My city is Lisbon.", "fallback")
    ]
    assert [next_line(body) for body in server.bodies].count("My city is Lisbon.") == 3
    assert "it spoke as the assistant" in server.bodies[1]["messages"][-1]["content"]


def test_lines_are_reused_for_as_long_as_the_conversation_is_the_same(project, simulate):
    server = simulate(lambda line: f"Well. {line}")
    first = project.run(lambda _: "Noted.", SUITE)
    project.run(lambda _: "Noted.", SUITE, version="2")
    assert len(server.received) == 4
    project.run(lambda request: "Brr." if "Oslo" in request.message else "Noted.", SUITE, version="3")
    assert len(server.received) == 6
    scripted = project.run(lambda _: "Noted.", SUITE, scripted=True)
    project.run(lambda _: "Hm.", SUITE | {"verbatim": True})
    assert len(server.received) == 6 and project.compare(first, scripted).simulator_changed


def test_roles_that_share_a_model_family_are_warned_of(project, serve):
    server = serve(lambda request: completion(request, "Lisbon"))
    model = {"type": "openai", "base_url": server.url}
    project.configure(
        agents={"bot": model | {"model": "Qwen/Qwen3-8B"}}, models={"simulator": model | {"model": "qwq-32b"}}
    )
    with pytest.warns(RuntimeWarning, match=r"the agent and the simulator share a model family \(Qwen\)"):
        project.run("bot", SUITE)
    assert family("o3-mini") == family("gpt-4o") != family("claude-haiku-4-5")


def test_a_description_becomes_a_template_that_runs_less_the_facts_that_would_be_unfair(project, serve):
    def fact(name, value, **more):
        return {
            "fact": name,
            "value": value,
            "say": f"My {name} is {value}.",
            "ask": f"What is my {name}?",
            **more,
        }

    person = {
        "name": "Lin",
        "facts": [
            *(
                fact(f"{kind} number", 5100 + n, other_values=["{10000-99999}"])
                for n, kind in enumerate(("frame", "lock", "order", "member"))
            ),
            fact(
                "bike",
                "Brompton",
                new_value="Gazelle",
                say_new="My bike is Gazelle.",
                other_values=["Ridgeback", "Pashley", "{nonsense}", "punctures"],
            ),
            fact("colour", "teal", ask="Is my bike teal?"),
            fact("shop", "Spokes", say="I always go to the same shop."),
        ],
        "untold": [{"fact": "helmet size", "ask": "What is my helmet size?"}],
        "small_talk": ["Do you fix punctures?", "Your mail said Dear {name}.", "I love my Brompton."],
    }
    answers = iter(["Sorry, no.", f"```json\n{json.dumps(person)}\n```"])
    server = serve(lambda request: completion(request, next(answers)))
    project.configure(models={"persona": {"type": "anthropic", "model": "writer", "base_url": server.url}})
    project.cli("draft", "A bicycle repair shop", "-o", "bikes.yaml", "--personas", 2, "--sessions", 4)
    text = (project.folder / "bikes.yaml").read_text()
    assert "A bicycle repair shop" in server.bodies[0]["messages"][-1]["content"]
    assert not any(unfair in text for unfair in ("teal", "Spokes", "I love my", "nonsense"))
    assert "say: My bike is {bike.2}." in text and "[Brompton, Gazelle, Ridgeback, Pashley]" in text
    project.configure()
    result = project.run("layered", project.folder / "bikes.yaml")
    assert [(p.checkpoint, p.personas, p.mean) for p in result.curves["update"]] == [(2, 2, 1), (4, 2, 1)]
    assert project.sql("SELECT DISTINCT message FROM turns WHERE message LIKE '%Dear%'") == [
        ("Your mail said Dear {name}.",)
    ]
