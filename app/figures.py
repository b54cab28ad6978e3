"""Spells figures the same way in the terminal, on the pages and in the PDF."""


def dollars(cost: float | None) -> str:
    if cost is None:
        return "unknown"
    return (
        f"${cost:,.2f}" if cost >= 0.1 or cost == 0 else f"${cost:.4f}" if cost >= 0.0001 else "under $0.0001"
    )


def signed_points(difference: float) -> str:
    """A difference between two shares, in percentage points."""
    return f"{difference * 100:+.1f}".replace("-", "−") if round(difference * 100, 1) else "0.0"


def p_value(p: float) -> str:
    return "<0.001" if p < 0.001 else f"{p:.3f}"
