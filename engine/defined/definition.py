"""What a game's file says, as it is stored. No limit here may ever tighten, as stored games must open."""

from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

MAX_TRAITS = 25
MAX_SKILLS = 100
MAX_OUTCOMES = 20
MAX_ALTERNATIVES = 20
MAX_DIFFICULTIES = 12
MAX_WEAPONS = 100
MAX_SCORE = 999
MAX_WORD = 40

# From the worst up.
Result = Literal["critical", "failure", "partial", "success", "exceptional"]
Measure = Literal["result", "margin", "total", "score"]
Word = Annotated[str, Field(min_length=1, max_length=MAX_WORD)]
Score = Annotated[int, Field(ge=-MAX_SCORE, le=MAX_SCORE)]
Dice = Annotated[str, Field(min_length=1, max_length=60)]
# Both ends count. None is no end.
Span = tuple[int | float | None, int | float | None]


class Part(BaseModel):
    """A table of a game's file."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class TraitRule(Part):
    name: Word
    aliases: Annotated[tuple[Word, ...], Field(max_length=10)] = ()
    min: Score = 0
    max: Score | None = None
    default: Score | None = None


class SkillRule(Part):
    # Of those who lack it; None is the section's `default`.
    level: Score | None = None
    # What it is added to when nobody says.
    trait: Word | None = None


class Skills(Part):
    use: Literal["alone", "added"]
    open: bool
    listed: Annotated[dict[Word, SkillRule], Field(max_length=MAX_SKILLS)] = Field(default_factory=dict)
    min: Score = 0
    max: Score | None = None
    default: Score = 0


class RollRule(Part):
    dice: Dice
    under: bool = False
    difficulty: Score | None = None
    difficulties: Annotated[dict[Word, Score], Field(max_length=MAX_DIFFICULTIES)] = Field(
        default_factory=dict
    )
    advantage: Dice | None = None
    disadvantage: Dice | None = None
    zero: Dice | None = None
    # What a confrontation compares, in order.
    compare: Annotated[tuple[Measure, ...], Field(min_length=1, max_length=4)] = ("result", "margin")


class Conditions(Part):
    """Ranges that a roll's figures must all lie in."""

    natural: Span | None = None
    total: Span | None = None
    margin: Span | None = None
    score: Span | None = None
    share: Span | None = None
    tops: Span | None = None
    ones: Span | None = None
    ones_share: Span | None = None

    @cached_property
    def spans(self) -> tuple[tuple[str, Span], ...]:
        """The ranges that are given, each with its figure's name."""
        return tuple((name, span) for name in Conditions.model_fields if (span := getattr(self, name)))


class Outcome(Conditions):
    name: Word | None = None
    result: Result
    # Among outcomes of one result, the higher wins a confrontation.
    rank: Score = 0
    # If there are any, one of these must hold too.
    when: Annotated[tuple[Conditions, ...], Field(max_length=MAX_ALTERNATIVES)] = ()


class InitiativeRule(Part):
    trait: Word | None = None
    rolled: bool = True
    dice: Dice | None = None


class HealthRule(Part):
    label: Word | None = None
    max: Annotated[int, Field(ge=1, le=MAX_SCORE)] | None = None
    recovery_hours: Annotated[int, Field(ge=1, le=8760)] | None = None


class WeaponRule(Part):
    dice: Dice
    # With none, it serves every trait that wounds.
    trait: Word | None = None


class Unarmed(WeaponRule):
    name: Word = "Mains nues"


class CombatRule(Part):
    traits: Annotated[tuple[Word, ...], Field(min_length=1, max_length=MAX_TRAITS)]
    dodge: Word | None = None
    unarmed: Unarmed | None = None
    weapons: Annotated[dict[Word, WeaponRule], Field(max_length=MAX_WEAPONS)] = Field(default_factory=dict)


class Definition(Part):
    """A whole game, less its house rules."""

    name: Word
    traits: Annotated[dict[Word, TraitRule], Field(min_length=1, max_length=MAX_TRAITS)]
    skills: Skills | None = None
    roll: RollRule
    outcomes: Annotated[tuple[Outcome, ...], Field(max_length=MAX_OUTCOMES)] = ()
    initiative: InitiativeRule | None = None
    health: HealthRule | None = None
    combat: CombatRule | None = None

    @property
    def orders_under(self) -> bool:
        """Whether initiative is a roll under the score, which its margin ranks."""
        order = self.initiative
        return self.roll.under and order is not None and order.rolled and not order.dice
