"""Value patterns such as `{2-98} {street} Road`: how many values one holds, and drawing one."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from math import prod

from fadeline.scenarios.generator.dice import Dice

Pools = Mapping[str, Sequence[str]]

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_RANGE = re.compile(r"([0-9]{1,15})-([0-9]{1,15})")
_SYMBOLS = {"#": "0123456789", "A": "ABCDEFGHJKLMNPRSTUVWXYZ"}
_MAX_DEPTH = 5


def spellings(text: str) -> tuple[str, ...]:
    """A value, then its aliases, which are written after it with `|` between them."""
    return tuple(part.strip() for part in text.split("|") if part.strip())


def size(patterns: Sequence[str], pools: Pools, depth: int = 0) -> int:
    """How many values the patterns can give. Raises ValueError for one that cannot be filled."""
    total = 0
    for pattern in patterns:
        if not spellings(pattern):
            raise ValueError("a value should not be empty")
        value, *aliases = (PLACEHOLDER.findall(spelling) for spelling in spellings(pattern))
        if any(Counter(alias) - Counter(value) for alias in aliases):
            raise ValueError(f"an alias in '{pattern}' has a placeholder that its value lacks")
        total += prod(_choices(name, pools, depth) for name in value)
    return total


def _choices(name: str, pools: Pools, depth: int) -> int:
    if name in pools:
        if depth >= _MAX_DEPTH:
            raise ValueError(f"the pool '{name}' holds itself, or pools nest more than {_MAX_DEPTH} deep")
        return size(pools[name], pools, depth + 1)
    if (span := _RANGE.fullmatch(name)) and int(span[1]) <= int(span[2]):
        return int(span[2]) - int(span[1]) + 1
    if name and all(symbol in _SYMBOLS for symbol in name):
        return prod(len(_SYMBOLS[symbol]) for symbol in name)
    raise ValueError(f"'{{{name}}}' is not a pool, a range such as {{2-98}}, or digits and letters: {{AA##}}")


def draw(pattern: str, pools: Pools, dice: Dice) -> tuple[str, ...]:
    """A value and its aliases. A placeholder in an alias stands for what it did in the value."""
    drawn: dict[tuple[str, int], tuple[str, ...]] = {}
    results: list[str] = []
    for spelling in spellings(pattern):
        texts = [""]
        seen: list[str] = []
        for place, part in enumerate(PLACEHOLDER.split(spelling)):
            fillings: tuple[str, ...] = (part,)
            if place % 2:
                key = part, seen.count(part)
                seen.append(part)
                if key not in drawn:
                    drawn[key] = _fill(part, pools, dice)
                fillings = drawn[key]
            texts = [text + filling for text in texts for filling in fillings]
        results += texts
    return tuple(dict.fromkeys(results))


def _fill(name: str, pools: Pools, dice: Dice) -> tuple[str, ...]:
    if name in pools:
        # Dealt, so that one persona's dentist and manager do not share a first name.
        return draw(dice.deal(pools[name]), pools, dice)
    if span := _RANGE.fullmatch(name):
        return (str(dice.between(int(span[1]), int(span[2]))),)
    return ("".join(dice.pick(_SYMBOLS[symbol]) for symbol in name),)


def mentions(text: str, value: str) -> bool:
    """Whether the text holds the value, other than inside a longer Latin word or number. Casefold both."""
    start = text.find(value)
    while start >= 0:
        end = start + len(value)
        if not (_joined(text[start - 1 : start], value[0]) or _joined(value[-1], text[end : end + 1])):
            return True
        start = text.find(value, start + 1)
    return False


def _joined(left: str, right: str) -> bool:
    return left.isalnum() and right.isalnum() and (left + right).isascii()
