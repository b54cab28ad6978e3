"""The `dashboard:` block of fadeline.yaml."""

from pydantic import Field

from fadeline.scenarios.files.forms import Texts
from fadeline.scenarios.yamlfile import Form


class DashboardSettings(Form):
    password: str = Field("", repr=False)
    hosts: Texts = ()  # the names that it is reached under through a proxy
