"""The `generate:` block of a check-up."""

from typing import Annotated, Literal, get_args

from pydantic import Field

from fadeline.scenarios.fields import Generated, OneOrMore

Dimension = Literal["intent", "conversation", "tools", "memory", "robustness"]


class CheckupSpec(Generated):
    personas: Annotated[int, Field(ge=1, le=500)] = 20
    dimensions: Annotated[tuple[Dimension, ...], OneOrMore, Field(min_length=1)] = get_args(Dimension)
    gap: Annotated[int, Field(ge=0, le=100)] = 4  # sessions of small talk between the two rounds
