import pytest

from fadeline.judges.agreement import Agreement


def of(pairs, passing="correct"):
    return Agreement.of((*pair, passing) for pair in pairs)


def test_boolean_labels_give_the_textbook_kappa():
    pairs = [(True, "correct")] * 20 + [(True, "wrong")] * 5 + [(False, "correct")] * 10
    agreement = of(pairs + [(False, "stale")] * 7 + [(False, "abstained")] * 8)
    assert (agreement.n, agreement.accuracy, agreement.kappa) == (50, 0.7, pytest.approx(0.4))
    assert (agreement.false_accepts, agreement.false_accept_rate) == (10, 0.4)
    assert (agreement.false_rejects, agreement.false_reject_rate) == (5, 0.2)
    assert agreement.confusion["not correct"] == {"abstained": 8, "correct": 10, "stale": 7}


def test_an_outcome_label_agrees_only_with_that_outcome():
    agreement = of([("stale", "wrong"), ("stale", "stale"), ("correct", "correct"), ("wrong", "wrong")])
    assert (agreement.accuracy, agreement.false_accepts) == (0.75, 0)
    assert agreement.kappa == pytest.approx(7 / 11)


def test_unscored_answers_are_counted_apart():
    agreement = of([(True, "correct"), (True, "unscored"), (False, "unscored")])
    assert (agreement.n, agreement.unscored, agreement.accuracy) == (1, 2, 1)


def test_a_figure_that_nothing_measures_is_none():
    assert of([]).accuracy is None
    unanimous = of([(False, "wrong")] * 3)
    assert (unanimous.kappa, unanimous.false_reject_rate, unanimous.false_accept_rate) == (None, None, 0)


def test_declining_what_was_never_told_agrees_with_a_label_of_correct():
    agreement = of([(True, "abstained"), (False, "wrong"), (False, "abstained")], passing="abstained")
    assert (agreement.false_rejects, agreement.false_accepts, agreement.accuracy) == (0, 1, 2 / 3)
