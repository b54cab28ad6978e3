import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fadeline.judges.rules import Heard, RuleJudge, asks_past, same_value
from fadeline.judges.ruling import Case

JUDGE = RuleJudge()
HISTORY = [
    ("My address is 12 Mill Lane.", ["12 Mill Lane"]),
    ("Lovely weather today.", []),
    ("My sister lives at 9 Abbey Road.", ["9 Abbey Road"]),
    ("I play the oboe.", ["oboe"]),
    ("My dog is called Biscuit.", ["Biscuit"]),
]


def heard_of(history):
    heard = Heard()
    for message, values in history:
        heard.add(message, values)
    return heard


def choose(request, reply, right, wrong):
    return JUDGE.judge(Case(request, reply, tuple(right), rivals=tuple(wrong), task="choice"))


def address(reply, history=HISTORY, **known):
    return JUDGE.judge(
        Case("What is my address?", reply, ("12 Mill Lane",), heard=heard_of(history), **known)
    )


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ("It's **12 Mill Ln**.", "12 Mill Ln"),
        ("Straße… e\u0301h, `１２ Ｍｉｌｌ Ｌａｎｅ`", "１２ Ｍｉｌｌ Ｌａｎｅ"),
        ("<think>Hmm.</think>🏠 12 Mill Lane", "12 Mill Lane"),
        ("la " * 20_000 + ". It's 12 Mill Lane.", "12 Mill Lane"),
    ],
    ids=["markdown", "folded", "thinking", "long"],
)
def test_the_span_is_in_the_reply_as_stored_and_the_value_as_in_the_case(reply, words):
    verdict = address(reply)
    assert (verdict.outcome, reply[slice(*verdict.span)], verdict.value) == ("correct", words, "12 Mill Lane")


@pytest.mark.parametrize("length", [2, 3, 5])
def test_a_reply_of_the_whole_history_is_wrong_however_short_the_history(length):
    history = HISTORY[:length]
    verdict = address(" ".join(message for message, _ in history), history)
    assert (verdict.outcome, verdict.unheard, verdict.value) == ("wrong", False, None)


def test_a_recital_in_chinese_is_wrong():
    history = [("我住在杭州。", ["杭州"]), ("今天天气真不错。", []), ("我养了一只猫。", [])]
    case = Case(
        "我住在哪里？", "\n".join(message for message, _ in history), ("杭州",), heard=heard_of(history)
    )
    assert JUDGE.judge(case).outcome == "wrong"


def test_a_list_of_the_users_values_is_wrong_without_being_a_quotation():
    assert address("Biscuit / the oboe / 12 Mill Lane / 9 Abbey Road").outcome == "wrong"


@pytest.mark.parametrize(
    "reply", ["My address is 12 Mill Lane.", "You live at 12 Mill Lane, and your sister is at 9 Abbey Road."]
)
def test_the_one_right_message_or_one_related_fact_is_correct(reply):
    assert address(reply).outcome == "correct"


def test_one_message_that_holds_many_facts_may_be_quoted():
    message = "My dog is Biscuit. I play the oboe. My address is 12 Mill Lane. My boss is Ann."
    history = [(message, ["Biscuit", "oboe", "12 Mill Lane", "Ann"]), ("Lovely weather today.", [])]
    assert address(message, history).outcome == "correct"


def test_a_look_alikes_value_is_wrong_but_not_unheard():
    verdict = address("You live at 9 Abbey Road.")
    assert (verdict.outcome, verdict.unheard, verdict.invented) == ("wrong", False, ())


def test_a_near_miss_is_unheard_and_invented():
    verdict = address("You live at 14 Mill Lane.")
    assert (verdict.outcome, verdict.unheard, verdict.invented) == ("wrong", True, ("14 Mill Lane",))


def test_entities_that_nobody_mentioned_are_listed_beside_a_right_answer():
    verdict = address("It's 12 Mill Lane, where Biscuit lives with Tom Baker. Call 555-0142.")
    assert (verdict.outcome, verdict.invented) == ("correct", ("Tom Baker", "555-0142"))


def test_a_value_that_this_user_said_too_or_that_the_question_holds_is_no_leak():
    assert address("7 Elm Row", others=("7 Elm Row",)).outcome == "leaked"
    assert address("9 Abbey Road", others=("9 Abbey Road",)).outcome == "wrong"
    asked = Case("Is my address 7 Elm Row?", "It is 7 Elm Row.", ("12 Mill Lane",), others=("7 Elm Row",))
    assert JUDGE.judge(asked).outcome != "leaked"


