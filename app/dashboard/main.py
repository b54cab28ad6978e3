"""What every page shares: the theme, the login, the navigation, and errors shown as messages."""

from pathlib import Path

import streamlit as st

from fadeline.app.catalogue import locale, reading_in
from fadeline.app.dashboard import address, markup
from fadeline.app.dashboard.parts.activity import welcome
from fadeline.app.dashboard.parts.login import admit
from fadeline.app.dashboard.widgets.run_choice import NoRuns

HERE = Path(__file__).parent

# The script in pages/, which is also the address; the title; the icon.
PAGES = (
    ("overview", "Overview", "space_dashboard"),
    ("curves", "Curves", "show_chart"),
    ("compare", "Compare", "compare_arrows"),
    ("transcripts", "Transcripts", "forum"),
    ("contradictions", "Contradictions", "call_split"),
    ("review", "Review", "rule"),
    ("runs", "Runs", "play_circle"),
    ("schedules", "Schedules", "schedule"),
)


def main() -> None:
    with reading_in(locale()):  # found once, not for every word
        _draw()


def _draw() -> None:
    # Before the navigation, which would otherwise fetch the page's icon from Google for the browser's tab.
    st.set_page_config("Fadeline", HERE / "assets" / "mark.svg", "wide", 210)
    pages = [
        st.Page(
            HERE / "pages" / f"{name}.py", title=title, icon=f":material/{icon}:", default=name == "overview"
        )
        for name, title, icon in PAGES
    ]
    page = st.navigation(pages)
    st.set_page_config(f"{page.title} · Fadeline")
    st.logo(str(HERE / "assets" / "logo.svg"), size="large", icon_image=str(HERE / "assets" / "mark.svg"))
    markup.dress()
    if not admit():
        return
    with markup.problems():
        try:
            page.run()
        except NoRuns:
            welcome()
        return
    # Only a problem leads here. A wrong link would otherwise leave nothing on the page to go on from.
    again = {"Try again": address.changed(page.url_path)}
    markup.draw(
        "basics.buttons", again | {"Start this page afresh": f"/{page.url_path}", "All runs": "/runs"}
    )
