"""What a transaction owes to Discord. Each is stored in the outbox, so its name and fields are a format."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.services.core.results import CharacterSummary, Contact

C = TypeVar("C", bound=type)

OWED_KINDS: dict[str, type] = {}


def owed(name: str) -> Callable[[C], C]:
    """Let the outbox hold a frozen dataclass under this name."""

    def register(kind: C) -> C:
        OWED_KINDS[name] = kind
        return kind

    return register


@owed("scene")
@dataclass(frozen=True, slots=True)
class SceneChanged:
    scene_id: int
    channel_id: int = field(default=0, compare=False)


@owed("wait")
@dataclass(frozen=True, slots=True)
class WaitChanged:
    group_id: int
    channel_id: int = field(default=0, compare=False)


@owed("handed_over")
@dataclass(frozen=True, slots=True)
class HandedOver:
    wait_id: int
    channel_id: int = field(default=0, compare=False)


@owed("fell")
@dataclass(frozen=True, slots=True)
class Fell:
    card: CharacterSummary
    channel_id: int
    gm: Contact


@owed("secret_copy")
@dataclass(frozen=True, slots=True)
class RolledInSecret:
    number: int
    gm_channel_id: int

    @property
    def channel_id(self) -> int:
        return self.gm_channel_id


@owed("reminder")
@dataclass(frozen=True, slots=True)
class ReminderDue:
    """The ids of the waits; those answered before it is sent are left out."""

    channel_id: int
    for_players: tuple[int, ...]
    for_gm: tuple[int, ...]


@owed("nudge")
@dataclass(frozen=True, slots=True)
class Nudge:
    """An edit notifies nobody, so whoever must know of one gets a line that points to it."""

    group_id: int
    channel_id: int
    user_ids: tuple[int, ...]


@owed("stale")
@dataclass(frozen=True, slots=True)
class Superseded:
    """A message of the bot's that is to be deleted."""

    channel_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class Told:
    """A use case's public result, of an `owed` kind, and where it is to be shown."""

    result: object
    channel_id: int


Event = (
    SceneChanged | WaitChanged | HandedOver | Fell | RolledInSecret | ReminderDue | Nudge | Superseded | Told
)
