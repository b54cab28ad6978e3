"""The colours that mean the same on every page and in the PDF.

They follow Okabe and Ito's set, which survives the common kinds of colour blindness. No colour is used
without a word, a marker or a dash beside it.
"""

INK = "#1B2430"
MUTED = "#5B6776"
RULE = "#DFE4EA"
PAPER = "#FFFFFF"
WASH = "#F5F7FA"
HIGHLIGHT = "#FCEFA8"  # behind the words that decided a verdict

BASELINE = "#7A8699"  # always dashed
CANDIDATE = "#0B63B6"  # also a run that is shown alone

GOOD = "#00876C"
BAD = "#C8480B"
DOUBT = "#B77B00"

VERDICTS = {"pass": GOOD, "regression": BAD, "inconclusive": DOUBT}
OUTCOMES = {
    "correct": GOOD,
    "stale": "#E69F00",
    "wrong": BAD,
    "leaked": "#A2478A",
    "abstained": "#56B4E9",
    "unscored": "#B9C1CC",
}
SERIES = (CANDIDATE, "#E69F00", "#A2478A", "#56B4E9", INK, "#8C6D31", "#5E4FA2", BASELINE)
"""For lines that are neither good nor bad: further runs, cohorts, kinds of fact."""


def tint(colour: str, strength: float = 0.12) -> str:
    """The colour thinned with white, for a background."""
    return _mix(colour, 255, strength)


def shade(colour: str, strength: float = 0.62) -> str:
    """The colour darkened, for text on its own tint."""
    return _mix(colour, 0, strength)


def _mix(colour: str, other: int, strength: float) -> str:
    channels = (round(part * strength + other * (1 - strength)) for part in bytes.fromhex(colour[1:]))
    return "#" + bytes(channels).hex().upper()
