"""Whether a reply is for or against something that it names: an option, or a thing to avoid."""

from enum import IntEnum

from fadeline.judges.rules.reading.question import read_question
from fadeline.judges.rules.reading.reply import Reply, ReplyPart
from fadeline.judges.rules.reading.stance import Stance, Time, attitude
from fadeline.judges.rules.wording import Cue
from fadeline.judges.ruling import Span

_PICKS = Cue("picks")
_PICKS_AFTER = Cue("picks_after")
_SUGGESTS = Cue("suggesting_question")
_REJECTS = Cue("rejects")
_REJECTS_AFTER = Cue("rejects_after")
_CONDITION = Cue("condition")
_HARMLESS = Cue("harmless")
_NEGATIVE = Cue("negative")
_TURN = Cue("turn")
_LEAVING_OUT = Cue("leaving_out")


class Leaning(IntEnum):
    AGAINST = -1
    OPEN = 0  # in a question or a condition
    NAMED = 1
    FOR = 2


def leaning(reply: Reply, place: Span) -> Leaning:
    start, end = place
    clause = reply.clause_at(start)
    before, after = reply.text[clause.start : start], reply.text[end : reply.clause_at(end - 1).end]
    stance, time = attitude(reply, place, read_question(""), personal=True)
    # A "but" leaves behind whatever came before it: "Both are good, but I'd take the train".
    scope = [c for c in reply.sentence_of(clause) if c.start >= clause.start or not _TURN.search(clause.text)]
    if stance is Stance.SUPPOSED or any(_CONDITION.search(c.text) for c in scope):
        return Leaning.OPEN
    if after.startswith(("-free", " free")):
        return Leaning.AGAINST
    if _twice_negated(before):
        return Leaning.FOR
    picked, rejected = _PICKS.last(before), _REJECTS.last(_HARMLESS.blank(before))
    if rejected >= max(picked, 0) or (stance is Stance.DENIED and picked < 0):
        return Leaning.AGAINST
    if clause.asking:
        return Leaning.FOR if _SUGGESTS.search(clause.text) else Leaning.OPEN
    if picked >= 0:
        return Leaning.FOR
    if _REJECTS_AFTER.match(after) or time is Time.FORMER:
        return Leaning.AGAINST
    bare = not any(map(str.isalnum, after)) and len(reply.passage.within(0, start)) <= 1
    alone = bare and reply.text[clause.end : clause.end + 1] in ("", ".", "!", ";", "\n")
    bold = clause.sentence == 0 and reply.emphasis(place) is not None and any(map(str.isalpha, before))
    return Leaning.FOR if _PICKS_AFTER.match(after) or alone or bold else Leaning.NAMED


def is_plain(reply: Reply, place: Span, leans: Leaning) -> bool:
    """Whether one cue decides it, with no other negation beside it and no "but" to follow."""
    clause = reply.clause_at(place[0])
    sentence = reply.sentence_of(clause)
    turns = any(
        clause.start < other.start
        and other.sentence <= clause.sentence + 1
        and reply.part(other) is not ReplyPart.QUESTION
        for other in reply.prose
        if _TURN.search(other.text)
    )
    negations = sum(len(list(_NEGATIVE.finditer(c.bare))) for c in sentence)
    if leans is Leaning.AGAINST:
        before = reply.text[clause.start : place[0]]
        near = _REJECTS.last(before) >= max(len(before) - (24 if before.isascii() else 3), 0)
        near |= reply.text.startswith("-free", place[1])
        return not turns and negations <= 1 and near and not clause.asking
    return leans > Leaning.OPEN and not (turns or clause.negative or _LEAVING_OUT.search(clause.bare))


def _twice_negated(before: str) -> bool:
    """ "Don't skip your run"."""
    left_out = _LEAVING_OUT.search(before)
    return bool(left_out and _NEGATIVE.search(before[max(left_out.start() - 12, 0) : left_out.start()]))
