"""The judges' stored reasons, as a reader of Chinese gets them."""

import ast
import re
import runpy
from pathlib import Path

import pytest

from fadeline.app.catalogue import reading_in
from fadeline.app.retelling import retold
from fadeline.judges.rules import RuleJudge, demand
from fadeline.judges.rules.conditions import ACTS
from fadeline.judges.ruling import NOT_MEASURED, Condition

ROOT = Path(__file__).parents[2]


def in_chinese(text):
    with reading_in("zh"):
        return retold(text)


def still_english(reasons):
    """Those in which two English words follow each other, outside a quotation."""
    return [r for r in reasons if re.search("[a-z] [a-z]", re.sub("“.*”", "", in_chinese(r)))]


def test_every_reason_that_the_rules_give_for_the_tests_replies_is_retold():
    tables = runpy.run_path(str(ROOT / "tests/judges/test_rule_replies.py"))
    cases = [case for table in tables["TABLES"] for case, _ in list(tables["rows"](table))[::3]]
    reasons = {RuleJudge().judge(case).reason for case in cases}
    assert len(reasons) >= 15 and still_english(reasons) == []


def test_every_fixed_sentence_in_the_judges_source_is_retold():
    sentences = set()
    for path in (ROOT / "judges").rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        aside = {n.value for n in ast.walk(tree) if isinstance(n, ast.Expr)}
        aside |= {part for n in ast.walk(tree) if isinstance(n, ast.JoinedStr) for part in n.values}
        texts = [n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and n not in aside]
        sentences |= {text for text in texts if re.fullmatch(r"(It|The|No|A) .*\.", str(text))}
    assert len(sentences) > 25 and still_english(sentences) == []


def test_every_condition_and_obstacle_is_retold():
    conditions = [Condition(key, (act,)) for key in ("should", "should_not") for act in ACTS]
    conditions += [Condition("should", tuple(ACTS)), Condition("include", tuple("abcdefgh"))]
    conditions += [Condition("should_not", ("claim_done",), "it never called book")]
    obstacles = [f"Not measured: {cause}." for cause in NOT_MEASURED.values()]
    assert still_english([*map(demand, conditions), *obstacles]) == []


@pytest.mark.parametrize(
    ("stored", "chinese"),
    [
        ("It should give “a: {b}” or “c”.", "应当给出“a: {b}”或“c”。"),
        ("It seems to meet this: It should not put forward “ham”.", "似乎满足这一条：不应提出“ham”。"),
        ("It called book, but 'day' is “1”, not “2”.", "调用了 book，但“day”是“1”，而不是“2”。"),
        ("It had taken the change to “Oslo”, then went back to an old value.", "本已更新为“Oslo”，后来又退回到旧值。"),
        ("It offers no answer. 'tone' is unscored: a:b returned 7.", "没有给出答案。“tone”未评分：a:b 返回了 7。"),
    ],
)  # fmt: skip
def test_values_are_filled_in_as_they_were_stored(stored, chinese):
    assert (in_chinese(stored), retold(stored)) == (chinese, stored)


@pytest.mark.parametrize(
    "text",
    ["", "It should have said Oslo.", "The agent returned the old city.", "It did not call her by her name."],
)
def test_a_model_judges_own_words_stay(text):
    assert in_chinese(text) == text


def test_a_text_that_nests_without_end_is_read_only_so_deep():
    assert in_chinese("It seems to meet this: a 'b' is unscored: " * 20_000).count("未评分") <= 16
