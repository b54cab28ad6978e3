import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from fadeline.scenarios.turn import Turn
from fadeline.warehouse.storage.database import scratch
from fadeline.warehouse.storage.journal import Journal, encode
from fadeline.warehouse.storage.loading import load_journal
from fadeline.warehouse.storage.rows import fetch
from fadeline.warehouse.store import Warehouse

messages = st.lists(st.text(st.characters(codec="utf-8"), max_size=20), min_size=1, max_size=6)


def turn(number, message="Hi", delivery="delivered"):
    return Turn("lin", 1, number, 1, "s", datetime(2026, 1, 5, tzinfo=UTC), message, False, delivery)


def loaded(content, *stops):
    """The turns of a journal that was loaded while it grew to each stop, and twice after its writer died."""
    with tempfile.TemporaryDirectory() as folder, closing(scratch()) as db:
        path = Path(folder, "run.leg.journal")
        path.write_bytes(content)
        for stop in (*sorted(stops), None, None):
            load_journal(db, path, upto=stop)
        return fetch(db, Turn, "FROM turns ORDER BY turn")


@settings(max_examples=25)
@given(messages, st.data())
def test_however_a_journal_is_cut_and_loaded_each_whole_turn_is_stored_once(texts, data):
    turns = [turn(number, text) for number, text in enumerate(texts, 1)]
    lines = [encode(("turns", each)) for each in turns]
    cut = data.draw(st.integers(0, sum(map(len, lines))))
    whole = sum(sum(map(len, lines[: count + 1])) <= cut for count in range(len(lines)))
    assert (
        loaded(b"".join(lines)[:cut], *data.draw(st.lists(st.integers(0, cut), max_size=3))) == turns[:whole]
    )


@settings(max_examples=25)
@given(
    st.lists(st.sampled_from(["answered", "refused, then answered"]), max_size=3), st.sampled_from([0, 1, 2])
)
def test_only_a_call_that_was_in_flight_is_stored_as_unknown(calls, last_steps):
    entries = []
    for number, call in enumerate(calls, 1):
        sending = ("sending", turn(number, delivery="unknown"))
        refusal = [sending, ("unsent", {"persona": "lin", "turn": number})] if "refused" in call else []
        entries += [*refusal, sending, ("turns", turn(number))]
    last = len(calls) + 1
    entries += [("sending", turn(last, delivery="unknown")), ("unsent", {"persona": "lin", "turn": last})][
        :last_steps
    ]
    content = encode(*entries)
    expected = ["delivered"] * len(calls) + ["unknown"] * (last_steps == 1)
    assert [each.delivery for each in loaded(content, len(content))] == expected


def test_a_stretch_of_zeros_left_by_a_power_cut_costs_only_its_own_line():
    lines = [encode(("turns", turn(number))) for number in (1, 2, 3)]
    assert loaded(lines[0] + lines[1][:20] + b"\0" * 500 + b"\n" + lines[2]) == [turn(1), turn(3)]


def test_a_journal_that_was_loaded_but_not_yet_removed_is_not_loaded_again(tmp_path):
    journal = Journal(tmp_path, "run")
    journal.write(("turns", turn(1)), ("sending", turn(2, delivery="unknown")))
    journal.close()
    content = journal.path.read_bytes()
    for _ in range(2):
        journal.path.write_bytes(content)
        with Warehouse(tmp_path).read() as db:
            assert db.execute("SELECT count(*) FROM turns").fetchall() == [(2,)]
        assert not journal.path.exists()
