"""Plays one written journey with many personas: each draws its own values, and its own small talk."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from fadeline.scenarios.errors import FadelineError, suggest
from fadeline.scenarios.files.forms import SuiteForm
from fadeline.scenarios.files.reader import Kit, read_journey
from fadeline.scenarios.generator.dice import Dice
from fadeline.scenarios.generator.patterns import Pools, draw, mentions, size
from fadeline.scenarios.generator.values import DISTINCTIVE_FROM
from fadeline.scenarios.generator.wording import builtin_wording
from fadeline.scenarios.journey import MAX_TURNS, Journey, Language, Statement, Step
from fadeline.scenarios.textfile import read_text
from fadeline.scenarios.yamlfile import KeyPath, YamlFile

POOLS_VERSION = 1  # a released template gives the same journeys for ever
_TRIES = 200
_IN_FILE = "filler file"  # begins the place of a line that is not in the suite file
_NAME = r"(?P<name>[^\W\d][\w-]*(?: [\w-]+)*)(?:\.(?P<draw>[^{}\s]+))?"
# Braces round anything but a name, as in JSON or [0-9]{3}, are text.
_PLACEHOLDER = re.compile(rf"\{{(?P<text>\{{ ?[^\W\d][^{{}}\n]*\}})\}}|(?<!\\[pP])\{{ ?{_NAME} ?\}}")


@dataclass(frozen=True, slots=True)
class _Drawn:
    spellings: tuple[str, ...]
    distinctive: bool  # no other persona has it, so hearing it from one of them is a leak


class Template:
    def __init__(self, file: YamlFile, form: SuiteForm, language: Language, seed: int) -> None:
        self._file, self._form, self._seed = file, form, seed
        self._pools: Pools = {**builtin_wording(POOLS_VERSION, language).pools, **form.pools}
        self._sizes = {name: self._size(name) for name in form.values}
        self._taken: set[str] = set()
        self._used: set[str] = set()
        self._lines = filler_lines(file, form)

    def journeys(self, personas: int) -> Iterator[Journey]:
        """More personas leave the first ones unchanged."""
        file, kit, template = self._file, Kit.of(self._form), self._form.template or {}
        for number in range(1, personas + 1):
            user = _User(self, Dice("template", self._seed, number))
            name = f"{template['persona']}-" if template.get("persona") else "p"
            data = user.fill(template | {"persona": f"{name}{number:03}"}, ("template",))
            lines = [user.fill(line, at) for at, line in self._lines]
            filler = small_talk(lines, self._seed, number)
            journey = read_journey(file, data, ("template",), self._form.axis, kit, filler)
            if len(journey.steps) * personas > MAX_TURNS:
                raise file.error(["personas"], f"a suite may hold at most {MAX_TURNS:,} turns.")
            if doubled := next((name for name in user.doubled if name not in self._used), None):
                said = f"'{doubled}' is never filled in: write {{{doubled}}}, since doubled braces are text."
                raise self.error(user.doubled[doubled], said)
            yield replace(journey, steps=tuple(map(user.with_spellings, journey.steps)))

    def draw(
        self, name: str, number: int, held: Mapping[str, Sequence[_Drawn]], dice: Dice, at: KeyPath
    ) -> _Drawn:
        """A value unlike the name's other draws and, where there are enough, unlike all that the persona holds."""
        if name not in self._sizes:
            dotted = re.sub(r"_?(\d+)$", r".\1", name)
            known = [dotted] if self.has(dotted.partition(".")[0]) else self._sizes
            hint = suggest(name, known) or " Add it to 'values'."
            raise self.error(
                at, f"unknown placeholder {{{name}}}.{hint} For the braces as text, double them."
            )
        self._used.add(name)
        own = {drawn.spellings[0].casefold() for drawn in held[name]}
        others = [drawn.spellings[0].casefold() for draws in held.values() for drawn in draws]
        distinctive, patterns = self._sizes[name] >= DISTINCTIVE_FROM, self._form.values[name]
        spare = None
        for _ in range(_TRIES * (number <= self._sizes[name])):
            spellings = draw(dice.deal(patterns), self._pools, dice)
            if (value := spellings[0].casefold()) in own:
                continue
            clash = any(mentions(value, other) or mentions(other, value) for other in others)
            if not (clash or (distinctive and value in self._taken)):
                self._taken.add(value)
                return _Drawn(spellings, distinctive)
            spare = spellings
        if spare is None:
            raise self.error(
                at, f"{{{name}.{number}}} needs {number} different values, and '{name}' has fewer."
            )
        return _Drawn(spare, distinctive=False)

    def has(self, name: str) -> bool:
        return name in self._sizes

    def error(self, at: KeyPath, message: str) -> FadelineError:
        if at[0] == _IN_FILE:
            return FadelineError(f"{at[1]}, line {at[2]}: {message}")
        return self._file.error(at, message)

    def _size(self, name: str) -> int:
        try:
            return size(self._form.values[name], self._pools)
        except ValueError as error:
            raise self.error(["values", name], f"in the values of '{name}', {error}.") from None


