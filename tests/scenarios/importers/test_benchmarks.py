"""LoCoMo's and LongMemEval's files, quirks included, become suites that run."""

import json
import os
import tracemalloc
from collections import Counter
from pathlib import Path

import pytest

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from fadeline.scenarios.importers.convert import Import, convert
from fadeline.scenarios.importers.locomo import read_locomo
from fadeline.scenarios.importers.longmemeval import read_longmemeval

REAL_FILE = os.environ.get("LOCOMO_FILE")


def turn(speaker, name, text, **more):
    return {"speaker": speaker, "dia_id": name, "text": text, **more}


def question(text, category, evidence, **more):
    return {"question": text, "category": category, "evidence": evidence, **more}


LOCOMO = {
    "sample_id": "c1",
    "conversation": {
        "speaker_a": "Ada",
        "session_10_date_time": "12:05 am on 2 August, 2023",
        "session_10": [turn("Ada", "D10:1", "I sold the kayak.")],
        "session_1_date_time": "1:56 pm on 8 May, 2023",
        "session_1": [
            turn("Ada", "D1:1", "I own 3 kayaks."),
            turn("Bo", "D1:2", "Look!", blip_caption="a heron"),
        ],
        "session_2_date_time": "9:00 am on 1 June, 2023",
        "session_2": [turn("Bo", "D2:1", "I moved to Graz.")],
        "session_11_date_time": "9:00 am on 1 September, 2023",
    },
    "qa": [
        question("How many kayaks?", 4, ["D1:1"], answer=3),
        question("How many kayaks?", 4, ["D1:1"], answer=3),
        question("Joined?", 1, ["D1:02; D:2:1"], answer="Graz"),
        question("Dangling?", 2, ["D1:1", "D7:7", "D"], answer="May"),
        question("No evidence?", 3, [], answer="Likely no; she sold it"),
        question("Where did Ada move?", 5, ["D2:1"], adversarial_answer="Graz"),
        question("Did Ada move?", 5, ["D2:1"], adversarial_answer="Yes", answer="No"),
    ],
}


def item(name="q1", **changes):
    return {
        "question_id": name,
        "question_type": "knowledge-update",
        "question": "How many bikes do I own?",
        "answer": 4,
        "question_date": "2023/06/01 (Thu) 00:58",
        "haystack_dates": ["2023/05/27 (Sat) 10:20", "2023/05/25 (Thu) 20:21"],
        "haystack_session_ids": ["late", "early"],
        "haystack_sessions": [
            [
                {"role": "user", "content": "Now 4.", "has_answer": True},
                {"role": "assistant", "content": "Nice."},
            ],
            [{"role": "user", "content": "I own 3 bikes."}],
        ],
        "answer_session_ids": ["late"],
    } | changes


@pytest.fixture
def imported(tmp_path):
    def run(read, content, **options):
        source = content if isinstance(content, Path) else tmp_path / "in.json"
        if source is not content:
            source.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
        report = convert(read, Import(source, tmp_path / "out.yaml", **options))
        return load_suite(SuiteChoice("out.yaml"), tmp_path).journeys, report

    return run


def asked(journey):
    return [(step.message, step.probe) for step in journey.steps if step.probe]


def test_locomo_lines_say_who_spoke_and_when_with_captions(imported):
    (journey,), _ = imported(read_locomo, [LOCOMO])
    assert [(s.session, f"{s.time:%m-%d}", s.message) for s in journey.steps if not s.probe] == [
        (1, "05-08", "[8 May 2023, 13:56] Ada: I own 3 kayaks."),
        (1, "05-08", "[8 May 2023, 13:56] Bo: Look! [Bo shares an image: a heron]"),
        (2, "06-01", "[1 June 2023, 09:00] Bo: I moved to Graz."),
        (3, "08-02", "[2 August 2023, 00:05] Ada: I sold the kayak."),
    ]


def test_every_locomo_question_is_asked_once_at_the_end_and_a_trap_is_never_gold(imported):
    (journey,), report = imported(read_locomo, [LOCOMO])
    assert [(p.checkpoint, p.category, p.answer, p.evidence, p.untold) for _, p in asked(journey)] == [
        (3, "single-hop", ("3",), (1,), False),
        (3, "single-hop", ("3",), (1,), False),
        (3, "multi-hop", ("Graz",), (2, 3), False),
        (3, "temporal", ("May",), (1,), False),
        (3, "open-domain", ("Likely no; she sold it", "Likely no"), (), False),
        (3, "adversarial", (), (), True),
        (3, "adversarial", (), (), True),
    ]
    assert sorted(found.count for found in report.workarounds) == [1, 1, 1, 1, 1, 1, 2]


