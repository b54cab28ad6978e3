"""The reviewer's name: that of the login, or else one that the browser keeps."""

from urllib.parse import quote, unquote

import streamlit as st

from fadeline.app.catalogue import _

COOKIE = "fadeline_reviewer"
LONGEST_NAME = 100
YEAR_SECONDS = 365 * 24 * 3600


def reviewer_name() -> str:
    return _login() or str(st.session_state.get("reviewer", _kept())).strip()


def ask_name() -> None:
    """It stays out of the address, which would pass it on to whoever is sent the link."""
    if _login():
        return
    st.session_state.setdefault("reviewer", _kept())
    st.text_input(
        _("Your name"),
        key="reviewer",
        max_chars=LONGEST_NAME,
        placeholder=_("Stored with your reviews"),
        persist_state="session",
        on_change=lambda: st.session_state.update(renamed=True),
    )
    if st.session_state.get("renamed"):
        cookie = (
            f"{COOKIE}={quote(reviewer_name(), safe='')}; path=/; max-age={YEAR_SECONDS}; samesite=strict"
        )
        st.sidebar.html(f'<script>document.cookie = "{cookie}"</script>', unsafe_allow_javascript=True)


def _login() -> str:
    return str(st.user.get("name") or st.user.get("email") or "")


def _kept() -> str:
    return unquote(st.context.cookies.get(COOKIE, ""))[:LONGEST_NAME]
