"""The public reader, and the examples built on it. Those run only where their libraries are installed."""

import importlib.util
import shutil
from pathlib import Path

import pytest

from fadeline import reader
from support.notebook import ask, one_journey, tell

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_reader_answers_from_what_another_store_kept():
    message = "My city is Graz. What is my bank?"
    assert reader.asks(message)
    assert not reader.asks("My city is Graz.")
    assert reader.statements(message) == ["My city is Graz."]
    assert "Graz" in reader.answer("What is my city?", reader.statements(message))


@pytest.mark.parametrize("name", ["mem0", "langgraph"])
def test_an_example_remembers_across_sessions(project, name):
    if not all(map(importlib.util.find_spec, (name, "fastembed"))):
        pytest.skip(f"{name} and fastembed are not dependencies; see docs/real-systems.md")
    shutil.copytree(
        EXAMPLES / name, project.folder, dirs_exist_ok=True, ignore=shutil.ignore_patterns(".fadeline")
    )
    project.write("s.yaml", one_journey(([tell("city", "Graz")], []), (["Hello."], [ask("city")])))
    assert project.json("run", name, "--suite", "s.yaml")["curves"]["recall"][0]["mean"] == 1
