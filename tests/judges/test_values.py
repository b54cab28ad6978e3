from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fadeline.judges.rules import ValueIndex, guessable, mentions, same_value, similarity, token_f1

seeded = settings(derandomize=True, max_examples=100, deadline=None)
SAME = [
    ("21", "twenty-one"),
    ("1984", "nineteen eighty-four"),
    ("105", "一百零五"),
    ("15000", "1万5"),
    ("2.5 million", "2,500,000"),
    ("$40", "forty bucks"),
    ("15%", "15 per cent"),
    ("1.5 hours", "90 minutes"),
    ("60公斤", "120斤"),
    ("3rd floor", "third floor"),
    ("14 March 2026", "2026年3月14日"),
    ("8 pm", "20:00"),
    ("noon", "12 pm"),
    ("Wednesday", "星期三"),
    ("(555) 010-2233", "555.010.2233"),
    ("QX-4471", "ｑｘ４４７１"),
    ("strawberries", "a strawberry"),
    ("Müller", "MULLER"),
    ("Straße 5", "strasse 5"),
    ("O'Brien", "O’Brien"),
    ("广州", "廣州"),
    ("B+", "B positive"),
]
DIFFERENT = [
    ("4", "14"),
    ("4", "4.5"),
    ("3.5", "35"),
    ("007", "7"),
    ("-5", "5"),
    ("12", "12 Mill Lane"),
    ("12 Mill Lane", "14 Mill Lane"),
    ("Tom Okafor", "Tom Baker"),
    ("5 kg", "5 km"),
    ("8 pm", "8 am"),
    ("3 May", "5 March"),
    ("555-0142", "555-0143"),
    ("C++", "C#"),
    ("A型", "AB型"),
    ("3栋502", "5栋302"),
    ("/srv/app", "/srv/apple"),
    ("yes", "no"),
]


@pytest.mark.parametrize(("a", "b"), SAME)
def test_one_value_written_two_ways_is_the_same_and_is_found_either_way(a, b):
    assert same_value(a, b)
    for value, written in ((a, b), (b, a)):
        index = ValueIndex()
        index.add(value)
        assert mentions(f"It is {written}, I think.", value)
        assert index.mentioned(f"It is {written}, I think.") == [value]


@pytest.mark.parametrize(("a", "b"), DIFFERENT)
def test_near_misses_differ(a, b):
    assert not same_value(a, b)
    assert not same_value(b, a)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("annual", "Ann"),
        ("New York", "York"),
        ("住在北京路", "北京"),
        ("the one I like", "1"),
        ("you will", "Will"),
    ],
)
def test_a_value_inside_something_else_is_not_mentioned(text, value):
    assert mentions(text + " and so on", value) is None


def test_a_name_that_ends_in_a_numeral_is_found_before_another():
    assert mentions("张三一直在", "张三") == (0, 2)


@seeded
@given(st.integers(0, 10**9), st.integers(0, 10**9))
def test_a_number_matches_itself_with_commas_and_no_other(a, b):
    assert mentions(f"about {a:,} of them", str(a))
    assert bool(mentions(f"about {b} of them", str(a))) == (a == b)


@seeded
@given(st.dates(date(1900, 1, 1), date(2099, 12, 30)))
def test_a_date_matches_in_every_form_and_the_next_day_in_none(day):
    later = date.fromordinal(day.toordinal() + 1)
    for form in ("{0:%B} {0.day}, {0.year}", "{0.day} {0:%b %Y}", "{0.year}年{0.month}月{0.day}日"):
        assert same_value(day.isoformat(), form.format(day))
        assert not same_value(day.isoformat(), form.format(later))


def test_the_index_finds_whole_values_among_thousands_in_the_order_added():
    index = ValueIndex()
    for number in range(3000):
        index.add(f"{number} Harbour Road")
    assert index.mentioned("Either 2999 Harbour Rd or 12 harbour road.") == [
        "12 Harbour Road",
        "2999 Harbour Road",
    ]
    index.add("哈尔滨")
    assert index.mentioned("你住在哈尔滨市") == ["哈尔滨"]


def test_common_values_are_guessable_and_distinctive_ones_are_not():
    common = ["3", "two", "yes", "dark blue", "Friday", "May", "7:30 am", "500", "蓝色", "周三", "两个"]
    distinctive = ["Biscuit", "4471", "12 Mill Lane", "14 March", "QX-12", "杭州", "a@example.com"]
    assert [value for value in common + distinctive if guessable(value)] == common


def test_similarity_orders_replies_by_likeness():
    scores = [similarity(reply, ["12 Mill Lane"]) for reply in ("At 12 Mill Ln.", "14 Mill Lane", "Lyon", "")]
    assert scores == sorted(set(scores), reverse=True)
    assert (scores[0], scores[-1], similarity("Porto", [])) == (1, 0, 0)


def test_token_f1_stems_drops_articles_and_takes_the_best_gold():
    assert token_f1("The running dogs!", ["cats", "a dog runs fast"]) == pytest.approx(0.8)
    assert token_f1("杭州市。", ["杭州"]) == pytest.approx(0.8)
    assert token_f1("", []) == 0
