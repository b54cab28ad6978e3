"""Finds the fonts, and makes sure that every character of a report is either drawn or named."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import orjson
import typst

from fadeline.engine.settings.config import Config
from fadeline.scenarios.errors import FadelineError

MOST_STRAY_LETTERS = 40  # beyond this, the text is in a script that no font covers, not decorated with it

_LATIN = (
    "Inter",
    "Source Sans 3",
    "Helvetica Neue",
    "Segoe UI",
    "Noto Sans",
    "Liberation Sans",
    "Arial",
    "DejaVu Sans",
)
_CHINESE = ("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "PingFang SC", "Microsoft YaHei")
_EMBEDDED = "Libertinus Serif"
_EVERYDAY_HAN = re.compile("[\u4e00-\u9fa5]")
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e01ef]")
_TRIAL = b"""#let given = json(bytes(sys.inputs.trial))
#set text(font: given.families)
#given.letters.join(linebreak())"""


@dataclass(frozen=True, slots=True)
class Lettering:
    fonts: typst.Fonts
    families: tuple[str, ...]  # in order of preference; typst falls back to any other

    @classmethod
    def of(cls, config: Config) -> "Lettering":
        settings = config.form.report
        config.require("report")
        folders = [config.folder / Path(name).expanduser() for name in settings.fonts]
        for place, folder in enumerate(folders):
            if config.file and not folder.is_dir():
                raise config.file.error(("report", "fonts", place), f"there is no folder {folder}.")
        fonts = typst.Fonts(include_system_fonts=settings.system_fonts, font_paths=folders)
        known = set(fonts.families())
        preferred = [next((name for name in names if name in known), None) for names in (_LATIN, _CHINESE)]
        return cls(fonts, tuple(filter(None, [preferred[0] or _EMBEDDED, preferred[1]])))

    def legible(self, data: Any) -> tuple[Any, list[str]]:
        """JSON-like data with a name in place of each symbol that no font has, and those names."""
        data = _map_text(data, _tidy)
        letters = [letter for text in _texts(data) if not text.isascii() for letter in _letters(text)]
        missing: dict[str, str] = {}
        for letter in self._undrawable(sorted({letter for letter in letters if not letter.isascii()})):
            missing[letter] = _name(letter)
            strays = sum(found in missing and found[0].isalpha() for found in letters)
            if _EVERYDAY_HAN.match(letter) or strays > MOST_STRAY_LETTERS:
                raise FadelineError(_what_to_install(letter))

        def named(text: str) -> str:
            return "".join(
                f"[{missing[letter]}]" if letter in missing else letter for letter in _letters(text)
            )

        return (_map_text(data, named) if missing else data), list(missing.values())

    def _undrawable(self, letters: Sequence[str]) -> Iterator[str]:
        """Typst prints a box in silence, except in PDF/A, where it refuses. Halving then finds the culprits."""
        if not letters:
            return
        trial = {"trial": orjson.dumps({"families": self.families, "letters": letters}).decode()}
        try:
            typst.compile(_TRIAL, font_paths=self.fonts, sys_inputs=trial, pdf_standards="a-2b")
        except typst.TypstError:
            if len(letters) == 1:
                yield letters[0]
                return
            yield from self._undrawable(letters[: len(letters) // 2])
            yield from self._undrawable(letters[len(letters) // 2 :])


def _tidy(text: str) -> str:
    """One paragraph, with no controls: a reply of a thousand lines, or one that turns the text around, is harmless."""
    text = re.sub(r"\s*[\n\r\t\v\f\x85\u2028\u2029]\s*", " ", _INVISIBLE.sub("", text))
    return "".join(
        f"[U+{ord(char):04X}]" if unicodedata.category(char) in ("Cc", "Co") else char for char in text
    )


def _letters(text: str) -> list[str]:
    """Characters, each with the marks that sit on it, since one font must draw them together."""
    letters: list[str] = []
    for char in text:
        if letters and unicodedata.category(char).startswith("M"):
            letters[-1] += char
        else:
            letters.append(char)
    return letters


def _name(letter: str) -> str:
    name = "" if letter[0].isalpha() else unicodedata.name(letter[0], "").lower()
    return name or f"U+{ord(letter[0]):04X}"


def _what_to_install(letter: str) -> str:
    if _EVERYDAY_HAN.match(letter):
        script, remedy = "Chinese", "Noto Sans CJK (on Debian or Ubuntu: apt install fonts-noto-cjk)"
    else:
        script = unicodedata.name(letter[0], "unusual").split()[0].capitalize()
        remedy = "a font for it (on Debian or Ubuntu: apt install fonts-noto-core fonts-noto-cjk)"
    return (
        f"The report holds {script} text, such as '{letter}', that no font here can draw. Install {remedy}, or put"
        " a font file in a folder and name that in the config: `report: {fonts: fonts}`."
    )


def _map_text(data: Any, change: Any) -> Any:
    if isinstance(data, dict):
        return {key: _map_text(value, change) for key, value in data.items()}
    if isinstance(data, list):
        return [_map_text(value, change) for value in data]
    return change(data) if isinstance(data, str) else data


def _texts(data: Any) -> list[str]:
    found: list[str] = []
    _map_text(data, found.append)
    return found
