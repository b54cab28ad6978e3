"""Fetches the words behind a comparison's examples."""

from dataclasses import dataclass

from fadeline.warehouse.analysis.comparison import Comparison, Place
from fadeline.warehouse.browse.probes import AskedProbe, probes_at
from fadeline.warehouse.browse.trails import Moment, trail_of
from fadeline.warehouse.storage.database import Connection


@dataclass(frozen=True, slots=True)
class Exchange:
    place: Place
    probe: AskedProbe
    told: Moment | None  # the latest message that bears on its fact
    before: AskedProbe | None  # the baseline's better answer, where its conversations are stored


def exchanges(db: Connection, result: Comparison) -> list[Exchange]:
    found, baseline = [], result.baseline
    for failed in result.examples:
        for probe in probes_at(db, result.candidate.run, [(failed.persona, failed.turn)]):
            tellings = [moment for moment in trail_of(db, probe).before if moment.event != "asked"]
            before = None
            if baseline and not baseline.filed and failed.baseline_turn:
                before = next(
                    iter(probes_at(db, baseline.run, [(failed.persona, failed.baseline_turn)])), None
                )
            found.append(Exchange(failed.place, probe, tellings[-1] if tellings else None, before))
    return found
