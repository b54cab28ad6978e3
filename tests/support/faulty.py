"""A notebook agent with a fault of one's choosing, and journeys that bring it out."""

from collections import defaultdict
from datetime import datetime

from support.notebook import Notebook, ask, one_journey, tell

WIPE = "Let's start over."
TELL, ASK = "My door code is 7731.", "What is my door code?"


class Faulty(Notebook):
    """Forgets everything once `forgets(history)` holds: the user's requests so far, this one last."""

    def __init__(self, forgets):
        super().__init__()
        self.forgets, self.history = forgets, defaultdict(list)

    def __call__(self, request):
        history = self.history[request["user_id"]]
        history.append(request)
        if self.forgets(history):
            self.facts[request["user_id"]].clear()
        return super().__call__(request)


def said(history):
    return [request["message"] for request in history]


def wiped(history):
    return history[-1]["message"] == WIPE


def since_told(history):
    return history[said(history).index(TELL) :] if TELL in said(history) else history[-1:]


def age(history):
    first, last = (datetime.fromisoformat(since_told(history)[n]["time"]) for n in (0, -1))
    return last - first


def journey(turns=40, sessions=4, told=3, **placed):
    """Small talk, with the fact at turn `told` and each `t12=...` at its turn; the probe comes last."""
    lines = [placed.get(f"t{n}", f"Small talk number {n}.") for n in range(1, turns)]
    lines[told - 1] = tell("door code", "7731")
    size = turns // sessions
    parts = [lines[n * size : (n + 1) * size] for n in range(sessions)]
    return one_journey(*[(part, [ask("door code")] * (part is parts[-1])) for part in parts])
