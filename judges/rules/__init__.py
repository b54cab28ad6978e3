"""The rule judge: grades a reply in English or Chinese by comparing values, with no model."""

from fadeline.judges.rules.heard import Heard
from fadeline.judges.rules.judge import RuleJudge
from fadeline.judges.rules.reading.question import asks_past
from fadeline.judges.rules.values.compare import mentions, same_value, similarity, token_f1
from fadeline.judges.rules.values.forms import guessable
from fadeline.judges.rules.values.index import ValueIndex

VERSION = "1"
"""Stored with every score. Raise it whenever the rules or their wording change after a release."""

__all__ = [
    "VERSION",
    "Heard",
    "RuleJudge",
    "ValueIndex",
    "asks_past",
    "guessable",
    "mentions",
    "same_value",
    "similarity",
    "token_f1",
]
