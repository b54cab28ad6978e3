"""The search alone, with the real judge but no warehouse, so that many faults and seeds stay quick."""

import asyncio
import random
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from fadeline.app.catalogue import say
from fadeline.engine.explain import findings
from fadeline.engine.explain.drafts import DraftStep
from fadeline.engine.explain.evidence import Evidence
from fadeline.engine.explain.failure import Failure
from fadeline.engine.explain.search import Search
from fadeline.judges.rules import RuleJudge
from fadeline.judges.ruling import Case
from fadeline.scenarios.files.load import SuiteChoice, load_suite
from support.faulty import ASK, TELL, WIPE, Faulty, journey, said, since_told, wiped
from support.notebook import tell


@pytest.fixture
def draft_of(project):
    def load(suite):
        steps = load_suite(SuiteChoice(str(project.write("s.yaml", suite))), project.folder).journeys[0].steps
        return tuple(DraftStep(n, step, step.message in (TELL, ASK)) for n, step in enumerate(steps, 1))

    return load


@cache
def judged(reply):
    return RuleJudge().judge(Case(ASK, reply, ("7731",))).outcome


def search(draft, forgets):
    calls = []

    async def trial(journeys):
        agent = Faulty(forgets)
        for step in journeys[0].steps:
            calls.append(step)
            reply = agent({"user_id": "", "session_id": (step.session, step.aside), "message": step.message})
        return judged(reply)

    result = SimpleNamespace(persona="lin", outcome="abstained", kind="answerable")
    told = next(line.turn for line in draft if line.fixed)
    failure = Failure(SimpleNamespace(language="en"), None, result, draft, told, None)
    evidence = Evidence(failure, trial, lambda message: None)
    finding, _ = asyncio.run(Search(failure, evidence, lambda journeys: journeys).run())
    return SimpleNamespace(
        cause=findings.cause_of(finding, failure),
        words=" ".join(map(say, findings.notes_on(finding, failure, noisy=evidence.noisy))),
        messages=[line.step.message for line in finding.messages],
        any_turns=finding.any_turns,
        turns=len(finding.draft),
        calls=len(calls),
    )


def with_wipe(draft, turn):
    return tuple(replace(x, step=replace(x.step, message=WIPE)) if x.turn == turn else x for x in draft)


@pytest.mark.parametrize(("sessions", "told"), [(1, 1), (20, 2), (20, 120)])
def test_a_wiping_phrase_costs_at_most_six_journeys_wherever_it_stands(draft_of, sessions, told):
    draft = draft_of(journey(200, sessions, told))
    for turn in (*range(told + 1, 200, 9), 199):
        found = search(with_wipe(draft, turn), wiped)
        assert (found.messages, found.turns) == ([WIPE], 3)
        assert found.calls <= 6 * 200


@pytest.mark.parametrize("size", [1, 2, 7, 40, 101])
def test_a_window_is_measured_exactly(draft_of, size):
    found = search(draft_of(journey(200, 20)), lambda history: len(since_told(history)) > size + 1)
    assert (found.cause, found.any_turns) == ("capacity", size)


def test_two_messages_that_only_fail_together_are_both_found(draft_of):
    draft = draft_of(journey(t5="Reset mode.", t36=WIPE))
    found = search(draft, lambda history: wiped(history) and "Reset mode." in said(history))
    assert (found.cause, found.messages) == ("messages", ["Reset mode.", WIPE])


def test_a_phrase_that_needs_some_turns_after_it_is_a_mixed_cause(draft_of):
    found = search(draft_of(journey(t17=WIPE)), lambda history: said(history)[-5:-4] == [WIPE])
    assert (found.cause, found.messages, found.any_turns) == ("mixed", [WIPE], 3)


@pytest.mark.parametrize(
    ("forgets", "words"),
    [
        (lambda h: sum(map(len, said(since_told(h)))) > 400, "The limit is on how much is said"),
        (lambda h: sum(text.startswith("My ") for text in said(since_told(h))) > 4, "any 4 other facts"),
        (lambda h: len({r["session_id"] for r in since_told(h)}) > 4, "spread over 3 conversations"),
        (lambda h: TELL in said(h)[2:], "any 2 turns before the fact is told"),
        (lambda h: TELL in said(h)[1:-6], "1 turn before the fact is told and 5 after"),
        (lambda h: True, "The fact was never retained, or"),
        (lambda h: len({r["session_id"] for r in h}) > 1, "never retained beyond its conversation"),
    ],
)
def test_each_kind_of_limit_is_told_apart(draft_of, forgets, words):
    facts = {f"t{n}": tell(f"code {n}", f"55{n}") for n in (6, 11, 19, 26, 33)}
    assert words in search(draft_of(journey(40, 8, **facts)), forgets).words


@pytest.mark.parametrize(("wipes", "slips"), [(0.7, 0), (1, 0.15)])
def test_a_phrase_is_found_through_noise_nine_times_in_ten(draft_of, wipes, slips):
    draft, dice = draft_of(journey(t27=WIPE)), random.Random(1)

    def forgets(history):
        return dice.random() < (wipes if wiped(history) else slips * (history[-1]["message"] == ASK))

    assert sum(search(draft, forgets).messages == [WIPE] for _ in range(20)) >= 18


def test_failing_at_random_is_not_blamed_on_any_message(draft_of):
    draft, dice = draft_of(journey()), random.Random(1)
    found = [search(draft, lambda h: h[-1]["message"] == ASK and dice.random() < 0.7) for _ in range(20)]
    assert {each.cause for each in found} == {"chance"}
