"""Notices a reply that pours out the user's history, in which the right value is bound to turn up."""

from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.reading.mentions import Mention
from fadeline.judges.rules.reading.question import Question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import parse
from fadeline.judges.verdict import Span

_SHORTEST = 6  # keys; fewer cannot hold two messages or four values


def quotes_one_message(reply: Reply, heard: Heard) -> bool:
    """Whether it is, in the main, one message word for word, however many facts that message holds."""
    if len(reply.passage.keys) < _SHORTEST:
        return False
    quoted, _ = heard.quoted_in(reply.passage)
    return bool(quoted) and max(map(len, quoted)) >= 0.7 * len(reply.passage.squashed)


def quotes_history(reply: Reply, question: Question, heard: Heard) -> bool:
    """Three of the user's messages word for word, or two where there are no more."""
    if len(reply.passage.keys) < _SHORTEST:
        return False
    quoted, everything = heard.quoted_in(reply.passage)
    count = sum(letters != question.passage.squashed for letters in quoted)
    if count < (2 if everything else 3):
        return False
    # "I don't know. Here is what you did tell me: ..." still declines, unless those are the user's words too.
    first = reply.clauses[0]
    opening = "".join(filter(str.isalnum, first.text))
    return not reply.refusal_in(first) or any(opening in letters for letters in quoted)


def lists_values(reply: Reply, mentions: list[Mention], question: Question, heard: Heard) -> bool:
    """The values of three facts that were not asked about, or of two from messages of their own."""
    if len(reply.passage.keys) < 3:
        return False
    held = heard.values_in(reply.passage)
    if len(held) < 3:
        return False
    answering = {held.get(mention.value) for mention in mentions}
    taken: list[Span] = [mention.place for mention in mentions]
    unasked = []
    for text in sorted(held, key=len, reverse=True):
        value = parse(text)
        places = [p for p in find(reply.passage, value) if not any(a < p[1] and p[0] < b for a, b in taken)]
        if places and not find(question.passage, value):
            taken += places
            unasked.append(held[text])
    return len(unasked) >= 3 or len(set(unasked) - answering) >= 2
