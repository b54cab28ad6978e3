"""Words what an importer worked around. Its English is its name in the JSON, so only the print-out translates it."""

from fadeline.app.catalogue import _, later

KNOWN = {
    later("Histories whose sessions were put in date order"),
    later("Dates without a session, left out"),
    later("Questions dated before their last session, asked after it"),
    later("Questions without evidence, asked only at the end"),
    later("Preference questions, scored by a rubric: they need models.judge"),
    later("Answers that name two right ones, split"),
    later("Questions that occur twice, kept"),
    later("Images, given as their captions"),
    later("Evidence ids that name no turn, left out"),
    later("Evidence ids that were joined or misspelt, read all the same"),
    later("Adversarial questions that also have an answer, scored as unanswerable"),
    later("Personas whose rows were put in date order"),
    later("Values that are not in what is said word for word, kept"),
    later("Numbers that a spreadsheet had changed, taken from what is said"),
    later("Questions about a fact that changes later, which expect its latest value"),
    later("Questions about something never told, which the agent should decline"),
    later("Columns that are not used"),
    later("Sheets without a persona column, read as one person's"),
    later("Sheets without a date column, read as one session for each persona"),
    later("Ids that occur twice, renamed"),
    later("Users left out, who have the fewest conversations (raise --personas)"),
    later("Conversations left out, after the last checkpoint (raise --sessions)"),
    later("Users left out, whose logs speak of every kind of fact"),
    later("Files with no user, in which each conversation is one user's (name it with --user-field)"),
    later("Files with no time, read in their own order (name it with --time-field)"),
    later("Proposed probes left out, which their quote does not bear out"),
    later("Records left out, for bytes in another encoding"),
    later("Records left out, for not valid JSON"),
    later("Records left out, for not valid JSON, so that nothing after it was read"),
    later("Records left out, for a quotation mark out of place"),
    later("Records left out, for more cells than the header has"),
    later("Records left out, for not a JSON object"),
    later("Records left out, for no messages"),
    later("Records left out, for a message with no known role"),
    later("Records left out, for a time that cannot be read"),
    later("Records that name no user, left out"),
    later("Records with no time, left out"),
}


def workaround_name(what: str) -> str:
    """One that quotes an error stays as it is, and may hold braces."""
    return _(what) if what in KNOWN else what
