"""What schedules will do next, and what they have done, for the pages."""

from dataclasses import dataclass
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from fadeline.engine.scheduling.catalog import Schedule, gather
from fadeline.engine.settings.config import Config
from fadeline.warehouse.schedules import Firing, Notice, open_book


@dataclass(frozen=True, slots=True)
class Upcoming:
    name: str
    agent: str
    suite: str
    due: datetime | None  # in the schedule's own time zone; None where it is broken
    problem: str = ""


@dataclass(frozen=True, slots=True)
class Result:
    firing: Firing
    notices: tuple[Notice, ...]


def upcoming(config: Config, now: datetime | None = None) -> list[Upcoming]:
    """The schedules that are not paused: the soonest first, and the broken last. It needs no warehouse."""
    found = [
        Upcoming(
            schedule.name,
            schedule.form.agent if schedule.form else "",
            schedule.form.suite if schedule.form else "",
            next(iter(next_times(schedule, 1, now)), None),
            schedule.problem,
        )
        for schedule in list_schedules(config)
        if not schedule.paused
    ]
    return sorted(found, key=lambda item: item.due.timestamp() if item.due else float("inf"))


def list_schedules(config: Config) -> list[Schedule]:
    with open_book(config.data_dir) as book:
        states = book.states()
    return list(gather(config, states).values())


def next_times(schedule: Schedule, count: int, now: datetime | None = None) -> list[datetime]:
    """In the schedule's own time zone. One that is paused or broken has none."""
    if schedule.form is None or schedule.problem or schedule.paused:
        return []
    moment, times = now or datetime.now(UTC), []
    for _ in range(count):
        moment = schedule.form.slot_after(moment)
        times.append(moment.astimezone(ZoneInfo(schedule.form.timezone)))
    return times


def results(config: Config, schedule: str, most: int = 20) -> list[Result]:
    """Newest first."""
    with open_book(config.data_dir) as book:
        return [Result(firing, tuple(book.notices(firing.run))) for firing in book.firings(schedule, most)]
