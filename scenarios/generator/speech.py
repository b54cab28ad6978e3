"""Puts a persona's facts, questions and small talk into words."""

from collections.abc import Sequence
from datetime import datetime

from fadeline.scenarios.generator.dice import Dice
from fadeline.scenarios.generator.patterns import PLACEHOLDER, spellings
from fadeline.scenarios.generator.persona import Persona
from fadeline.scenarios.generator.wording import Kind, Thread, Wording
from fadeline.scenarios.journey import Option

_SEASONS = ("winter", "spring", "summer", "autumn")


class Voice:
    """One persona's voice. It uses every phrasing that fits before it uses one again."""

    def __init__(self, wording: Wording, persona: Persona, dice: Dice) -> None:
        self._wording, self._persona, self._dice = wording, persona, dice

    def join(self, *sentences: str) -> str:
        return self._wording.space.join(sentence for sentence in sentences if sentence)

    def frame(self, name: str, time: datetime | None = None, **fields: str) -> str:
        """A line from one of the wording's frames, such as `open` or `slip`."""
        return self._say(self._persona.suited(self._wording.frames[name], _moment(time)), **fields)

    def topic(self, family: str) -> str:
        """A few words that lead into several facts of one family."""
        return self._say(self._wording.topics.get(family) or ("",))

    def tell(self, kind: Kind, value: str, relative: str = "") -> str:
        if relative:
            return self.frame("lookalike", who=self._wording.relatives[relative], noun=kind.noun, value=value)
        return self._say(kind.tell, value=value)

    def revise(self, kind: Kind, value: str, *, at_once: bool) -> str:
        """A new value: a correction if it comes in the session of the telling, else news where it can be."""
        if at_once:
            return self.frame("slip" if kind.slip else "outdated", noun=kind.noun, value=value)
        if kind.change:
            return self._say(kind.change, value=value)
        return self.frame("late_slip", noun=kind.noun, value=value)

    def ask(self, kind: Kind, relative: str = "") -> str:
        if relative:
            return self.frame("ask_relative", who=self._wording.relatives[relative], noun=kind.noun)
        return self._say(kind.ask)

    def request(self, kind: Kind) -> tuple[str, tuple[Option, ...]]:
        request = self._dice.deal(kind.requests)
        pairs = zip(request.options, kind.values, strict=True)
        options = self._dice.shuffled(Option(text, spellings(value)) for text, value in pairs)
        *others, last = (option.text for option in options)
        listed = self._wording.comma.join(others) + self._wording.last_comma + last
        return self._say((request.ask,), options=listed), tuple(options)

    def chat(self, time: datetime) -> Thread:
        """Small talk or a question, which holds no fact."""
        own = [thread for theme in self._persona.themes for thread in theme.chat]
        # The persona's own concerns weigh more, or a short journey would hardly show them.
        return self._dice.deal(own * 3 + self._persona.suited(self._wording.chat, _moment(time)))

    def _say(self, phrasings: Sequence[str], **fields: str) -> str:
        return PLACEHOLDER.sub(lambda found: fields[found[1]], self._dice.deal(phrasings))


def _moment(time: datetime | None) -> tuple[str, ...]:
    if time is None:
        return ()
    return (
        "morning" if time.hour < 12 else "afternoon" if time.hour < 18 else "evening",
        "weekend" if time.weekday() >= 5 else "weekday",
        _SEASONS[time.month % 12 // 3],
    )
