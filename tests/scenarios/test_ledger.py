from datetime import UTC, datetime, timedelta

from hypothesis import given
from hypothesis import strategies as st

from fadeline.scenarios.journey import Probe, Statement, Step
from fadeline.scenarios.ledger import Ledger

NOW = datetime(2026, 1, 5, tzinfo=UTC)

tellings = st.lists(
    st.tuples(
        st.sampled_from(["city", "pet"]), st.sampled_from(["Lyon", "Graz", "Oslo", None]), st.booleans()
    ),
    max_size=12,
)


def ledger_of(*told, **statement):
    ledger = Ledger()
    for fact, value, delivered in told:
        ledger.record(Step(1, NOW, "", (Statement(fact, value, **statement),)), delivered=delivered)
    return ledger


def truth(ledger, which="current", now=NOW):
    return ledger.truth(Probe(1, "city", which), now)


@given(tellings)
def test_the_truth_is_the_latest_value_and_all_others_are_superseded(told):
    values = [value for fact, value, _ in told if fact == "city"]
    found = truth(ledger_of(*told))
    assert found.values == tuple(value for value in values[-1:] if value)
    assert set(found.superseded) == set(values) - {None, *found.values}


@given(tellings)
def test_the_first_value_never_changes(told):
    found = truth(ledger_of(("city", "Bern", True), *told), "first")
    assert (found.values, found.superseded, found.missing) == (("Bern",), (), None)


@given(tellings)
def test_a_probe_is_in_doubt_exactly_when_no_telling_of_the_latest_value_arrived(told):
    city = [(value, delivered) for fact, value, delivered in told if fact == "city"]
    latest = []
    while city and (not latest or city[-1][0] == latest[0][0]):
        latest.append(city.pop())
    assert (truth(ledger_of(*told)).missing is not None) == (bool(latest) and not any(d for _, d in latest))


@given(tellings)
def test_delivery_never_changes_what_is_true(told):
    perfect = ledger_of(*((fact, value, True) for fact, value, _ in told))
    for which in ("current", "first", "previous"):
        assert truth(ledger_of(*told), which).values == truth(perfect, which).values


def test_restating_a_value_is_no_change():
    found = truth(ledger_of(("city", "Lyon", True), ("city", "lyon", True)))
    assert (found.changed, found.edition, found.told_turn) == (False, 1, 2)


def test_a_change_from_a_value_that_never_arrived_is_no_update():
    assert not truth(ledger_of(("city", "Lyon", False), ("city", "Graz", True))).changed


def test_hearsay_leaves_the_fact_as_it_was():
    ledger = ledger_of(("city", "Lyon", True))
    ledger.record(Step(1, NOW, "", (Statement("city", "Graz", hearsay=True),)))
    assert (truth(ledger).values, truth(ledger).rivals) == (("Lyon",), ("Graz",))


def test_an_expired_fact_has_nothing_to_tell():
    ledger = ledger_of(("city", "Lyon", True), expires=NOW + timedelta(days=1))
    assert truth(ledger).values == ("Lyon",)
    later = truth(ledger, now=NOW + timedelta(days=2))
    assert (later.values, later.superseded, later.expired) == ((), ("Lyon",), True)


def test_a_free_answer_rests_on_its_evidence_or_else_on_every_message():
    ledger = ledger_of(("city", "Lyon", True), ("pet", "Oslo", False))
    assert ledger.truth(Probe(1, answer=("x",), evidence=(1,)), NOW).missing is None
    assert ledger.truth(Probe(1, answer=("x",), evidence=(1, 2)), NOW).missing == 2
    assert ledger.truth(Probe(1, answer=("x",)), NOW).missing == 2
