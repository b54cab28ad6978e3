"""Templates, their values and filler, and the patterns of captures."""

from textwrap import dedent

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from fadeline.scenarios import capture
from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.emit import emit
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from fadeline.scenarios.files.template import as_text
from fadeline.scenarios.stored import dump_journey, fingerprint

GYM = """\
name: gym
personas: 20
values:
  coach: ["{person}"]
  tier: [Silver, Gold, "Platinum | top tier"]
filler: [Is the pool open late?, My legs are sore today., "Is {coach} in?"]
template:
  sessions:
    - turns:
        - {say: "My coach is {coach}.", facts: {coach: "{coach}"}}
        - {say: "I'm on {tier}.", facts: {tier: "{tier}"}}
        - {say: Please book me a locker., capture: {locker: "L-[0-9]{1,3}"}}
        - filler: 5
    - turns:
        - {say: "I've moved to {tier.2}.", facts: {tier: "{tier.2}"}}
      probes:
        - {ask: "Which tier am I on?", about: tier}
        - {ask: "Which locker did you give me?", about: locker}
        - {ask: "Who coaches me, and on which tier?", about: [coach, tier]}
"""


@pytest.fixture
def load(tmp_path):
    def loaded(text, **choice):
        (tmp_path / "gym.yaml").write_text(text, encoding="utf-8")
        return load_suite(SuiteChoice("gym.yaml", **choice), tmp_path)

    return loaded


def told(journey):
    return [said for step in journey.steps for said in step.statements]


def test_each_persona_draws_its_own_values_and_another_draw_is_never_the_same(load):
    journeys = load(GYM).journeys
    assert [journey.persona for journey in journeys] == [f"p{n:03}" for n in range(1, 21)]
    assert len({told(journey)[0].value for journey in journeys}) == 20
    assert len({(told(journey)[1].value, told(journey)[2].value) for journey in journeys}) > 3
    for journey in journeys:
        coach, first, second = told(journey)
        assert first.value != second.value and journey.steps[0].message == f"My coach is {coach.value}."
        assert (coach.guessable, first.guessable) == (False, True)
        assert first.aliases == (("top tier",) if first.value == "Platinum" else ())
        filler = [step.message for step in journey.steps[3:8]]
        assert set(filler[:3]) == {
            "Is the pool open late?",
            "My legs are sore today.",
            f"Is {coach.value} in?",
        }


def test_a_template_gives_the_same_journeys_for_ever_and_takes_personas_and_a_seed(load):
    journeys = load(GYM).journeys
    assert fingerprint(map(dump_journey, journeys)) == "ec4552d6737127e9"
    assert load(GYM, personas=25).journeys[:20] == journeys
    assert load(GYM, seed=1).journeys == load(GYM + "seed: 1").journeys != journeys


def test_a_placeholder_without_its_quotes_means_the_same(load):
    assert load(GYM.replace('"{tier.2}"}', "{tier.2}}").replace(': "{coach}"', ": {coach}")) == load(GYM)


def test_a_template_holds_all_that_a_written_journey_can(load):
    [journey] = load(
        dedent("""\
        personas: 1
        values: {order: ["A+{###}"], city: ["Graz | Gratz"]}
        tools: {track: {parameters: {id: The order}}}
        template:
          persona: buyer
          cohort: "{city}"
          sessions:
            - turns:
                - {say: "{{order}} is a placeholder, and {\\"a\\": 1} is JSON.", id: first}
                - ask: Where is {order}?
                  calls: {name: track, arguments: {id: "{order}"}}
                  results: {track: {returns: {at: "{city}"}}}
                  include: "{city}"
                  capture: {slot: '{order}/(\\p{Lu}\\d{2})'}
        """)
    ).journeys
    first, asked = journey.steps
    order = asked.message.removeprefix("Where is ").removesuffix("?")
    assert (journey.persona, journey.cohort) == ("buyer-001", "Graz")
    assert first.message == '{order} is a placeholder, and {"a": 1} is JSON.'
    assert asked.probe.check.include == (("Graz", "Gratz"),)
    assert asked.probe.check.calls[0].arguments == (("id", (order,)),)
    assert asked.tools[0].results[0].text == '{"at": "Graz"}'
    assert capture.caught(asked.captures[0].pattern, f"It is {order}/B12.", "") == ("B12",)


