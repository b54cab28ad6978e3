"""Reads a run's `judge_fingerprint`: parts joined by `+`, each a name and then `/` and a version or digest."""

from fadeline.judges import rules

_OF_THE_SUITE = ("checks", "metrics")


def _parts(fingerprint: str) -> dict[str, str]:
    return {name: version for name, _, version in (part.partition("/") for part in fingerprint.split("+"))}


def is_outdated(fingerprint: str) -> bool:
    """Whether an earlier release's rules made it."""
    return _parts(fingerprint).get("rules", rules.VERSION) != rules.VERSION


def configured(fingerprint: str) -> dict[str, str]:
    """The parts that a team chose, which an upgrade leaves as they were.

    A model judge's digest takes in the release's own instructions to it, so only its presence counts.
    """
    parts = _parts(fingerprint).items()
    return {
        name: "" if name.startswith("model") else v for name, v in parts if name not in ("rules", "checks")
    }


def same_judges(a: str, b: str) -> bool:
    """Whether they are equal but for what their suites brought."""
    first, second = ({k: v for k, v in _parts(side).items() if k not in _OF_THE_SUITE} for side in (a, b))
    return first == second
