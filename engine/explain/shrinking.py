"""Searches for the least that still fails a test. Nothing here knows what is being tested."""

from collections.abc import Awaitable, Callable, Hashable
from typing import TypeVar

_T = TypeVar("_T")
Test = Callable[[list[_T]], Awaitable[bool]]


async def halve(items: list[_T], fails: Test[_T], group: Callable[[_T], Hashable]) -> list[_T]:
    """Keeps one half for as long as either fails. It finds a lone cause for twice the items' cost at most."""
    while len(items) > 1:
        cut = _middle(items, group)
        if await fails(items[:cut]):
            items = items[:cut]
        elif await fails(items[cut:]):
            items = items[cut:]
        else:
            break
    return items


def _middle(items: list[_T], group: Callable[[_T], Hashable]) -> int:
    """Between two groups, where that leaves the halves nearly even."""
    half = len(items) // 2
    near = range(max(1, half - half // 5), half + half // 5 + 1)
    between = [cut for cut in near if group(items[cut - 1]) != group(items[cut])]
    return min(between, key=lambda cut: abs(cut - half), default=half)


async def thin(items: list[_T], fails: Test[_T]) -> list[_T]:
    """Leaves out ever smaller stretches, until no single item can go. It never tests the empty list."""
    size = len(items)
    while len(items) > 1:
        size, start, before = max(1, min(size, len(items)) // 2), 0, len(items)
        while start < len(items):
            rest = items[:start] + items[start + size :]
            if rest and await fails(rest):
                items = rest
            else:
                start += size
        if size == 1 and len(items) == before:
            break
    return items


async def least(passes_at: int, fails_at: int, fails: Callable[[int], Awaitable[bool]]) -> int:
    """The number at which failing starts, by bisection."""
    while fails_at - passes_at > 1:
        middle = (passes_at + fails_at) // 2
        if await fails(middle):
            fails_at = middle
        else:
            passes_at = middle
    return fails_at
