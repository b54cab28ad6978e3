"""Recognises a refusal by its form, where its words are in no list."""

from fadeline.judges.rules.reading.offers import Offer
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.wording import Cue
from fadeline.judges.verdict import Span

_NEGATIVE = Cue("negative")
_ABOUT_ASSISTANT = Cue("about_assistant")
_HARMLESS = Cue("harmless")


def find_shrug(reply: Reply, offer: Offer) -> Span | None:
    """A negative clause in a reply about the assistant or its memory, if the offer is only stray words."""
    if offer.firm or not _ABOUT_ASSISTANT.search(reply.text):
        return None
    for clause in reply.clauses:
        if _NEGATIVE.search(_HARMLESS.blank(clause.text)):
            return clause.start, clause.end
    return None