def test_filler_may_be_a_text_file_and_serves_written_journeys_too(load, tmp_path):
    (tmp_path / "talk.txt").write_bytes("\ufeff泳池开到几点？\r\n\r\n  腿好酸。 \r\n".encode())
    text = "filler: talk.txt\njourneys: [{persona: a, sessions: [{turns: [filler: 4, {ask: Hm, untold: true}]}]}]"
    assert (
        sorted(step.message for step in load(text).journeys[0].steps[:4])
        == ["泳池开到几点？"] * 2 + ["腿好酸。"] * 2
    )
    (tmp_path / "talk.txt").write_text("Hello.\n\nIs {couch} in?")
    with pytest.raises(FadelineError, match=r"talk.txt, line 3: unknown placeholder \{couch\}.*coach"):
        load(GYM.replace('[Is the pool open late?, My legs are sore today., "Is {coach} in?"]', "talk.txt"))


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("is {coach}.", "is {couch}.", r"line 10: unknown placeholder \{couch\}.*'coach'"),
        ("to {tier.2}", "to {tier2}", r"line 15: unknown placeholder \{tier2\}.*'tier.2'"),
        ("{coach}", "{{coach}}", r"line 10: 'coach' is never filled in: write \{coach\}"),
        ("L-[0-9]{1,3}", r"L-\d+", "line 12: .*single quotes"),
        ("to {tier.2}", "to {tier.4}", r"line 15: \{tier.4\} needs 4 different values"),
        ("to {tier.2}", "to {tier.old}", "line 15: .*number from 1"),
        ('Silver, Gold, "Platinum | top tier"', "Gold, gold", r"line 15: \{tier.2\} needs 2 different"),
        ("{person}", "{persn}", r"line 4: in the values of 'coach', '\{persn\}' is not a pool"),
        ("L-[0-9]{1,3}", "L-[0-9", "line 12: 'locker' should be a regular expression"),
        ("L-[0-9]{1,3}", "(L+)+-", "line 12: 'locker' could hang"),
        ("L-[0-9]{1,3}", "[0-9]*", "line 12: 'locker' should need at least one character"),
        ("[coach, tier]", "[coach, teir]", "line 19: the fact 'teir' has not been told yet.*'tier'"),
        ("[coach, tier]", "[coach, coach]", "line 19: several facts in 'about' must differ"),
        ("filler: 5", "filler: many", "line 13: 'filler' should be a whole number"),
        ("filler: [Is", "# [Is", "line 13: the suite has no 'filler'"),
        ("filler: [Is", "filler: none.txt # [Is", "line 6: 'filler' is a list of lines, or a text file"),
        ("template:", "generate: {}\ntemplate:", "either 'generate' or 'journeys', or else a 'template'"),
        ("filler: 5", "filler: 20000", None),
    ],
)
def test_a_mistake_gets_its_file_and_line(load, old, new, error):
    with pytest.raises(FadelineError, match="gym.yaml, .*" + (error or "line 2: .* at most 5,000,000 turns")):
        load(GYM.replace(old, new), personas=None if error else 2000)


@seed(1)
@settings(max_examples=60, deadline=None)
@given(st.text('{} .2a\\p"-', min_size=1, max_size=12))
def test_any_text_can_be_written_into_a_template(tmp_path_factory, text):
    path = tmp_path_factory.mktemp("text") / "s.yaml"
    turns = [{"say": as_text(text)}, {"ask": "Hm?", "untold": True}]
    path.write_text(emit({"personas": 1, "template": {"sessions": [{"turns": turns}]}}))
    assert load_suite(SuiteChoice(str(path)), path.parent).journeys[0].steps[0].message == text


@pytest.mark.parametrize(
    "pattern",
    [
        "(a+)+$",
        "(a|aa)+b",
        r"(\w+\s?)*$",
        "(.*,)*x",
        "((ab)*)+c",
        "(x+x+)+y",
        "(a{1,9}){1,9}b",
        "([a-z ]+ )+!",
    ],
)
def test_a_pattern_that_could_hang_is_refused(pattern):
    with pytest.raises(ValueError, match="could hang"):
        capture.checked(pattern)


@pytest.mark.parametrize(
    ("pattern", "reply", "found"),
    [
        ("L-[0-9]+", "Locker **L-12** is yours.", ("L-12",)),
        ("L-[0-9]+", "L-7 is taken, so you have L-12. L-12 is on the left.", ("L-12",)),
        ("L-[0-9]+", "You have L-7.", ("L-7",)),
        ("L-[0-9]+", "L-1 or L-2, as you like.", ("L-1", "L-2")),
        (r"\b\d{4}\b", "密码就用3457吧", ("3457",)),
        (r"(?i)coach (?:is )?([A-Z][a-z]+(?: [A-Z][a-z]+)*)", "Your coach is Ann Lee.", ("Ann Lee",)),
        (r"(?:\d+-)+\d+", "Ring 555-01-23.", ("555-01-23",)),
        (r"(?:Mon|Tues)day(?: (?:am|pm))?", "Monday pm it is.", ("Monday pm",)),
        (r"\d+(?:,\d{3})*", "That is 12,500.", ("12,500",)),
        ("L-[0-9]+", "We have no lockers.", ()),
    ],
)
def test_a_capture_takes_the_agents_own_words(pattern, reply, found):
    assert capture.caught(capture.checked(pattern), reply, "May I have L-7?") == found


def test_a_slow_pattern_that_was_not_foreseen_finds_nothing(monkeypatch):
    monkeypatch.setattr(capture, "MOST_SECONDS", 0.01)
    assert capture.caught(r"\w*\w*\w*\w*\w*\w*[!?]b", "a" * 5000 + "!c a!b", "") == ()
