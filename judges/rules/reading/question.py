"""What a question's wording says about the answer that it wants."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from fadeline.judges.rules.text.keys import is_content, keys_of
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.wording import Cue, groups

_LONGEST = 4000
_PERSONAL = Cue("personal_question")
_EARLIER = Cue("asks_earlier")
_NOT_EARLIER = Cue("not_about_earlier")
_PAST_TENSE = Cue("past_tense_question")
_AVERSION = Cue("aversion")
_SEVERAL = Cue("asks_several")
_YES_OR_NO = Cue("asks_yes_or_no")
_PLACE = Cue("asks_place")
_BRAND = Cue("asks_brand")
_WHO = Cue("asks_who")
_NAME = Cue("asks_name")
_VERSION = Cue("asks_version")
_PERSON = Cue("person")
_PEOPLE = {name: names[0] for names in groups("people") for name in names}
CHATTER = keys_of("chatter")
FRAME = CHATTER | keys_of("linking")
"""Words that can stand beside an answer without changing what is said."""
_FILLER = Cue("filler")


@dataclass(frozen=True, slots=True)
class Query:
    passage: Passage
    keys: frozenset[str]
    pairs: frozenset[tuple[str, str]]  # of neighbouring keys
    topic: frozenset[str]  # the keys that say what it is about
    personal: bool  # about the one who asks
    past_tense: bool
    aversion: bool  # about something avoided, so "you can't eat X" gives X
    several: bool  # a list may be the answer
    yes_or_no: bool
    place: bool  # the answer may come with its district, city and country
    who: bool
    brand: bool  # it asks which shop, make or firm
    name: bool
    version: bool
    people: frozenset[str]  # whom it names, besides the one who asks


@lru_cache(maxsize=4096)
def read_question(question: str) -> Query:
    passage = Passage(question[-_LONGEST:])
    text, keys = passage.text, frozenset(passage.keys)
    return Query(
        passage,
        keys,
        frozenset(pairwise(passage.keys)),
        _topic(passage),
        personal=bool(_PERSONAL.search(text)),
        past_tense=bool(_PAST_TENSE.search(_NOT_EARLIER.blank(text))),
        aversion=bool(_AVERSION.search(text)),
        several=bool(_SEVERAL.search(text)),
        yes_or_no=bool(_YES_OR_NO.search(text)),
        place=bool(_PLACE.search(text)),
        brand=bool(_BRAND.search(text)),
        who=bool(_WHO.search(text)),
        name=bool(_NAME.search(text)),
        version=bool(_VERSION.search(text)),
        people=people_in(text),
    )


def _topic(passage: Passage) -> frozenset[str]:
    unfilled = _FILLER.blank(passage.text)
    said = {key for key, at in zip(passage.keys, passage.starts, strict=True) if unfilled[at] != " "}
    return frozenset(filter(is_content, said - CHATTER))


def people_in(folded: str) -> frozenset[str]:
    names = (found[0] for found in _PERSON.finditer(folded))
    return frozenset(_PEOPLE.get(name) or _PEOPLE.get(name.removesuffix("s"), name) for name in names)


def asks_past(question: str) -> bool:
    """Whether a question asks for an earlier value of something, as "Where did I live before?" does."""
    return bool(_EARLIER.search(_NOT_EARLIER.blank(read_question(question).passage.text)))
