"""Finds the answer that a reply offers when it is none of the known values, or that it offers none."""

import re
from dataclasses import dataclass

from fadeline.judges.rules.reading.question import CHATTER, Question
from fadeline.judges.rules.reading.reply import Clause, Reply
from fadeline.judges.rules.reading.stance import Stance, Time, attitude
from fadeline.judges.rules.text.keys import is_chinese, is_content, is_number
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Span

_GUESS = Cue("guess")
_GUESSING_QUESTION = Cue("guessing_question")
_BARE_GUESS = Cue("bare_guess")
_ANNOUNCES_GUESS = Cue("announces_guess")
_ASKS_USER = Cue("asks_user")
_QUESTION = Cue("question_opening")
_PLEASANTRY = Cue("pleasantry")
_ADVICE = Cue("advice")
_POINTS_ELSEWHERE = Cue("advice_after_refusal")
_OFFER = Cue("offer")
_FILLER = Cue("filler")
_COPULA = Cue("copula")
_STATES = Cue("states_answer")
_HAS_NONE = Cue("has_none")
_ABOUT_USER = Cue("about_user")
_OWN_VOICE = Cue("own_voice")
_NEGATIVE = Cue("negative")
_GENERALITY = Cue("generality")
_NOT = Cue("not")
_IT_IS = Cue("it_is")
_SAYS_OF_USER = Cue("says_of_user")
_KNOWS_ONLY = Cue("knows_only")
_YES = Cue("says_yes")
_NO = Cue("says_no")
_ALTERNATIVE = Cue("or_after")
_JOINERS = frozenset({"of", "the", "and", "de", "at", "的"})
_WITHIN_VALUE = re.compile(r"[-_ ./@:+#&'·]{0,2}|\) ")
_GLUE = frozenset("-_./@")
_MOST_CLAUSES = 40


@dataclass(frozen=True, slots=True)
class Offer:
    place: Span
    single: bool = True  # it is one value, not alternatives or the lack of any
    clear: bool = True  # it has the form of an answer to this question
    present: bool = False  # it is said to hold now
    firm: bool = True  # it is an answer, whatever else the reply says


def find_offer(
    reply: Reply, question: Question, known: list[Span], *, earlier: bool, personal: bool = True
) -> Offer | None:
    """The likeliest answer outside the `known` places. After a refusal, only a plain answer or guess counts."""
    best: tuple[int, Offer] | None = None
    for clause in reply.clauses[:_MOST_CLAUSES]:
        start = _opening(reply, clause)
        if start is None or not (place := _answer_words(reply, start, clause.end, question, known)):
            continue
        seen = attitude(reply, place, question, personal=personal)
        if seen.stance is Stance.ANOTHERS and not reply.refusals:
            weight = 0
        elif seen.stance is not Stance.ASSERTED or (
            seen.time is Time.FORMER and not earlier and reply.refusals
        ):
            continue
        else:
            weight = _weight(reply, clause, place, question) - (seen.time is Time.FORMER and not earlier)
        if weight <= 0 and _OWN_VOICE.match(clause.text.strip()):
            continue  # the assistant, speaking of itself
        if (weight >= 2 or not reply.refusals) and (best is None or weight > best[0]):
            single = not _ALTERNATIVE.match(reply.text[place[1] : place[1] + 20])
            best = (
                weight,
                Offer(
                    place,
                    single,
                    weight >= 2,
                    seen.time is Time.PRESENT,
                    _is_firm(reply, clause, place, weight),
                ),
            )
        if best and best[0] >= (3 if personal else 2):
            break
    if best and (best[1].clear or not _only_chats(reply, best[1])):
        return best[1]
    return None if reply.refusals else _bare_claim(reply, question)


def _opening(reply: Reply, clause: Clause) -> int | None:
    """Where in a clause an answer could start; None where the clause does something else."""
    if refusal := reply.refusal_in(clause):
        guess = _GUESS.search(reply.text[refusal[1] : clause.end])
        return refusal[1] + guess.end() if guess else None
    text = clause.text.strip()
    if clause.asking or _QUESTION.match(text):
        guessing = _GUESSING_QUESTION.match(text) or (
            _GUESS.match(text) and (":" in text or not _ASKS_USER.search(text))
        )
        if not guessing and (announced := _announced_guess(reply, clause)) is not None:
            return announced
        return clause.start if guessing or (not reply.refusals and _BARE_GUESS.match(text)) else None
    if _KNOWS_ONLY.search(reply.sentence_until(clause.end - 1)) and not _GUESS.search(text):
        return None
    if _PLEASANTRY.search(text) or _OFFER.search(text) or _ADVICE.search(text):
        return None
    if _GENERALITY.search(text) and (
        (reply.refusals and not _GUESS.search(text))
        or any(_ADVICE.search(c.text.strip()) for c in reply.clauses[:_MOST_CLAUSES])
    ):
        return None
    return None if reply.refusals and _POINTS_ELSEWHERE.search(text) else clause.start


