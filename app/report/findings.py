"""The reasons and diagnoses in full, which page one may have had to shorten."""

from fadeline.app import labels
from fadeline.app.catalogue import say
from fadeline.app.report.document import Passage, Subject


def findings(subject: Subject) -> tuple[Passage, ...]:
    passages = []
    if (result := subject.gate).baseline or result.verdict == "regression":
        passages += [
            Passage("Reasons for the verdict", result.reasons),
            Passage("Warnings", result.warnings),
            Passage("What to do next", result.next_steps),
        ]
    for role, side in subject.sides[::-1]:
        title = f"Diagnosis of the {role.lower()}"
        passages.append(
            Passage(title, (say(side.summary.diagnosis.sentence), *labels.evidence(side.summary)))
        )
    return tuple(passage for passage in passages if passage.lines)
