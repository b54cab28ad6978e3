"""A comparison as JUnit XML: a test case for each gated cell and floor."""

from dataclasses import replace
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from fadeline.app.catalogue import say
from fadeline.app.comparison import cell_table, floor_table, latency_table, place_name
from fadeline.app.terminal.output import plain
from fadeline.judges.metrics import LATENCY
from fadeline.scenarios.notes import note
from fadeline.warehouse.analysis.comparison import Comparison, Place


def as_junit(result: Comparison) -> bytes:
    """An inconclusive verdict adds a case with an `error`, so that the report is never all green without a pass."""
    run = result.candidate
    suite = Element("testsuite", name=plain(f"fadeline {run.agent} on {run.suite}"))

    def case(name: str, said: str, problem: str | None) -> None:
        made = SubElement(suite, "testcase", classname=plain(f"fadeline.{run.suite}"), name=plain(name))
        if problem:
            SubElement(made, problem, message=plain(said)).text = plain("\n".join([said, *result.reasons]))
        else:
            SubElement(made, "system-out").text = plain(said)

    cells, timed = [c for c in result.cells if c.gated], [c for c in result.latency if c.gated]
    tables = (
        (
            cell_table(result, cells, ("difference_interval", "gate_p")),
            [place_name(result, c) for c in cells],
        ),
        (
            latency_table(replace(result, latency=tuple(timed))),
            [place_name(result, Place(LATENCY, c.checkpoint)) for c in timed],
        ),
        (floor_table(result), [say(note("junit.floor", place=result.at(floor))) for floor in result.floors]),
    )
    for (columns, rows), names in tables:
        for name, row in zip(names, rows, strict=True):
            said = "; ".join(f"{c.title}: {e.text}" for c, e in zip(columns, row, strict=True) if e.text)
            case(name, said, "failure" if row[-1].tone == "bad" else None)
    if result.verdict == "inconclusive":
        case("verdict", result.sentence, "error")
    for name, path in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error")):
        suite.set(name, str(len(suite.findall(path))))
    root = Element("testsuites", suite.attrib)
    root.append(suite)
    indent(root)
    document: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return document + b"\n"
