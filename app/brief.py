"""What someone outside the team needs to know of a loss. The verdict's card, the terminal and the PDF all draw it."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

from fadeline.app.catalogue import _, capital, catalogue, listed, locale, say, word
from fadeline.app.comparison import exchange_lines
from fadeline.engine.rerun import can_reach
from fadeline.engine.settings.config import DEFAULT_FILE, Config
from fadeline.scenarios.notes import note
from fadeline.warehouse.analysis.comparison import Comparison, Place
from fadeline.warehouse.browse.exchanges import Exchange, exchanges, first_failure
from fadeline.warehouse.browse.probes import ProbeFilter, probe_places
from fadeline.warehouse.records import Run
from fadeline.warehouse.runs import find_run
from fadeline.warehouse.storage.database import Connection
from fadeline.warehouse.summaries import RunSummary

MOST_NAMED = 3
LONGEST_QUOTE = 110
USUAL_DASHBOARD = "http://127.0.0.1:8501"


@dataclass(frozen=True, slots=True)
class Brief:
    """It follows the verdict's or the diagnosis's sentence, and adds one figure: `failed`."""

    run: str
    axis: str
    place: Place
    failed: int  # the probes that count against that metric there, which is what a link to them lists
    findings: dict[str, str]  # by label
    exchange: dict[str, str]
    advice: str
    command: str  # empty where `explain` would refuse

    @property
    def address(self) -> dict[str, object]:
        """The parts of the Transcripts page's address."""
        return {
            "run": self.run,
            "metric": self.place.metric,
            "checkpoint": self.place.checkpoint,
            "outcome": "failed",
        }


def next_steps(brief: Brief, config: Config, option: str = "") -> list[str]:
    """For a reader who cannot click. `option` ends the command."""
    base = config.form.notify.dashboard
    parts = brief.address | ({} if locale() == "en" else {"locale": locale()})
    link = f"{(base or USUAL_DASHBOARD).rstrip('/')}/transcripts?{urlencode(parts)}"
    place = note("place", metric=brief.place.metric, axis=brief.axis, checkpoint=brief.place.checkpoint)
    values = {"place": place, "failed": brief.failed, "link": link}
    read = (
        _("For {place}, it failed {failed:probe}. Read them at {link}", **values)
        if base
        else _(
            "For {place}, it failed {failed:probe}. With the dashboard running, read them at {link}", **values
        )
    )
    explain = _("Find the cause of this exchange: `{command}`", command=brief.command + option)
    return [brief.advice, *[explain] * bool(brief.command), read]


def brief_of_verdict(db: Connection, config: Config, result: Comparison) -> Brief | None:
    """None where no probe is to blame, as for a pass, slow replies or errors."""
    if result.verdict != "regression" or not (shown := exchanges(db, result, 1)):
        return None
    parts = [(loss.by, loss.label) for loss in result.losses if loss.probes > 0]
    return _brief(db, config, find_run(db, result.candidate.run), shown[0], parts)


def brief_of_run(db: Connection, config: Config, result: RunSummary) -> Brief | None:
    """None unless recall is failing."""
    summary, breakdown = result.summary, result.summary.breakdown
    scored = [point for point in summary.curves.get("recall", ()) if point.mean is not None]
    if summary.diagnosis.shape in ("healthy", "unclear") or result.run.purpose != "evaluation" or not scored:
        return None
    if not (shown := first_failure(db, result.run.run, Place("recall", scored[-1].checkpoint))):
        return None
    failed = [("stage", part.label, part.failed) for part in breakdown.stages] + [
        (by, part.label, part.scored - part.passed)
        for by, parts in (("ability", breakdown.abilities), ("category", breakdown.categories))
        for part in parts
        if part.metric == "recall"
    ]
    largest = [(by, label) for by, label, count in sorted(failed, key=lambda part: -part[2]) if count]
    return _brief(db, config, result.run, shown, largest)


def config_option(config: Config) -> str:
    """What a command needs, to find this config from the present folder."""
    elsewhere = config.file and config.file.path.resolve() != (Path.cwd() / DEFAULT_FILE).resolve()
    return f" --config {shlex.quote(str(config.file.path))}" if config.file and elsewhere else ""


def _brief(
    db: Connection, config: Config, run: Run, shown: Exchange, parts: Sequence[tuple[str, str]]
) -> Brief:
    """`parts` are the abilities, categories and stages that hold the loss, the largest first."""
    place, probe = shown.place, shown.probe
    wanted = ProbeFilter(metric=place.metric, checkpoint=place.checkpoint, failed=True)
    kinds, abilities, stages = (
        [label for group, label in parts if group == by and label != "other"]
        for by in ("category", "ability", "stage")
    )
    stage = next(iter(stages), "unknown")
    findings = {
        _("Most affected"): _named("category", kinds),
        _("Kinds of question"): _named("ability", abilities),
        _("Likely stage"): word("stage", stage),
    }
    explicable = (
        run.purpose == "evaluation" and probe.failed and probe.outcome == probe.judged and bool(probe.fact)
    )
    command = f"fadeline explain {run.run} --persona {shlex.quote(probe.persona)} --turn {probe.turn}"
    return Brief(
        run=run.run,
        axis=run.axis,
        place=place,
        failed=len(probe_places(db, run.run, wanted)),
        findings={label: text for label, text in findings.items() if text},
        exchange=exchange_lines(shown, LONGEST_QUOTE),
        advice=say(note("loss.advice", stage=stage)),
        command=command * (explicable and can_reach(config, run)),
    )


def _named(group: str, labels: Sequence[str]) -> str:
    names = [catalogue().name(group, label) for label in labels[:MOST_NAMED]]
    text = listed(names) if names else ""
    if len(labels) > MOST_NAMED:
        text = _("{names}, among others", names=text)
    return capital(text)