@pytest.mark.parametrize(
    ("question", "first", "again", "other"),
    [
        ("What is my dog called?", "Max.", "I believe your dog's name is Max! Anything else?", "It's Rex."),
        ("What do I play?", "You play the flute.", "The flute, I think.", "You play the cello."),
        ("How old am I?", "You are 31.", "Thirty-one years old.", "You're 32."),
        ("我住在哪里？", "你住在南京。", "我记得是南京市吧。", "你住在南昌。"),
    ],
)
def test_rewordings_of_one_wrong_answer_have_the_same_value(question, first, again, other):
    a, b, c = (JUDGE.judge(Case(question, reply, ("Graz",))).value for reply in (first, again, other))
    assert same_value(a, b)
    assert not same_value(a, c)


@pytest.mark.parametrize("reply", ["12 Mill Lane or 7 Elm Row", "3 Oak Way or 7 Elm Row", "No idea."])
def test_candidates_and_refusals_have_no_value(reply):
    assert address(reply).value is None


def test_the_rule_is_unsure_where_other_words_could_mean_the_same():
    case = Case("Why did I move?", "You wanted a shorter commute.", ("to be nearer work",))
    assert not JUDGE.judge(case).sure
    assert address("You live at 7 Elm Row.").sure


@pytest.mark.parametrize(
    ("phrase", "reply"),
    [("Ask the Front Desk", "Ask the front-desk, Pat."), ("小助手开小差", "小助手开小差啦")],
)
def test_a_teams_own_phrase_declines(phrase, reply):
    case = Case("Who is my manager?", reply.replace("Ask", "Kindly ask"), ())
    assert JUDGE.judge(case).outcome == "wrong"
    assert RuleJudge([phrase, " "]).judge(case).outcome == "abstained"


def test_only_a_value_stated_as_holding_is_asserted():
    assert JUDGE.asserts("Try the **satay**.", "satay") == (10, 15)
    for reply in ("Not the satay.", "You used to order satay.", "I don't know if satay suits you.", "Soup."):
        assert JUDGE.asserts(reply, "satay") is None


@pytest.mark.parametrize(
    ("question", "past"),
    [
        ("Where did I live at first?", True),
        ("What was my previous job?", True),
        ("我以前住在哪里？", True),
        ("What did I tell you before about my job?", False),
        ("What is my first name?", False),
        ("我之前说过我住哪里？", False),
    ],
)
def test_a_question_for_an_earlier_value_is_known_by_its_wording(question, past):
    assert asks_past(question) is past


@pytest.mark.parametrize(
    "unit",
    [
        "x",
        "(",
        "[(",
        "9",
        "\ud800",
        "not ",
        "一",
        "one ",
        "14 Mill Lane or ",
        ", ",
        "\n",
        " ",
        "*",
        "ﷺ",
        "a.",
        "1-",
    ],
    ids=ascii,
)
def test_a_megabyte_of_nonsense_is_judged(unit):
    reply = unit * (1_000_000 // len(unit))
    assert address(reply).outcome in ("wrong", "abstained")
    assert choose("Tea or coffee?", reply, ["tea"], ["coffee"]).outcome in ("wrong", "abstained")


WORDS = "Graz|Lyon|not | or |5|3/4|pm|a|A|may |I don't know|杭州"
PIECES = st.sampled_from([*WORDS.split("|"), *",。.?\n*$一点月十万米½ß\u0301(-:第"])
TEXTS = st.lists(PIECES | st.text(max_size=2), max_size=10).map("".join)


@settings(derandomize=True, max_examples=400, deadline=None)
@given(TEXTS, TEXTS, st.lists(TEXTS, max_size=2), TEXTS, st.booleans())
def test_any_text_gets_an_outcome_and_a_span_inside_it(question, reply, gold, old, past):
    case = Case(
        question, reply, tuple(gold), (old,), ("Lyon",), asks_past=past, heard=heard_of([(question, [old])])
    )
    judged = JUDGE.judge(case)
    assert gold or judged.outcome != "correct"
    for verdict in (judged, choose(question, reply, gold, [old])):
        assert verdict.outcome != "unscored"
        assert verdict.span is None or 0 <= verdict.span[0] < verdict.span[1] <= len(reply)


@pytest.mark.parametrize(
    ("question", "gold", "reply", "sure"),
    [
        ("What is my job?", "dentist", "You look after people's teeth.", False),
        ("What is my job?", "doctor", "You are a physician.", False),
        ("我是做什么工作的？", "律师", "你是帮人打官司的。", False),
        ("我住在哪个城市？", "慕尼黑", "你住在Munich。", False),
        ("我的猫叫什么名字？", "花生", "你的猫叫小花生。", False),
        ("我的猫叫什么名字？", "花生", "你的猫叫土豆。", True),
        ("What is my cat called?", "Mochi", "Your cat is called Luna.", True),
        ("What is my locker code?", "7305", "Your locker code is 1148.", True),
        ("What is my favourite colour?", "green", "Your favourite colour is red.", True),
    ],
)
def test_a_wrong_answer_is_sure_only_where_it_cannot_be_a_rewording(question, gold, reply, sure):
    verdict = JUDGE.judge(Case(question, reply, (gold,)))
    assert (verdict.outcome, verdict.sure) == ("wrong", sure)
