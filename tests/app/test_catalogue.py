"""Every note has its words, and a translation is the catalogue filled in."""

import ast
from pathlib import Path
from string import Formatter
from typing import get_args

import pytest
from babel.messages.pofile import read_po, write_po

from fadeline.app.catalogue import ENGLISH, Catalogue, say
from fadeline.judges.metrics import METRICS
from fadeline.judges.ruling import NOT_MEASURED, Outcome
from fadeline.scenarios.notes import Code, Note, note
from fadeline.scenarios.stored import adapter
from fadeline.warehouse.analysis.comparison import FloorStanding, Standing, Verdict
from fadeline.warehouse.analysis.summary import Basis, Cause, Shape
from fadeline.warehouse.records import Status

ROOT = Path(__file__).parents[2]
with ENGLISH.open("rb") as file:
    MESSAGES = {message.context: message for message in read_po(file) if message.context}


def fields(code):
    message = MESSAGES[code]
    forms = message.id if message.pluralizable else [message.id]
    found = {(name, form) for text in forms for _, name, form, _ in Formatter().parse(text) if name}
    return found | ({("count", "")} if message.pluralizable else set())


def calls():
    for path in (path for folder in ("app", "engine", "warehouse") for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "note" and node.keywords:
                codes = {getattr(part, "value", None) for part in ast.walk(node.args[0])} & MESSAGES.keys()
                yield from ((code, {keyword.arg for keyword in node.keywords}) for code in codes)


def test_every_code_has_words():
    assert set(get_args(Code)) <= MESSAGES.keys()


def test_every_note_is_given_the_values_that_its_words_need():
    checked = [(code, given) for code, given in calls() if None not in given]
    assert len(checked) > 100
    assert [code for code, given in checked if {name for name, _ in fields(code)} - given] == []


def test_every_form_in_the_words_is_known():
    forms = {form for code in MESSAGES for _, form in fields(code) if form.isidentifier()}
    known = {code.partition(".")[0] for code in MESSAGES} | {"percent", "exact", "points"}
    unknown = [f for f in forms - known if not f.startswith("list") and f"count.{f}" not in MESSAGES]
    assert unknown == []


@pytest.mark.parametrize(
    ("group", "values"),
    [
        ("metric", METRICS),
        ("meaning", METRICS),
        ("unscored", NOT_MEASURED),
        ("outcome", get_args(Outcome)),
        ("status", get_args(Status)),
        ("verdict", get_args(Verdict)),
        ("standing", {*get_args(Standing), *get_args(FloorStanding)} - {""}),
        ("headline", [*get_args(Verdict), *get_args(Shape)]),
        ("shape_name", get_args(Shape)),
        ("basis", get_args(Basis)),
        ("subject", get_args(Basis)),
        ("cause", set(get_args(Cause)) - {"none"}),
    ],
)
def test_every_value_of_a_kind_has_its_word(group, values):
    assert {f"{group}.{value}" for value in values} <= MESSAGES.keys()


def test_a_users_braces_and_a_suites_own_metric_stay_text():
    place = note("place", metric="tone_{of}_voice", axis="turn", checkpoint=1200)
    assert say(note("step.watch", places=[place, "{0}", "c", "d", "e"])) == (
        "Watch tone {of} voice at turn 1200, {0}, c and 2 more: worse, perhaps by chance."
    )


def test_a_note_says_the_same_after_it_was_stored():
    level = note("level", share=1.0, axis="session", checkpoint=5)
    made = note("evidence.levels", levels=[level, level], probes=1200, personas=1)
    stored = adapter(Note).validate_json(adapter(Note).dump_json(made))
    expected = "Recall on those is 100% at session 5 and 100% at session 5 (1,200 probes, 1 persona)."
    assert say(stored) == say(made) == expected


def test_a_translation_is_the_template_filled_in(tmp_path):
    with ENGLISH.open("rb") as template:
        chinese = read_po(template, locale="zh_CN")
    words = {
        "step.read": "请阅读{place}未通过的探针。",
        "place": "第{checkpoint}{axis:axis}的{metric:metric}",
        "axis.session": "次会话",
        "metric.recall": "召回率",
        "count.persona": ("{count:,}个角色",),
    }
    for message in chinese:
        message.string = words.get(message.context, message.string)
    with (tmp_path / "zh.po").open("wb") as file:
        write_po(file, chinese)
    catalogue = Catalogue(tmp_path / "zh.po")
    place = note("place", metric="recall", axis="session", checkpoint=5)
    assert catalogue.say(note("step.read", place=place)) == "请阅读第5次会话的召回率未通过的探针。"
    assert catalogue.say(note("gate.blind", personas=2)).startswith("With 2个角色, not even")
