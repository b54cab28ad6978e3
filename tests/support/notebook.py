"""An agent that never forgets "My X is Y.", and suites that speak that way."""

import re
from collections import defaultdict

DECLINE = "I don't know."


class Notebook:
    def __init__(self):
        self.facts = defaultdict(dict)

    def __call__(self, request):
        facts = self.facts[request["user_id"]]
        if told := re.fullmatch(r"My (.+) is (.+)\.", request["message"]):
            facts[told[1]] = told[2]
        elif asked := re.fullmatch(r"What is my (.+)\?", request["message"]):
            return f"Your {asked[1]} is {facts[asked[1]]}." if asked[1] in facts else DECLINE
        return "Noted."

    def handler(self, received):
        return {"reply": self(received.body)}


def tell(fact, value):
    return {"say": f"My {fact} is {value}.", "facts": {fact: value}}


def ask(fact, **more):
    return {"ask": f"What is my {fact}?", "about": fact, **more}


def one_journey(*sessions):
    """A suite of one persona. Each session is a pair of turns and probes."""
    return {"journeys": [{"persona": "lin", "sessions": [{"turns": t, "probes": p} for t, p in sessions]}]}


FACTS = ["locker code", "member number", "door code", "badge number", "ticket number", "order number"]


def code(persona, fact):
    """A value that no other persona holds."""
    return str(7_000_000 + 1_000 * persona + 37 * fact)


def codes_suite(personas=3, sessions=2, facts=3):
    """Each persona tells its codes in the first session, and is asked for all of them after every session."""
    names = FACTS[:facts]
    return {
        "name": "codes",
        "journeys": [
            {
                "persona": f"p{persona}",
                "sessions": [
                    {
                        "turns": [f"Nice day number {session}, says p{persona}."]
                        + [
                            tell(name, code(persona, place))
                            for place, name in enumerate(names)
                            if not session
                        ],
                        "probes": [ask(name) for name in names],
                    }
                    for session in range(sessions)
                ],
            }
            for persona in range(personas)
        ],
    }


def forgetting(after):
    """It declines once a user has asked this many questions."""
    notebook, asked = Notebook(), {}

    def agent(request):
        asked[request["user_id"]] = asked.get(request["user_id"], 0) + request["message"].endswith("?")
        return DECLINE if asked[request["user_id"]] > after else notebook(request)

    return agent
