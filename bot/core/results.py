"""Frozen values that several use cases return."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.core.public_types import PublicCard
from bot.store.payloads.engine_values import Wording
from bot.store.payloads.log_entries import Detail, detail_type
from engine.dice.marks import Die
from engine.dice.roll import Difficulty, Modifier, Roll


@dataclass(frozen=True, slots=True)
class CharacterSummary:
    """A character at a glance, with its exact health. It is for private replies: see `PublicCard`."""

    id: int
    name: str
    owner_id: int | None
    system: str
    health: int | None
    max_health: int | None
    down: bool
    host_id: int | None = None
    # Its player's absence.
    away_until: int | None = None
    effects: tuple[Modifier, ...] = ()

    @property
    def player_id(self) -> int | None:
        return self.owner_id or self.host_id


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
    unprompted: str | None = None
    helped: bool = False
    witnessed: bool | None = None
    paid: tuple[tuple[str, int], ...] = ()
    backlash: tuple[str, ...] = ()
    # As it was stored, for a game whose words may have changed since.
    wording: Wording | None = None
    flashback: bool = False


@dataclass(frozen=True, slots=True)
class HealthChange:
    """A character after a change of health. What it had `before` is left out for a non-player character."""

    card: PublicCard
    before: int | None

    def __post_init__(self) -> None:
        if self.card.owner_id is None:
            object.__setattr__(self, "before", None)


@dataclass(frozen=True, slots=True)
class Contact:
    """Where to tell the GM, and whom to ping there."""

    channel_id: int
    user_id: int | None
    role_id: int | None = None


def link_to(guild_id: int, channel_id: int, message_id: int | None) -> str:
    return f"https://discord.com/channels/{guild_id}/{channel_id}" + (f"/{message_id}" if message_id else "")


@dataclass(frozen=True, slots=True)
class Outlook:
    """When the next free point and attempt come: at a real time, or in story seconds."""

    at: int | None = None
    story_seconds: int | None = None
    held: bool = False


@dataclass(frozen=True, slots=True)
class LogLine:
    """A log entry as one reader may see it.

    For an entry that the reader may not see, `kind` is its visibility and the result is left out.
    """

    number: int
    at: int
    kind: str
    user_id: int | None
    link: str | None
    character: str | None
    visibility: str
    detail: Mapping[str, Any]
    faces: tuple[int, ...] | None = None
    score: int | None = None
    difficulty: int | None = None
    outcome: str | None = None
    note: str | None = None
    # Whether it happened where the reader cannot read.
    is_elsewhere: bool = False
    # Whether it was played in a spoiler, and is to be shown masked.
    is_spoiler: bool = False

    @property
    def facts(self) -> Detail:
        return detail_type(self.kind).load(self.detail)