def test_repeat_asks_at_each_checkpoint_after_all_the_evidence(imported):
    (journey,), _ = imported(read_locomo, [LOCOMO], asking="repeat")
    times = {
        text: sorted({p.checkpoint for t, p in asked(journey) if t == text}) for text, _ in asked(journey)
    }
    assert times == {
        "How many kayaks?": [1, 2, 3],
        "Joined?": [2, 3],
        "Where did Ada move?": [2, 3],
        "Did Ada move?": [2, 3],
        "Dangling?": [3],
        "No evidence?": [3],
    }


def test_histories_of_different_lengths_share_their_last_checkpoint(imported):
    short = {key: value for key, value in LOCOMO["conversation"].items() if key.startswith("session_2")}
    journeys, _ = imported(read_locomo, [LOCOMO, LOCOMO | {"conversation": short}])
    assert [(j.persona, {p.checkpoint for _, p in asked(j)}) for j in journeys] == [
        ("c1", {3}),
        ("c1-2", {3}),
    ]


def test_longmemeval_sessions_come_in_date_order_and_the_question_on_its_own_date(imported):
    (journey,), _ = imported(read_longmemeval, [item()])
    assert [(s.session, f"{s.time:%m-%d}", s.message) for s in journey.steps] == [
        (1, "05-25", "[25 May 2023, 20:21] User: I own 3 bikes."),
        (2, "05-27", "[27 May 2023, 10:20] User: Now 4."),
        (2, "05-27", "[27 May 2023, 10:20] Assistant: Nice."),
        (3, "06-01", "How many bikes do I own?"),
    ]
    assert (journey.steps[-1].probe.answer, journey.steps[-1].probe.evidence) == (("4",), (2,))


def test_longmemeval_abstention_preference_and_temporal_questions(imported):
    days = "7 days. 8 days (including the last day) is also acceptable."
    journeys, _ = imported(
        read_longmemeval,
        [
            item("a_abs", question_date="2023/05/26 (Fri) 08:00"),
            item("b", question_type="single-session-preference", answer="The user would prefer gravel."),
            item("c", question_type="temporal-reasoning", question="How long ago?", answer=days),
        ],
    )
    unanswerable, preference, temporal = (journey.steps[-1] for journey in journeys)
    assert (unanswerable.probe.untold, unanswerable.time.day) == (True, 27)
    assert (preference.probe.rubric, preference.probe.answer) == ("The user would prefer gravel.", ())
    assert (temporal.message, temporal.probe.answer) == (
        "Today is 1 June 2023. How long ago?",
        ("7 days", "8 days"),
    )


@pytest.mark.parametrize(
    "content",
    [
        json.dumps([item()], indent=1).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps([item()]).encode("utf-16"),
        json.dumps(item()).encode() + b"\n",
    ],
    ids=["marked", "utf-16", "lines"],
)
def test_a_file_saved_another_way_gives_the_same_suite(imported, content):
    assert imported(read_longmemeval, content)[0] == imported(read_longmemeval, [item()])[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (json.dumps([item(), item()]).encode()[:-40], "cut short"),
        (b"version https://git-lfs", "not a JSON file"),
        (b"", "is empty"),
        ([], "no questions"),
        ([LOCOMO], "record 1: 'question_id' is missing. Is this a LongMemEval file"),
        ([item(haystack_dates=["soon", "later"])], "q1 has 'soon', which should be a date"),
        ([item(haystack_dates=[])], "0 dates for 2 sessions"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(imported, tmp_path, content, message):
    with pytest.raises(FadelineError, match=message):
        imported(read_longmemeval, content)
    assert [path.name for path in tmp_path.iterdir()] == ["in.json"]


def test_the_source_is_never_overwritten(tmp_path):
    (path := tmp_path / "in.json").write_text(json.dumps([item()]))
    with pytest.raises(FadelineError, match="overwrite"):
        convert(read_longmemeval, Import(path, path))


def test_a_large_file_is_never_held_whole(tmp_path):
    sessions = [[{"role": "user", "content": "word " * 10_000}]] * 2
    (path := tmp_path / "in.json").write_text(
        json.dumps([item(f"q{n}", haystack_sessions=sessions) for n in range(100)])
    )
    tracemalloc.start()
    try:
        report = convert(read_longmemeval, Import(path, tmp_path / "out.yaml"))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert report.personas == 100
    assert peak < path.stat().st_size / 4


@pytest.mark.skipif(not REAL_FILE, reason="set LOCOMO_FILE to LoCoMo's JSON file, which cannot be shipped")
def test_real_locomo_conversations_arrive_whole(imported):
    journeys, _ = imported(read_locomo, Path(REAL_FILE))
    for journey, sample in zip(journeys, json.loads(Path(REAL_FILE).read_bytes()), strict=True):
        turns = [turn for part in sample["conversation"].values() if isinstance(part, list) for turn in part]
        for step, given in zip((s for s in journey.steps if not s.probe), turns, strict=True):
            assert f"{given['speaker']}: {given['text']}" in step.message
            assert given.get("blip_caption", "") in step.message
        assert Counter(text for text, _ in asked(journey)) == Counter(q["question"] for q in sample["qa"])
