"""How figures, places and causes are written in sentences."""

from collections.abc import Sequence

from fadeline.warehouse.analysis.summary import Audit, Cause

CAUSES: dict[Cause, str] = {
    "loss": "facts are being lost",
    "conflict": "its memories conflict",
    "overconfidence": "it is overconfident",
    "leak": "it leaks between users",
}


def whole_percent(share: float) -> int:
    """A half rounds up, whatever order the sum behind it was taken in."""
    return int(round(share * 100, 6) + 0.5)


def percent(share: float) -> str:
    """Whole percents, except where rounding would turn a few into none or most into all."""
    if 0 < share < 0.01 or 0.99 < share < 1:
        return f"{min(max(share, 0.001), 0.999):.1%}"
    return f"{whole_percent(share)}%"


def points(share: float) -> str:
    return counted(whole_percent(abs(share)), "point")


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def listed(words: Sequence[str], most: int = 6) -> str:
    if len(words) > most:
        words = [*words[: most - 1], f"{len(words) - most + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def audit(found: Audit) -> str:
    said = f"The model judge checked {counted(found.checked, 'sure verdict')}, and disagreed with {found.disagreed:,}."
    advice = (
        " That is too often to trust the rules on this agent: set `judging: model_takes: all`, and rescore."
    )
    return said + advice * (not found.trusted)


def checkpoints(axis: str, numbers: Sequence[int]) -> str:
    """Such as `session 5` or `turns 10, 20 and 30`."""
    return f"{axis}{'s' if len(numbers) > 1 else ''} {listed([str(number) for number in numbers])}"