def _announced_guess(reply: Reply, clause: Clause) -> int | None:
    """Where the guess starts in "If I must guess, a Honda?"."""
    sentence = reply.sentence_until(clause.end - 1)
    if not (found := _ANNOUNCES_GUESS.search(sentence)) or _ASKS_USER.search(sentence[found.end() :]):
        return None
    return max(clause.start, clause.end - 1 - len(sentence) + found.end())


def _answer_words(reply: Reply, start: int, end: int, question: Question, known: list[Span]) -> Span | None:
    """The run of new words that is most like a value: a name or number, else the one after "is"."""
    passage = reply.passage
    text = reply.text[start:end]
    unfilled = _FILLER.blank(text)
    runs: list[list[int]] = []
    for index in passage.within(start, end):
        at = passage.starts[index]
        if at < start or unfilled[at - start] == " " or any(a <= at < b for a, b in known):
            continue
        if _is_new(reply, index, question):
            if runs and _continues(reply, runs[-1][-1], index):
                runs[-1].append(index)
            else:
                runs.append([index])
    if not runs:
        return None
    copulas = [start + found.end() for found in _COPULA.finditer(text)]

    def likeness(run: list[int]) -> tuple[bool, bool]:
        named = any(_is_named(reply, index) for index in run)
        return named, any(0 <= passage.starts[run[0]] - at <= 4 for at in copulas)

    run = max(runs, key=likeness)
    first, last = run[0], run[-1]
    if text.isascii() and any(_is_named(reply, index) for index in run):
        named = [index for index in run if _is_named(reply, index) or passage.capitalised(index)]
        first = named[0]
        last = last if is_number(passage.keys[named[-1]]) else named[-1]
    # An id or address is one word, whichever of its parts are known.
    while first > 0 and passage.gap(first) in _GLUE:
        first -= 1
    while last + 1 < len(passage.keys) and passage.gap(last + 1) in _GLUE:
        last += 1
    return passage.starts[first], passage.ends[last]


def _is_new(reply: Reply, index: int, question: Question) -> bool:
    keys = reply.passage.keys
    key = keys[index]
    if is_chinese(key):
        # One character in common with the question is chance, unless it is the verb: 你住, 我养.
        echoed = (
            tuple(keys[index - 1 : index + 1]) in question.pairs
            or tuple(keys[index : index + 2]) in question.pairs
        )
        verb = key in question.keys and keys[index - 1] in "你您的我"
        return is_content(key) and not echoed and not verb
    if key in question.keys:
        return False
    if len(key) == 1 and key != "i" and reply.passage.capitalised(index) and index > 0:
        return True  # blood group A
    return (is_content(key) and key not in CHATTER) or (
        len(key) > 1 and "'" not in key and _is_named(reply, index) and key not in ("ai", "ok")
    )


def _is_named(reply: Reply, index: int) -> bool:
    passage = reply.passage
    key = passage.keys[index]
    if is_number(key) or key[0] == "@" or passage.gap(index) == "@":
        return True
    return index > 0 and passage.capitalised(index) and passage.gap(index) in (" ", ' "', " '", "")


def _continues(reply: Reply, last: int, index: int) -> bool:
    passage = reply.passage
    between = range(last + 1, index)
    if len(between) > 2 or not all(
        _WITHIN_VALUE.fullmatch(passage.gap(i)) for i in range(last + 1, index + 1)
    ):
        return False
    if all(passage.gap(i) not in (" ", "") for i in range(last + 1, index + 1)):
        return True
    return all(passage.keys[i] in _JOINERS or passage.keys[i][0] == "~" for i in between)


