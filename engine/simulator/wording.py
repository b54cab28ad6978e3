"""Loads the simulator's prompts and patterns."""

import re
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from fadeline.scenarios.journey import Language
from fadeline.scenarios.yamlfile import YamlFile


class SimulatorWording(BaseModel):
    system: str
    conversation: str
    line: str
    keep: str
    retry: str
    languages: dict[Language, str]
    traits: dict[str, str]
    reasoning: list[str]
    assistant: list[str]
    farewell: list[str]
    people: list[str]


@cache
def wording() -> SimulatorWording:
    file = YamlFile.read(Path(__file__).with_suffix(".yaml"))
    return file.validate(SimulatorWording, file.data)


def matches(patterns: list[str], text: str) -> set[str]:
    return {
        found[0].casefold() for pattern in patterns for found in re.finditer(pattern, text, re.IGNORECASE)
    }
