"""Seeded chance that gives the same results in every process and on every version of Python."""

import hashlib
import random
from collections.abc import Iterable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


class Dice:
    """Built on `random()` alone: Python does not promise that `choice` or `shuffle` stay the same."""

    def __init__(self, *key: str | int) -> None:
        digest = hashlib.sha256("\0".join(map(str, key)).encode()).digest()
        self._random = random.Random(int.from_bytes(digest, "big")).random
        self._dealt: dict[object, int] = {}

    def chance(self, probability: float) -> bool:
        return self._random() < probability

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + int(self._random() * (high - low + 1))

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self._random() * len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self._random())

    def deal(self, items: Sequence[_Item]) -> _Item:
        """One of the items that these dice have dealt least often, so that nothing repeats before it must."""
        counts = [self._dealt.get(item, 0) for item in items]
        fewest = min(counts)
        item = self.pick([item for item, count in zip(items, counts, strict=True) if count == fewest])
        self._dealt[item] = fewest + 1
        return item
