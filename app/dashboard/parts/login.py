"""Logging in and out."""

import streamlit as st

from fadeline.app.dashboard import markup, project
from fadeline.app.dashboard.access import has_login


def admit() -> bool:
    """Whether the page may be drawn. Otherwise it has drawn the way in."""
    if has_login():
        if not st.user.is_logged_in:
            markup.heading("Fadeline", "Log in to see the results.")
            st.button("Log in", type="primary", on_click=st.login)
            return False
        st.sidebar.button("Log out", on_click=st.logout)
    if problem := project.config_problem():
        markup.notice(problem, "bad", title="The config cannot be read, so its last good version is in use")
    return True
