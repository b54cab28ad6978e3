"""Turns notes into words, by a gettext catalogue. The head of locales/fadeline.pot says how it is written."""

import gettext
from collections.abc import Sequence
from dataclasses import fields, is_dataclass, replace
from functools import cache, reduce
from pathlib import Path
from string import Formatter
from typing import Any

from fadeline.app.figures import exact_percent, percent
from fadeline.scenarios.notes import Note
from fadeline.warehouse.analysis.summary import whole_percent

ENGLISH = Path(__file__).parent / "locales" / "fadeline.pot"


class Catalogue:
    """A translation is the template with its `msgstr`s filled in. One left empty stays English."""

    def __init__(self, path: Path) -> None:
        from babel.messages.pofile import read_po

        with path.open("rb") as file:
            catalog = read_po(file)
        self._messages = {message.context: message for message in catalog}
        self._plural = gettext.c2py(catalog.plural_expr)

    def say(self, note: Note) -> str:
        if note.code == "name":
            return self.name(str(note.values["group"]), str(note.values["label"]))
        return self.text(note.code, **note.values)

    def text(self, code: str, /, **values: Any) -> str:
        message = self._messages[code]
        english, translated = message.id, message.string or ""
        if message.pluralizable:
            english, translated = english[values["count"] != 1], translated[self._plural(values["count"])]
        pieces = []
        for words, name, form, capital in Formatter().parse(str(translated or english)):
            value = self._spell(values[name], form or "") if name else ""
            pieces += [words, value[:1].upper() + value[1:] if capital else value]
        return "".join(pieces)

    def name(self, group: str, label: str) -> str:
        """Of an ability, a stage or a category. A suite's own goes by what the suite calls it."""
        code = f"{group}.{label}"
        return self.text(code) if code in self._messages else label.replace("_", " ")

    def label(self, metric: str) -> str:
        known = f"metric.{metric}" in self._messages
        return self.text(f"metric.{metric}") if known else metric.replace("_", " ").capitalize()

    def meaning(self, metric: str) -> str:
        return self.text(f"meaning.{metric}" if f"meaning.{metric}" in self._messages else "meaning")

    def listed(self, items: Sequence[object], most: int = 6) -> str:
        words = [self._spell(item, "") for item in items]
        if len(words) > most:
            words[most - 1 :] = [self.text("list.more", count=len(words) - most + 1)]
        return self._join("list.and", [self._join("list.comma", words[:-1]), *words[-1:]])

    def _join(self, code: str, words: list[str]) -> str:
        return reduce(lambda a, b: self.text(code, first=a, last=b) if a else b, words, "")

    def _spell(self, value: Any, form: str) -> str:
        if isinstance(value, Note):
            return self.say(value)
        if form.startswith("list"):
            return self.listed(value, int(form.removeprefix("list") or 6))
        match form:
            case "sentences":
                return self._join("list.sentences", [self._spell(part, "") for part in value])
            case "percent":
                return percent(value)
            case "exact":
                return exact_percent(value)
            case "points":
                return self.text("count.point", count=whole_percent(abs(value)))
            case "metric":
                return self.label(value).lower()
        if not form.isidentifier():
            return format(value, form)
        return (
            self.text(f"{form}.{value}")
            if isinstance(value, str)
            else self.text(f"count.{form}", count=value)
        )


@cache
def catalogue() -> Catalogue:
    return Catalogue(ENGLISH)


def say(note: Note) -> str:
    return catalogue().say(note)


def in_words(record: Any) -> Any:
    """The same record, with each note in it, however deep, replaced by its words."""
    if isinstance(record, Note):
        return say(record)
    if isinstance(record, tuple):
        return tuple(map(in_words, record))
    if is_dataclass(record) and not isinstance(record, type):
        return replace(record, **{part.name: in_words(getattr(record, part.name)) for part in fields(record)})
    return record


def metric_label(metric: str) -> str:
    return catalogue().label(metric)


def listed(words: Sequence[str], most: int = 6) -> str:
    return catalogue().listed(words, most)
