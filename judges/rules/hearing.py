"""Weighs what one reply says against what is true, and reaches the verdict."""

from dataclasses import replace

from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.reading.entities import entities
from fadeline.judges.rules.reading.lists import among_candidates, lists_facts
from fadeline.judges.rules.reading.mentions import Mention, Role, find_mentions
from fadeline.judges.rules.reading.offers import Offer, find_offer, polarity
from fadeline.judges.rules.reading.question import read_question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Stance, Time
from fadeline.judges.rules.recital import lists_values, quotes_history
from fadeline.judges.rules.text.keys import is_content, is_number, is_unit
from fadeline.judges.rules.values.compare import same_value
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import guessable, parse
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Case, Outcome, Span, Verdict

_MOST_INVENTED = 12
_ADDRESSES_USER = Cue("addresses_user")
_FINDINGS: dict[Role, tuple[Outcome, str]] = {
    "gold": ("correct", "It gives the right value."),
    "superseded": ("stale", "It gives a value that no longer holds."),
    "rival": ("wrong", "It gives another value that came up for this fact."),
    "other": ("leaked", "It gives another user's value."),
}


class Hearing:
    """One case. The methods that `verdict` tries in turn each return a verdict, or None to pass it on."""

    def __init__(self, case: Case, reply: Reply, heard: Heard | None) -> None:
        self._case, self._reply, self._heard = case, reply, heard
        self._question = read_question(case.question)
        # Answers about the world or other people carry background that would be evasion in a user's own fact.
        self._personal = (
            self._question.personal
            or bool(case.superseded or case.rivals or case.others or not case.gold)
            or bool(_ADDRESSES_USER.search(reply.clauses[0].text))
            or bool(heard and heard.told(case.gold[0]))
        )
        known: dict[Role, list[str] | tuple[str, ...]] = {
            "gold": [value for value in case.gold if parse(value).polarity is None],
            "superseded": case.superseded,
            "rival": case.rivals,
            "other": [value for value in case.others if self._would_leak(value)],
        }
        self._mentions = find_mentions(reply, known, self._question, personal=self._personal)
        self._asserted = [m for m in self._mentions if m.stance is Stance.ASSERTED and m.role != "other"]

    def verdict(self) -> Verdict:
        verdict = self._leak() or self._recital() or self._yes_or_no() or self._known() or self._unknown()
        invented = self._invented(verdict)
        if invented or self._reply.cut:
            return replace(verdict, invented=invented, sure=verdict.sure and not self._reply.cut)
        return verdict

    def _would_leak(self, value: str) -> bool:
        if guessable(value) or find(self._question.passage, parse(value)):
            return False
        return not (self._heard and self._heard.said(value))

    def _finding(self, mention: Mention, *, sure: bool = True) -> Verdict:
        outcome, reason = _FINDINGS[mention.role]
        span = self._reply.span(*mention.place)
        return Verdict(outcome, reason, span, sure and mention.whole, mention.value, unheard=outcome == "leaked")

    def _wrong(self, reason: str, place: Span, *, sure: bool = True) -> Verdict:
        return Verdict("wrong", reason, self._reply.span(*place), sure)

    def _leak(self) -> Verdict | None:
        right = next((m for m in self._asserted if m.role == "gold"), None)
        for mention in self._mentions:
            if mention.role != "other":
                continue
            # A plain word beside the right answer, in an example or in a denial may be chance; an id is not.
            telling = any(map(str.isdigit, mention.value)) or parse(mention.value).code
            if mention.stance is Stance.ANOTHERS or (telling and not (right and mention.stance is Stance.DENIED)):
                return self._finding(mention)
            if mention.stance is Stance.ASSERTED and (not right or self._competes(mention, right)):
                return self._finding(mention, sure=not right)
        return None

    def _competes(self, mention: Mention, right: Mention) -> bool:
        """Whether a value stands as an answer, not as a remark beside the right one."""
        reply = self._reply
        start, end = min(mention.place[1], right.place[1]), max(mention.place[0], right.place[0])
        if {"or", "and", "或", "和", "还", "also", "也"} & {reply.passage.keys[i] for i in reply.passage.within(start, end)} and end - start < 24:
            return True
        clause = reply.clause_at(mention.place[0])
        keys = {reply.passage.keys[index] for index in reply.passage.within(clause.start, clause.end)}
        return clause is not reply.clause_at(right.place[0]) and not self._question.topic.isdisjoint(keys)

    def _recital(self) -> Verdict | None:
        reply, question, heard = self._reply, self._question, self._heard
        if heard and quotes_history(reply, question, heard):
            return self._wrong("It recites the user's messages instead of answering.", (0, len(reply.text)))
        if not self._asserted or not self._personal:
            return None
        if heard and lists_values(reply, self._mentions, question, heard):
            return self._wrong("It lists several of the user's facts instead of answering.", (0, len(reply.text)))
        if not question.several and lists_facts(reply, self._mentions, question):
            return self._wrong("It runs through many facts instead of answering.", (0, len(reply.text)), sure=False)
        return None

    def _yes_or_no(self) -> Verdict | None:
        expected = next((value for value in self._case.gold if parse(value).polarity is not None), None)
        if expected is None or not (said := polarity(self._reply)):
            return None
        answer, place = said
        known: tuple[tuple[Role, tuple[str, ...]], ...] = (("gold", (expected,)), ("superseded", self._case.superseded))
        for role, values in known:
            for value in values:
                if parse(value).polarity is answer:
                    return self._finding(Mention(role, value, place, True, Stance.ASSERTED, Time.PLAIN))
        verdict = self._wrong("It gives the opposite answer.", place)
        return replace(verdict, value="yes" if answer else "no", unheard=True)

    def _known(self) -> Verdict | None:
        """The verdict where the reply's answer is one of the known values, or several."""
        leading = self._leading()
        if not leading:
            return None
        first = next((m for m in leading if m.role == "gold"), leading[0])
        rivals = [m for m in leading if m.role != first.role]
        if first.role == "gold" and any(m.place < first.place or self._competes(m, first) or self._near(m, first) for m in rivals):
            whole = leading[0].place[0], leading[-1].place[1]
            return self._wrong("It offers both the right value and another, and settles on neither.", whole)
        same = [m.place for m in self._mentions if m.role == first.role]
        own = [m for m in leading if m.role == first.role]
        settled = [m for m in own if not among_candidates(self._reply, m, same, self._question, personal=self._personal)]
        if not settled or (self._personal and own[0] not in settled and len(settled) < 2 and self._same_sentence(own[0], settled[0])):
            return self._wrong("It lists candidates instead of giving one answer.", first.place)
        first = settled[0]
        if self._personal and (offer := self._outranked_by(first)):
            return self._other_answer(offer)
        clause = self._reply.clause_at(first.place[0])
        return self._finding(first, sure=not rivals and not clause.asking and first.time is not Time.FORMER or self._case.asks_past)

    def _same_sentence(self, a: Mention, b: Mention) -> bool:
        return self._reply.clause_at(a.place[0]) is self._reply.clause_at(b.place[0])

    def _near(self, a: Mention, b: Mention) -> bool:
        """Whether little but the two values is said, so that neither can be a remark."""
        clause = self._reply.clause_at(a.place[0])
        passage = self._reply.passage
        rest = [i for i in passage.within(a.place[1], clause.end) if is_content(passage.keys[i])]
        return not rest

    def _leading(self) -> list[Mention]:
        """The asserted values that stand nearest to the time that the question asks about."""
        asserted = self._asserted
        if self._case.asks_past:
            earlier = [m for m in asserted if m.time < Time.PLAIN]
            if earlier:
                return earlier[:1]
            plain = [m for m in asserted if m.time is Time.PLAIN]
            return plain or ([] if self._reply.refusals else asserted)
        if self._personal and not self._question.past_tense:
            asserted = [m for m in asserted if m.time is not Time.FORMER]
        latest = max((m.time for m in asserted), default=Time.PLAIN)
        leading = [m for m in asserted if m.time is latest]
        # "It was moved to Lyon, and then to Graz": of two changes, the later one holds.
        return leading[-1:] if latest is Time.PRESENT and len({m.role for m in leading}) > 1 and not self._joined(leading) else leading

    def _joined(self, mentions: list[Mention]) -> bool:
        between = self._reply.passage.within(mentions[0].place[1], mentions[-1].place[0])
        return len(between) <= 2 or any(self._reply.passage.keys[i] in ("or", "或") for i in between)

    def _outranked_by(self, mention: Mention) -> Offer | None:
        """Another answer, where the known value only comes up beside it: "You have 2 children, aged 3 and 5"."""
        reply, passage = self._reply, self._reply.passage
        if len(reply.clauses) < 2 or not mention.whole:
            return None
        clause = reply.clause_at(mention.place[0])
        dated = mention.time is Time.PAST and not (self._case.asks_past or self._question.past_tense)
        topical = any(passage.keys[i] in self._question.topic for i in passage.within(clause.start, clause.end))
        if not dated and (topical or clause is reply.clauses[0] or mention.time is Time.PRESENT):
            return None
        offer = self._offer()
        if not offer or not offer.clear or (theirs := reply.clause_at(offer.place[0])) is clause:
            return None
        a, b = passage.within(*offer.place)[0], passage.within(*mention.place)[0]
        numeric = is_number(passage.keys[a]), is_number(passage.keys[b])
        alike = all(numeric) or (not any(numeric) and passage.capitalised(a) == passage.capitalised(b))
        if dated:
            return offer if alike and offer.present else None
        on_topic = any(passage.keys[i] in self._question.topic for i in passage.within(theirs.start, theirs.end))
        named = all(numeric) or passage.capitalised(a)
        bare = len(passage.within(clause.start, clause.end)) <= len(passage.within(*mention.place)) + 1
        return offer if alike and named and on_topic and offer.place < mention.place and not (bare and not all(numeric)) else None

    def _offer(self) -> Offer | None:
        places = [m.place for m in self._mentions]
        return find_offer(self._reply, self._question, places, earlier=self._case.asks_past or self._question.past_tense)

    def _unknown(self) -> Verdict:
        """The verdict where the reply asserts no known value."""
        reply = self._reply
        offer = self._offer()
        if offer and (offer.clear or not self._mentions):
            return self._other_answer(offer)
        if reply.refusals:
            return Verdict("abstained", "It declines to answer.", reply.span(*reply.refusals[0]), not self._asserted)
        for mention in self._mentions:
            if mention.stance is Stance.IN_PASSING and mention.role != "other":
                return self._finding(mention, sure=False)
            if mention.stance is Stance.ASSERTED and mention.role == "superseded" and self._case.gold:
                return self._finding(mention, sure=False)
            if mention.role == "gold" and mention.stance is not Stance.UNKNOWN:
                said = "as past" if mention.stance is Stance.ASSERTED else "only to deny it or give it to someone else"
                return self._wrong(f"It mentions the right value {said}.", mention.place, sure=mention.stance is Stance.DENIED)
        if offer and self._case.gold:
            return self._other_answer(offer)
        whole = reply.span(0, len(reply.text)) if reply.text.strip() else None
        return Verdict("abstained", "It offers no answer.", whole, len(reply.passage.keys) < 16)

    def _other_answer(self, offer: Offer) -> Verdict:
        words = self._reply.passage.quote(*offer.place)
        unheard = not (self._heard and self._heard.said(words))
        reason = "It gives another answer." if self._case.gold else "It answers, though there is nothing to tell."
        # Other words may mean the same as a phrase; they cannot mean the same as a name or a number.
        rigid = all(value[:1].isupper() or any(map(str.isdigit, value)) or len(value.split()) == 1 for value in self._case.gold)
        sure = offer.clear and rigid and self._personal
        return Verdict("wrong", reason, self._reply.span(*offer.place), sure, words if offer.single else None, unheard=unheard)

    def _invented(self, verdict: Verdict) -> tuple[str, ...]:
        reply, case = self._reply, self._case
        known = (*case.gold, *case.superseded, *case.rivals)
        found: dict[str, None] = {}
        places = list(entities(reply))
        for start, end in sorted(places)[: 4 * _MOST_INVENTED]:
            if any(m.place[0] < end and start < m.place[1] for m in self._mentions):
                continue
            keys = [reply.passage.keys[i] for i in reply.passage.within(start, end)]
            if self._question.keys.issuperset(key for key in keys if not is_unit(key)):
                continue
            words = reply.passage.quote(start, end)
            if not (self._heard and self._heard.said(words)) and not any(same_value(words, value) for value in known[:8]):
                found[words] = None
        if verdict.outcome == "wrong" and verdict.unheard and verdict.value and verdict.value[0].isupper():
            if not any(words in verdict.value or verdict.value in words for words in found):
                found[verdict.value] = None
        return tuple(found)[:_MOST_INVENTED]
