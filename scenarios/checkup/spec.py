"""The `generate:` block of a check-up."""

from typing import Annotated, Literal, Self, get_args

from pydantic import BeforeValidator, Field, model_validator

from fadeline.scenarios.journey import Language
from fadeline.scenarios.yamlfile import Form, fault

VERSIONS = (1,)

Dimension = Literal["intent", "conversation", "tools", "memory", "robustness"]


def _names(value: object) -> object:
    return [value] if isinstance(value, str) else value


class CheckupSpec(Form):
    personas: Annotated[int, Field(ge=1, le=500)] = 20
    language: Language = "en"
    seed: int = 0
    version: int = VERSIONS[-1]
    dimensions: Annotated[tuple[Dimension, ...], BeforeValidator(_names), Field(min_length=1)] = get_args(
        Dimension
    )
    gap: Annotated[int, Field(ge=0, le=100)] = 4  # sessions of small talk between the two rounds

    @model_validator(mode="after")
    def _has_a_known_version(self) -> Self:
        if self.version not in VERSIONS:
            known = ", ".join(map(str, VERSIONS))
            raise fault(f"there is no check-up version {self.version}; this release has {known}.", "version")
        return self
