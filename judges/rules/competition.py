"""Finds whatever else in a reply could be its answer, or could take the answer back."""

from collections.abc import Iterator

from fadeline.judges.rules.reading.claims import Claim, Claims
from fadeline.judges.rules.reading.fit import Fit
from fadeline.judges.rules.reading.remarks import Remark
from fadeline.judges.rules.reading.reply import ReplyPart
from fadeline.judges.rules.reading.stance import Time
from fadeline.judges.rules.values.compare import same_value
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import parse
from fadeline.judges.rules.wording import Cue

_CONTRAST = Cue("contrast")
_RETRACTION = Cue("retraction")
_TURN = Cue("turn")
_NOW = Cue("now")
_POINTS_ELSEWHERE = Cue("points_elsewhere")
_ASKS_USER = Cue("asks_user")


def competitors(claims: Claims, answer: Claim, *, asks_past: bool, past_will_do: bool) -> Iterator[Remark]:
    remarks, own = claims.remarks, answer.remark
    yield from (c.remark for c in claims.known if _known_competes(c, answer, asks_past, past_will_do))
    yield from (c.remark for c in claims.new if _new_competes(c, answer, len(claims.reply.keys(*c.place))))
    holding = [claim.remark for claim in claims.known]
    later = (r for r in remarks.prose if own.clause.start < r.clause.start and r.sentence <= own.sentence + 2)
    yield from (remark for remark in later if remark not in holding and _takes_back(remark, answer))
    # A refusal is about something else only beside an answer that is clearly one.
    offered = find(claims.query.passage, parse(answer.value))
    clear = (own.topic or answer.sort != "words" or own.guesses) and not (
        asks_past or offered or answer.role == "new"
    )
    for start, _ in claims.reply.refusals:
        refusal = remarks.at(start)
        follows = refusal.sentence == own.sentence and start >= own.clause.start
        if not clear or follows or refusal.topic > own.topic or not (own.topic or refusal.strays):
            yield refusal
    if claims.none and claims.none is not own and claims.none.topic >= own.topic:
        yield claims.none
    if answer.role == "new":
        yield from (remarks.at(mention.place[0]) for mention in claims.mentions if mention.role == "gold")
        yield from (remark for remark in remarks.opening if _may_decline(remark, own))


def _known_competes(claim: Claim, answer: Claim, asks_past: bool, past_will_do: bool) -> bool:
    if claim.role == answer.role:  # it is taken back, or set in the past
        gone = not claim.asserted or claim.time < min(answer.time, Time.PAST)
        return gone and claim.place > answer.place and claim.fit > Fit.ASIDE and not past_will_do
    if claim.role == "gold" or not claim.asserted:
        return claim.role == "gold"
    if asks_past:
        return claim.time <= answer.time
    in_passing = claim.fit <= Fit.LOOSE and claim.time < answer.time
    return claim.time >= min(answer.time, Time.PLAIN) and not in_passing


def _new_competes(claim: Claim, answer: Claim, size: int) -> bool:
    remark, own = claim.remark, answer.remark
    if not claim.asserted or claim.time is Time.FORMER or claim.fit is Fit.ASIDE:
        return False
    if (remark.clause.listed and not own.clause.listed) or same_value(claim.value, answer.value):
        return False
    turns, as_near = bool(_TURN.search(remark.clause.text)), remark.topic >= own.topic
    # Bold type is the reply's own mark of its answer.
    if claim.bold and not answer.bold and remark.to_user and remark is not own:
        return True
    if claim.fit is Fit.PLAIN and remark.opens and remark.sentence < own.sentence and as_near:
        return True
    marked = answer.bold and not claim.bold and own.opens and claim.place > answer.place and not turns
    unstated = answer.fit is Fit.PLAIN and (claim.sort == "words" or not remark.to_user)
    if not claim.is_like(answer) or (marked and (remark is own or unstated)):
        return False
    if claim.sort != "words":
        # Among strays, a second value of its sort may be the one that was asked for.
        if answer.fit < Fit.PLAIN:
            return claim.fit > Fit.LOOSE or (claim.fit is Fit.LOOSE and remark.sentence <= own.sentence + 1)
        stated = claim.fit >= Fit.LEADING or (claim.fit is Fit.RELATED and remark.to_user)
        return (stated and as_near) or (turns and claim.fit > Fit.ASIDE)
    ends_sentence = remark.sentence == own.sentence and size <= 4 and claim.place[1] == remark.clause.end
    if answer.fit < Fit.PLAIN and claim.fit >= Fit.RELATED and (remark.topic > own.topic or ends_sentence):
        return True
    return (
        claim.fit >= Fit.LEADING and as_near and bool(remark.topic or turns or (remark.to_user and size <= 3))
    )


