import subprocess
import sys

import pytest

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.yamlfile import YamlFile
from fadeline.warehouse.analysis.gate.rules import GateRules


@pytest.fixture
def read(tmp_path):
    def read(text):
        path = tmp_path / "gate.yaml"
        path.write_text(text, encoding="utf-8")
        file = YamlFile.read(path)
        return file.validate(GateRules, file.data)

    return read


def test_the_most_specific_tolerance_wins(read):
    rules = read("tolerance: {default: 4%, 15: 0.1, recall: {default: 0.02, 10: 0.03}, 5: {update: 0.2}}")
    asked = [("abstention", 1), ("abstention", 15), ("recall", 15), ("recall", 10), ("update", 5)]
    assert [rules.tolerance_at(*place) for place in asked] == [0.04, 0.1, 0.02, 0.03, 0.2]
    assert GateRules.model_validate(rules.model_dump()) == rules


def test_a_floor_for_no_metric_is_never_a_ceiling(read):
    rules = read("floors: 0.8")
    assert [rules.floor_at(name, 1, {}) for name in ("recall", "leakage")] == [0.8, None]


def test_configured_floors_override_the_suites(read):
    rules, suite = read("floors: {recall: {5: 0.5}}"), {"recall": 0.9}
    assert [rules.floor_at("recall", at, suite) for at in (1, 5)] == [0.9, 0.5]


@pytest.mark.parametrize(
    ("text", "gated"),
    [
        ("", ["recall", "leakage", "tools"]),
        ("metrics: recall", ["recall"]),
        ("metrics: [default, hallucination]", ["recall", "leakage", "hallucination", "tools"]),
        ("tolerance: {hallucination: 0.1}", ["recall", "leakage", "hallucination", "tools"]),
    ],
)
def test_which_metrics_are_gated(read, text, gated):
    assert list(filter(read(text).gates, ["recall", "leakage", "hallucination", "tools"])) == gated


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("tolerance: 5", "line 1: .*write 0.05 or 5%"),
        ("tolerance: 1", "write 0.01 or 1%"),
        ("tolerance: nan", "share from 0 to 1"),
        ("tolerance: [0.1]", "share from 0 to 1"),
        ("max_detectable_drop: -0.1", "share from 0 to 1"),
        ("floors:\n  update: 0.5\n  recall: 80", "line 3: .*write 0.8 or 80%"),
        ("floors:\n  recal: 0.8", "line 2: .*Did you mean 'recall'"),
        ("floors: {recall: {last: 0.8}}", "checkpoint's number"),
        ("floor: 0.8", "Did you mean 'floors'"),
        ("metrics: [Recall]", "Did you mean 'recall'"),
        ("metrics: []", "at least one metric"),
        ("metrics: [latency]", "its own key"),
        ("latency: {tolerance: 50}", "0.5 or 50%"),
    ],
)
def test_a_slip_is_refused_with_its_remedy(read, text, message):
    with pytest.raises(FadelineError, match=message):
        read(text)


def test_rules_and_results_load_without_the_numeric_libraries():
    code = (
        "import sys; from fadeline.warehouse.analysis import comparison, summary;"
        "from fadeline.warehouse.analysis.gate import rules;"
        "print({'numpy', 'polars', 'scipy'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
