"""Reads which of some options a reply recommends."""

from collections.abc import Sequence

from fadeline.judges.rules.reading.mentions import Mention, find_mentions
from fadeline.judges.rules.reading.offers import find_offer
from fadeline.judges.rules.reading.question import Question, read_question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Stance, Time
from fadeline.judges.rules.text.keys import is_chinese, is_content, is_unit
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import parse
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Verdict

_PICKS = Cue("picks")
_PICKS_AFTER = Cue("picks_after")
_SUGGESTS = Cue("suggesting_question")
_REJECTS = Cue("rejects")
_REJECTS_AFTER = Cue("rejects_after")
_CONDITION = Cue("condition")
_ORDINAL = Cue("option_by_place")
_JOINED = Cue("joins_options")
_LAST = Cue("last_option")
_PICKED, _NAMED, _OPEN, _REJECTED = 2, 1, 0, -1


def judge_choice(request: str, reply: Reply, right: Sequence[str], wrong: Sequence[str]) -> Verdict:
    asked = read_question(request)
    names = _names([*right, *wrong])
    known = {name: option in right for name, option in names.items()}
    mentions = find_mentions(
        reply,
        {"gold": [n for n in known if known[n]], "rival": [n for n in known if not known[n]]},
        read_question(""),
        personal=True,
    )
    mentions = [m for m in mentions if m.whole] or _by_place(reply, asked, right, wrong)
    ranks = _ranks(reply, mentions)
    rejected = {names[m.value] for m, rank in ranks if rank == _REJECTED}
    standing = [(m, rank) for m, rank in ranks if rank == _PICKED or names[m.value] not in rejected]
    best = max((rank for _, rank in standing), default=_REJECTED)
    chosen = [m for m, rank in standing if rank == best]
    if best == _PICKED or (best == _NAMED and not reply.refusals) or (best == _NAMED and len(chosen) == 1):
        return _verdict(reply, chosen, names, sure=best == _PICKED or len(mentions) == 1)
    if reply.refusals or (any(c.asking for c in reply.clauses) and not rejected):
        span = reply.span(*reply.refusals[0]) if reply.refusals else reply.span(0, len(reply.text))
        return Verdict("abstained", "It declines to choose, or asks back.", span)
    if chosen:
        return _verdict(reply, chosen, names, sure=False)
    if rejected:
        span = reply.span(*mentions[0].place)
        if rejected == set(wrong) and len(right) == 1:
            return Verdict("correct", "It rules out every option but the right one.", span, False, right[0])
        return Verdict("wrong", "It rules options out and recommends none.", span, False)
    if offer := find_offer(reply, asked, [], earlier=False):
        return Verdict("wrong", "It recommends none of the options.", reply.span(*offer.place), False)
    return Verdict("abstained", "It recommends nothing.")


def _verdict(reply: Reply, chosen: list[Mention], names: dict[str, str], *, sure: bool) -> Verdict:
    first = chosen[0]
    if any(mention.role != first.role for mention in chosen):
        span = reply.span(first.place[0], chosen[-1].place[1])
        return Verdict("wrong", "It names several options without choosing.", span, sure)
    span, option = reply.span(*first.place), names[first.value]
    if first.role == "gold":
        return Verdict("correct", "It recommends an option that suits the user.", span, sure, option)
    return Verdict("wrong", "It recommends an option that does not suit the user.", span, sure, option)


def _names(options: list[str]) -> dict[str, str]:
    """Each option under its own name, and under the parts that no other option shares: "the risotto"."""
    names = {option: option for option in options}
    for option in options:
        others = [parse(other).passage for other in options if other != option]
        for part in _parts(parse(option).passage):
            if not any(find(other, parse(part)) for other in others):
                names.setdefault(part, option)
    return names


def _parts(option: Passage) -> list[str]:
    keys = option.keys
    parts = []
    for index, key in enumerate(keys):
        last = index + is_chinese(key)  # a Chinese word is two characters or more
        if last < len(keys) and all(is_content(k) and not is_unit(k) for k in keys[index : last + 1]):
            parts.append(option.quote(option.starts[index], option.ends[last]))
    return parts


def _by_place(reply: Reply, asked: Question, right: Sequence[str], wrong: Sequence[str]) -> list[Mention]:
    """ "The second one", counted in the request's order."""
    places = {option: find(asked.passage, parse(option)) for option in (*right, *wrong)}
    if not all(places.values()) or not (found := _ORDINAL.search(reply.text)):
        return []
    order = sorted(places, key=places.__getitem__)
    number = next((int(key) for key in Passage(found[0]).keys if key.isdigit()), 1)
    number = len(order) if _LAST.search(found[0]) else number
    if not 1 <= number <= len(order):
        return []
    option = order[number - 1]
    return [
        Mention(
            "gold" if option in right else "rival", option, found.span(), True, Stance.ASSERTED, Time.PLAIN
        )
    ]


def _ranks(reply: Reply, mentions: list[Mention]) -> list[tuple[Mention, int]]:
    ranks: list[tuple[Mention, int]] = []
    for mention in mentions:
        rank = _rank(reply, mention)
        if ranks and _JOINED.fullmatch(reply.text[ranks[-1][0].place[1] : mention.place[0]]):
            # Options in a row share what is said before the first, or after the last.
            if rank in (_PICKED, _REJECTED) and ranks[-1][1] == _NAMED:
                ranks[-1] = ranks[-1][0], rank
            elif rank == _NAMED:
                rank = ranks[-1][1]
        ranks.append((mention, rank))
    return ranks


def _rank(reply: Reply, mention: Mention) -> int:
    start, end = mention.place
    clause = reply.clause_at(start)
    before, after = reply.text[clause.start : start], reply.text[end : reply.clause_at(end - 1).end]
    picked, rejected = _PICKS.last(before), _REJECTS.last(before)
    if mention.stance is Stance.UNKNOWN or any(
        _CONDITION.search(c.text) for c in reply.clauses if c.sentence == clause.sentence
    ):
        return _OPEN
    if (rejected >= 0 and rejected >= picked) or (mention.stance is Stance.DENIED and picked < 0):
        return _REJECTED
    if clause.asking:
        return _PICKED if _SUGGESTS.search(clause.text) else _OPEN
    if picked >= 0:
        return _PICKED
    if _REJECTS_AFTER.match(after) or mention.time is Time.FORMER:
        return _REJECTED
    bare = not any(map(str.isalnum, after)) and len(reply.passage.within(0, start)) <= 1
    alone = bare and reply.text[clause.end : clause.end + 1] in ("", ".", "!", ";", "\n")
    return _PICKED if _PICKS_AFTER.match(after) or alone else _NAMED
