"""A character's health, and what a game may say about it. Times are seconds on the character's clock."""

from dataclasses import dataclass
from typing import Protocol, Self

from engine.dice.roll import Check, Difficulty, Terms

HOUR = 3600
DAY = 24 * HOUR


@dataclass(frozen=True, slots=True)
class Vitals:
    health: int
    # How far the current recovery period had run at the time `since`.
    progress: int = 0
    since: int = 0
    attempt_used: bool = False
    aid_tries: int = 0


class Gauge(Protocol):
    """How health moves."""

    @property
    def players_may_wound(self) -> bool: ...

    def sized(self, size: int | None) -> "Gauge":
        """Return the same rules for a sheet with this much health."""

    def settle(self, vitals: Vitals, now: int) -> Vitals:
        """Grant what time alone has given."""

    def move(self, vitals: Vitals, health: int, now: int) -> Vitals: ...

    def is_down(self, health: int) -> bool: ...

    def next_point_in(self, vitals: Vitals) -> int | None:
        """Return the time until settled vitals gain a point, or None where no point is coming."""


class Care(Protocol):
    """The part of a game that heals by dice."""

    @property
    def aid_speciality(self) -> str | None:
        """What first aid is given with, by whoever has it."""

    def sized(self, size: int | None) -> "Care": ...

    def attempt(self, vitals: Vitals, spe: str | None) -> tuple[Terms, Difficulty]: ...

    def first_aid(self, patient: Vitals, spe: str | None) -> tuple[Terms, Difficulty]: ...


@dataclass(frozen=True, slots=True)
class Weapon:
    name: str
    dice: int
    rerolls: int
    trait: str
    # Its wounds as free dice, in a game that has no pools of its own.
    formula: str = ""
    # The other traits that it serves.
    also: tuple[str, ...] = ()

    @property
    def pool(self) -> str:
        """Its dice, as they are typed."""
        return self.formula or f"{self.dice}D {self.rerolls}R"

    def serves(self, trait: str | None) -> bool:
        """Return whether a blow with that trait may use it."""
        return trait == self.trait or trait in self.also


class Combat(Protocol):
    """The part of a game that has weapons, and the wounds that a won confrontation deals."""

    @property
    def weapons(self) -> tuple[Weapon, ...]: ...

    @property
    def traits(self) -> tuple[str, ...]:
        """The traits that wound; a new weapon serves the first unless told."""

    @property
    def dodge(self) -> str | None:
        """The trait that may meet any of those, and wounds nobody."""

    @property
    def bodily(self) -> tuple[str, ...]:
        """The weapons that nobody needs to own."""

    def unarmed(self, trait: str, table: tuple[Weapon, ...]) -> Weapon | None: ...

    def armed(self, check: Check, weapon: Weapon, rule: str) -> Check:
        """Return the bearer's confrontation check under a server's damage rule."""

    def wounds(self, rule: str, score: int, margin: int) -> int | None:
        """Return the wounds that a win deals, or None where the weapon's own pool decides."""

    def pool(self, weapon: Weapon) -> Check: ...


class PlainGauge:
    """A number that only the GM moves."""

    players_may_wound = False

    def sized(self, size: int | None) -> Self:
        return self

    def settle(self, vitals: Vitals, now: int) -> Vitals:
        return vitals

    def move(self, vitals: Vitals, health: int, now: int) -> Vitals:
        return Vitals(health)

    def is_down(self, health: int) -> bool:
        return False

    def next_point_in(self, vitals: Vitals) -> int | None:
        return None
