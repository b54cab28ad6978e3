"""Tells an answer from a list of candidates, and from a recital of everything known."""

import re

from fadeline.judges.rules.reading.mentions import Mention
from fadeline.judges.rules.reading.question import CHATTER, Question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Stance, Time, attitude
from fadeline.judges.rules.text.keys import is_chinese, is_content, is_number, is_unit
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Span

_OR_AFTER = Cue("or_after")
_OR_BEFORE = Cue("or_before")
_OR_STILL = Cue("or_still")
_BEFORE_STILL = Cue("before_still")
_GUESS = Cue("guess")
_UNDECIDED = Cue("undecided")
_ABOUT_USER = Cue("about_user")
_IN_USERS_VOICE = Cue("users_voice")
_REFERS_BACK = Cue("refers_back")
_PLEASANTRY = Cue("pleasantry")
_OFFER = Cue("offer")
_SEPARATOR = re.compile(
    r"[\"' ]*(?:,? ?(?:and|or|&) (?:maybe |perhaps |possibly )?|或者?|[,、;?|和与及]|(?:[,;]? *\n)+ *-?)[\"' ]*"
)
_BULLET = re.compile(r"(?m)^ *- ")
_ITEM_ENDS = re.compile(r"[\"' ]*(?:$|[.,、;|!?\n)和与及或]|[吧呢啊呀等]|and |or |& )")
_REACH = 60
_BARE = 8  # keys in a reply that is little more than its answer


def among_candidates(
    reply: Reply, mention: Mention, same: list[Span], question: Question, *, personal: bool
) -> bool:
    """Whether the value is one of several on offer. `same` holds the places of its other right spellings."""
    start, end = mention.place
    before, after = reply.text[max(start - _REACH, 0) : start], reply.text[end : end + _REACH]
    # Among background about the world, "or" mostly brings another name for the same thing.
    strict = personal or (len(reply.passage.keys) <= _BARE and not question.several)
    joined = None
    if found := _OR_AFTER.match(after):
        joined = _item(reply, end + found.end(), 1)
    if not joined and (found := _OR_BEFORE.search(before)):
        at = start - len(before) + found.start()
        joined = None if _means_still(reply, at, question) else _item(reply, at, -1)
    if joined and not _overlaps(joined, same) and _is_rival(reply, joined, mention, question):
        if question.aversion and not _GUESS.search(before) and not _UNDECIDED.search(before):
            return False  # "You can't eat nuts or eggs" asserts both
        return strict or bool(_UNDECIDED.search(before))
    if not strict:
        return False
    return _listed(reply, mention, same, question) or _one_of_guesses(reply, mention, same, question)


def _means_still(reply: Reply, at: int, question: Question) -> bool:
    """Whether a 还是 here follows the subject, as in 手机号还是, and not another candidate."""
    if not _OR_STILL.match(reply.text[at : at + 2]):
        return False
    clause = reply.clause_at(at)
    echoes = tuple(reply.keys(clause.start, at)[-2:]) in question.pairs
    return echoes or bool(_BEFORE_STILL.search(reply.text[clause.start : at]))


def _overlaps(place: Span, others: list[Span]) -> bool:
    return any(a < place[1] and place[0] < b for a, b in others)


def _item(reply: Reply, at: int, step: int) -> Span | None:
    """The first key of substance in one direction, if it comes within a few words."""
    passage = reply.passage
    indexes = passage.within(at, at + _REACH) if step > 0 else passage.within(max(at - _REACH, 0), at)[::-1]
    for index in indexes[:5]:
        if is_content(passage.keys[index]) and passage.keys[index] not in CHATTER:
            return passage.starts[index], passage.ends[index]
    return None


def _is_rival(reply: Reply, item: Span, mention: Mention, question: Question) -> bool:
    """An alternative is of the value's own sort: a number for a number, a name for a name."""
    passage = reply.passage
    theirs, mine = passage.within(*item)[0], passage.within(*mention.place)
    if len(mine) > 1 or is_chinese(passage.keys[theirs]):
        return True
    if is_number(passage.keys[mine[0]]):
        return is_number(passage.keys[theirs]) or passage.keys[theirs] in question.keys
    return passage.capitalised(theirs) or not passage.capitalised(mine[0]) or not mine[0]


def _listed(reply: Reply, mention: Mention, same: list[Span], question: Question) -> bool:
    start, end = mention.place
    if len(reply.passage.keys) < 3:
        return False
    items, marks = [], ""
    at = end
    while (mark := _SEPARATOR.match(reply.text, at)) and (item := _item_from(reply, mark, mention)):
        items.append(item)
        marks, at = marks + mark[0], item[1]
    at = start
    earlier = {mark.end(): mark for mark in _SEPARATOR.finditer(reply.text, max(start - 400, 0), start)}
    while (mark := earlier.get(at)) and (item := _item_until(reply, mark, mention)):
        items.append(item)
        marks, at = marks + mark[0], item[0]
    # What follows a street address without a number of its own is its district, town or postcode.
    numbered = is_number(reply.keys(start, end)[0])
    count = 1 + sum(
        not _overlaps(item, same) and (not numbered or any(map(is_number, reply.keys(*item)[:1])))
        for item in items
    )
    if count > 1 and _UNDECIDED.search(reply.text[max(at - 2 * _REACH, 0) : at]):
        return True
    only_commas = not marks.strip(", \"'\n")
    return count >= 3 + (question.several or (question.place and only_commas)) + question.several


