"""Follows a change that a reply tells as a story, with no "used to" or "now" to mark the values."""

from fadeline.judges.rules.reading.mentions import Mention
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.reading.stance import Time
from fadeline.judges.rules.wording import Cue

_LEAVING = Cue("leaving")
_LEAVING_AFTER = Cue("leaving_after")
_ARRIVING = Cue("arriving")
_STANDING = Cue("standing")
_UNREAL = Cue("wish")
_REACH = 60


def after_change(reply: Reply, asserted: list[Mention]) -> list[Mention]:
    """Drops the values that the story leaves behind. Its cues are weak, so they only choose among known values."""
    if len({mention.role for mention in asserted if mention.time is not Time.FORMER}) < 2:
        return asserted
    if any(mention.time is Time.PRESENT for mention in asserted):
        return asserted
    kept = [mention for mention in asserted if not _is_left(reply, mention)] or asserted
    *earlier, last = kept
    arrival = _arrival(reply, last)
    # The same verb before both values makes a list, not a story.
    if not arrival or any(_stands(reply, m) or _arrival(reply, m) == arrival for m in earlier):
        return kept
    return [last]


def _is_left(reply: Reply, mention: Mention) -> bool:
    before, after = _around(reply, mention)
    return bool(_LEAVING.search(before) or _LEAVING_AFTER.match(after))


def _arrival(reply: Reply, mention: Mention) -> str | None:
    """The words, such as "joined", that bring the value in."""
    before, _ = _around(reply, mention)
    found = _ARRIVING.search(before)
    return found[0] if found and not _UNREAL.search(before) else None


def _stands(reply: Reply, mention: Mention) -> bool:
    """Whether the value is given bare or in the present tense, so that what follows is only its history."""
    before, after = _around(reply, mention)
    return not (before.strip() or after.strip()) or bool(_STANDING.search(before))


def _around(reply: Reply, mention: Mention) -> tuple[str, str]:
    start, end = mention.place
    return (
        reply.text[max(reply.clause_at(start).start, start - _REACH) : start],
        reply.text[end : min(reply.clause_at(end - 1).end, end + _REACH)],
    )
