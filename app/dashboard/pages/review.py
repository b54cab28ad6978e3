"""A queue of verdicts to confirm or overrule, first those that a comparison turns on; and the judge's agreement."""

from itertools import count

import streamlit as st

from fadeline.app.dashboard import address, cache, markup, project, words
from fadeline.app.dashboard.markup import TIPS, Tile
from fadeline.app.dashboard.parts.probe import fetch_probe, show_probe
from fadeline.app.dashboard.widgets.run_choice import choose_run, line_of, runs_for
from fadeline.app.dashboard.widgets.tables import show_table
from fadeline.app.figures import counted
from fadeline.app.tables import Entry, Row
from fadeline.judges.agreement import Agreement
from fadeline.judges.scoring.reviewed import OUTCOME
from fadeline.warehouse.browse.probes import ProbeFilter, find_probes, probes_named
from fadeline.warehouse.browse.runs import held_against
from fadeline.warehouse.browse.tallies import review_counts
from fadeline.warehouse.reviews import latest_reviews, reviewed_outcomes
from fadeline.warehouse.runs import find_baseline, find_run, revisions

AHEAD = 6
REVIEWS_PER_PAGE = 15

markup.heading(
    "Review", "Your verdict replaces the judge's in every curve and comparison. The judge's own is kept."
)
with project.read() as db:
    run, lines = runs_for(db)
    named = find_baseline(db, name, run) if (name := address.given("baseline")) else None
    against = named or held_against(lines, line_of(lines, run))
    runs = {each.run: each for each in ([find_run(db, against.run), run] if against else [run])}
    revision, counts = revisions(db, list(runs)), review_counts(db, run.run)
    doubtful = any(review_counts(db, each).doubtful for each in runs)
result = cache.comparison(against.run if against else None, run.run, revision) if named or doubtful else None
needed = result.to_review if result else ()
if needed and against:
    st.query_params["baseline"] = against.run  # so that the verdict stays in view once it is settled
with project.read() as db:
    skip = min(address.number("skip") or 0, max((len(needed) or counts.waiting) - 1, 0))
    queue = probes_named(db, needed[skip : skip + AHEAD]) or find_probes(
        db, run.run, ProbeFilter(unreviewed=True), limit=AHEAD, offset=skip, order="doubt"
    )
    view = fetch_probe(db, runs[queue[0].run], queue[0]) if queue else None
    queued = list(runs) if needed or named else [run.run]  # a comparison's queue draws on both runs
    reviews = [review for each in queued for review in latest_reviews(db, each)]
    agreement = Agreement.of([pair for each in queued for pair in reviewed_outcomes(db, each)])
    overall = Agreement.of(reviewed_outcomes(db, None))

run_box, name_box = st.columns([2.1, 1])
with run_box:
    choose_run(lines, run)
name_box.text_input(
    "Your name", key="reviewer", placeholder="Stored with your reviews", persist_state="session"
)
if result and (needed or named):
    markup.draw("probes.settling", result, words.run_labels(list(runs.values())))
elsewhere = f"; {words.share(overall.accuracy)} in all runs" if overall.n > agreement.n else ""
markup.tiles(
    Tile("Waiting", f"{counts.waiting:,}", f"{counts.doubtful:,} doubtful"),
    Tile(
        "Judge's agreement",
        words.share(agreement.accuracy),
        counted(agreement.n, "review") + elsewhere,
        TIPS["agreement"],
    ),
    Tile("Kappa", "–" if agreement.kappa is None else f"{agreement.kappa:.2f}", tip=TIPS["kappa"]),
    Tile("False accepts", f"{agreement.false_accepts:,}", tip=TIPS["false_accepts"]),
    Tile("False rejects", f"{agreement.false_rejects:,}", tip=TIPS["false_rejects"]),
)

if view:
    probe_side, queue_side = st.columns([2.1, 1])
    with probe_side, markup.card("probe"):
        if view.run.run != run.run:
            markup.draw("basics.quiet", f"From the baseline, {view.run.label}")
        show_probe(view, queued=True)
    with queue_side, st.container(key="card-list"):
        markup.section(
            "Queue", "What the verdict turns on" if needed else "Doubtful verdicts first, then failures"
        )
        links = (address.changed("review", skip=place or None) for place in count(skip))
        markup.draw("probes.listing", queue, queue[0], run.axis, lambda *_: next(links))
        if skip:
            markup.draw(
                "basics.buttons", {f"Back to the {skip:,} skipped": address.changed("review", skip=None)}
            )
else:
    markup.draw(
        "basics.nothing", "Every probe of this run is reviewed." if reviews else "This run has no probes yet."
    )

if reviews:
    with markup.card("reviews"):
        markup.section("Reviewed so far", "Open one to change your mind.")
        rows: list[Row] = [
            [
                Entry(
                    f"{r.persona}, turn {r.turn}",
                    words.link("transcripts", run=r.run, persona=r.persona, turn=r.turn),
                ),
                *(
                    Entry(verdict.capitalize(), tone=verdict)
                    if r.subject == OUTCOME
                    else f"{r.subject}: {verdict}"
                    for verdict in (r.judged, r.verdict)
                ),
                r.note,
                r.reviewer,
                words.when(r.reviewed),
            ]
            for r in reviews
        ]
        show_table(
            "reviews",
            ["Probe", "Judge", "Review", "Note", "Reviewer", "When"],
            rows,
            per_page=REVIEWS_PER_PAGE,
        )