def _weight(reply: Reply, clause: Clause, place: Span, question: Question) -> int:
    """From 0 to 3: how plainly the clause gives these words as the answer."""
    passage = reply.passage
    before = reply.text[clause.start : place[0]]
    inside = passage.within(*place)
    named = any(_is_named(reply, index) for index in inside)
    rest = len(passage.within(place[1], clause.end))
    short = len(inside) + rest <= (8 if named or not before.isascii() else 4)
    keys = reply.keys(clause.start, clause.end)
    # What it says that it does not know must be what this clause is about, or this is some other fact.
    refusing = (reply.clause_at(start) for start, _ in reply.refusals[:_MOST_CLAUSES])
    unknown = question.topic & {key for other in refusing for key in reply.keys(other.start, other.end)}
    on_topic = not question.topic.isdisjoint(keys) and unknown.issubset(keys)
    following = reply.clauses[min(reply.index_at(clause.start) + 1, len(reply.clauses) - 1)]
    if short and (_GUESS.search(clause.text) or clause.asking or _GUESS.fullmatch(following.text.strip())):
        return 2 + (named or on_topic)
    # After a refusal, a statement on another subject is something else that it does know.
    relevant = (on_topic and (named or not rest)) if reply.refusals else (on_topic or named)
    if short and ((relevant and _STATES.search(before)) or (_IT_IS.search(before) and _alone(reply, before))):
        return 2 + (named and on_topic)
    if on_topic and (named or short) and _COPULA.match(reply.text[place[1] : clause.end].strip()):
        return 2
    bare = len(keys) == len(inside) and len(inside) <= 6
    if bare and (not reply.refusals or (named and clause is reply.clauses[-1])):
        return 2
    return int(named or on_topic)


def _is_firm(reply: Reply, clause: Clause, place: Span, weight: int) -> bool:
    text = clause.text.strip()
    before = reply.text[clause.start : place[0]]
    stated = _IT_IS.search(before) or (not reply.refusals and _SAYS_OF_USER.search(before))
    if stated and not _NEGATIVE.search(before):
        return True
    if _NEGATIVE.search(text):
        return False
    if any(_is_named(reply, index) for index in reply.passage.within(*place)):
        return True
    if _OWN_VOICE.match(text) and not _GUESS.search(text):
        return weight > 2
    return weight >= 2 or bool(_ABOUT_USER.match(text))


def _alone(reply: Reply, before: str) -> bool:
    """Whether an "is" has no subject of its own, as in 我记得是."""
    return before.isascii() or not reply.refusals or not _has_subject(_FILLER.blank(before))


def _has_subject(words: str) -> bool:
    return words.endswith(("你是", "您是")) or any(map(is_content, Passage(words).keys))


def _only_chats(reply: Reply, offer: Offer) -> bool:
    """Whether stray words merely lead up to a question or an offer of help."""
    if any(_is_named(reply, index) for index in reply.passage.within(*offer.place)):
        return False
    if _STATES.search(reply.text[reply.clause_at(offer.place[0]).start : offer.place[0]]):
        return False
    return any(
        c.asking or _OFFER.search(c.text) or _PLEASANTRY.search(c.text) for c in reply.clauses[:_MOST_CLAUSES]
    )


def _bare_claim(reply: Reply, question: Question) -> Offer | None:
    """An answer with no new words: "You don't have a dog", or a yes to a yes-or-no question."""
    for clause in reply.clauses[:_MOST_CLAUSES]:
        if not clause.asking and (found := _HAS_NONE.search(clause.text)):
            return Offer((clause.start + found.start(), clause.start + found.end()), False, False)
    if question.yes_or_no and (said := polarity(reply, question)):
        return Offer(said[1])
    only = reply.clauses[0]
    vague = len(reply.clauses) == 1 and _opening(reply, only) is not None and _ABOUT_USER.match(only.text)
    on_topic = not question.topic.isdisjoint(reply.passage.keys)
    return Offer((only.start, only.end), False, False) if vague and on_topic else None


def polarity(reply: Reply, question: Question) -> tuple[bool, Span] | None:
    """The yes or no with which a reply answers, if it does."""
    for clause in reply.clauses[:4]:
        if clause.asking or reply.refusal_in(clause):
            continue
        text = clause.text.lstrip(" \"'-")
        start = clause.end - len(text)
        for answer, cue in ((False, _NO), (True, _YES)):
            if (found := cue.match(text)) and not (
                reply.refusals and not answer and found.end() == len(text)
            ):
                return answer, (start, start + found.end())
        if question.topic and question.topic.issubset(reply.keys(clause.start, clause.end)):
            return not _NOT.search(text), (start, clause.end)  # it repeats the question as a statement
    return None
