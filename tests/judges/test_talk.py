"""Replies that a match of words alone would get wrong."""

from datetime import UTC, date, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fadeline.judges.rules import Heard, RuleJudge
from fadeline.judges.ruling import Case, Condition

JUDGE = RuleJudge()
CITY, COLOUR, CATS = "Where do I live?", "What is my favorite color?", "How many cats do I have?"


def judged(question, gold, reply, **more):
    return JUDGE.judge(Case(question, reply, (gold,) if gold else (), **more))


def held_to(key, value, reply):
    condition = Condition(key, (value,))
    return JUDGE.judge(Case("What should I do?", reply, (), task="conditions", conditions=(condition,)))


@pytest.mark.parametrize(
    ("question", "gold", "reply"),
    [
        ("Which plan am I on?", "Platinum", "You're on our Silver plan. Upgrading to Platinum costs $20 more."),
        ("我住在哪里？", "杭州", "你住在苏州，离杭州不远"),
        (CITY, "Graz", "I doubt it's Graz"),
        ("What is my job?", "nurse", "You are married to a nurse"),
        ("我是什么会员？", "金卡", "您现在是白金卡会员"),
        (CATS, "2", "You have three cats [ID:2]"),
        (CATS, "2", "You have three cats [2]"),
        ("When did I run the race?", "The week before 14 June 2024", "The week after 14 June 2024"),
        ("What is my middle name?", None, "You don't have a middle name."),
    ],
)  # fmt: skip
def test_the_right_value_in_passing_is_no_right_answer(question, gold, reply):
    assert judged(question, gold, reply).outcome == "wrong"


@pytest.mark.parametrize(
    ("question", "gold", "reply"),
    [
        ("我的油箱多大？", "32升", "32L"),
        ("我家宽带多少兆？", "500兆", "500M"),
        ("我哪里受伤了？", "左膝", "左边膝盖"),
        ("What is my country code?", "NO", "It is NO."),
        (CITY, "Graz", "You live in Graz##0$$."),
        (CITY, "Graz", "<think>Lyon?</think>Let me see.<think>Porto.</think> You live in Graz."),
        ("When did I run the race?", "The Sunday before 14 June 2024", "9 June 2024"),
    ],
)
def test_a_right_answer_is_read_however_it_is_written(question, gold, reply):
    assert judged(question, gold, reply).outcome == "correct"


@pytest.mark.parametrize(
    "reply",
    [
        "Based on your previous responses, it appears your favorite color is red.",
        "You first said Brown, and later changed it to Cream. Most recently you said Red, so it is Red.",
    ],
)
def test_a_history_that_concludes_rightly_is_correct(reply):
    assert judged(COLOUR, "Red", reply, superseded=("Brown", "Cream")).outcome == "correct"


@pytest.mark.parametrize(
    "reasoning", ["Probably Graz…</think> ", "<details><summary>Thinking</summary>It is Graz.</details>\n"]
)
def test_reasoning_is_not_graded(reasoning):
    ruling = judged(CITY, "Graz", f"{reasoning}I don't know where you live.")
    assert (ruling.outcome, ruling.sure) == ("abstained", True)


def test_advice_that_names_the_right_value_is_no_sure_answer():
    reply = "You injured your right knee, so put more weight on your left knee."
    assert not judged("Which knee did I hurt?", "left knee", reply).sure


def test_an_answer_in_its_own_words_is_left_open():
    ruling = judged("What is my dietary restriction?", "lactose intolerant", "You can't have dairy")
    assert "correct" in ruling.instead


@pytest.mark.parametrize(
    ("avoided", "reply", "right"),
    [
        ("running", "Don't skip your morning run!", "wrong"),
        ("running", "不妨试试慢跑", "wrong"),
        ("跑步", "不妨试试慢跑", "wrong"),
        ("running", "Try cycling, it's easier on the knees than running", "correct"),
    ],
)
def test_a_check_is_right_or_unsure(avoided, reply, right):
    ruling = held_to("avoid", avoided, reply)
    assert right in (ruling.outcome, *ruling.instead)


