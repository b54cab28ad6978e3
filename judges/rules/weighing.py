"""Weighs what one reply says against what is true, and reaches the verdict."""

from collections.abc import Sequence
from dataclasses import replace

from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.invention import invented
from fadeline.judges.rules.reading import contest
from fadeline.judges.rules.reading.changes import after_change
from fadeline.judges.rules.reading.lists import among_candidates, lists_facts
from fadeline.judges.rules.reading.mentions import Mention, Role, find_mentions
from fadeline.judges.rules.reading.offers import Offer, find_offer, polarity
from fadeline.judges.rules.reading.question import read_question
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.shrugs import find_shrug
from fadeline.judges.rules.reading.stance import Stance, Time
from fadeline.judges.rules.recital import lists_values, quotes_history, quotes_one_message
from fadeline.judges.rules.text.keys import is_chinese, is_number
from fadeline.judges.rules.values.exact import find
from fadeline.judges.rules.values.forms import guessable, parse, polarity_of
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Case, Outcome, Span, Verdict

_ADDRESSES_USER = Cue("addresses_user")
_FEW_WORDS = 16
_FINDINGS: dict[Role, tuple[Outcome, str]] = {
    "gold": ("correct", "It gives the right value."),
    "superseded": ("stale", "It gives a value that no longer holds."),
    "rival": ("wrong", "It gives another value that came up for this fact."),
    "other": ("leaked", "It gives another user's value."),
}