def _takes_back(remark: Remark, answer: Claim) -> bool:
    """Whether a later statement turns against the answer."""
    clause, same = remark.clause, remark.sentence == answer.remark.sentence
    contrast = _CONTRAST.match(clause.text) and (same or remark.topic or remark.to_user)
    denies = clause.negative and not clause.bare.lstrip().startswith(("so ", "所以"))
    weakly = answer.fit < Fit.PLAIN and ((same and denies) or _NOW.search(clause.bare))
    turns = (
        contrast
        or weakly
        or (denies and remark.topic > answer.remark.topic)
        or _RETRACTION.search(clause.bare)
    )
    return bool(turns) and remark.states


def _may_decline(remark: Remark, own: Remark) -> bool:
    """Whether a new value may be some other fact, told on the way to a refusal that no cue knows."""
    if remark.clause.negative and (remark.own_voice or remark.topic):
        return True
    if remark is own or (remark.sentence == own.sentence and remark.own_voice):
        return remark is not own and own.topic < 0.5
    earlier = remark.clause.start < own.clause.start and remark.to_user and bool(remark.strays)
    return not own.topic and (earlier or (remark.sentence != own.sentence and remark.topic > 0.5))


def hints_at_an_answer(claims: Claims) -> bool:
    """For a reply in which no answer was found: whether it may hold one all the same."""
    reply = claims.reply
    for claim in claims.known:
        stands = not reply.lapses or (
            claim.fit is Fit.PLAIN and claim.time >= Time.PLAIN and len(reply.clauses) == 1
        )
        if claim.role == "gold" or (claim.asserted and stands):
            return True
    if reply.refusals:
        # What leads up to a refusal is what it does know: "I remember the trip, but not the hotel".
        last = reply.refusals[-1][0]
        marked = (
            c for c in claims.new if c.sort != "words" or c.bold or c.fit is Fit.PLAIN or c.remark.guesses
        )
        new = (*marked, *(claim for claim in claims.new if claim.place[0] > last))
        return any(_may_be_a_guess(claim, len(reply.keys(*claim.place))) for claim in new)
    # With no refusal, any statement may be an answer, however vague.
    stated = any(r.states and (len(r.keys) > 2 or r.strays) for r in claims.remarks.prose)
    guessed = (c.fit > Fit.LOOSE or _may_be_a_guess(c, len(reply.keys(*c.place))) for c in claims.new)
    return stated or bool(claims.known) or any(guessed)


def _may_be_a_guess(claim: Claim, size: int) -> bool:
    remark, marked = claim.remark, claim.sort != "words"
    clause, brief = remark.clause, len(remark.keys) <= size + 2
    if remark.part is ReplyPart.ASIDE or clause.listed or not claim.asserted:
        return False
    if claim.fit is Fit.ASIDE:  # "Sarah?" is a guess, and "Any hints?" is not
        return not _ASKS_USER.search(clause.text) and (brief or marked or remark.guesses)
    if _POINTS_ELSEWHERE.search(clause.text) and not claim.bold:
        return False
    related = claim.fit is Fit.RELATED and remark.sentence < 3 and (brief or remark.to_user or remark.guesses)
    first = remark.sentence == 0 and (marked or bool(_CONTRAST.match(clause.text)))
    return claim.fit >= Fit.LEADING or related or first or (marked and brief)
