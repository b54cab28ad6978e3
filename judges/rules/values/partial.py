"""Finds a value of several words that a reply gives reordered or shortened, with no word swapped."""

from itertools import pairwise

from fadeline.judges.rules.text.keys import is_chinese, is_content, is_number, is_unit, keys_of
from fadeline.judges.rules.text.passage import Passage
from fadeline.judges.rules.values.forms import Value
from fadeline.judges.ruling import Span

_GENERIC = keys_of("generic")
_NEGATIONS = keys_of("negations")
_MOST_WORDS = 40
_MOST_ANCHORS = 12


def find_part(passage: Passage, value: Value, asked: frozenset[str], *, strict: bool) -> Span | None:
    """Where enough of the value stands. Words of the question (`asked`) prove nothing, and may be left out.

    `strict` is for a user's own facts, where a name spelt otherwise is another name.
    """
    own = value.passage
    if value.code or not 0 < len(own.keys) <= _MOST_WORDS:
        return None
    wanted = list(dict.fromkeys(k for k in own.keys if _counts(k) and k in _core(value)))
    if strict and len(wanted) < 2:
        return None
    places = _places(passage, wanted, strict)
    if all(key in asked or key in _GENERIC for key in places) and (not places or len(places) < len(wanted)):
        return None
    chinese = any(map(is_chinese, wanted))
    reach = len(own.keys) + 3 if chinese else 3 * len(own.keys) + (4 if strict else 30)
    anchors = sorted(at for key, found in places.items() if key not in asked for at in found)
    for anchor in anchors[:_MOST_ANCHORS]:
        nearest = {key: min(found, key=lambda at: abs(at - anchor)) for key, found in places.items()}
        near = {key: at for key, at in nearest.items() if abs(at - anchor) <= reach}
        if _suffices(passage, own, wanted, near, asked, strict):
            return passage.starts[min(near.values())], passage.ends[max(near.values())]
    return None


def _counts(key: str) -> bool:
    return (is_content(key) or key in _NEGATIONS) and not is_unit(key)


def _core(value: Value) -> tuple[str, ...]:
    return value.forms[1] if "(" in value.passage.text and len(value.forms) > 1 else value.forms[0]


def _places(passage: Passage, wanted: list[str], strict: bool) -> dict[str, list[int]]:
    places: dict[str, list[int]] = {}
    present = set(passage.keys)
    for key in wanted:
        spelt = key if key in present else None
        if not spelt and not strict and len(key) >= 5 and key.isalpha():
            spelt = min((word for word in present if _respelt(key, word)), default=None)
        if spelt:
            places[key] = [at for at, word in enumerate(passage.keys) if word == spelt]
    return places


def _respelt(a: str, b: str) -> bool:
    if a[0] != b[0] or len(b) < 5:
        return False
    from rapidfuzz.distance import Levenshtein  # slow to import, and seldom needed

    shorter = min(len(a), len(b))
    if shorter >= 6 and abs(len(a) - len(b)) <= 3 and (a.startswith(b) or b.startswith(a)):
        return True
    return shorter >= 6 and Levenshtein.distance(a, b, score_cutoff=2) <= (1 if shorter < 9 else 2)


def _suffices(
    passage: Passage,
    own: Passage,
    wanted: list[str],
    near: dict[str, int],
    asked: frozenset[str],
    strict: bool,
) -> bool:
    missing = [key for key in wanted if key not in near and key not in asked]
    if any(is_number(key) or key[0] == "@" or key in _NEGATIONS for key in missing):
        return False
    if not _numbers_agree(passage, own, near):
        return False
    if any(map(is_chinese, wanted)):
        return _chinese_suffices(passage, own, wanted, near)
    if not missing:
        return not strict or not _swapped(passage, own, near, named_only=True)
    found = [key for key in near if key not in asked]
    name = all(own.capitalised(own.keys.index(key)) for key in wanted if not is_number(key))
    if _swapped(passage, own, near, named_only=not strict):
        return False
    if name:
        missing = [key for key in missing if key not in _GENERIC]
    if missing and all(is_number(key) or key in _GENERIC for key in found):
        return False
    if 2 * len(missing) <= len(found):
        return True
    if len(missing) > len(found) or (strict and "," in own.text and wanted[0] in missing):
        return False
    if name and not (strict and " and " in own.text):
        return all(passage.capitalised(near[key]) or is_number(key) for key in found)
    # Half of a common phrase will do only where the reply says nothing else.
    said = {key for key in passage.keys if _counts(key)} - asked
    return not strict and said <= set(wanted)


def _numbers_agree(passage: Passage, own: Passage, near: dict[str, int]) -> bool:
    """Each number keeps its unit, its month and its label: 3栋502 is not 502栋3."""
    for index, key in enumerate(own.keys):
        if not is_number(key) or key not in near:
            continue
        at = near[key]
        month = own.keys[index - 1] if index and own.starts[index - 1] == own.starts[index] else ""
        if month.startswith("@") and passage.keys[at - 1] != month:
            return False
        for mine, theirs in zip(own.keys[index + 1 : index + 2], passage.keys[at + 1 : at + 2], strict=False):
            if mine != theirs and is_unit(mine) and is_unit(theirs) and "~oclock" not in (mine, theirs):
                return False
            if mine != theirs and mine in near and theirs in near:
                return False
    return True


def _swapped(passage: Passage, own: Passage, near: dict[str, int], *, named_only: bool) -> bool:
    """Whether another word stands where one of the value's should: Tom Baker for Tom Okafor."""
    for index, key in enumerate(own.keys):
        if key not in near:
            continue
        for step in (-1, 1):
            mine, theirs = index + step, near[key] + step
            if not (0 <= mine < len(own.keys) and 0 <= theirs < len(passage.keys)):
                continue
            lacking, other = own.keys[mine], passage.keys[theirs]
            if lacking in near or not _counts(lacking) or other in own.keys or not _counts(other):
                continue
            if passage.gap(max(theirs, near[key])) not in (" ", "-", ""):
                continue
            if own.capitalised(mine) and not is_chinese(other):
                if passage.capitalised(theirs) and (not named_only or other[:3] != lacking[:3]):
                    return other not in _GENERIC or (lacking in _GENERIC and not named_only)
            elif not named_only and not (other in _GENERIC and lacking in _GENERIC):
                return True
    return False


def _chinese_suffices(passage: Passage, own: Passage, wanted: list[str], near: dict[str, int]) -> bool:
    """Characters are not words, so nearly all must be there, and mostly beside their own neighbours."""
    if len(wanted) < 3 or len(near) < len(wanted) * (1 if len(wanted) < 6 else 0.75):
        return False
    if len(near) < len(wanted) and _swapped(passage, own, near, named_only=False):
        return False
    inside = passage.keys[min(near.values()) : max(near.values())]
    if len(wanted) < 8 and sum(_counts(key) and key not in near for key in inside) > 1:
        return False  # 浙江工业大学 is not 浙江大学
    pairs = list(pairwise(wanted))
    kept = sum(a in near and b in near and 0 < near[b] - near[a] <= 2 for a, b in pairs)
    return 2 * kept >= len(pairs) + (len(wanted) == 3)
