"""Decides which of several things that a reply asserts is its answer."""

from fadeline.judges.rules.reading.mentions import Mention
from fadeline.judges.rules.reading.offers import Offer
from fadeline.judges.rules.reading.question import CHATTER, Question
from fadeline.judges.rules.reading.reply import Clause, Reply
from fadeline.judges.rules.reading.stance import Time
from fadeline.judges.rules.text.keys import is_content, is_number
from fadeline.judges.rules.wording import words
from fadeline.judges.verdict import Span

_OR = words("alternatives")
_JOINING = _OR | words("additions")
_CLOSE = 24  # characters


def about_now(reply: Reply, asserted: list[Mention], *, past_will_do: bool) -> list[Mention]:
    """The values that stand nearest to the present."""
    if not past_will_do:
        asserted = [mention for mention in asserted if mention.time is not Time.FORMER]
    if len(asserted) < 2:
        return asserted
    latest = max(mention.time for mention in asserted)
    leading = [mention for mention in asserted if mention.time is latest]
    if latest is Time.PRESENT and len({mention.role for mention in leading}) > 1:
        between = reply.keys(leading[0].place[1], leading[-1].place[0])
        if len(between) > 2 and _OR.isdisjoint(between):
            return leading[-1:]  # of two changes, the later one holds
    return leading


def about_earlier(reply: Reply, asserted: list[Mention]) -> list[Mention]:
    """The values that answer a question about the past."""
    if earlier := [mention for mention in asserted if mention.time < Time.PLAIN]:
        first = earlier[0]
        return [
            m for m in earlier if m is first or not _OR.isdisjoint(reply.keys(first.place[1], m.place[0]))
        ]
    plain = [mention for mention in asserted if mention.time is Time.PLAIN]
    return plain or ([] if reply.refusals else asserted)


def competes(reply: Reply, mention: Mention, right: Mention, question: Question) -> bool:
    """Whether a value stands as an answer too, and not in a remark beside the right one."""
    start, end = min(mention.place[1], right.place[1]), max(mention.place[0], right.place[0])
    clause, own = reply.clause_at(mention.place[0]), reply.clause_at(right.place[0])
    between = reply.keys(start, end)
    if end - start < _CLOSE and clause.sentence == own.sentence and not _JOINING.isdisjoint(between):
        return True
    if clause is own:
        return not between
    # A remark goes on to say something of its value, as in "Lyon was lovely"; an answer stops there.
    rest = set(filter(is_content, reply.keys(mention.place[1], clause.end))) - question.keys - CHATTER
    opening = set(filter(is_content, reply.keys(clause.start, mention.place[0]))) - CHATTER
    return not rest and opening <= question.keys.union(reply.keys(own.start, own.end))


def without_remarks(reply: Reply, mentions: list[Mention], question: Question) -> list[Mention]:
    """Drops a value that only opens a remark, as in "Lyon gets too hot", beside one that ends a statement."""

    def said_after(mention: Mention) -> set[str]:
        keys = reply.keys(mention.place[1], reply.clause_at(mention.place[0]).end)
        return set(filter(is_content, keys)) - question.keys - CHATTER

    def remark(mention: Mention) -> bool:
        clause = reply.clause_at(mention.place[0])
        alone = sum(reply.clause_at(m.place[0]) is clause for m in mentions) == 1
        return alone and not reply.keys(clause.start, mention.place[0]) and bool(said_after(mention))

    kept = [mention for mention in mentions if not remark(mention)]
    return kept if any(not said_after(mention) for mention in kept) else mentions


def joined_by_or(reply: Reply, place: Span) -> bool:
    return not _OR.isdisjoint(reply.keys(*place))


def may_be_aside(reply: Reply, mention: Mention, question: Question) -> bool:
    """Whether the value comes up in the past tense, or later in the reply and away from the question."""
    if len(reply.clauses) < 2 or not mention.whole or mention.time is Time.PRESENT:
        return False
    clause = reply.clause_at(mention.place[0])
    return mention.time is Time.PAST or not (clause is reply.clauses[0] or _on_topic(reply, clause, question))


def outranks(reply: Reply, offer: Offer, mention: Mention, question: Question, *, past_will_do: bool) -> bool:
    """Whether the real answer is the offer, as 2 is in "You have 2 children, aged 3 and 5"."""
    passage = reply.passage
    theirs, mine = reply.clause_at(offer.place[0]), reply.clause_at(mention.place[0])
    a, b = passage.within(*offer.place)[0], passage.within(*mention.place)[0]
    numeric = is_number(passage.keys[a])
    alike = numeric == is_number(passage.keys[b]) and passage.capitalised(a) == passage.capitalised(b)
    if not (offer.clear and alike) or theirs is mine:
        return False
    if mention.time is Time.PAST and offer.present:
        return not past_will_do and (numeric or passage.capitalised(a) or _on_topic(reply, theirs, question))
    if (
        offer.place > mention.place
        or not _on_topic(reply, theirs, question)
        or _on_topic(reply, mine, question)
    ):
        return False
    # A bare name after another adds to it: "You live in Geidorf, Graz".
    bare = len(reply.keys(mine.start, mine.end)) <= len(reply.keys(*mention.place)) + 1
    return numeric or (passage.capitalised(a) and not bare and theirs.sentence != mine.sentence)


def _on_topic(reply: Reply, clause: Clause, question: Question) -> bool:
    return not question.topic.isdisjoint(reply.keys(clause.start, clause.end))
