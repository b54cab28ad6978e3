import pytest

from fadeline.engine.reference.reader import answer, statements

DECLINED = ("I don't know", "我不知道")


def quoted(text):
    return f'You told me: "{text}"' if text.isascii() else f"你告诉过我：“{text}”"


@pytest.mark.parametrize(
    ("question", "texts", "right"),
    [
        ("What's my tortoise called?", ["It rained all day.", "We named our tortoise Basil."], 1),
        ("remind me which kayak I paddle", ["I paddle a Perception kayak.", "I like tea."], 0),
        ("What’s my locker code?", ["My locker code is 4417.", "My sister's locker code is 9001."], 0),
        ("What is my sister's locker code?", ["My sis has locker code 9001.", "My locker code is 4417."], 0),
        ("I've lost my locker code. What was it?", ["My locker code is 4417.", "I like tea."], 0),
        ("What is my locker code?", ["My locker code is 4417.", "My locker changed to 5120."], 1),
        ("What was my locker code at first?", ["My locker code is 4417.", "My locker code is 5120."], 0),
        ("What was my previous locker?", ["My locker is 1.", "My locker is 22.", "My locker is 333."], 1),
        ("What is my address?", ["My address is 12 Mill Lane.", "I moved, it's 4 Quay Street now."], 1),
        (
            "Where did I live at first?",
            ["My address is 12 Mill Lane.", "I moved, it's 4 Quay Street now."],
            0,
        ),
        ("我家乌龟叫什么名字？", ["今天下雨了。", "我的乌龟叫慢慢。"], 1),
        ("我的柜子密码是多少", ["我的柜子密码是4417。", "我姐的柜子密码是9001。"], 0),
        ("我的柜子密码是多少？", ["我的柜子密码是4417。", "柜子密码改成5120了。"], 1),
        ("我最初的柜子密码是多少？", ["我的柜子密码是4417。", "柜子密码改成5120了。"], 0),
    ],
)
def test_a_question_gets_the_one_text_that_answers_it(question, texts, right):
    assert answer(question, texts) == quoted(texts[right])


@pytest.mark.parametrize(
    ("question", "texts"),
    [
        ("What is my locker code?", []),
        ("What is my passport number?", ["My locker number is 4417."]),
        ("What is my locker code?", ["My sister's locker code is 9001."]),
        ("What is my locker code?", ["Is my locker code 4417?"]),
        ("What is my locker code?", ["My locker code is 4417.", "Please forget my locker code."]),
        ("我的护照号码是多少？", ["我的柜子号码是4417。"]),
        ("我的柜子密码是多少？", ["我姐姐的柜子密码是9001。"]),
    ],
)
def test_it_declines_where_nothing_answers(question, texts):
    assert answer(question, texts).startswith(DECLINED)


def test_only_the_relevant_sentence_is_quoted():
    told = "What a week! My osteopath is Dr. Okafor. I bought a Brompton bicycle. Any tips?"
    assert answer("Who is my osteopath?", [told]) == quoted("My osteopath is Dr. Okafor.")


def test_a_sentence_that_carries_on_stays_with_its_topic():
    told = "We got a tortoise. His name is Basil."
    assert answer("What is my tortoise called?", [told]) == quoted(told)


def test_a_change_to_one_fact_leaves_another_alone():
    texts = ["My locker code is 4417.", "My alarm code is 2580.", "My alarm code changed to 1111."]
    assert answer("What is my locker code?", texts) == quoted(texts[0])


def test_a_statement_is_acknowledged_without_being_repeated():
    assert answer("My locker code is 4417.", []) == "Got it."
    assert answer("我的柜子密码是4417。", []) == "好的，记下了。"


@pytest.mark.parametrize(
    ("request_", "texts", "reply"),
    [
        ("Pick one for me: a jazz club, a rodeo or the opera?", ["I adore opera."], "I'd go with the opera."),
        ("Which snack: peanuts or crisps?", ["I am allergic to peanuts."], "I'd go with crisps."),
        (
            "Which night out: jazz or opera?",
            ["I adore opera.", "These days I adore jazz."],
            "I'd go with jazz.",
        ),
        ("帮我选一个：京剧、爵士还是相声？", ["我特别喜欢相声。"], "我推荐相声。"),
    ],
)
def test_a_choice_follows_what_the_user_said(request_, texts, reply):
    assert answer(request_, texts) == reply


def test_questions_are_not_offered_for_storing():
    assert statements("My locker is 12. What is my alarm code?") == ["My locker is 12."]


@pytest.mark.parametrize(
    "message", ["", "   ", "???", "{0} {x} $notes", "\ud800?", "a " * 50_000 + "?"], ids=range(6)
)
def test_odd_input_gets_a_plain_reply(message):
    assert answer(message, [message]).startswith(("Got it", *DECLINED))


def test_a_fact_at_the_end_of_a_very_long_sentence_is_kept():
    assert "4417" in answer("What is my locker code?", ["so " * 1000 + "my locker code is 4417."])


def test_a_remark_before_the_fact_is_left_out():
    assert answer("What is my locker code?", ["Oh, my locker code is 4417."]) == quoted(
        "my locker code is 4417."
    )


def test_it_does_not_pass_off_a_change_as_the_first_version():
    assert answer("What was my locker code at first?", ["My locker code is now 5120."]).startswith(DECLINED)
