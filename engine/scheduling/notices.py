"""Words what a scheduled run came to, and delivers it through Apprise, each address on its own."""

import hashlib
import logging
import re
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import TYPE_CHECKING
from urllib.parse import unquote

from fadeline.engine.settings.config import Config
from fadeline.engine.settings.schedules import ScheduleForm
from fadeline.engine.settings.secrets import HIDDEN, scrub
from fadeline.scenarios.errors import FadelineError
from fadeline.warehouse.schedules import Book, Firing, Notice, open_book

if TYPE_CHECKING:
    from apprise import Apprise

WAITS = tuple(
    timedelta(seconds=seconds) for seconds in (30, 300, 1800, 7200, 6 * 3600)
)  # before each new try
SEND_SECONDS = 30

_HEADLINES = {
    "regression": ("regression", "failure"),
    "inconclusive": ("inconclusive", "warning"),
    "failure": ("failure", "failure"),
    "pass": ("pass", "success"),
    "baseline": ("new baseline", "info"),
}
_NOT_A_URL = (
    "Apprise cannot use this URL. It takes forms such as slack://TOKEN, feishu://TOKEN, mailtos://USER:PASSWORD@HOST"
    " and, for a plain webhook, jsons://HOST/PATH (json:// without TLS)."
)

log = logging.getLogger("fadeline.scheduler")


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
    title = f"Fadeline {_HEADLINES[event][0]}{subject} (schedule {firing.schedule})"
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
    for place, url in enumerate(_urls(config, form), 1):
        scheme = found[1] if (found := re.match(r"(\w{2,12})://", url)) else ""
        book.queue(
            Notice(
                firing.run, event, _digest(url), place, scheme, firing.schedule, title, body, attached, now
            )
        )


def page_of(firing: Firing) -> str:
    """The dashboard's page for a firing."""
    if firing.baseline:
        return f"/compare?baseline={firing.baseline}&candidate={firing.run}"
    return f"/curves?run={firing.run}" if firing.began and firing.outcome != "failure" else "/schedules"


def deliver(config: Config, notice: Notice, form: ScheduleForm | None, now: datetime) -> None:
    """Tries once. A notice is marked as sent only afterwards: an alarm heard twice beats one that is lost."""
    urls = _urls(config, form)
    url = next((url for url in urls if _digest(url) == notice.target), None)
    place = notice.place - 1
    if url is None and place < len(urls):  # a URL that failed has been corrected
        with open_book(config.data_dir) as book:
            others = {other.target for other in book.notices(notice.run) if other.event == notice.event}
        url = None if _digest(urls[place]) in others else urls[place]
    problem = _send(config, url, notice) if url else "The address is no longer in the config."
    again = now + WAITS[notice.tries] if problem and notice.tries < len(WAITS) else None
    with open_book(config.data_dir, write=True) as book:
        book.save(replace(notice, due=again, tries=notice.tries + 1, problem=problem))
    if problem:
        log.warning("%s: could not notify %s. %s", notice.schedule, notice.service, problem)
    else:
        log.info("%s: notified %s.", notice.schedule, notice.service)


def check_urls(config: Config, at: tuple[str, ...], urls: Sequence[str]) -> None:
    """Raises, with file and line, where a URL cannot be used. Nothing is sent."""
    config.require(*at)
    for place, url in enumerate(urls):
        try:
            _client(url)
        except FadelineError as error:
            raise (config.file.error((*at, "urls", place), str(error)) if config.file else error) from None


def _urls(config: Config, form: ScheduleForm | None) -> tuple[str, ...]:
    return form.notify if form and form.notify is not None else config.form.notify.urls


def _digest(url: str) -> str:
    return hashlib.sha256(url.encode()).hexdigest()[:12]


def _client(url: str) -> "Apprise":
    from apprise import Apprise

    logging.getLogger("apprise").propagate = False  # its messages quote URLs
    if unset := re.search(r"\$\{(\w+)\}", url):
        raise FadelineError(f"The variable {unset[1]} is not set.")
    client = Apprise()
    if not client.add([url]):
        raise FadelineError(_NOT_A_URL)
    return client


def _send(config: Config, url: str, notice: Notice) -> str:
    """What went wrong, if anything did."""
    report = config.data_dir / notice.report if notice.report else None
    try:
        with _client(url).notify(
            notice.body,
            notice.title,
            notify_type=_HEADLINES[notice.event][1],
            body_format="text",
            attach=str(report) if report and report.is_file() else None,
            timeout=SEND_SECONDS,
        ) as result:
            if result:
                return ""
            said = next((entry.message for entry in result.logs()), "The service did not answer in time.")
    except FadelineError as error:
        return str(error)
    except Exception as error:  # a plugin's fault must not keep the other addresses from hearing
        said = repr(error)
    # Services quote single tokens out of their URL, which scrubbing the whole URL would miss.
    for token in re.findall(r"[^/:@?&=]{8,}", f"{url}/{unquote(url)}".partition("://")[2]):
        said = said.replace(token, HIDDEN)
    return scrub(said)
