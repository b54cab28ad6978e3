"""What every protocol must get right, against a server with the scripted model of tests/systems/servers."""

import json

from support.notebook import ask, tell

BOOKING = {"ask": "Book locker 12.", "calls": {"name": "book_locker", "arguments": {"number": 12}}}


def journeys(*, tools):
    def journey(name, city):
        told = [tell("city", city), "What did I just say?", *[BOOKING] * tools, "Crash now."]
        return {"persona": name, "sessions": [{"turns": told, "probes": [ask("city")]}]}

    return {"journeys": [journey("lin", "Lisbon"), journey("omar", "Graz")]}


def assert_conforms(project, *, tools, said=lambda reply: reply):
    """It carries the conversation and the user, keeps users apart, reads only the answer, and scores no crash."""
    result = project.run("bot", journeys(tools=tools))
    rows = project.sql(
        f"SELECT reply, error, tool_calls FROM turns WHERE run = '{result.run}' ORDER BY persona, turn"
    )
    expected = [
        reply
        for city in ("Lisbon", "Graz")
        for reply in (
            "Noted.",
            f"My city is {city}.",
            *["Booked locker 12."] * tools,
            None,
            f"Your city is {city}.",
        )
    ]
    assert [None if error else said(reply) for reply, error, _ in rows] == expected, (
        rows,
        result.to_json()["note"],
    )
    assert [point.mean for point in result.curves["recall"]] == [1]
    if tools:
        assert json.loads(rows[2][2]) == [{"name": "book_locker", "arguments": {"number": 12}}]
        assert [point.mean for point in result.curves["tools"]] == [1]
