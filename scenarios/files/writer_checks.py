"""Gives tools, custom metrics and a probe's conditions the keys that they have in a suite file."""

import json
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from fadeline.scenarios.errors import FadelineError
from fadeline.scenarios.files.emit import Data, Quoted, given
from fadeline.scenarios.journey import Check, Step, Tool, ToolResult


def usual_tools(steps: Sequence[Step]) -> dict[str, Tool]:
    """Each tool with the results that it has at every turn. A turn's own results come before those."""
    usual: dict[str, Tool] = {}
    for tool in dict.fromkeys(tool for step in steps for tool in step.tools):
        known = usual.setdefault(tool.name, tool)
        if replace(known, results=()) != replace(tool, results=()):
            raise FadelineError(f"A suite file cannot hold two different tools named '{tool.name}'.")
        shared = known.results
        while shared and tool.results[-len(shared) :] != shared:
            shared = shared[1:]
        usual[tool.name] = replace(known, results=shared)
    return usual


def tool_keys(tool: Tool) -> Data:
    parameters = _typed(json.loads(tool.parameters or "{}"))
    return given(description=tool.description, parameters=parameters, results=[*map(_result, tool.results)])


def own_results(step: Step, usual: dict[str, Tool]) -> Data:
    own = {
        tool.name: tool.results[: len(tool.results) - len(usual[tool.name].results)] for tool in step.tools
    }
    if step.probe and step.probe.check and step.probe.check.scripted and not any(own.values()):
        own = {tool.name: tool.results for tool in step.tools}  # only results of its own mark it as scripted
    return {name: [*map(_result, results)] for name, results in own.items() if results}


def metric_keys(steps: Sequence[Step]) -> Data:
    metrics: Data = {}
    for probe in (step.probe for step in steps if step.probe):
        metrics |= {name: {"function": target, "probes": "all"} for name, target in probe.functions}
        if probe.check and probe.check.function:
            metrics[probe.check.metric] = probe.check.function
    return metrics


def check_keys(check: Check) -> Data:
    calls = [
        {"name": call.name, "arguments": dict(call.arguments)} if call.arguments else call.name
        for call in check.calls or ()
    ]
    return given(
        metric=check.metric,
        include=[group[0] if len(group) == 1 else group for group in check.include],
        avoid=check.avoid,
        should=check.should,
        should_not=check.should_not,
        calls=check.calls is not None and (calls or "none"),
        ordered=check.ordered,
        never_calls=check.never_calls,
        max_repeats=check.max_repeats,
        backed_by=check.backed_by,
        standalone=check.standalone,
        odd_input=check.odd_input,
    )


def _result(result: ToolResult) -> Data:
    when = given(when=dict(result.when))
    if result.kind == "value":
        return when | {"returns": _typed(result.text)}
    if result.kind == "empty" and result.text in ("[]", "{}"):
        return when | {"returns": json.loads(result.text)}
    return when | {result.kind: result.text if result.kind == "error" else True}


def _typed(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _typed(item) for key, item in value.items()}
    if isinstance(value, list):
        return tuple(map(_typed, value))
    literal = isinstance(value, str) and (
        value.lower() in ("true", "false") or value.lstrip("-")[:1].isdigit()
    )
    return Quoted(value) if literal else value
