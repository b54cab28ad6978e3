"""Words what a scheduled run came to, and queues that for each address that wants it."""

import re
from datetime import datetime

from fadeline.engine.scheduling.delivery import url_digest, urls_of
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.schedules import ScheduleForm
from fadeline.engine.settings.secrets import scrub
from fadeline.warehouse.schedules import Book, Firing, Notice


def announce(
    book: Book,
    config: Config,
    form: ScheduleForm | None,
    firing: Firing,
    advice: str,
    address: str | None,
    now: datetime,
) -> None:
    """Queues the firing's outcome for each address that wants it."""
    event, settings = firing.outcome, config.form.notify
    if event is None or event not in settings.when:
        return
    subject = f": {form.agent} on {form.suite}" if form else ""
    title = (
        f"Fadeline {'new baseline' if event == 'baseline' else event}{subject} (schedule {firing.schedule})"
    )
    lines = [scrub(firing.detail), advice]
    if base := settings.dashboard or address:
        lines.append(base.rstrip("/") + page_of(firing))
    elif event != "failure":
        lines.append(
            f"fadeline compare {firing.baseline} {firing.run}"
            if firing.baseline
            else f"fadeline show {firing.run}"
        )
    if firing.report:
        lines.append(f"PDF: {config.data_dir / firing.report}")
    elif firing.report_problem:
        lines.append(f"No PDF could be written. {firing.report_problem}")
    body, attached = "\n".join(filter(None, lines)), firing.report if settings.attach else None
    for place, url in enumerate(urls_of(config, form), 1):
        scheme = found[1] if (found := re.match(r"(\w{2,12})://", url)) else ""
        book.queue(
            Notice(
                firing.run, event, url_digest(url), place, scheme, firing.schedule, title, body, attached, now
            )
        )


def page_of(firing: Firing) -> str:
    """The dashboard's page for a firing."""
    if firing.baseline:
        return f"/compare?baseline={firing.baseline}&candidate={firing.run}"
    return f"/curves?run={firing.run}" if firing.began and firing.outcome != "failure" else "/schedules"
