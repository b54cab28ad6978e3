"""Which run a baseline's name means, where one version was run on several suites."""

import pytest

from fadeline.warehouse.runs import find_baseline, find_run
from support.notebook import codes_suite


def test_a_version_is_compared_on_the_candidates_suite_and_any_other_name_is_taken_as_it_is(project):
    def run(version, suite):
        return project.run("window", codes_suite() | {"name": suite}, version=version).run

    release, merge = run("1", "release"), run("1", "merge")
    candidate, alone = run("2", "release"), run("3", "other")
    comparison = project.compare("window@1", "window@2")
    assert comparison == project.compare(release, candidate) != project.compare(merge, candidate)
    with project.warehouse.read() as db:
        assert find_baseline(db, merge, find_run(db, candidate)).run == merge
        assert find_baseline(db, "window", find_run(db, candidate)).run == alone
        assert find_baseline(db, "window@1", find_run(db, alone)).run == merge


def test_a_version_as_baseline_means_its_pinned_run_though_a_later_one_kept_the_label(project):
    good = project.run("retrieval", codes_suite(), name="bot", version="1")
    project.cli("pin", "bot")
    project.run("none", codes_suite(), name="bot", version="2")
    project.run("none", codes_suite(), name="bot", version="1")
    assert project.compare("bot@1", "bot@2").baseline.run == good.run


def test_a_run_that_is_compared_with_itself_says_so(project):
    result = project.run("window", codes_suite())
    with pytest.warns(RuntimeWarning, match="with itself"):
        comparison = project.compare("window", result)
    assert comparison.sentence.startswith("This compares a run with itself")
    assert comparison.to_json() == project.json("compare", "window", "window", code=3)
