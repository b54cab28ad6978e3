"""Fetches the words behind a comparison's examples."""

from collections.abc import Sequence
from dataclasses import dataclass

from fadeline.warehouse.analysis.comparison import Comparison, Place
from fadeline.warehouse.browse.probes import AskedProbe, ProbeFilter, find_probes, probes_at
from fadeline.warehouse.browse.trails import Moment, trail_of
from fadeline.warehouse.storage.database import Connection

MOST_TRIED = 8


@dataclass(frozen=True, slots=True)
class Exchange:
    place: Place
    probe: AskedProbe
    told: Moment | None  # the latest message that bears on its fact
    before: (
        AskedProbe | None
    )  # a better answer: the baseline's, where that is stored, or this run's own earlier one


def exchanges(db: Connection, result: Comparison, most: int | None = None) -> list[Exchange]:
    found, baseline = [], result.baseline
    for failed in result.examples[:most]:
        for probe in probes_at(db, result.candidate.run, [(failed.persona, failed.turn)]):
            before = None
            if baseline and not baseline.filed and failed.baseline_turn:
                before = next(
                    iter(probes_at(db, baseline.run, [(failed.persona, failed.baseline_turn)])), None
                )
            found.append(Exchange(failed.place, probe, _told(trail_of(db, probe).before), before))
    return found


def first_failure(db: Connection, run: str, place: Place) -> Exchange | None:
    """Of a run alone. A sure failure comes first, and one whose fact it had answered rightly before."""
    wanted = ProbeFilter(metric=place.metric, checkpoint=place.checkpoint, failed=True)
    found = []
    for probe in sorted(find_probes(db, run, wanted, limit=MOST_TRIED), key=lambda probe: probe.doubtful):
        trail = trail_of(db, probe).before
        right = [
            m.probe
            for m in trail
            if m.probe and m.probe.outcome == "correct" and m.probe.expected == probe.expected
        ]
        found.append(Exchange(place, probe, _told(trail), right[-1] if right else None))
        if right:
            return found[-1]
    return next(iter(found), None)


def _told(trail: Sequence[Moment]) -> Moment | None:
    return next((moment for moment in reversed(trail) if moment.event != "asked"), None)
