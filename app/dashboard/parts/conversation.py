"""A persona's conversation as a chat, a session at a time."""

import streamlit as st

from fadeline.app import labels
from fadeline.app.dashboard import address, markup
from fadeline.warehouse.browse.conversations import Conversation, Stretch


def show_conversation(run: str, talk: Conversation, focus: int | None, *, scroll: bool) -> None:
    """`focus` is the turn to mark; with `scroll`, it is brought into view."""
    titles = {stretch.first: _title(stretch) for stretch in talk.stretches}
    firsts, place = list(titles), talk.stretches.index(talk.stretch)
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.section(f"Conversation with {talk.persona}")
        if talk.attempts > 1:
            attempts = {
                n: f"Attempt {n}{' (scored)' * (n == talk.attempts)}" for n in range(1, talk.attempts + 1)
            }
            st.selectbox(
                "Attempt",
                list(attempts),
                format_func=attempts.__getitem__,
                label_visibility="collapsed",
                width=190,
                **address.bound("attempt", talk.attempt, ["line", "from"]),
            )
        st.selectbox(
            "Session",
            firsts,
            format_func=titles.__getitem__,
            label_visibility="collapsed",
            width=320,
            **address.bound("from", talk.stretch.first, ["line"]),
        )
    if talk.attempt < talk.attempts:
        markup.notice(
            "The agent's memory was lost, and the journey began again. This attempt is not scored.", "plain"
        )
    markup.draw("probes.chat", run, talk, focus, scroll)
    steps = {"← Earlier": firsts[:place][-1:], "Later →": firsts[place + 1 :][:1]}
    links = {
        text: address.changed("transcripts", **{"line": first[0], "from": None})
        for text, first in steps.items()
        if first
    }
    if links:
        markup.draw("basics.buttons", links)


def _title(stretch: Stretch) -> str:
    return f"Session {stretch.session} · {labels.day(stretch.time)} · turns {stretch.first}–{stretch.last}"
