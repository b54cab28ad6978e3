"""The gate where the judge is unsure. The last tests are the quick version of benchmarks/doubt.py."""

from dataclasses import replace

import numpy as np
import pytest

from fadeline.warehouse.analysis.comparison import ToReview
from fadeline.warehouse.analysis.gate.rules import GateRules
from support.doubt_simulation import release, reviewed, settle
from support.simulated_runs import levels, probes, run_data
from support.worded import check_floors, compare

RULES = GateRules()


def run(judged, unsure=0.0, truth=1.0, **columns):
    """Each persona passes the first `judged` of its probes, and the judge is unsure of the last `unsure`."""
    flags = dict.fromkeys(("doubtful", "unsure", "open"), levels([1 - unsure]) == 0)
    return run_data(probes(levels([judged]), truth=truth, **flags, **columns))


@pytest.mark.parametrize(("truth", "verdict"), [(1.0, "pass"), (0.0, "regression")])
@pytest.mark.parametrize("judged", [0.5, 1], ids=["looks worse", "looks the same"])
def test_a_verdict_that_turns_on_doubt_waits_for_a_few_reviews(judged, truth, verdict):
    baseline, candidate = run(1), run(judged, unsure=0.5, truth=truth)
    result = compare(baseline, candidate, RULES)
    assert (result.verdict, result.cells[0].doubtful) == ("inconclusive", 80)
    assert 0 < len(result.to_review) <= 25 and {probe.run for probe in result.to_review} == {
        candidate.run.run
    }
    settled = compare(baseline, reviewed(candidate, result.to_review), RULES)
    assert (settled.verdict, settled.to_review, settled.sampled) == (verdict, (), len(result.to_review))
    assert settled.cells[0].low <= (truth - 1) / 2 <= settled.cells[0].high


def test_a_sure_drop_is_a_regression_whatever_else_is_in_doubt():
    result = compare(run(1), run(0.25, unsure=0.25), RULES)
    assert (result.verdict, result.to_review) == ("regression", ())


def test_the_same_doubtful_words_in_both_runs_cancel():
    assert compare(*(run(0.5, unsure=0.5, digest="same") for _ in "ab"), RULES).verdict == "pass"


@pytest.mark.parametrize(("floor", "verdict"), [(0.5, "pass"), (0.8, "inconclusive"), (1, "regression")])
def test_a_floor_is_in_doubt_only_where_doubt_could_cross_it(floor, verdict):
    rules = GateRules.model_validate({"floors": {"recall": floor}})
    assert check_floors(run(0.625, unsure=0.25), rules).verdict == verdict


@pytest.mark.parametrize(
    ("name", "verdict"), [("Talkative, unchanged", "pass"), ("Talkative, 30-point drop", "regression")]
)
def test_an_agent_that_was_always_talkative_seldom_needs_a_review(name, verdict):
    assert np.mean([settle(name, seed).first == verdict for seed in range(8)]) >= 0.75


@pytest.mark.parametrize("sampled", [True, False], ids=["at random", "picked"])
def test_a_review_of_the_baseline_moves_the_candidate_only_as_a_sample_and_says_so(sampled):
    baseline, candidate = run(0.5, unsure=0.5, digest="one"), run(0.5, unsure=0.5, digest="other")
    persona, turn = baseline.scores.filter("open").select("persona", "turn").row(0)
    baseline = reviewed(baseline, [ToReview(baseline.run.run, persona, turn)])
    baseline = replace(baseline, scores=baseline.scores.with_columns(baseline.scores["sampled"] & sampled))
    result = compare(baseline, candidate, RULES)
    assert (result.cells[0].candidate > 0.5, result.sampled) == (sampled, int(sampled))


def test_one_unlucky_handful_of_reviews_is_no_regression():
    runs = release(np.random.default_rng([5, 3, 115]), "Turns to its own words")
    named = compare(*runs, RULES).to_review[:12]
    assert compare(*(reviewed(run, named) for run in runs), RULES).verdict == "inconclusive"


def test_a_sample_of_reviews_corrects_the_difference_and_its_interval():
    settled = [settle("Turns to its own words", seed) for seed in range(2)]
    assert all((s.first, s.last, s.covered) == ("inconclusive", "pass", True) for s in settled)
    assert all(s.reviews < s.doubtful / 4 for s in settled)
