"""The template's own words, in the reader's language."""

from fadeline.app.catalogue import _


def template_words(*, compared: bool, audit: bool) -> dict[str, str]:
    return {
        "kind": _("MEMORY RELEASE REPORT") if compared else _("MEMORY REPORT"),
        "no_curve": _("No probe has been scored, so there is no curve to draw."),
        "curves": _("Every curve"),
        "failing": _("regressed") if compared else _("floor broken"),
        "abilities": _("By ability"),
        "figures": _("The figures"),
        "in_appendix": _("All its rows are in the appendix."),
        "examples": _("Example failures"),
        "about_examples": _(
            "Each shows a line in which a user had to remind the assistant, and the reply to it."
        )
        if audit
        else _(
            "Each shows what the user had said, and then the question that the agent got wrong. The value that was"
            " told is marked, and so are the words that decided the judgement."
        ),
        "no_examples": _("There are none: no scored probe failed."),
        "details": _("Details"),
        "method": _("Method"),
        "about_method": _audit_method() if audit else _method(compared=compared),
        "unshown": _("Symbols that could not be shown"),
        "about_unshown": _(
            "No font on the machine that made this report has these, so each is named in square brackets"
            " where it stood:"
        ),
        "appendix": _("Appendix"),
        "user": _("User"),
        "agent": _("Agent"),
        "interval": _("95% interval"),
        "flagged": _("Fails the gate"),
        "thin": _("Under 90% scored"),
        "floor": _("Floor"),
    }


def _audit_method() -> str:
    return _(
        "These are real conversations, read as they were logged; no agent was called. Each user's conversations are"
        " numbered in order of time, and each point is the share of those with that number in which the user had to"
        " remind the assistant of something already said."
    )


def _method(*, compared: bool) -> str:
    reading = (
        _(
            "The two runs are compared persona by persona, on the probes that both scored. The gate reads the worst"
            " checkpoint, never an average. It reports a regression where a metric worsens by more than its tolerance"
            " and a sign-flip test, adjusted for all the checkpoints and metrics tested, makes chance an unlikely cause"
            " (p ≤ 0.05), or where a floor (a fixed limit) is broken. It gives no verdict where a run is unfinished,"
            " under 90% of the probes could be used, or the runs are too small to show a large drop."
        )
        if compared
        else _(
            "The diagnosis is read, where the suite allows, from unchanged facts asked about for the first time, so"
            " that a shifting mix of questions cannot pass for forgetting."
        )
    )
    return _(
        "Simulated users, called personas, each talk to the agent over a long journey, telling it facts and changing"
        " some. At set checkpoints the agent is asked test questions, called probes, and a judge holds each reply"
        " against what that user had really said. A probe that could not be delivered or judged is left unscored, and"
        " never counted as wrong. Each point is the mean of the personas' own means, with a 95% interval that allows"
        " for how much personas differ. {reading}",
        reading=reading,
    )
