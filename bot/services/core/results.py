"""Frozen values that several use cases return."""

from dataclasses import dataclass

from engine.dice.marks import Die
from engine.dice.roll import Difficulty, Roll


@dataclass(frozen=True, slots=True)
class CharacterSummary:
    """A character at a glance. A non-player character's numbers are for GMs: views give it in words."""

    id: int
    name: str
    owner_id: int | None
    system: str
    health: int | None
    max_health: int | None
    down: bool


@dataclass(frozen=True, slots=True)
class Rolled:
    number: int
    name: str | None
    roll: Roll
    difficulty: Difficulty | None
    outcome: str | None
    note: str | None
    user_id: int | None
    by_gm: bool
    marks: tuple[Die, ...] = ()


@dataclass(frozen=True, slots=True)
class HealthChange:
    card: CharacterSummary
    before: int


@dataclass(frozen=True, slots=True)
class Contact:
    """Where to tell the GM, and whom to ping there."""

    channel_id: int
    user_id: int | None
    role_id: int | None = None
