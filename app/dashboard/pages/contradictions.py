"""Where an agent said two things to one user that cannot both be true."""

import streamlit as st

from fadeline.app.dashboard import address, markup, project, words
from fadeline.app.dashboard.parts.probe import reviewer_name
from fadeline.app.dashboard.parts.saving import offer_saving
from fadeline.app.dashboard.widgets.run_choice import choose_run, runs_for
from fadeline.app.dashboard.widgets.tables import offer_csv
from fadeline.app.figures import counted
from fadeline.judges.metrics import SELF_CONTRADICTION
from fadeline.judges.scoring.reviewed import Decision
from fadeline.scenarios.turn import Turn
from fadeline.warehouse.browse.contradictions import list_contradictions, with_exchanges
from fadeline.warehouse.browse.tallies import facets
from fadeline.warehouse.reviews import add_review

PER_PAGE = 10

markup.heading(
    "Contradictions",
    "Two replies to one user that cannot both be true, with no change from the user between.",
)
with project.read() as db:
    run, lines = runs_for(db)
    run_box, persona_box, fact_box = st.columns([2, 1, 1])
    every = list_contradictions(db, run.run)
    with run_box:
        choose_run(lines, run)
    with persona_box:
        persona = address.narrow("Persona", "persona", facets(db, run.run).personas, resets=["page"])
    with fact_box:
        fact = address.narrow(
            "Fact", "fact", sorted({c.fact for c in every if c.fact}), words.fact, resets=["page"]
        )
    found = [c for c in every if persona in (None, c.persona) and fact in (None, c.fact)]
    start = address.page_start(len(found), PER_PAGE)
    conflicts = with_exchanges(db, run.run, found[start : start + PER_PAGE])


def dismiss(turn: Turn) -> None:
    with markup.problems(), project.write() as db:
        decision = Decision(turn.turn, SELF_CONTRADICTION, "no")
        add_review(db, run.run, turn.persona, decision, reviewer=reviewer_name(), sampled=False)


def csv_rows() -> list[tuple[object, ...]]:
    with project.read() as db:
        return [
            (
                c.later.persona,
                c.contradiction.fact,
                c.earlier.turn,
                c.earlier.reply,
                c.later.turn,
                c.later.reply,
                c.contradiction.reason,
            )
            for c in with_exchanges(db, run.run, found)
        ]


if not found:
    repeats = any(cell.metric == "contradiction" for cell in run.plan)
    why = (
        "" if repeats else " Its suite never asks the same thing twice, so only a model judge could find one."
    )
    markup.draw(
        "basics.nothing", "None match." if every else f"No contradiction was found in {run.label}.{why}"
    )
    st.stop()
with st.container(horizontal=True, vertical_alignment="center"):
    undone = sum(c.undone for c in found)
    lead = f"Among {counted(len({c.persona for c in found}), 'persona')}"
    markup.section(
        counted(len(found), "contradiction"), lead + (f"; {undone:,} undid a correction" if undone else "")
    )
    offer_csv(
        "contradictions",
        ("Persona", "Fact", "Earlier turn", "Earlier reply", "Turn", "Reply", "Reason"),
        csv_rows,
    )
for conflict in conflicts:
    markup.draw("probes.conflicts", run.run, [conflict])
    turn = conflict.later
    if conflict.contradiction.source == "model" and conflict.contradiction.checkpoint is not None:
        st.button(
            "Not a contradiction", key=f"dismiss-{turn.persona}-{turn.turn}", on_click=dismiss, args=(turn,)
        )
    if run.purpose == "audit":
        offer_saving(run, turn.persona, turn.turn)
address.pager(len(found), PER_PAGE, start)
