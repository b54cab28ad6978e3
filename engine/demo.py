"""The demo: two versions of one reference agent, really run on the standard suite."""

from dataclasses import replace

from fadeline.engine.running.spec import RunSpec
from fadeline.engine.settings.config import Config, ConfigForm, built_in_agents
from fadeline.scenarios.files.load import BUILT_IN, SuiteChoice, load_suite
from fadeline.scenarios.journey import Language

VERSIONS = {"1.0": "demo-baseline", "1.1": "demo"}  # each is a built-in agent


def demo_runs(language: Language | None = None) -> list[RunSpec]:
    """The baseline, then the candidate."""
    suite = load_suite(SuiteChoice("standard", language), BUILT_IN)
    return [RunSpec("demo", built_in_agents()[name], suite, version) for version, name in VERSIONS.items()]


def without_models(config: Config) -> Config:
    """The same warehouse, but none of the project's models or gate: the demo must cost nothing."""
    return replace(config, form=ConfigForm(data_dir=config.form.data_dir), missing=())
