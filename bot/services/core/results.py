"""Frozen values that several use cases return, and the events that the chat layer must announce."""

from dataclasses import dataclass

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


@dataclass(frozen=True, slots=True)
class HealthChange:
    card: CharacterSummary
    before: int


@dataclass(frozen=True, slots=True)
class Contact:
    """Where to tell the GM, and whom to ping there."""

    channel_id: int
    user_id: int | None


@dataclass(frozen=True, slots=True)
class SceneChanged:
    scene_id: int


@dataclass(frozen=True, slots=True)
class WaitChanged:
    group_id: int


@dataclass(frozen=True, slots=True)
class HandedOver:
    wait_id: int


@dataclass(frozen=True, slots=True)
class Fell:
    card: CharacterSummary
    channel_id: int
    gm: Contact


@dataclass(frozen=True, slots=True)
class RolledInSecret:
    number: int
    gm_channel_id: int


Event = SceneChanged | WaitChanged | HandedOver | Fell | RolledInSecret
