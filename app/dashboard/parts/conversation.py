"""A persona's conversation as a chat, a session at a time."""

import streamlit as st

from fadeline.app import labels
from fadeline.app.catalogue import _
from fadeline.app.dashboard import address, markup
from fadeline.warehouse.browse.conversations import Conversation, Stretch
from fadeline.warehouse.records import Run


def show_conversation(run: Run, talk: Conversation, focus: int | None, *, scroll: bool) -> None:
    """`focus` is the turn to mark; with `scroll`, it is brought into view."""
    titles = {stretch.first: _title(run, stretch) for stretch in talk.stretches}
    firsts, place = list(titles), talk.stretches.index(talk.stretch)
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.section(_("Conversation with {persona}", persona=talk.persona))
        if talk.attempts > 1:
            attempts = {n: _("Attempt {number}", number=n) for n in range(1, talk.attempts)}
            attempts[talk.attempts] = _("Attempt {number} (scored)", number=talk.attempts)
            st.selectbox(
                _("Attempt"),
                list(attempts),
                format_func=attempts.__getitem__,
                label_visibility="collapsed",
                width=190,
                **address.bound("attempt", talk.attempt, ["line", "from"]),
            )
        st.selectbox(
            _("Conversation") if run.purpose == "audit" else _("Session"),
            firsts,
            format_func=titles.__getitem__,
            label_visibility="collapsed",
            width=340,
            **address.bound("from", talk.stretch.first, ["line"]),
        )
    if talk.attempt < talk.attempts:
        markup.notice(
            _("The agent's memory was lost, and the journey began again. This attempt is not scored."),
            "plain",
        )
    markup.draw("probes.chat", talk, focus, scroll)
    steps = {_("← Earlier"): firsts[:place][-1:], _("Later →"): firsts[place + 1 :][:1]}
    links = {
        text: address.changed("transcripts", **{"line": first[0], "from": None})
        for text, first in steps.items()
        if first
    }
    if links:
        markup.draw("basics.buttons", links)


def _title(run: Run, stretch: Stretch) -> str:
    number = stretch.session
    session = (
        _("Conversation {number}", number=number)
        if run.purpose == "audit"
        else _("Session {number}", number=number)
    )
    turns = _("turns {first}–{last}", first=stretch.first, last=stretch.last)
    return f"{session} · {labels.day(stretch.time)} · {turns}"
