"""Facts from the agent's own replies, and probes about several facts, in whole runs."""

import itertools

from support.notebook import one_journey, tell

BOOK = {"say": "Book me a locker.", "capture": {"locker": "L-[0-9]+"}}
WHICH = {"ask": "Which locker did you give me?", "about": "locker"}
NUMBERS = itertools.count(100)


def connect(project, serve, reply):
    server = serve(lambda received: reply(received.body))
    project.configure(agents={"bot": {"type": "http", "url": server.url}})


def lockers(remembers):
    given = {}

    def reply(request):
        if request["message"] == BOOK["say"]:
            given.setdefault(request["user_id"], []).append(next(NUMBERS))
            return {"reply": f"<think>Not L-1.</think>You have L-{given[request['user_id']][-1]}."}
        return {"reply": f"It is L-{given[request['user_id']][remembers]}."}

    return reply


def test_runs_that_captured_other_values_are_compared_probe_by_probe(project, serve):
    suite = {"template": {"sessions": [{"turns": [BOOK, BOOK], "probes": [WHICH]}]}}
    connect(project, serve, lockers(remembers=-1))
    good = project.run("bot", suite)
    connect(project, serve, lockers(remembers=0))
    bad = project.run("bot", suite)
    assert (good.coverage, good.curves["recall"][0].mean, good.curves["update"][0].mean) == (1, 1, 1)
    assert project.sql(f"SELECT DISTINCT ability, outcome, unheard FROM probes WHERE run = '{bad.run}'") == [
        ("assistant_said", "stale", False)
    ]
    comparison = project.compare(good, bad)
    assert (comparison.verdict, comparison.cells[0].matched) == ("regression", 20)
    project.cli("rescore", good.run)
    assert project.json("show", good.run)["curves"]["recall"][0]["mean"] == 1


def test_where_the_reply_has_no_match_its_probes_are_not_measured(project, serve):
    connect(project, serve, lambda request: {"reply": "Graz"})
    both = {"ask": "My city and locker?", "about": ["city", "locker"]}
    suite = one_journey(([tell("city", "Graz"), BOOK], [WHICH, both, {"ask": "My city?", "about": "city"}]))
    summary = project.json("show", project.run("bot", suite).run)
    assert (summary["coverage"], summary["probes"], summary["curves"]["recall"][0]["mean"]) == (1, 1, 1)
    assert [(left["probes"], left["metrics"]) for left in summary["not_measured"]] == [(2, ["recall"])]


def test_a_failed_call_that_was_to_be_captured_lowers_coverage(project, serve):
    connect(
        project,
        serve,
        lambda request: {"error": "busy"} if "Book" in request["message"] else {"reply": "Graz"},
    )
    project.write(
        "s.yaml", one_journey(([tell("city", "Graz"), BOOK], [WHICH, {"ask": "City?", "about": "city"}]))
    )
    assert project.json("run", "bot", "--suite", "s.yaml", code=3)["coverage"] == 0.5


def test_a_list_in_about_needs_every_value(project, serve):
    outcomes = {
        "Maya Ashford; Gold": "correct",
        "Your coach is **Maya Ashford**, and you're on Gold (up from Silver).": "correct",
        "- Tier: gold\n- Coach: Maya Ashford": "correct",
        "Maya Ashford": "abstained",
        "You're on Gold, but I don't know your coach.": "abstained",
        "Maya Ashford coaches you, on the Silver tier.": "stale",
        "Your coach is Tom Hill, and you're on Gold.": "wrong",
    }
    replies = iter(outcomes)
    connect(
        project, serve, lambda request: {"reply": next(replies) if "?" in request["message"] else "Noted."}
    )
    turns = [tell("coach", "Maya Ashford"), tell("tier", "Silver"), tell("tier", "Gold")]
    probe = {"ask": "Who coaches me, and on which tier?", "about": ["coach", "tier"]}
    project.run("bot", one_journey((turns, [probe] * len(outcomes))))
    assert project.sql("SELECT outcome, sure, expected[1], fact, changed FROM probes ORDER BY turn") == [
        (outcome, True, "Maya Ashford; Gold", "coach + tier", False) for outcome in outcomes.values()
    ]
    assert project.sql("SELECT reason FROM probes ORDER BY turn")[3] == (
        "It gives part of the answer, without “Gold”.",
    )
