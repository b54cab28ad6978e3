"""Reading production logs, hiding personal details, and the suite that is made of them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from fadeline.scenarios.importers.report import ImportReport
from fadeline.scenarios.logs.conversations import LogFile, open_log
from fadeline.scenarios.logs.formats import Formats
from fadeline.scenarios.logs.personal import Redactor
from fadeline.scenarios.logs.suite import LogImport, import_logs
from support.logs import FORMATS, conversations, lines, save


def read(tmp_path, content, **options):
    report = ImportReport()
    with open_log(LogFile(save(tmp_path / "log", content), **options), report) as log:
        users = [log.user(key, name) for key, name in log.names().items()]
    said = {u.name: [[(e.message, e.reply) for e in each] for each in u.conversations] for u in users}
    return said, {found.what: found.examples for found in report.workarounds}


def imported(tmp_path, content, **options):
    import_logs(LogImport(LogFile(save(tmp_path / "log", content)), tmp_path / "real.yaml", **options))
    return load_suite(SuiteChoice("real.yaml"), tmp_path)


@pytest.mark.parametrize("write", FORMATS)
def test_every_format_gives_the_same_conversations_and_the_same_suite(tmp_path, write):
    plain = conversations(language="zh", extra=lambda user, day: [f"邮箱是a{user}{day}@example.com"])
    said, problems = read(tmp_path, write(plain))
    assert (said, problems) == (read(tmp_path, lines(plain))[0], {})
    assert [len(each) for each in said["u0"]] == [7, 6, 7]
    assert imported(tmp_path, write(plain)) == imported(tmp_path, lines(plain))


def test_a_bad_row_is_reported_with_its_line_and_the_rest_is_kept(tmp_path):
    good = conversations(1, 2)
    bad = [
        '{"user": "u0", "mess',
        "7",
        lines([good[0] | {"created": "soon"}]).strip(),
        lines([good[0] | {"user": None}]).strip(),
    ]
    said, problems = read(
        tmp_path,
        "\n".join([bad[0], lines(good).strip(), *bad[1:]]).encode() + b'\n{"a": "\xff"}',
        encoding="utf-8",
    )
    assert len(said["u0"]) == 2 and sorted(problems.values()) == [[f"line {n}"] for n in (1, 4, 5, 6, 7)]
    table = 'user,time,role,content\na,2026-03-01,user,"Never closed\n'
    table += "a,2026-03-01,user,Hi\na,2026-03-01,user,One, two\n"
    said, problems = read(tmp_path, table)
    assert (said, sorted(problems.values())) == ({"a": [[("Hi", None)]]}, [["line 2"], ["line 4"]])


def test_options_name_unusual_fields_and_nothing_is_guessed_in_silence(tmp_path):
    odd = [{"who": {"id": c["user"]}, "at": c["created"], "messages": c["messages"]} for c in conversations()]
    assert read(tmp_path, lines(odd), fields={"user": "who.id", "time": "at"}) == read(
        tmp_path, lines(conversations())
    )
    said, problems = read(tmp_path, lines(odd))
    assert len(said) == 9 and "--user-field" in str(problems) and "--time-field" in str(problems)
    for content, options, error in (
        (lines(odd), {"fields": {"user": "whom"}}, "has the field 'whom'"),
        ("user,time,role,content\na,01/02/2026,user,Hi", {}, "--dates day-first"),
        ("Just some notes.", {}, "neither JSON nor a table"),
        ('{"question": null}', {}, "no conversation that can be read.*line 1"),
    ):
        with pytest.raises(FadelineError, match=error):
            read(tmp_path, content, **options)


KEYS = st.sampled_from(
    [
        "user",
        "messages",
        "role",
        "content",
        "input",
        "output",
        "data",
        "attributes",
        "events",
        "resourceSpans",
        "time",
        "name",
        "key",
        "value",
        "message",
    ]
)


@given(
    st.recursive(
        st.none() | st.integers() | st.sampled_from(["user", "hi", "[{}]", "gen_ai.choice"]),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
    )
)
def test_any_json_is_a_piece_or_is_reported(record):
    for piece in Formats({}, None).pieces(record):
        assert isinstance(piece, ValueError) or all(isinstance(text, str) for _, text in piece.messages)


@pytest.mark.parametrize(
    ("text", "hidden"),
    [
        ("Mail Ann.Lee+x@example.co.uk or ann.lee+x@example.co.uk.", "Mail [email 1] or [email 1]."),
        ("我的邮箱是wang@qq.com，手机13812345678。", "我的邮箱是[email 1]，手机[phone 1]。"),
        (
            "+86 138 1234 5678, or 138-1234-5678, or １３９１２３４５６７８",
            "[phone 1], or [phone 1], or [phone 2]",
        ),
        ("Call (415) 555-0132 or +44 20 7946 0958 2 times", "Call [phone 1] or [phone 2] 2 times"),
        ("座机010-62345678", "座机[phone 1]"),
        (
            "Card 4111 1111 1111 1111, 4111111111111111, 卡号6222021234567890123",
            "Card [card 1], [card 1], 卡号[card 2]",
        ),
        ("身份证11010519491231002X, SSN 078-05-1120", "身份证[id 1], SSN [id 2]"),
        ("IBAN GB82 WEST 1234 5698 7654 32", "IBAN [account 1]"),
        (
            "Project  falcon is late; so is 张曼婷. Falconry is not.",
            "[term 1] is late; so is [term 2]. Falconry is not.",
        ),
        ("Order 48213 on 2026-03-01 at 14:30 cost 1,299.50, for 2026 or 20260301.", None),
    ],
)
def test_personal_details_are_replaced_consistently(text, hidden):
    redactor = Redactor(["project falcon", "falcon", "张曼婷"])
    assert redactor.number(redactor.hide(text), {}) == (hidden or text)


def test_a_users_id_is_replaced_where_it_is_a_personal_detail(tmp_path):
    plain = [each | {"user": f"{each['user']}@example.com"} for each in conversations(2, 2)]
    assert list(read(tmp_path, lines(plain))[0]) == ["user-0001", "user-0002"]
    assert list(read(tmp_path, lines(plain), keep_personal=True)[0]) == ["u0@example.com", "u1@example.com"]


@pytest.mark.parametrize(
    ("language", "line", "spoken_of"),
    [
        ("en", "My birthday was lovely, and I live in Lisbon.", {"birthday"}),
        ("zh", "我的生日快到了。", {"birthday"}),
    ],
)
def test_real_lines_keep_their_days_and_order_and_nothing_that_they_speak_of_is_planted(
    tmp_path, language, line, spoken_of
):
    silent = imported(tmp_path, lines(conversations(12, 6, language)))
    assert spoken_of <= {probe.about for journey in silent.journeys for probe in journey.probes}
    plain = conversations(12, 6, language, lambda user, day: [line] * (day == 5))
    suite = imported(tmp_path, lines(plain))
    assert (suite.language, suite.verbatim) == (language, False)
    for journey in suite.journeys:
        real = [(s.time.day, s.message) for s in journey.steps if not (s.statements or s.probe)]
        own = [c for c in plain if c["user"] == journey.persona]
        assert real == [(day, m["content"]) for day, c in enumerate(own, 1) for m in c["messages"][::2]]
        assert not spoken_of & {probe.about for probe in journey.probes}
        assert {probe.checkpoint for probe in journey.probes} == {1, 2, 4, 6}


def test_a_teams_own_kinds_are_planted(tmp_path):
    kinds = {
        name: {
            "values": ["L-{1000-9999}"],
            "tell": [f"My {name} is {{value}}."],
            "ask": [f"What is my {name}?"],
        }
        for name in ("locker", "badge", "ticket", "voucher")
    }
    save(tmp_path / "ours.yaml", json.dumps({"generate": {"kinds": kinds, "builtin_kinds": False}}))
    log = lines(conversations(2, 2, extra=lambda user, day: ["I lost my badge."]))
    suite = imported(tmp_path, log, kinds=tmp_path / "ours.yaml")
    assert {probe.about for journey in suite.journeys for probe in journey.probes} <= {
        "locker",
        "ticket",
        "voucher",
    }
