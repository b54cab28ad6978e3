"""The sequential design of `--early`: when a run is looked at, and what a look must show to end it."""

import math
from collections.abc import Mapping, Sequence

from fadeline.judges.metrics import LATENCY
from fadeline.warehouse.analysis.comparison import Cell, Place
from fadeline.warehouse.analysis.gate.signflip import ALPHA, FEWEST_PERSONAS, TIE
from fadeline.warehouse.records import Run

SHARES = (0.35, 0.45, 0.7)  # of the personas, after which there is a look
# The looks and the last test share the gate's 5% of false alarms: see benchmarks/gate.py.
ALPHA_OF_LOOK, ALPHA_AFTER_LOOKS = 0.015, 0.03
FEWEST_AT_LOOK = math.ceil(-math.log2(ALPHA_OF_LOOK))  # with fewer, no look could show a regression
FUTILE = 0.5  # a fall whose adjusted p is above this will hardly become significant
HARMED_SHARE, MOST_OVERLOOKED = 0.15, 0.02


def looks(personas: int) -> list[int]:
    """How many personas have been played at each look. The last is all of them."""
    sizes = {max(round(share * personas), FEWEST_AT_LOOK) for share in SHARES}
    return [*sorted(size for size in sizes if size < personas), personas]


def alpha_for(run: Run) -> float:
    return ALPHA_OF_LOOK if run.unplayed else ALPHA_AFTER_LOOKS if run.early else ALPHA


def may_pass(run: Run, cells: Sequence[Cell], p: Mapping[Place, float]) -> bool:
    """Whether the personas that a run left out could hardly turn its pass into anything else."""
    everyone = run.personas + len(run.unplayed)
    harmed = math.ceil(HARMED_SHARE * everyone - TIE)
    overlooked = math.comb(len(run.unplayed), harmed) / math.comb(everyone, harmed)
    return (
        overlooked <= MOST_OVERLOOKED
        and all(chance > FUTILE for place, chance in p.items() if place.metric == LATENCY)
        and all(
            cell.personas >= FEWEST_PERSONAS
            and (cell.p_adjusted > FUTILE or cell.worsening <= cell.tolerance / 2)
            for cell in cells
            if cell.gated
        )
    )
