"""A roll is data: what was to be rolled, and every face that came."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple


@dataclass(frozen=True, slots=True)
class Terms:
    """A roll as somebody typed it."""

    aptitude: str
    spe: str | None = None
    mod: int = 0
    rerolls: int = 0
    using: str | None = None


@dataclass(frozen=True, slots=True)
class Modifier:
    """What something named adds to a roll. `source` is effect, wounds, asset, item or power."""

    name: str
    source: str
    dice: int = 0
    rerolls: int = 0
    handicap: int = 0

    @property
    def is_chosen(self) -> bool:
        """Whether its player named it with `using`."""
        return self.source in ("asset", "item", "power")


@dataclass(frozen=True, slots=True)
class Check:
    """A roll worked out against a sheet. `dice`, `rerolls` and `bonus` are final; the rest explains them."""

    system: str
    dice: int
    rerolls: int = 0
    bonus: int = 0
    trait: str | None = None
    speciality: str | None = None
    level: int = 0
    untrained: bool = False
    mod: int = 0
    granted: int = 0
    modifiers: tuple[Modifier, ...] = ()
    # Taken off a pool's successes.
    handicap: int = 0
    # How far a malus went below no dice, which a later bonus makes up first.
    shortfall: int = field(default=0, compare=False)
    # In a game that rolls free dice: their notation, and the score that went into it.
    formula: str = ""
    rating: int = 0
    # 1 with advantage, -1 with disadvantage.
    edge: int = 0
    # Whether only its total matters, as for a weapon's dice.
    is_plain: bool = False

    @property
    def claims_bonus(self) -> bool:
        """Whether its roller added a bonus, Relances or an advantage that no sheet gives."""
        return self.mod > 0 or self.granted > 0 or self.edge > 0

    def added(self, what: Literal["dice", "rerolls", "handicap"]) -> int:
        return sum(getattr(modifier, what) for modifier in self.modifiers)


@dataclass(frozen=True, slots=True)
class Roll:
    check: Check
    faces: tuple[int, ...]
    # For each die of the pool, its face and those that followed from it.
    chains: tuple[tuple[int, ...], ...]
    score: int


@dataclass(frozen=True, slots=True)
class Difficulty:
    value: int | None
    # The outcome, for a difficulty that is settled without dice.
    automatic: str | None = None

    @property
    def is_stated(self) -> bool:
        """Whether it says anything. One that does not stands for a roll that its game judges alone."""
        return self.value is not None or self.automatic is not None


class Mark(NamedTuple):
    """One face as it is drawn: `link` says how it followed from the face before."""

    face: int
    counts: bool
    link: str = ""
