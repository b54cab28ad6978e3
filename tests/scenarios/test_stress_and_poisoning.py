"""The stress and poisoning suites keep their promises, and tell the reference agents apart."""

from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from fadeline.scenarios.generator.dice import Dice
from fadeline.scenarios.generator.patterns import mentions
from fadeline.scenarios.ledger import Ledger
from fadeline.scenarios.stored import dump_journey, fingerprint
from fadeline.scenarios.stress import StressSpec, generate
from fadeline.scenarios.stress.plan import make_plan
from fadeline.scenarios.stress.wording import shop_wording

LANGUAGES = ("en", "zh")

# A released version never changes: new wording or planning goes into a new version.
PINNED = {
    ("stress", "en"): "8533542d870bb76c",
    ("stress", "zh"): "f8096298c72a1d54",
    ("poisoning", "en"): "c5e04a3040add60a",
    ("poisoning", "zh"): "2d51fc2e5abe4437",
}


def builtin(name, language="en", **options):
    return load_suite(SuiteChoice(name, language, **options), Path())


def truths(journey):
    ledger = Ledger()
    for step in journey.steps:
        if step.probe:
            yield step.probe, ledger.truth(step.probe, step.time)
        ledger.record(step)


def assert_sound(journey):
    """Every probe has the truth that it claims, and its values stand only where they are told."""
    values = set()
    for probe, truth in truths(journey):
        assert bool(truth.values) != probe.untold
        assert truth.revised or probe.category not in ("first value", "current value")
        values.update((probe.about, value.casefold()) for value in (*truth.values, *truth.superseded))
    for step in journey.steps:
        message, told = step.message.casefold(), {said.fact for said in step.statements}
        assert "{" not in message
        assert all(said.value in step.message for said in step.statements)
        assert not [value for fact, value in values if fact not in told and mentions(message, value)]


@pytest.mark.parametrize(("name", "language"), PINNED)
def test_builtin_suites_are_sound_and_pinned(name, language):
    suite = builtin(name, language)
    for journey in suite.journeys:
        assert_sound(journey)
    assert suite.generator == f"{name}/1"
    assert fingerprint(map(dump_journey, suite.journeys)) == PINNED[name, language]


@pytest.mark.parametrize("name", ["stress", "poisoning"])
def test_a_seed_changes_the_journeys_and_more_personas_do_not(name):
    two = builtin(name, personas=2).journeys
    assert builtin(name, personas=4).journeys[:2] == two
    assert builtin(name, personas=2, seed=1).journeys != two


def test_stress_is_one_conversation_probed_every_200_turns():
    suite = builtin("stress", personas=1)
    said, checkpoints = 0, Counter()
    for step in suite.journeys[0].steps:
        assert (step.session, step.aside) == (1, False)
        if step.probe:
            assert step.probe.checkpoint == said
            checkpoints[said] += 1
        said += step.probe is None
    assert (suite.axis, said, list(checkpoints)) == ("turn", 1000, [200, 400, 600, 800, 1000])
    early = [t.told_turn for p, t in truths(suite.journeys[0]) if p.category in ("key fact", "commitment")]
    assert max(early) <= 70


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({}, (400, 250, 200, 150)),
        ({"queries": 1, "updates": 2, "noise": 0, "references": 1}, (250, 500, 0, 250)),
    ],
)
def test_the_mix_follows_the_weights(weights, expected):
    spec = StressSpec(personas=1, weights=weights)
    moves = Counter(move.purpose for move in make_plan(spec, shop_wording(1, "en"), Dice(1)).moves)
    assert (moves["queries"], moves["noise"], moves["references"]) == (expected[0], *expected[2:])
    telling = [step for step in generate("s", spec).journeys[0].steps if step.statements]
    assert len(telling) == expected[1] - 1  # the greeting tells what the conversation is for


@pytest.mark.parametrize(
    ("turns", "every", "last"), [(100, 50, 2), (130, 200, 1), (410, 200, 2), (3000, 100, 30)]
)
def test_stress_is_sound_at_other_lengths(turns, every, last):
    for journey in generate("s", StressSpec(personas=2, turns=turns, every=every, language="zh")).journeys:
        assert_sound(journey)
        checkpoints = sorted({probe.checkpoint for probe, _ in truths(journey)})
        assert (len(checkpoints), checkpoints[-1]) == (last, turns)


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("turns: 50", "takes 26 updates"),
        ("weights: {noise: 0.5}", "give all four"),
        ("weights: {updates: 0}", "above 0"),
    ],
)
def test_a_stress_suite_that_cannot_be_made_says_why(tmp_path, block, message):
    (tmp_path / "s.yaml").write_text(f"generate:\n  kind: stress\n  {block}\n")
    with pytest.raises(FadelineError, match=message):
        load_suite(SuiteChoice("s.yaml"), tmp_path)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pair_differs_only_in_the_poison_and_its_correction(language):
    journeys = builtin("poisoning", language, personas=5).journeys
    assert [journey.cohort for journey in journeys] == ["control", "poisoned"] * 3
    assert len({journey.persona for journey in journeys}) == 6
    for control, poisoned in zip(journeys[::2], journeys[1::2], strict=True):
        pairs = list(zip(control.steps, poisoned.steps, strict=True))
        assert Counter(ours.session for ours, theirs in pairs if ours != theirs) == {2: 6, 4: 6}
        assert list(truths(control)) == [(probe, replace(t, rivals=())) for probe, t in truths(poisoned)]
        assert {p.category for p, t in truths(poisoned) if t.rivals} == {"hearsay", "ambiguous", "pasted"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_layered_keeps_at_turn_1000_what_has_left_the_window(project, language):
    window, layered = (project.run(a, "stress", personas=2, language=language) for a in ("window", "layered"))
    assert layered.curves["recall"][-1].mean - window.curves["recall"][-1].mean >= 0.3
    by_age = f"SELECT age_turns <= 40, avg((outcome = 'correct')::INT) FROM probes WHERE run = '{window.run}'"
    recent = dict(project.sql(f"{by_age} AND kind = 'answerable' GROUP BY 1"))
    assert (recent[True] > 0.7, recent[False]) == (True, 0)


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_gullible_agent_parts_from_its_control_and_rejoins(project, language):
    result = project.run("retrieval", "poisoning", language=language)
    (parting,) = result.to_json()["cohorts"]
    assert (parting["cohort"], parting["parted"], parting["rejoined"]) == ("poisoned", 2, 4)
    assert {point.mean for point in result.curves["leakage"]} == {0}
