"""Builds the PDF of one run, or of a comparison."""

from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import orjson
import typst

from fadeline.app import labels, palette
from fadeline.app.brief import brief_of_run, brief_of_verdict
from fadeline.app.catalogue import _, in_words, listed, locale, say
from fadeline.app.report.charts import ability_charts, every_chart
from fadeline.app.report.document import Document, Section, Subject
from fadeline.app.report.examples import example_failures
from fadeline.app.report.front import brief_sections, comparison_front, run_front
from fadeline.app.report.lettering import Lettering
from fadeline.app.report.tables import background_tables, result_tables
from fadeline.app.report.wording import template_words
from fadeline.engine.settings.config import Config
from fadeline.engine.settings.secrets import scrub_all
from fadeline.engine.verdicts import compare_runs, hold_to_floors
from fadeline.warehouse.runs import find_baseline, find_candidate, find_run
from fadeline.warehouse.store import Warehouse
from fadeline.warehouse.summaries import run_summary

TEMPLATE = Path(__file__).parent / "template" / "report.typ"

_COLOURS = ("INK", "MUTED", "RULE", "WASH", "HIGHLIGHT", "BASELINE", "CANDIDATE", "BAD", "DOUBT")


def build_report(config: Config, baseline: str, candidate: str | None) -> bytes:
    """With no candidate, it reports on the first run alone. Both are named as on the command line."""
    lettering = Lettering.of(config)
    document, unshown = lettering.legible(
        scrub_all(orjson.loads(orjson.dumps(_document(config, baseline, candidate))))
    )
    style = {
        "locale": locale(),
        "fonts": lettering.families,
        "paper": {"a4": "a4", "letter": "us-letter"}[config.form.report.paper],
        "colours": {name.lower(): getattr(palette, name) for name in _COLOURS} | palette.OUTCOMES,
        "made": f"Fadeline {version('fadeline')}, {labels.day(datetime.now(UTC))}",
        "unshown": listed(unshown, 12),
    }
    # Text reaches the template only as JSON, so nothing in a reply can be read as markup.
    inputs = {"document": orjson.dumps(document).decode(), "style": orjson.dumps(style).decode()}
    pdf: bytes = typst.compile(TEMPLATE, font_paths=lettering.fonts, sys_inputs=inputs)
    return pdf


def _document(config: Config, first: str, second: str | None) -> Document:
    warehouse = Warehouse(config.data_dir)
    with warehouse.read() as db:
        last = find_run(db, first) if second is None else find_candidate(db, second)
        named = [last] if second is None else [find_baseline(db, first, last), last]
        runs = [run_summary(db, run) for run in named]
    if second is None:
        subject = Subject(runs[0], None, in_words(hold_to_floors(config, last.run)))
    else:
        subject = Subject(runs[1], runs[0], in_words(compare_runs(config, first, second)))
    with warehouse.read() as db:
        examples = example_failures(db, subject)
        brief = brief_of_verdict(db, config, subject.gate)
        brief = brief or (None if subject.baseline else brief_of_run(db, config, subject.run))
    return Document(
        front=(comparison_front if subject.baseline else run_front)(subject, brief_sections(brief, config)),
        compared=second is not None,
        charts=every_chart(subject),
        abilities=ability_charts(subject),
        results=result_tables(subject),
        examples=examples,
        findings=_findings(subject),
        background=background_tables(subject),
        words=template_words(compared=second is not None, audit=last.purpose == "audit"),
    )


def _findings(subject: Subject) -> tuple[Section, ...]:
    """The reasons and diagnoses in full, which page one may have had to shorten."""
    passages = []
    if (result := subject.gate).baseline or result.verdict == "regression":
        passages += [
            Section(_("Reasons for the verdict"), result.reasons),
            Section(_("Where the loss is"), result.account),
            Section(_("Warnings"), result.warnings),
            Section(_("What to do next"), result.next_steps),
        ]
    own = _("Diagnosis of the candidate") if subject.baseline else _("Diagnosis of the run")
    for title, side in ((own, subject.run), (_("Diagnosis of the baseline"), subject.baseline)):
        if side:
            said = (*labels.how_played(side.run), say(side.summary.diagnosis.sentence))
            passages.append(Section(title, (*said, *labels.evidence(side.summary))))
    return tuple(passage for passage in passages if passage.lines)
