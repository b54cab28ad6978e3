"""Lists the names, numbers, ids and addresses in a reply that nobody mentioned."""

from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.reading.entities import entities
from fadeline.judges.rules.reading.mentions import Mention
from fadeline.judges.rules.reading.question import Question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.text.keys import is_unit
from fadeline.judges.verdict import Span

_MOST = 12


def invented(
    reply: Reply, mentions: list[Mention], question: Question, heard: Heard | None, answer: Span | None
) -> tuple[str, ...]:
    """`answer` is a name given as the answer, which counts even where it opens a sentence."""
    places = list(entities(reply))
    if answer and not any(a < answer[1] and answer[0] < b for a, b in places):
        places.append(answer)
    found: dict[str, None] = {}
    for start, end in sorted(places)[: 4 * _MOST]:
        if any(mention.place[0] < end and start < mention.place[1] for mention in mentions):
            continue
        if question.keys.issuperset(key for key in reply.keys(start, end) if not is_unit(key)):
            continue
        words = reply.passage.quote(start, end)
        if not (heard and heard.said(words)):
            found[words] = None
    return tuple(found)[:_MOST]
