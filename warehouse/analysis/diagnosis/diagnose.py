"""Puts a run's shape and cause into one plain sentence, with its evidence."""

import polars as pl

from fadeline.warehouse.analysis.diagnosis.cause import find_signs
from fadeline.warehouse.analysis.diagnosis.shape import Reading, read_shape
from fadeline.warehouse.analysis.grid import Grid
from fadeline.warehouse.analysis.phrases import CAUSES, checkpoints, counted, listed, percent
from fadeline.warehouse.analysis.summary import MIN_COVERAGE, Basis, Diagnosis, Point
from fadeline.warehouse.records import RunData

_BASES: dict[Basis, str] = {
    "first_asked": "The shape is read from unchanged facts, asked about for the first time.",
    "unchanged": "Too few checkpoints ask about a fact for the first time, so the shape is read from"
    " unchanged facts, repeated questions included. Asking can refresh a memory.",
    "all": "Too few checkpoints ask about unchanged facts, so the shape is read from all recall probes."
    " A shifting mix of probes could pass for decay.",
}
_SUBJECTS: dict[Basis, str] = {
    "first_asked": "Recall of unchanged facts, when first asked,",
    "unchanged": "Recall of unchanged facts",
    "all": "Recall",
}
UNMEASURED = Diagnosis("unclear", "none", None, "No probe has been scored, so there is nothing to diagnose.")


def choose_basis(recall: pl.DataFrame) -> tuple[Basis, pl.DataFrame]:
    """The steadiest mix of recall probes that is asked at most checkpoints, and as late as any."""
    recall = recall.drop_nulls("value")
    measured = set(recall["checkpoint"].unique())
    unchanged = recall.filter(~pl.col("revised"))
    choices: dict[Basis, pl.DataFrame] = {
        "first_asked": unchanged.filter(~pl.col("repeated")),
        "unchanged": unchanged,
    }
    reached = {basis: set(rows["checkpoint"].unique()) for basis, rows in choices.items()}
    usable = [basis for basis in choices if len(reached[basis]) * 3 >= len(measured) * 2]
    if usable:
        basis = max(usable, key=lambda basis: max(reached[basis], default=0))
        return basis, choices[basis]
    return "all", recall


def diagnose(data: RunData, basis: Basis, rows: pl.DataFrame, curve: tuple[Point, ...]) -> Diagnosis:
    """`rows` are the probes that `choose_basis` picked, and `curve` is the run's whole recall curve."""
    axis, grid = data.run.axis, Grid.of(rows)
    reading = read_shape(grid)
    thin = [point.checkpoint for point in curve if point.coverage < MIN_COVERAGE]
    follows, update = _follows_update(data.scores, grid, reading) if reading.shape == "cliff" else (None, "")
    shape, sentence = reading.shape, _describe(grid, reading, axis, update)
    if shape == "healthy" and curve[-1].coverage < 0.5:
        shape = "unclear"
        sentence += f", but too little was scored at {axis} {curve[-1].checkpoint} to say how it ends"
    elif curve and not grid.columns:
        sentence = "No recall probe was scored"
    sentence = _beside_the_curve(sentence, basis, grid, curve)
    signs = find_signs(data.scores, grid, reading, axis)
    if signs:
        joint = ", and" if reading.onset is not None or shape == "low" else ", but"
        sentence += f"{joint} {CAUSES[signs[0].cause]}: {signs[0].evidence}"
    evidence = []
    if grid.columns:
        levels = [
            f"{percent(mean)} at {axis} {at}" for at, mean in zip(grid.columns, grid.means, strict=True)
        ]
        size = f"{counted(rows.height, 'probe')}, {counted(len(grid.shares), 'persona')}"
        evidence += [_BASES[basis], f"Recall on those is {listed(levels, 12)} ({size})."]
    if follows and not update:
        evidence.append("Users changed facts just before the drop, as they had earlier with no such effect.")
    evidence += [f"{CAUSES[sign.cause].capitalize()}: {sign.evidence}." for sign in signs]
    if thin:
        evidence.append(
            f"Under {MIN_COVERAGE:.0%} of recall probes were scored at {checkpoints(axis, thin)}."
        )
    return Diagnosis(
        shape=shape,
        cause=signs[0].cause if signs else "none",
        onset=None if reading.onset is None else grid.columns[reading.onset],
        sentence=f"{sentence}.",
        evidence=tuple(evidence),
        basis=basis,
        follows_update=follows,
        other_causes=tuple(sign.cause for sign in signs[1:]),
    )


def _beside_the_curve(sentence: str, basis: Basis, grid: Grid, curve: tuple[Point, ...]) -> str:
    """Where its figures are not those of the whole curve, the sentence says which probes it counts."""
    drawn = {point.checkpoint: percent(point.mean) for point in curve if point.mean is not None}
    read = {at: percent(mean) for at, mean in zip(grid.columns, grid.means, strict=True)}
    if read.items() <= drawn.items():
        return sentence
    sentence = sentence.replace("Recall", _SUBJECTS[basis], 1)
    end = drawn[max(drawn)]
    return sentence if read[max(read)] == end else f"{sentence} (over all probes it ends at {end})"


def _describe(grid: Grid, reading: Reading, axis: str, update: str) -> str:
    if not grid.columns:
        return "This suite has no recall probes"
    means = grid.means
    start, end = (f"{percent(means[at])} at {axis} {grid.columns[at]}" for at in (reading.start, reading.end))
    if reading.shape == "cliff":
        return f"Recall drops in one step from {start} to {end}{update}"
    if reading.onset is not None:
        return (
            f"Recall declines from {start} to {end}, clearly lower from {axis} {grid.columns[reading.onset]}"
        )
    if reading.shape == "low":
        return f"Recall never worked: it is {percent(float(means.mean()))} on average"
    if reading.shape == "healthy":
        return f"Recall holds up, from {start} to {end}"
    if len(means) == 1:
        return f"Recall is {start}, and one checkpoint shows no trend"
    if reading.end != -1:
        return f"Recall dips from {start} to {end} and then recovers"
    return f"Recall goes from {start} to {end}, on too few probes to tell a trend from chance"


def _follows_update(scores: pl.DataFrame, grid: Grid, reading: Reading) -> tuple[bool, str]:
    """Whether a cliff follows an update, and the words for that."""

    def most_updated(start: int, end: int) -> bool:
        before, after = (
            pl.col("updates").filter(pl.col("checkpoint") == grid.columns[at]).max() for at in (start, end)
        )
        updated = scores.group_by("persona").agg(updated=after > before)["updated"].drop_nulls()
        return bool(updated.sum() * 2 >= max(len(updated), 1))

    if not most_updated(reading.start, reading.end):
        return False, ", with no update before it"
    if most_updated(0, reading.start):
        return True, ""  # users change facts all along, so naming this update would blame it for nothing
    return True, ", just after users changed a fact"
