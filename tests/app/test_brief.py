"""A loss is told once and plainly, with a command and a link that work."""

import re
import shlex

import pytest

from fadeline.app.catalogue import reading_in
from support.notebook import Notebook, codes_suite, forgetting
from support.project import Project
from support.reports import pages


@pytest.fixture(scope="module")
def shrunk(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("shrunk"))
    for capacity in (1000, 30):
        project.configure(agents={"bot": {"type": "reference", "memory": "retrieval", "capacity": capacity}})
        project.run("bot", "merge", version=str(capacity))
    return project


def test_the_top_of_the_terminal_says_it_all_once_and_its_command_and_count_hold(shrunk):
    printed = shrunk.cli("compare", "bot@1000", "bot@30", code=1).stdout
    top, result = printed[: printed.index("KS")], shrunk.compare("bot@1000", "bot@30")
    assert printed.count(result.reasons[0]) == top.count(result.reasons[0]) == 1
    assert len(re.findall(r"\d+%", top)) == 2
    for label in ("Most affected", "Likely stage", "Told", "Asked", "Before", "Now"):
        assert re.search(rf"(?m)^ +{label} +\S", top)
    count, checkpoint = re.search(r"it failed (\d+) probes.*metric=recall&checkpoint=(\d+)&", top).groups()
    query = f"SELECT count(*) FROM scores WHERE run = '{result.candidate.run}' AND metric = 'recall' AND value = 0"
    assert shrunk.sql(f"{query} AND checkpoint = {checkpoint}") == [(int(count),)]
    shrunk.cli(*shlex.split(re.search(r"fadeline (explain .*)", top)[1]))


def test_a_run_alone_leads_with_its_diagnosis_in_the_figures_of_its_curve(shrunk):
    summary = shrunk.json("show", "bot@30")
    sentence, printed = summary["diagnosis"]["sentence"], shrunk.cli("show", "bot@30").stdout
    drawn = {point["checkpoint"]: round(point["mean"] * 100) for point in summary["curves"]["recall"]}
    quoted = re.findall(r"(\d+)% at session (\d+)", sentence)
    assert len(quoted) == sentence.count("%") == 2
    assert all(drawn[int(at)] == int(share) for share, at in quoted)
    assert printed.index(sentence) < printed.index("Likely stage") < printed.index("95% interval")


def test_page_one_has_the_same_in_either_language(shrunk):
    front = pages(shrunk, "bot@1000", "bot@30")[0]
    for part in ("Most affected", "Likely stage", "Before", "Now", "fadeline explain", "How sure we are"):
        assert part in front
    with reading_in("zh"):
        chinese = pages(shrunk, "bot@1000", "bot@30")
    for part in ("退化", "可能的环节", "fadelineexplain", "有多大把握"):
        assert part in chinese[0].replace(" ", "")
    assert not re.search(r"\b(Recall|Session|Baseline|probes?|personas|interval|Method)\b", " ".join(chinese))


def test_no_command_is_offered_for_an_agent_that_it_could_not_reach(project):
    for version, agent in (("1", Notebook()), ("2", forgetting(4))):
        project.run(agent, codes_suite(personas=8), name="bot", version=version)
    printed = project.cli("compare", "bot@1", "bot@2", code=1).stdout
    assert "/transcripts?run=" in printed
    assert "--persona" not in printed
