"""The config's `dashboard` key."""

from pydantic import Field

from fadeline.scenarios.fields import Form, Texts


class DashboardSettings(Form):
    password: str = Field("", repr=False)
    hosts: Texts = ()  # the names that it is reached under through a proxy
