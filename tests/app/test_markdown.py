"""A comparison as Markdown, for a CI job's summary."""

from fadeline.app.terminal.markdown import as_markdown
from fadeline.warehouse.analysis.gate.rules import GateRules
from support.simulated_runs import levels, probes, run_data
from support.worded import compare


def test_markdown_leads_with_the_verdict_and_keeps_users_text_as_text():
    typed = {"version": "<img src=x> ![a](b)\n# @all", "settings": {"prompt": "a | *b*"}}
    baseline, candidate = (
        run_data(probes(levels([1, 1], 20))),
        run_data(probes(levels([1, 0.5], 20)), **typed),
    )
    text = as_markdown(compare(baseline, candidate, GateRules()))
    assert text.startswith("## Fadeline: regression\n\nRecall at session 2 fell from 100% to 50%.")
    assert "| Recall | 2 | 100% | 50% | −50.0 (" in text
    assert r"\<img src=x\> !\[a\](b) \# \@all" in text
    assert r"prompt: not set → a \| \*b\*" in text
