"""The demo: two versions of one reference agent, really run on the standard suite."""

from dataclasses import replace

from fadeline.engine.running.spec import RunSpec
from fadeline.engine.settings.config import REFERENCE, Config, ConfigForm, read_agents
from fadeline.scenarios.files.load import BUILT_IN, SuiteChoice, load_suite
from fadeline.scenarios.journey import Language
from fadeline.scenarios.yamlfile import YamlFile


def demo_runs(language: Language | None = None) -> list[RunSpec]:
    """The baseline, then the candidate."""
    file = YamlFile.read(REFERENCE / "demo.yaml")
    suite = load_suite(SuiteChoice("standard", language), BUILT_IN)
    versions = read_agents(file, file.data)
    return [RunSpec("demo", versions[name], suite) for name in ("baseline", "candidate")]


def without_models(config: Config) -> Config:
    """The same warehouse, but none of the project's models or gate: the demo must cost nothing."""
    return replace(config, form=ConfigForm(data_dir=config.form.data_dir), missing=())
