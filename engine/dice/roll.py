"""A roll is data: what was to be rolled, and every face that came."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Terms:
    """A roll as somebody typed it."""

    aptitude: str
    spe: str | None = None
    mod: int = 0
    rerolls: int = 0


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


class Mark(NamedTuple):
    """One face as it is drawn: `link` says how it followed from the face before."""

    face: int
    counts: bool
    link: str = ""
