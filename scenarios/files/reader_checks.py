"""Reads a suite's tools and custom metrics, and the conditions that its probes set."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from fadeline.scenarios.errors import suggest
from fadeline.scenarios.files.forms import AskForm, ResultForm, SuiteForm, ToolForm
from fadeline.scenarios.journey import CHECKS_METRIC, TOOLS_METRIC, Check, ExpectedCall, Tool, ToolResult
from fadeline.scenarios.yamlfile import KeyPath, YamlFile


@dataclass(frozen=True, slots=True)
class Kit:
    """What all the journeys of a suite can draw on."""

    tools: Mapping[str, Tool] = field(default_factory=dict)
    functions: Mapping[str, str] = field(default_factory=dict)  # targets, by the metric that a probe names

    @classmethod
    def of(cls, form: SuiteForm) -> "Kit":
        return cls(
            {name: _tool(name, tool or ToolForm()) for name, tool in form.tools.items()},
            {name: metric.function for name, metric in form.metrics.items() if metric.probes == "named"},
        )

    def named(self, names: Iterable[str], file: YamlFile, at: KeyPath) -> tuple[Tool, ...]:
        for name in names:
            if name not in self.tools:
                raise file.error(at, f"the suite's 'tools' have no '{name}'.{suggest(name, self.tools)}")
        return tuple(self.tools[name] for name in dict.fromkeys(names))


def with_results(
    tools: tuple[Tool, ...], results: Mapping[str, tuple[ResultForm, ...]], file: YamlFile, at: KeyPath
) -> tuple[Tool, ...]:
    """The tools as one turn offers them: its own results come before their usual ones."""
    if not results:
        return tools
    offered = [tool.name for tool in tools]
    for name in results:
        if name not in offered:
            raise file.error(
                (*at, "results", name), f"no tool '{name}' is offered here.{suggest(name, offered)}"
            )
    return tuple(replace(t, results=(*map(_result, results.get(t.name, ())), *t.results)) for t in tools)


def read_check(form: AskForm, kit: Kit, tools: tuple[Tool, ...], file: YamlFile, at: KeyPath) -> Check | None:
    """None for an ordinary probe. `tools` are those offered with it."""
    if not (form.has_conditions or form.metric):
        return None
    function = kit.functions.get(form.metric or "", "")
    if not (form.has_conditions or form.has_truth or function):
        raise file.error(
            (*at, "metric"),
            f"nothing decides this probe: give it a condition such as 'include', or give '{form.metric}' a"
            f" function under 'metrics'.{suggest(form.metric or '', kit.functions)}",
        )
    calls = tuple(ExpectedCall(call.name, tuple(call.arguments.items())) for call in form.calls or ())
    if kit.tools:  # with none, the agent has tools of its own, under any names
        kit.named(form.never_calls, file, (*at, "never_calls"))
        kit.named([form.backed_by] if form.backed_by else [], file, (*at, "backed_by"))
        for call in calls:
            (tool,) = kit.named([call.name], file, (*at, "calls"))
            if problem := _unreachable(call, tool, tools):
                raise file.error((*at, "calls"), problem)
    return Check(
        metric=form.metric or (TOOLS_METRIC if form.watches_tools else CHECKS_METRIC),
        include=form.include,
        avoid=tuple(value for values in form.avoid for value in values),
        should=form.should,
        should_not=form.should_not,
        calls=None if form.calls is None else calls,
        ordered=form.ordered,
        never_calls=form.never_calls,
        max_repeats=form.max_repeats,
        backed_by=form.backed_by,
        scripted=bool(form.results),
        function=function,
        standalone=form.standalone,
        odd_input=form.odd_input,
    )


def _unreachable(call: ExpectedCall, tool: Tool, offered: tuple[Tool, ...]) -> str | None:
    if all(other.name != tool.name for other in offered):
        return f"'{tool.name}' is not among this session's 'tools'."
    known = tool.schema.get("properties")
    for name, _ in call.arguments:
        if known and isinstance(known, dict) and not {name, name.partition(".")[0]} & known.keys():
            return f"the tool '{tool.name}' has no parameter '{name}'.{suggest(name, known)}"
    return None


def _tool(name: str, form: ToolForm) -> Tool:
    schema: dict[str, Any] = form.parameters
    if schema and schema.get("type") != "object":
        described = {
            key: part if isinstance(part, dict) else {"type": "string", "description": str(part or key)}
            for key, part in schema.items()
        }
        schema = {"type": "object", "properties": described, "required": list(described)}
    results = (*map(_result, form.results), *([_result(form)] if form.outcomes else []))
    return Tool(name, form.description, json.dumps(schema, ensure_ascii=False) if schema else "", results)


def _result(form: ResultForm | ToolForm) -> ToolResult:
    when = tuple(form.when.items()) if isinstance(form, ResultForm) else ()
    if form.error is not None:
        return ToolResult("error", form.error, when)
    if form.returns is None:
        return ToolResult("timeout" if form.timeout else "empty", when=when)
    text = form.returns if isinstance(form.returns, str) else json.dumps(form.returns, ensure_ascii=False)
    return ToolResult("value" if form.returns not in ("", [], {}) else "empty", text, when)
