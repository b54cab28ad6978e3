"""Results by category and by age, from an import to the printed summary."""

import json

import numpy as np
import pytest

from fadeline.warehouse.analysis.breakdown import break_down
from support.simulated_runs import probes


def test_a_category_has_its_mean_over_personas_and_its_pooled_counts():
    values = [[[1, 1, 1, np.nan]], [[0, np.nan, np.nan, np.nan]]]
    part, unscored = break_down(probes(values, category=np.array(["a", "a", "a", ""]))).categories
    assert (part.label, part.mean, part.personas, part.passed, part.scored, part.unscored) == (
        "a",
        0.5,
        2,
        3,
        4,
        2,
    )
    assert (unscored.label, unscored.mean, unscored.scored) == ("other", None, 0)


def test_ages_fall_into_fixed_bins_in_order():
    found = break_down(probes([[[1, 1, 0, 0, 1]]], age_days=np.array([400, 0.9, 7.9, 8, 1])))
    assert [(part.label, part.mean) for part in found.age_days] == [
        ("0", 1),
        ("1–7", 0.5),
        ("8–30", 0),
        ("181+", 1),
    ]
    assert ([part.label for part in found.age_turns], found.token_f1) == (["unknown"], None)


def test_an_imported_benchmark_reports_categories_ages_and_token_f1(project):
    turns = [{"speaker": "Ada", "dia_id": "D1:1", "text": "I row a red kayak."}]
    qa = [
        {"question": "What does Ada row?", "answer": "a red kayak", "category": 4, "evidence": ["D1:1"]},
        {"question": "When?", "answer": "June", "category": 2, "evidence": []},
        {"question": "What does Bo row?", "adversarial_answer": "kayak", "category": 5, "evidence": ["D1:1"]},
    ]
    sample = {"conversation": {"session_1": turns, "session_1_date_time": "1:56 pm on 8 May, 2023"}, "qa": qa}
    project.write("locomo.json", json.dumps([sample]))
    assert "3 questions" in project.cli("import", "locomo", "locomo.json", "-o", "suites/boats.yaml").stdout

    def agent(request):
        return "Red kayaks, mostly." if request["message"] == "What does Ada row?" else "I don't know."

    result = project.run(agent, "boats")
    breakdown = result.to_json()["breakdown"]
    assert [(p["label"], p["metric"], p["mean"], p["token_f1"]) for p in breakdown["categories"]] == [
        ("adversarial", "abstention", 1, None),
        ("single-hop", "recall", 1, pytest.approx(0.8)),
        ("temporal", "recall", 0, 0),
    ]
    assert [part["label"] for part in breakdown["age_days"]] == ["0", "unknown"]
    assert "Token F1 over all free answers: 0.400" in project.cli("show", result.run).stdout
