"""Runs suites on cron schedules, and sees each run through to its verdict, its PDF and its notification."""

from fadeline.engine.scheduling.catalog import check_schedules
from fadeline.engine.scheduling.outlook import Upcoming, upcoming

__all__ = ["Upcoming", "check_schedules", "upcoming"]
