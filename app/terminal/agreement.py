"""Prints how far the judge agrees with labels or reviewers."""

from fadeline.app.terminal.output import console, table
from fadeline.judges.agreement import Agreement


def print_agreement(agreement: Agreement, others: str) -> None:
    out = console()
    if not agreement.n:
        out.print(f"No verdict has been set beside the {others} yet.")
        return
    kappa = "undefined" if agreement.kappa is None else f"{agreement.kappa:.3f}"
    out.print(f"Agreement with the {others}, over {agreement.n:,} answers", style="bold")
    out.print(f"  Accuracy       {_share(agreement.accuracy)}\n  Kappa          {kappa}")
    out.print(
        f"  False accepts  {agreement.false_accepts:,} ({_share(agreement.false_accept_rate)} of those not correct)"
    )
    out.print(
        f"  False rejects  {agreement.false_rejects:,} ({_share(agreement.false_reject_rate)} of those correct)"
    )
    if agreement.unscored:
        out.print(f"  Unscored       {agreement.unscored:,}, left out of these figures")
    outcomes = sorted({outcome for row in agreement.confusion.values() for outcome in row})
    confusion = table(f"{others.capitalize()} ↓  Judge →", *outcomes)
    for label, row in agreement.confusion.items():
        confusion.add_row(label, *(f"{row.get(outcome, 0):,}" for outcome in outcomes))
    out.print()
    out.print(confusion)


def _share(share: float | None) -> str:
    return "none" if share is None else f"{share:.1%}"
