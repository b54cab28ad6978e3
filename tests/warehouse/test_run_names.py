"""Which run a baseline's name means, where one version was run on several suites."""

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
