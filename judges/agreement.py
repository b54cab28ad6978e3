"""How far a judge's outcomes agree with labels: accuracy, Cohen's kappa and the two kinds of mistake."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from fadeline.judges.verdict import Outcome

Label = Outcome | bool
"""The right outcome, or only whether the answer is correct."""

NOT_CORRECT = "not correct"


@dataclass(frozen=True, slots=True)
class Agreement:
    """A figure is None where nothing measures it. Unscored pairs are counted apart, in no other figure."""

    n: int
    accuracy: float | None
    kappa: float | None
    false_accepts: int  # judged correct, labelled otherwise
    false_accept_rate: float | None  # of those labelled otherwise
    false_rejects: int  # labelled correct, judged otherwise
    false_reject_rate: float | None  # of those labelled correct
    confusion: dict[str, dict[str, int]]  # label -> the judge's outcome -> count
    unscored: int = 0

    @classmethod
    def of(cls, pairs: Iterable[tuple[Label, Outcome]]) -> "Agreement":
        """From pairs of (label, outcome). The label False agrees with every outcome but `correct`."""
        counts = Counter((_name(label), outcome) for label, outcome in pairs)
        scored = {pair: count for pair, count in counts.items() if "unscored" not in pair}
        confusion: dict[str, dict[str, int]] = {}
        for (label, outcome), count in sorted(scored.items()):
            confusion.setdefault(label, {})[outcome] = count
        n = sum(scored.values())
        labels = {label: sum(row.values()) for label, row in confusion.items()}
        outcomes: Counter[str] = Counter()
        for row in confusion.values():
            outcomes.update(row)
        agreed = sum(count for pair, count in scored.items() if _agree(*pair))
        # What would agree by chance, times n: whole numbers, so that "no better than certain" is exact.
        chance = sum(labels[a] * outcomes[b] for a in labels for b in outcomes if _agree(a, b))
        accepted = confusion.get("correct", {}).get("correct", 0)
        right = labels.get("correct", 0)
        false_accepts, false_rejects = outcomes["correct"] - accepted, right - accepted
        return cls(
            n=n,
            accuracy=_share(agreed, n),
            kappa=_share(agreed * n - chance, n * n - chance),
            false_accepts=false_accepts,
            false_accept_rate=_share(false_accepts, n - right),
            false_rejects=false_rejects,
            false_reject_rate=_share(false_rejects, right),
            confusion=confusion,
            unscored=counts.total() - n,
        )


def _name(label: Label) -> str:
    if isinstance(label, bool):
        return "correct" if label else NOT_CORRECT
    return label


def _agree(label: str, outcome: str) -> bool:
    return outcome != "correct" if label == NOT_CORRECT else label == outcome


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
