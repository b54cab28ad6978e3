"""The config's `report` key."""

from typing import Literal

from fadeline.scenarios.files.forms import Texts
from fadeline.scenarios.yamlfile import Form


class ReportForm(Form):
    fonts: Texts = ()  # folders, from the config's own
    system_fonts: bool = True
    paper: Literal["a4", "letter"] = "a4"
