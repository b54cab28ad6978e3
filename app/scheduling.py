"""Runs the scheduler in the background, with the PDF writer and a log on standard error."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from fadeline.app.catalogue import say
from fadeline.engine.scheduling.notices import Presenter
from fadeline.engine.scheduling.scheduler import Scheduler, log
from fadeline.engine.settings.config import Config


@contextmanager
def scheduler_running(config: Config, address: str | None) -> Iterator[None]:
    """`address` is the dashboard's, such as http://127.0.0.1:8501, for the links in notifications."""
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("%(asctime)s scheduler: %(message)s", "%Y-%m-%d %H:%M:%S"))
    log.addHandler(handler)
    log.setLevel(logging.INFO)
    log.propagate = False
    try:
        with Scheduler(config, Presenter(say, _build_report, address)).running():
            yield
    finally:
        log.removeHandler(handler)


def _build_report(config: Config, baseline: str, candidate: str | None) -> bytes:
    from fadeline.app.report.build import build_report

    return build_report(config, baseline, candidate)
