"""The button that downloads the PDF."""

import json
from base64 import b64encode
from uuid import uuid4

import streamlit as st

from fadeline.app.catalogue import _
from fadeline.app.dashboard import address, cache, markup, project
from fadeline.scenarios.errors import FadelineError

# Once for each click, however often the page is drawn.
_SAVE = """<script>(({click, name, pdf}) => {
  if (window.fadelineSaved === click) return;
  window.fadelineSaved = click;
  const file = new Blob([Uint8Array.from(atob(pdf), (byte) => byte.charCodeAt(0))], {type: "application/pdf"});
  const link = Object.assign(document.createElement("a"), {href: URL.createObjectURL(file), download: name});
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
})(%s)</script>"""


def offer_pdf(first: str, second: str | None, revision: dict[str, str]) -> None:
    """Of a baseline and a candidate, or of one run. It is only built once it is asked for.

    A download button would hand out what was chosen when it was last drawn. A plain button's click comes
    together with what is chosen now.
    """
    runs = [run for run in (first, second) if run]
    sides = {"baseline": first, "candidate": second} if second else {}
    drawn = {side: (address.given(side), run) for side, run in sides.items()}
    with st.container(width="content", gap=None):
        if not st.button(
            _("Download PDF"), key="pdf", icon=":material/picture_as_pdf:", on_click=_catch_up, args=(drawn,)
        ):
            return
        from fadeline.app.report.build import build_report

        st.toast(_("Writing the PDF…"), duration="short")
        try:
            pdf = cache.kept(
                lambda: build_report(project.config(), first, second), "pdf", *map(revision.get, runs)
            )
        except FadelineError as error:
            st.dialog(_("The PDF cannot be written"))(markup.notice)(str(error), "bad")
            return
        saved = {
            "click": uuid4().hex,
            "name": f"fadeline-{'-'.join(runs)}.pdf",
            "pdf": b64encode(pdf).decode(),
        }
        st.html(_SAVE % json.dumps(saved).replace("<", r"\u003c"), unsafe_allow_javascript=True)


def _catch_up(drawn: dict[str, tuple[str | None, str]]) -> None:
    """On a slow line, a click can leave the browser before its address has followed the select boxes."""
    for side, before in drawn.items():
        chosen = st.session_state.get(f"address-{side}")
        if chosen and (address.given(side), chosen) != before:
            st.query_params[side] = chosen
