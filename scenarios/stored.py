"""A journey as the warehouse keeps it, so that a run can be resumed or judged again without its file."""

from collections.abc import Iterable
from functools import cache
from hashlib import blake2b

from pydantic import TypeAdapter

from fadeline.scenarios.journey import Journey


@cache
def _adapter() -> TypeAdapter[Journey]:
    return TypeAdapter(Journey)


def dump_journey(journey: Journey) -> str:
    # Without defaults, a field added in a later release leaves the text, and so the fingerprint, as it was.
    return _adapter().dump_json(journey, exclude_defaults=True).decode()


def read_stored_journey(script: str) -> Journey:
    return _adapter().validate_json(script)


def fingerprint(parts: Iterable[object]) -> str:
    """A short digest that is the same in every process."""
    return blake2b("\x1f".join(map(str, parts)).encode(errors="replace"), digest_size=8).hexdigest()