class _User:
    """One persona's draws."""

    def __init__(self, template: Template, dice: Dice) -> None:
        self._template, self._dice = template, dice
        self._held: dict[str, list[_Drawn]] = {}
        self._by_value: dict[str, _Drawn] = {}
        self.doubled: dict[str, KeyPath] = {}  # where a value's name first stands in doubled braces

    def fill(self, data: Any, at: KeyPath) -> Any:
        # Without its quotes, YAML reads {coach} as a mapping.
        bare = next(iter(data)) if isinstance(data, dict) and list(data.values()) == [None] else ""
        if self._template.has(bare.partition(".")[0]):
            data = f"{{{bare}}}"
        if isinstance(data, dict):
            return {self.fill(key, (*at, key)): self.fill(part, (*at, key)) for key, part in data.items()}
        if isinstance(data, list):
            return [self.fill(part, (*at, index)) for index, part in enumerate(data)]
        if not isinstance(data, str) or "{" not in data:
            return data
        quote = re.escape if at[-2:-1] == ("capture",) else str
        return _PLACEHOLDER.sub(lambda found: self._text(found, at) or quote(self._value(found, at)), data)

    def _text(self, found: re.Match[str], at: KeyPath) -> str | None:
        if found["text"] and self._template.has(name := found["text"].strip("{ }")):
            self.doubled.setdefault(name, at)
        return found["text"] or None

    def _value(self, found: re.Match[str], at: KeyPath) -> str:
        name, number = found["name"], found["draw"] or "1"
        if not re.fullmatch(r"[1-9][0-9]{0,2}", number):
            raise self._template.error(
                at, f"in {found[0]}, the dot should be followed by a number from 1 to 999."
            )
        draws = self._held.setdefault(name, [])
        while len(draws) < int(number):
            draws.append(self._template.draw(name, int(number), self._held, self._dice, at))
            self._by_value[draws[-1].spellings[0]] = draws[-1]
        return draws[int(number) - 1].spellings[0]

    def with_spellings(self, step: Step) -> Step:
        """Wherever a drawn value is expected, its other spellings are right too."""
        probe = step.probe and replace(step.probe, answer=self._spelt(step.probe.answer))
        if probe and (check := probe.check):
            calls = check.calls and tuple(
                replace(call, arguments=tuple((key, self._spelt(values)) for key, values in call.arguments))
                for call in check.calls
            )
            include = tuple(map(self._spelt, check.include))
            probe = replace(
                probe, check=replace(check, include=include, avoid=self._spelt(check.avoid), calls=calls)
            )
        return replace(step, statements=tuple(map(self._statement, step.statements)), probe=probe)

    def _spelt(self, values: tuple[str, ...]) -> tuple[str, ...]:
        every = (self._by_value[value].spellings if value in self._by_value else (value,) for value in values)
        return tuple(dict.fromkeys(spelling for spellings in every for spelling in spellings))

    def _statement(self, said: Statement) -> Statement:
        if said.value is None:
            return said
        distinctive = any(
            drawn.distinctive and value in said.value for value, drawn in self._by_value.items()
        )
        aliases = self._spelt((said.value, *said.aliases))[1:]
        return replace(said, aliases=aliases, guessable=said.guessable or not distinctive)


def as_text(text: str) -> str:
    """Written so that a template gives it back as it is."""
    return _PLACEHOLDER.sub(lambda found: f"{{{found[0]}}}", text)


def filler_lines(file: YamlFile, form: SuiteForm) -> list[tuple[KeyPath, str]]:
    """The suite's small talk, each line after where it stands."""
    if not isinstance(form.filler, str):
        return [(("filler", index), line) for index, line in enumerate(form.filler)]
    path = file.path.parent / form.filler
    try:
        lines = enumerate(map(str.strip, read_text(path).splitlines()), 1)
    except FadelineError as error:
        raise file.error(
            ["filler"], f"'filler' is a list of lines, or a text file beside the suite. {error}"
        ) from None
    if found := [((_IN_FILE, str(path), number), line) for number, line in lines if line]:
        return [*found]
    raise file.error(["filler"], f"{path} holds no line of small talk.")


def small_talk(lines: Sequence[str], *seed: str | int) -> Iterator[str] | None:
    """Without end, and no line again before all have been said."""

    def dealt() -> Iterator[str]:
        dice = Dice("filler", *seed)
        while True:
            yield from dice.shuffled(lines)

    return dealt() if lines else None
