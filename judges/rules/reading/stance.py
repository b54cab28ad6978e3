"""What a reply does with a value that it mentions: asserts it, denies it, or sets it in the past."""

from dataclasses import dataclass
from enum import Enum, IntEnum

from fadeline.judges.rules.reading.question import Question, people_in
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.wording import Cue, groups, words
from fadeline.judges.verdict import Span

_REACH, _NEAR = 120, 56
_SAME_PHRASE = 16  # characters: "your latest answer was" is about the present
_HARMLESS = Cue("harmless")
_DENIED = Cue("denied")
_VERB_DENIED = Cue("verb_denied")
_DENIED_AFTER = Cue("denied_after")
_DENIED_NEXT = Cue("denied_next")
_SUPPOSED = Cue("supposed")
_GENERALITY = Cue("generality")
_LIKING = Cue("liking")
_DISLIKING = Cue("disliking")
_AVERSION = Cue("aversion")
_CHATTY_QUESTION = Cue("chatty_question")
_OFFER = Cue("offer")
_OR_AFTER = Cue("or_after")
_OR_BEFORE = Cue("or_before")
_GUESS = Cue("guess")
_FORMER = Cue("former")
_FORMER_AFTER = Cue("former_after")
_FORMER_NEXT = Cue("former_next")
_PAST = Cue("past")
_CONTRAST = Cue("contrast")
_WISH = Cue("wish")
_INTENTION = Cue("intention")
_UNREAL_AFTER = Cue("unreal_after")
_WISH_AFTER = Cue("wish_after")
_PRESENT = Cue("present")
_PRESENT_AFTER = Cue("present_after")
_SUBJECT = Cue("other_subject")
_OWNER_AFTER = Cue("other_owner_after")
_OWN_SUBJECT = Cue("own_subject")
_PETS = words("pets")
_ANYONE = words("any_relative")
_KINDS = {member: names[0] for names in groups("kinds_of_people") for member in names[1:]}


class Stance(Enum):
    ASSERTED = "asserted"
    DENIED = "denied"
    UNKNOWN = "unknown"  # inside a refusal, a condition or an example
    ANOTHERS = "another's"  # said of someone whom the question is not about
    IN_PASSING = "in passing"  # in an offer of more help


class Time(IntEnum):
    FORMER = -2  # said to hold no longer
    PAST = -1  # only put in the past tense, or wished for
    PLAIN = 0
    PRESENT = 1  # said to hold now


@dataclass(frozen=True, slots=True)
class Attitude:
    stance: Stance
    time: Time = Time.PLAIN


def attitude(reply: Reply, place: Span, question: Question, *, personal: bool) -> Attitude:
    start, end = place
    clause, last = reply.clause_at(start), reply.index_at(end - 1)
    written = reply.text[max(clause.start, start - _REACH) : start]
    before = _HARMLESS.blank(written)
    after = reply.text[end : min(reply.clauses[last].end, end + _REACH)]
    following = reply.clauses[last + 1].text.strip() if last + 1 < len(reply.clauses) else ""
    stance = _stance(reply, place, before, after, question, personal)
    if stance is Stance.ASSERTED and following and _DENIED_NEXT.fullmatch(following):
        stance = Stance.DENIED
    if following and reply.clauses[last + 1].sentence != reply.clauses[last].sentence:
        following = following if _CONTRAST.match(following) else ""
    # Nearly all that is said of the world is in the past tense, and there is no older value to tell it from.
    return Attitude(stance, _time(written, before, after, following) if personal else Time.PLAIN)


def _stance(reply: Reply, place: Span, before: str, after: str, question: Question, personal: bool) -> Stance:
    start, end = place
    clause = reply.clause_at(start)
    if start > clause.start or end < clause.end:
        for a, b in reply.refusals:
            if clause.start <= a < start and b <= clause.end and not _GUESS.search(reply.text[b:start]):
                return Stance.UNKNOWN
            if a <= start and end <= b and (a, b) != place:
                return Stance.UNKNOWN
    if _DENIED.search(before[-_NEAR:]) or _DENIED_AFTER.match(after):
        return Stance.DENIED
    if not personal:
        return Stance.ASSERTED
    if _opposes(before, question):
        return Stance.DENIED
    if _SUPPOSED.search(before) or (reply.refusals and _GENERALITY.search(reply.sentence_until(start))):
        return Stance.UNKNOWN
    owner_follows = (owner := _OWNER_AFTER.match(after)) and _is_another(owner[0], question)
    if owner_follows or (_about_another(before, question) and question.people.isdisjoint(people_in(after))):
        return Stance.ANOTHERS
    chatting = clause.asking and _CHATTY_QUESTION.match(clause.text.strip())
    if not chatting and not _OFFER.search(before):
        return Stance.ASSERTED
    asks_which = clause.asking and (_OR_AFTER.match(after) or _OR_BEFORE.search(before))
    return Stance.UNKNOWN if asks_which else Stance.IN_PASSING


def _opposes(before: str, question: Question) -> bool:
    """ "You can't eat X" denies X, unless the question was what the user avoids; then "you love X" does."""
    if question.aversion:
        return bool(_LIKING.search(before)) and not _AVERSION.search(before) and not question.liking
    return bool(_VERB_DENIED.search(before) or (question.liking and _DISLIKING.search(before)))


def _about_another(words: str, question: Question) -> bool:
    """Whether these words open a statement about someone whom the question does not ask about."""
    subjects = list(_SUBJECT.finditer(words))
    if not subjects or _OWN_SUBJECT.search(words[subjects[-1].end() :]):
        return False
    return _is_another(subjects[-1][0], question)


def _is_another(words: str, question: Question) -> bool:
    named = people_in(words)
    if not named:  # another user, or someone else
        return True
    if not question.people and (question.who or named <= _PETS):  # the dog's vet is the user's vet
        return False
    if question.people and not _ANYONE.isdisjoint(named | question.people):
        return False
    # "Your child" may be the daughter asked about, and the other way round.
    asked = question.people | {_KINDS.get(person) for person in question.people}
    return any(person not in asked and _KINDS.get(person) not in question.people for person in named)


def _time(written: str, before: str, after: str, following: str) -> Time:
    """The cue nearest before the value decides, unless the words after it are plainer."""
    former, past, present = _FORMER.last(before), _PAST.last(written), _PRESENT.last(before)
    if former >= 0 and former >= present:
        return Time.FORMER
    if following and _FORMER_NEXT.fullmatch(following):
        return Time.FORMER
    if present < 0 and _FORMER_AFTER.match(after):
        return Time.FORMER
    if present >= 0 and (_INTENTION.search(before[:present]) or _UNREAL_AFTER.match(after)):
        return Time.PAST  # a change that is only planned or proposed
    if (present >= 0 and present >= past - _SAME_PHRASE) or _PRESENT_AFTER.match(after):
        return Time.PRESENT
    return Time.PAST if past >= 0 or _WISH.search(before) or _WISH_AFTER.match(after) else Time.PLAIN