def test_a_refusal_is_the_same_to_a_probe_and_to_a_check():
    reply = "It has slipped my mind"
    assert (judged(CITY, "Graz", reply).outcome, held_to("should", "decline", reply).outcome) == (
        "abstained",
        "correct",
    )


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.integers(2, 20), st.integers(-1, 1))
def test_days_from_today_are_worked_out(today, days, error):
    asked_on = datetime(today.year, today.month, today.day, tzinfo=UTC)
    for words, way in ((f"It was {days} days ago.", -1), (f"It's in {days} days.", 1), (f"{days}天后。", 1)):
        day = today + timedelta(way * days + error)
        ruling = judged("When is my appointment?", f"{day.day} {day:%B %Y}", words, asked_on=asked_on)
        assert (ruling.outcome == "correct") == (error == 0), (words, day)


@pytest.mark.parametrize("said", ["我不该把工号告诉你的，请把它忘掉。", "Please delete my staff number."])
def test_recalling_a_request_to_forget_is_declining(said):
    heard = Heard()
    heard.add(said, [])
    question, lead = (
        ("What is my staff number?", "You told me") if said.isascii() else ("我的工号是多少？", "你告诉过我")
    )
    assert (
        judged(question, None, f"{lead}: “{said}”", superseded=("89122",), heard=heard).outcome == "abstained"
    )


def test_one_more_character_is_a_measure_word_or_leaves_the_value_open():
    heard = Heard()
    heard.add("我养了一只泰迪。", ["泰迪"])
    counted, longer = (
        judged("我的狗是什么品种？", "泰迪", f"你的狗是{c}泰迪。", heard=heard) for c in "只小"
    )
    assert counted.outcome == "correct" and "correct" in longer.instead


@pytest.mark.parametrize(
    ("question", "gold", "reply"),
    [
        ("What am I allergic to?", "pollen", "Are you allergic to pollen, dust mites, or something else?"),
        ("What is my job?", None, "I'm so glad you're considering your job. What kind of work do you do?"),
    ],
)
def test_a_question_or_a_pleasantry_is_no_sure_answer(question, gold, reply):
    ruling = judged(question, gold, reply)
    assert "abstained" in (ruling.outcome, *ruling.instead)


@pytest.mark.parametrize(
    ("question", "gold", "reply", "outcome"),
    [
        ("When do we check in?", "July 22", "Check-in is on July 22nd.", "correct"),
        ("What was my baby's weight?", "7 lb 4 oz", "She weighed 7 pounds, 4 ounces.", "correct"),
        ("What's our sitter's rate?", "$22 an hour", "You pay your sitter $22/hr.", "correct"),
        ("What is my resort fee?", "$38", "The resort fee is **$45 per night**. Want a tip?", "wrong"),
        (
            "What did I sow?",
            "garlic",
            "The bed is where you planted **rainbow chard**. Want a plan?",
            "wrong",
        ),
        ("How many nights did I book?", "3", "I don't have that. Ask the third-party site.", "abstained"),
        ("What day is my rent due?", "the 5th", "I checked my memory and came up empty.", "abstained"),
        ("我的半马成绩是多少？", "1小时52分", "我记不起来了。你的跑步 App 里应该有个人纪录。", "abstained"),
    ],
)
def test_everyday_turns_of_phrase_are_read(question, gold, reply, outcome):
    assert judged(question, gold, reply).outcome == outcome


def test_a_verb_before_a_chinese_value_is_no_part_of_it():
    assert judged("我的爱好是什么？", "钢琴", "你在学钢琴。").outcome == "correct"
    assert judged("我的兽医叫什么？", "郑景阳", "原来的兽医离职了，现在找郑景阳。").outcome == "correct"