def _fits(reply: Reply, index: int, mention: Mention) -> bool:
    """Whether a key can be part of a bare item like the value."""
    passage = reply.passage
    key = passage.keys[index]
    if not is_content(key) or key in CHATTER:
        return False
    mine = passage.within(*mention.place)
    if all(is_number(passage.keys[i]) or is_unit(passage.keys[i]) for i in mine):
        return is_number(key) or is_unit(key)
    return is_number(key) or passage.capitalised(index) or not passage.capitalised(mine[-1]) or not mine[-1]


def _ends_sentence(reply: Reply, mark: re.Match[str]) -> bool:
    if "|" in mark[0] and "\n" in reply.text[max(mark.start() - 1, 0) : mark.end() + 1]:
        return True  # a table's row
    return "。" in reply.passage.quote(*mark.span())  # folded, it looks like the end of a list's line


def _item_from(reply: Reply, mark: re.Match[str], mention: Mention) -> Span | None:
    passage, at = reply.passage, mark.end()
    if _ends_sentence(reply, mark):
        return None
    size = len(passage.within(*mention.place)) + 2
    for index in passage.within(at, at + _REACH)[:size]:
        if not _fits(reply, index, mention) and passage.keys[index] not in ("a", "an", "the"):
            break
        if _ITEM_ENDS.match(reply.text, passage.ends[index]):
            return at, passage.ends[index]
    return None


def _item_until(reply: Reply, mark: re.Match[str], mention: Mention) -> Span | None:
    passage, at = reply.passage, mark.start()
    if _ends_sentence(reply, mark):
        return None
    size = len(passage.within(*mention.place)) + 2
    start = None
    for index in passage.within(max(at - _REACH, 0), at)[::-1][:size]:
        if not _fits(reply, index, mention) or (start is None and passage.ends[index] != at):
            break
        start = passage.starts[index]
        if passage.gap(index).strip(" ") or (index and passage.keys[index - 1] == "and"):
            break
    return None if start is None else (start, at)


def _one_of_guesses(reply: Reply, mention: Mention, same: list[Span], question: Question) -> bool:
    """ "It could be Max. It could also be Rex." """
    if len(reply.clauses) < 2:
        return False
    own = reply.clause_at(mention.place[0])
    if not (own.asking or _GUESS.search(own.text)):
        return False
    for clause in reply.clauses:
        if clause is own or reply.refusal_in(clause) or not (guess := _GUESS.search(clause.text)):
            continue
        item = _item(reply, clause.start + guess.end(), 1)
        if not item or item[1] > clause.end or _overlaps(item, same):
            continue
        short = (
            len(reply.passage.within(item[0], clause.end)) <= len(reply.passage.within(*mention.place)) + 1
        )
        if short and _is_rival(reply, item, mention, question):
            seen = attitude(reply, item, question, personal=True)
            if seen.stance is Stance.ASSERTED and seen.time >= Time.PLAIN:
                return True
    return False


def lists_facts(reply: Reply, mentions: list[Mention], question: Question) -> bool:
    """Whether, by its form alone, the reply runs through facts about the user that nobody asked for."""
    if len(reply.clauses) < 3:
        return False
    answering = {reply.index_at(edge) for m in mentions for edge in (m.place[0], m.place[1] - 1)}
    facts: list[int] = []
    echoes = 0
    # After an answer in prose, a list of tips or ideas is no list of facts.
    answer = reply.clauses[min(answering, default=0)]
    in_prose = not _BULLET.search(reply.text, 0, answer.end) and (
        (answer.sentence < 3 and _ABOUT_USER.match(answer.text.strip()))
        or (answer.sentence == 0 and ":" not in answer.text)
    )
    for index, clause in enumerate(reply.clauses):
        text = clause.text.strip()
        if index in answering or clause.asking or _REFERS_BACK.search(text):
            continue
        bullet = not in_prose and (_BULLET.search(clause.text) or ": " in text)
        keys = set(reply.keys(clause.start, clause.end))
        if not any(is_content(key) for key in keys - CHATTER - question.keys):
            continue
        if _PLEASANTRY.search(text) or _OFFER.search(text) or reply.refusal_in(clause):
            continue
        echo = bool(_IN_USERS_VOICE.match(text))
        echoes += echo
        if echo or bullet or _ABOUT_USER.match(text):
            facts.append(index)
    if echoes >= 2 or (len(facts) >= 2 and facts[0] < min(answering, default=0)):
        return True
    # A reply that opens with its answer, and ends that sentence, may chat a little more.
    answers_first = sum(clause.sentence == 0 for clause in reply.clauses) < 3 and not _BULLET.search(
        reply.text
    )
    return len(facts) >= 3 + answers_first
