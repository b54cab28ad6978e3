"""The config's `report` key."""

from typing import Annotated, Literal

from pydantic import BeforeValidator

from fadeline.scenarios.fields import Form, Texts


class ReportSettings(Form):
    fonts: Texts = ()  # folders, from the config's own
    system_fonts: bool = True
    paper: Annotated[Literal["a4", "letter"], BeforeValidator(lambda name: str(name).lower())] = "a4"
