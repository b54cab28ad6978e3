"""What is to be said about a result, as a code and its values. The words are in app/locales/fadeline.pot."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, TypeVar

Locale = Literal["en", "zh"]
"""The reader's language, which has nothing to do with a suite's."""

Code = Literal[
    "checkpoints", "level", "name", "place", "quoted", "sentences", "unscored", "audit.distrust",
    "audit.found", "cohort.apart", "cohort.both_fall", "cohort.rejoins", "cohort.stays", "cohort.together",
    "count.day", "count.fact", "count.hour", "count.minute", "count.turn", "diagnosis.and", "diagnosis.but",
    "diagnosis.shape", "diagnosis.unmeasured", "evidence.basis", "evidence.half_life", "evidence.levels",
    "evidence.sign", "evidence.thin", "evidence.updates_all_along", "explain.about", "explain.answered",
    "explain.around", "explain.around_too", "explain.calendar", "explain.capacity", "explain.capacity_spread",
    "explain.capacity_too", "explain.chance", "explain.change_lost", "explain.conversation", "explain.expiry",
    "explain.expiry_too", "explain.fact_lost", "explain.fewer", "explain.fewer_differ", "explain.fickle",
    "explain.invents", "explain.judges_changed", "explain.leak", "explain.messages", "explain.messages_too",
    "explain.mixed", "explain.never", "explain.noisy", "explain.not_as_written", "explain.nothing",
    "explain.only", "explain.or_so", "explain.origin", "explain.pace", "explain.quote", "explain.same_from",
    "explain.seen", "explain.seldom", "explain.settings_changed", "explain.side", "explain.spread",
    "explain.stopped", "explain.stopped_early", "explain.suite", "explain.suite_replayed",
    "explain.unprompted", "explain.volume", "explain.volume_too", "figure.limit", "figure.p95",
    "figure.share", "gate.also_failing", "gate.beyond", "gate.blind", "gate.doubt_harmless", "gate.fell",
    "gate.first_fails", "gate.floors_hold", "gate.floors_only", "gate.gap", "gate.in_doubt", "gate.is",
    "gate.judge_changed", "gate.metric", "gate.more_gaps", "gate.no_metric", "gate.no_verdict",
    "gate.nothing_applies", "gate.nothing_shared", "gate.nothing_to_lose", "gate.nothing_worse",
    "gate.regressed", "gate.rose", "gate.short_sighted", "gate.sight", "gate.slowed", "gate.stopped_early",
    "gate.ten_enough", "gate.ten_needs", "gate.ten_never", "gate.too_few", "gate.unfinished",
    "gate.unsettled", "gate.with_itself", "harm.alone", "harm.commonest", "harm.fault", "harm.few_users",
    "harm.leaks", "harm.users", "headline.but", "headline.cause", "headline.incomplete",
    "headline.unfinished", "junit.floor", "loss.advice", "loss.by", "loss.part", "loss.rest", "loss.total",
    "notice.bare_title", "notice.by_hand", "notice.cancelled", "notice.commonest", "notice.deleted",
    "notice.given_up", "notice.no_pdf", "notice.not_compared", "notice.not_started", "notice.pdf",
    "notice.pinned", "notice.retry", "notice.stopped", "notice.thin", "notice.title", "reminders.by_model",
    "reminders.by_phrases", "reminders.no_rise", "reminders.rise", "reminders.share", "reminders.stayers",
    "run.loaded", "run.stopped_early", "shape.cliff", "shape.cliff_alone", "shape.cliff_updated",
    "shape.cut_short", "shape.decline", "shape.dip", "shape.healthy", "shape.low", "shape.no_probes",
    "shape.overall", "shape.single", "shape.unclear", "shape.unscored", "sign.abstention_falls",
    "sign.contradiction", "sign.contradiction_rises", "sign.fading", "sign.guessing", "sign.leaks",
    "sign.misses", "sign.stale", "sign.stale_rises", "step.fix_errors", "step.fix_faults",
    "step.more_personas", "step.name_baseline", "step.name_metrics", "step.pin", "step.pin_or_floors",
    "step.read", "step.read_users", "step.rescore", "step.resume", "step.review", "step.review_alone",
    "step.review_baseline", "step.same_suite", "step.so_many_personas", "step.wait", "step.watch",
    "sure.doubtful", "sure.floor", "sure.harm", "sure.interval", "sure.level", "sure.not", "sure.odds",
    "sure.one_run", "sure.sight", "sure.slower", "sure.thin", "sure.very", "warning.few_personas",
    "warning.idle_checkpoints", "warning.idle_metric", "warning.loaded", "warning.low_baseline",
    "warning.misspelt_metric", "warning.newer_unfinished", "warning.of_run", "warning.old_scores",
    "warning.other_suite", "warning.overruled", "warning.pinned_taken", "warning.rejudged",
    "warning.replaces", "warning.reviews_decided", "warning.sampled", "warning.settings", "warning.simulator",
    "warning.suite_edited", "warning.thin_baseline", "warning.unknown_metric", "worse.allowed",
    "worse.chance", "worse.nothing",
]  # fmt: skip


@dataclass(frozen=True, slots=True)
class Note:
    code: Code
    values: "dict[str, Value | Sequence[Value]]" = field(hash=False)


Value = Note | str | int | float
# A record that holds `Text` holds notes on its way up, and words once the app has said them.
if TYPE_CHECKING:
    import typing_extensions

    Text = typing_extensions.TypeVar("Text", Note, str, default=str)
else:
    Text = TypeVar("Text")
Say = Callable[[Note], str]
"""Words a note. The app hands one to whatever must store or send a sentence."""


def note(code: Code, /, **values: Value | Sequence[Value]) -> Note:
    return Note(code, values)
