"""Who a generated persona is, and the lines that suit them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar, get_args

from fadeline.scenarios.generator.dice import Dice
from fadeline.scenarios.generator.wording import Circumstance, Kind, Theme, Wording
from fadeline.scenarios.journey import Profile

_Line = TypeVar("_Line")


@dataclass(frozen=True, slots=True)
class Persona:
    occupation: Theme
    goals: tuple[Theme, ...]
    constraint: Theme
    circumstances: tuple[str, ...]
    voice: str  # formal or casual
    relatives: tuple[str, ...]  # the most talked-about first

    @classmethod
    def draw(cls, wording: Wording, dice: Dice) -> "Persona":
        circumstances = [name for name in get_args(Circumstance) if dice.chance(0.55)]
        return cls(
            occupation=dice.pick(wording.occupations),
            goals=tuple(dice.shuffled(wording.goals)[:2]),
            constraint=dice.pick(wording.constraints),
            circumstances=tuple(circumstances),
            voice=dice.pick(("formal", "casual")),
            relatives=tuple(dice.shuffled(wording.relatives)),
        )

    @property
    def themes(self) -> tuple[Theme, ...]:
        return (self.occupation, *self.goals, self.constraint)

    def has(self, kind: Kind) -> bool:
        return kind.needs is None or kind.needs in self.circumstances

    def suited(self, lines: Mapping[str, Sequence[_Line]], moment: Sequence[str] = ()) -> list[_Line]:
        """The lines that this persona could say at a moment such as ("evening", "weekend")."""
        fitting = ("any", self.voice, *self.circumstances, *moment)
        return [line for when in fitting for line in lines.get(when, ())]

    def profile(self, wording: Wording) -> Profile:
        background = [self.occupation.label, *(wording.labels[name] for name in self.circumstances)]
        return Profile(
            background=wording.comma.join(background),
            goals=tuple(goal.label for goal in self.goals),
            constraints=(self.constraint.label,),
            traits=(wording.labels[self.voice],),
        )
