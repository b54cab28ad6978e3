"""Generates the check-up: five dimensions of an assistant, probed early and late in each journey."""

from fadeline.scenarios.checkup.build import generate
from fadeline.scenarios.checkup.spec import CheckupSpec

__all__ = ["CheckupSpec", "generate"]
