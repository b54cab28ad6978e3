"""The rule judge's three questions: is this answer right, which option was chosen, is this value stated."""

import re
from collections.abc import Sequence

from fadeline.judges.rules.choice import judge_choice
from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.reading.mentions import find_mentions
from fadeline.judges.rules.reading.question import read_question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Stance, Time
from fadeline.judges.rules.text.folding import fold
from fadeline.judges.rules.weighing import Weighing
from fadeline.judges.verdict import Case, Span, Verdict


class RuleJudge:
    """`declines` are a team's own phrases for declining; case, spacing and punctuation in them are ignored."""

    def __init__(self, declines: Sequence[str] = ()) -> None:
        phrases = [source for phrase in declines if (source := _phrase(phrase))]
        self._declines = re.compile(rf"(?<![a-z0-9])(?:{'|'.join(phrases)})(?![a-z0-9])") if phrases else None

    def judge(self, case: Case, heard: Heard | None = None) -> Verdict:
        """Never `unscored`. With `heard`, it also knows a recital, and what this user did and did not say."""
        reply = Reply(case.response, self._declines, withdrawn=bool(case.superseded) and not case.gold)
        return Weighing(case, reply, heard).verdict()

    def choose(self, request: str, response: str, right: Sequence[str], wrong: Sequence[str]) -> Verdict:
        """`correct` where the reply recommends one of the `right` options, and none of the `wrong` ones."""
        return judge_choice(request, Reply(response, self._declines), right, wrong)

    def asserts(self, response: str, value: str) -> Span | None:
        """Where the reply states the whole value, neither denying it nor setting it in the past."""
        reply = Reply(response, self._declines, whole=True)
        for mention in find_mentions(reply, {"gold": [value]}, read_question(""), personal=True):
            if (
                mention.whole
                and mention.time is not Time.FORMER
                and mention.stance not in (Stance.DENIED, Stance.UNKNOWN)
            ):
                return reply.span(*mention.place)
        return None


def _phrase(phrase: str) -> str:
    return r"[\W_]{0,4}".join(re.findall(r"[a-z0-9]+|[^\W_]", fold(phrase)[0]))
