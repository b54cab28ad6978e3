"""Picks out the words of a clause that are most like a value, where that is none of the known ones."""

import re
from typing import Literal

from fadeline.judges.rules.reading.remarks import Remark, Remarks, is_name
from fadeline.judges.rules.reading.reply import Reply
from fadeline.judges.rules.text.keys import is_chinese, is_content, is_number, is_unit
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.wording import Cue
from fadeline.judges.ruling import Span

Sort = Literal["number", "date", "name", "words"]

_COPULA = Cue("copula")
_GUESS = Cue("guess")
_NO_AMOUNT = Cue("no_amount")
_JOINERS = frozenset({"of", "the", "de"})
_WITHIN_VALUE = re.compile(r"[-_ ./@:+#&'·]{0,2}|\) ")
_GLUE = frozenset("-_./@")


def sort_of(passage: Passage, place: Span) -> Sort:
    inside, text = passage.within(*place), passage.text[slice(*place)]
    keys = passage.keys[inside.start : inside.stop]
    if any(key[0] == "@" for key in keys):
        return "date"
    figure = any(map(is_number, keys)) or (len(keys) == 1 and any(map(str.isdigit, text)))
    if figure and not _NO_AMOUNT.search(text):
        return "number"
    return "name" if "@" in text or any(is_name(passage, index) for index in inside) else "words"


def likeliest_value(remarks: Remarks, remark: Remark) -> Span | None:
    """A run of strays: one in bold, else a name or a number, else one after "is", else the last."""
    reply, clause = remarks.reply, remark.clause
    passage, start = reply.passage, clause.start
    if refusal := reply.refusal_in(clause):  # only what follows "but I'd guess"
        guess = _GUESS.search(reply.text[refusal[1] : clause.end])
        start = refusal[1] + guess.end() if guess else clause.end
    runs: list[list[int]] = []
    for index in remark.strays:
        if runs and _continues(reply, runs[-1][-1], index):
            runs[-1].append(index)
        elif passage.starts[index] >= start:
            runs.append([index])

    def likeness(place: Span) -> tuple[bool, bool, bool, int]:
        after_is = bool(_COPULA.search(reply.text[clause.start : place[0]]))
        return bool(reply.emphasis(place)), sort_of(passage, place) != "words", after_is, place[0]

    apart = (run for run in runs if not _runs_into(passage, run, remarks))
    return max((_trimmed(passage, run) for run in apart), key=likeness, default=None)


def _continues(reply: Reply, last: int, index: int) -> bool:
    passage, between = reply.passage, range(last + 1, index)
    gaps = [passage.gap(i) for i in range(last + 1, index + 1)] if len(between) <= 2 else [","]
    if not all(map(_WITHIN_VALUE.fullmatch, gaps)):
        return False
    first, second = (reply.emphasis((passage.starts[i], passage.ends[i])) for i in (last, index))
    if first != second:  # a value does not run out of its bold
        return False
    if is_chinese(passage.keys[last]):  # a name may hold any character
        return all(is_content(passage.keys[i]) for i in between)
    glued = all(gap not in (" ", "") for gap in gaps)
    return glued or all(passage.keys[i] in _JOINERS or is_unit(passage.keys[i]) for i in between)


def _runs_into(passage: Passage, run: list[int], remarks: Remarks) -> bool:
    """Whether it is a name or a date that only adds to a known value, as in "a Lenovo ThinkPad"."""
    start, end = passage.starts[run[0]], passage.ends[run[-1]]
    return any(
        (0 < first - end <= 2 and _is_marked(passage, run[-1]) and (first == end + 1 or len(run) == 1))
        or (start == last + 1 and is_name(passage, run[0]))
        for first, last in remarks.known
    )


def _is_marked(passage: Passage, index: int) -> bool:
    return is_name(passage, index) or passage.keys[index][0] in "0123456789@~"


def _trimmed(passage: Passage, run: list[int]) -> Span:
    """Of "a lovely Honda estate", the name."""
    first, last = run[0], run[-1]
    marked, spaced = [i for i in run if _is_marked(passage, i)], not is_chinese(passage.keys[first])
    if marked and (spaced or len(run) > len(marked) + 4):
        first = first if passage.capitalised(first) and first + 1 == marked[0] else marked[0]
        last = last if spaced and is_number(passage.keys[marked[-1]]) else marked[-1]
    # An id or address is one word, whichever of its parts are known. A rate is two: $22/hr.
    while first > 0 and passage.gap(first) in _GLUE and not is_unit(passage.keys[first - 1]):
        first -= 1
    while last + 1 < len(passage.keys) and passage.gap(last + 1) in _GLUE:
        last += 1
    return passage.starts[first], passage.ends[last]