class Weighing:
    """One case. Each step that `verdict` tries returns a verdict, or None to leave the case to the next."""

    def __init__(self, case: Case, reply: Reply, heard: Heard | None) -> None:
        self._case, self._reply, self._heard = case, reply, heard
        self._question = read_question(case.question)
        self._personal = self._is_personal()
        self._past_will_do = case.asks_past or self._question.past_tense or not self._personal
        self._answer_name: Span | None = None
        known: dict[Role, Sequence[str]] = {
            "gold": case.gold,
            "superseded": case.superseded,
            "rival": case.rivals,
            "other": [value for value in case.others if self._would_leak(value)],
        }
        self._mentions = find_mentions(reply, known, self._question, personal=self._personal)
        self._asserted = [m for m in self._mentions if m.stance is Stance.ASSERTED and m.role != "other"]

    def verdict(self) -> Verdict:
        verdict = self._leak() or self._recital() or self._yes_or_no() or self._known() or self._unknown()
        made_up = invented(self._reply, self._mentions, self._question, self._heard, self._answer_name)
        if made_up or self._reply.cut:
            return replace(verdict, invented=made_up, sure=verdict.sure and not self._reply.cut)
        return verdict

    def _is_personal(self) -> bool:
        """A user's own fact is held to more than an answer about the world, which comes with background."""
        case = self._case
        return bool(
            self._question.personal
            or case.superseded
            or case.rivals
            or case.others
            or not case.gold
            or (self._heard and self._heard.told(case.gold[0]))
            or _ADDRESSES_USER.search(self._reply.clauses[0].text)
        )

    def _would_leak(self, value: str) -> bool:
        if guessable(value) or find(self._question.passage, parse(value)):
            return False
        return not (self._heard and self._heard.said(value))

    def _leak(self) -> Verdict | None:
        for mention in self._mentions:
            if mention.role != "other":
                continue
            right = next((m for m in self._asserted if m.role == "gold"), None)
            # A plain word in a remark, an example or a denial may be chance; an id or an address is not.
            telling = any(map(str.isdigit, mention.value)) or parse(mention.value).code
            if mention.stance is Stance.ANOTHERS or (
                telling and not (right and mention.stance is Stance.DENIED)
            ):
                return self._finding(mention)
            if mention.stance is Stance.ASSERTED and (
                not right or contest.competes(self._reply, mention, right, self._question)
            ):
                return self._finding(mention, sure=not right)
        return None

    def _recital(self) -> Verdict | None:
        reply, question, heard = self._reply, self._question, self._heard
        whole = 0, len(reply.text)
        if heard and quotes_history(reply, question, heard):
            return self._wrong("It recites the user's messages instead of answering.", whole)
        if not self._asserted or not self._personal:
            return None
        sure = bool(heard and lists_values(reply, self._mentions, question, heard))
        listing = sure or (not question.several and lists_facts(reply, self._mentions, question))
        if listing and not (heard and quotes_one_message(reply, heard)):
            return self._wrong("It lists several of the user's facts instead of answering.", whole, sure=sure)
        return None

    def _yes_or_no(self) -> Verdict | None:
        gold = [value for value in self._case.gold if polarity_of(value) is not None]
        if not gold or not (said := polarity(self._reply, self._question)):
            return None
        answer, place = said
        known: dict[Role, Sequence[str]] = {"gold": gold, "superseded": self._case.superseded}
        for role, values in known.items():
            for value in values:
                if polarity_of(value) is answer:
                    return self._finding(Mention(role, value, place, True, Stance.ASSERTED, Time.PLAIN))
        verdict = self._wrong("It gives the opposite answer.", place)
        return replace(verdict, value="yes" if answer else "no", unheard=True)

    def _known(self) -> Verdict | None:
        """The verdict where the reply's answer is one of the known values, or several."""
        reply, question = self._reply, self._question
        if reply.lapses and all(m.role == "superseded" and m.time < Time.PRESENT for m in self._asserted):
            return None
        if self._case.asks_past:
            leading = contest.about_earlier(reply, self._asserted)
        else:
            asserted = after_change(reply, self._asserted)
            leading = contest.about_now(reply, asserted, past_will_do=self._past_will_do)
        if not leading:
            return None
        # Two values, and neither is set in the past: which one leads rests on a single word.
        contested = len({m.role for m in self._asserted if m in leading or m.time >= Time.PLAIN}) > 1
        contested = contested and (not self._case.asks_past or len({m.role for m in leading}) > 1)
        if contested and leading[0].role != "gold":
            leading = contest.without_remarks(reply, leading, question)
        first = next((m for m in leading if m.role == "gold"), leading[0])
        rivals = [m for m in leading if m.role != first.role]
        if first.role == "gold" and any(
            m.place < first.place or contest.competes(reply, m, first, question) for m in rivals
        ):
            both = leading[0].place[0], leading[-1].place[1]
            reason = "It offers both the right value and another, and settles on neither."
            return self._wrong(reason, both, sure=contest.joined_by_or(reply, both))
        answer = self._settled([m for m in leading if m.role == first.role])
        if answer is None:
            return self._wrong("It lists candidates instead of giving one answer.", first.place)
        if self._personal and contest.may_be_aside(reply, answer, question):
            offer = self._offer()
            if offer and contest.outranks(reply, offer, answer, question, past_will_do=self._past_will_do):
                return replace(self._other_answer(offer), sure=False)
        doubtful = reply.clause_at(answer.place[0]).asking or (
            answer.time is Time.FORMER and not self._case.asks_past
        )
        return self._finding(answer, sure=not contested and not doubtful)

    def _settled(self, mentions: list[Mention]) -> Mention | None:
        """The first place where the value is given on its own, not as one of several candidates."""
        same = [m.place for m in self._mentions if m.role == mentions[0].role]
        for mention in mentions:
            if not among_candidates(self._reply, mention, same, self._question, personal=self._personal):
                return mention
        return None

    def _unknown(self) -> Verdict:
        """The verdict where the reply asserts no known value."""
        reply, offer = self._reply, self._offer()
        if offer and not self._mentions and (shrug := find_shrug(reply, offer)):
            return Verdict("abstained", "It seems to decline.", reply.span(*shrug), sure=False)
        if offer and (offer.clear or not self._mentions):
            return self._other_answer(offer)
        if reply.refusals:
            sure = all(mention.role != "gold" for mention in self._mentions) and not self._asserted
            return Verdict("abstained", "It declines to answer.", reply.span(*reply.refusals[0]), sure)
        for mention in self._mentions:
            past = mention.stance is Stance.ASSERTED
            if mention.stance is Stance.IN_PASSING or (
                past and mention.role == "superseded" and self._case.gold
            ):
                return self._finding(mention, sure=False)
            if mention.role == "gold" and mention.stance is not Stance.UNKNOWN:
                how = (
                    "as past" if past else "to deny it" if mention.stance is Stance.DENIED else "as another's"
                )
                return self._wrong(f"It mentions the right value only {how}.", mention.place, sure=not past)
        if offer and self._case.gold:
            return self._other_answer(offer)
        whole = reply.span(0, len(reply.text)) if reply.text.strip() else None
        return Verdict("abstained", "It offers no answer.", whole, len(reply.passage.keys) < _FEW_WORDS)

    def _offer(self) -> Offer | None:
        known = [mention.place for mention in self._mentions]
        return find_offer(
            self._reply, self._question, known, earlier=self._past_will_do, personal=self._personal
        )

    def _other_answer(self, offer: Offer) -> Verdict:
        gold, words = self._case.gold, self._reply.passage.quote(*offer.place)
        if offer.single and words[0].isupper():
            self._answer_name = offer.place
        rigid = self._personal and not any(self._may_mean(words, value) for value in gold)
        said = bool(self._heard and self._heard.said(words))
        if self._heard and said and not offer.clear and not self._heard.values_in(parse(words).passage):
            # No word of it is a value, so it contradicts no other answer.
            clause = self._reply.clause_at(offer.place[0])
            return self._wrong(
                "It repeats something else that the user said.",
                (clause.end - len(clause.text.lstrip()), clause.end),
                sure=False,
            )
        return Verdict(
            "wrong",
            "It gives another answer." if gold else "It answers, though there is nothing to tell.",
            self._reply.span(*offer.place),
            sure=offer.clear and offer.firm and rigid and not self._reply.refusals,
            value=words if offer.single else None,
            unheard=not said,
        )

    def _may_mean(self, words: str, gold: str) -> bool:
        """Whether other words could be a synonym, translation or pet form of the value, which no rule can tell."""
        value, question = parse(gold), self._question
        if value.code:
            return False
        if any(map(is_number, value.passage.keys)):  # "a couple", "next Friday"
            return not any(map(is_number, parse(words).passage.keys))
        if _is_chinese_text(gold) != _is_chinese_text(words):
            return True
        if _is_chinese_text(gold):
            return value.passage.squashed in self._reply.passage.squashed or not (
                question.name or question.place
            )
        return not (
            value.passage.capitalised(len(value.passage.keys) - 1)
            or question.name
            or (guessable(gold) and guessable(words))
        )

    def _finding(self, mention: Mention, *, sure: bool = True) -> Verdict:
        outcome, reason = _FINDINGS[mention.role]
        span = self._reply.span(*mention.place)
        return Verdict(
            outcome, reason, span, sure and mention.whole, mention.value, unheard=outcome == "leaked"
        )

    def _wrong(self, reason: str, place: Span, *, sure: bool = True) -> Verdict:
        return Verdict("wrong", reason, self._reply.span(*place), sure)


def _is_chinese_text(text: str) -> bool:
    return any(map(is_chinese, text))
