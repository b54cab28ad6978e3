"""One probe with its trail, and the buttons that confirm or overrule its verdict."""

from dataclasses import dataclass

import streamlit as st

from fadeline.app.dashboard import markup, project, words
from fadeline.app.dashboard.parts.explaining import show_explanation
from fadeline.app.dashboard.parts.saving import offer_saving
from fadeline.judges.scoring.reviewed import OUTCOME, Decision
from fadeline.warehouse.analysis.summary import Stage
from fadeline.warehouse.browse.probes import AskedProbe, stage_of
from fadeline.warehouse.browse.trails import Trail, trail_of
from fadeline.warehouse.history import judged_results
from fadeline.warehouse.records import Run
from fadeline.warehouse.reviews import Review, add_review, latest_reviews, verdicts_for
from fadeline.warehouse.storage.database import Connection


@dataclass(frozen=True, slots=True)
class ProbeView:
    run: Run
    trail: Trail
    review: Review | None
    verdicts: tuple[str, ...]  # what a reviewer may decide
    stage: Stage | None


def fetch_probe(db: Connection, run: Run, probe: AskedProbe) -> ProbeView:
    judged = next(
        result for result in judged_results(db, run.run, probe.persona) if result.turn == probe.turn
    )
    place = (probe.persona, probe.turn, OUTCOME)
    review = next((r for r in latest_reviews(db, run.run) if (r.persona, r.turn, r.subject) == place), None)
    return ProbeView(run, trail_of(db, probe), review, verdicts_for(judged), stage_of(db, probe))


def show_probe(view: ProbeView, *, queued: bool = False) -> None:
    """In a queue, the reviewer's buttons come before the trail, and a verdict moves on to the next probe."""
    markup.draw("probes.exchange", view.trail.probe, view.review, view.stage)
    if queued:
        _review_form(view, stay=False)
    show_explanation(view.run, view.trail.probe)
    if view.trail.probe.failed and view.run.purpose in ("evaluation", "audit"):
        offer_saving(view.run, view.trail.probe.persona, view.trail.probe.turn)
    if len(view.trail.moments) > 1:
        markup.draw("probes.trail", view.trail)
    if not queued:
        with st.expander("Confirm or overrule the judge", type="compact"):
            _review_form(view, stay=True)


def _review_form(view: ProbeView, *, stay: bool) -> None:
    probe = view.trail.probe
    # A second click that arrives late names this probe's buttons, and so cannot judge the next one.
    key = f"review-{probe.run}-{probe.persona}-{probe.turn}"
    with st.form(key, clear_on_submit=True, enter_to_submit=False, border=False):
        st.text_input(
            "Note",
            key=f"{key}-note",
            placeholder="A note for your review (optional)",
            label_visibility="collapsed",
        )
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
            for verdict in sorted(view.verdicts, key=lambda verdict: verdict != probe.judged):
                confirms = verdict == probe.judged
                label = (
                    words.outcome_label(verdict, probe.kind, probe.check_metric)
                    if probe.check_metric
                    else verdict.capitalize()
                )
                st.form_submit_button(
                    f"Confirm {label.lower()}" if confirms else label,
                    help=None if confirms else f"Overrule the judge: the outcome is {verdict}.",
                    key=f"{key}-{verdict}",
                    type="primary" if confirms else "secondary",
                    on_click=_decide,
                    args=(probe, verdict, f"{key}-note", stay),
                )
                if confirms:
                    st.caption("&ensp;or overrule:", width="content")


def reviewer_name() -> str:
    return str(st.user.get("name") or st.user.get("email") or st.session_state.get("reviewer", ""))


def _decide(probe: AskedProbe, verdict: str, note_key: str, stay: bool) -> None:
    if stay:
        st.query_params.update(of=probe.persona, turn=str(probe.turn))
    with markup.problems():
        with project.write() as db:
            decision = Decision(probe.turn, OUTCOME, verdict)
            add_review(
                db,
                probe.run,
                probe.persona,
                decision,
                st.session_state[note_key].strip(),
                reviewer_name(),
                sampled=not stay,
            )
        outcome = words.outcome_label(verdict, probe.kind, probe.check_metric).lower()
        st.toast("Confirmed." if verdict == probe.judged else f"Overruled: it now counts as {outcome}.")
