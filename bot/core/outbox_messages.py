"""The messages that a transaction can queue for Discord. Each is stored, so its name and fields are fixed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, ClassVar, TypeVar

from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import Contact

C = TypeVar("C", bound="type[OutboxMessage] | type[PublicResult]")

OUTBOX_KINDS: dict[str, type] = {}
HOLDING_TEXT: set[str] = set()


def outbox_message(name: str, *, holds_text: bool = False) -> Callable[[C], C]:
    """Return a decorator that lets the outbox store a frozen dataclass under this name.

    With `holds_text`, its `text` may be the only copy of a member's, and its row is never given up.
    """

    def register(kind: C) -> C:
        OUTBOX_KINDS[name] = kind
        if holds_text:
            HOLDING_TEXT.add(name)
        return kind

    return register


class OutboxMessage:
    """Something to post, edit or delete in a channel.

    A subclass overrides the class variables that differ.
    """

    __slots__ = ()

    # Results come before the notices that they cause, and a tracker ends up at the bottom.
    order: ClassVar[int] = 1
    # Whether it shows a state that is read afresh, so that one delivery does for several.
    is_redrawn: ClassVar[bool] = False
    # Whether it may answer a click by itself. Before any other, the click is acknowledged.
    answers_clicks: ClassVar[bool] = False

    if TYPE_CHECKING:

        @property
        def channel_id(self) -> int: ...


@outbox_message("scene")
@dataclass(frozen=True, slots=True)
class SceneChanged(OutboxMessage):
    """The news that a scene's tracker is out of date."""

    order, is_redrawn = 2, True

    scene_id: int
    channel_id: int = field(default=0, compare=False)


@outbox_message("wait")
@dataclass(frozen=True, slots=True)
class WaitChanged(OutboxMessage):
    """The news that the message which shows a group of waits is out of date."""

    is_redrawn = answers_clicks = True

    group_id: int
    channel_id: int = field(default=0, compare=False)


@outbox_message("handed_over")
@dataclass(frozen=True, slots=True)
class HandedOver(OutboxMessage):
    """The news that a wait has passed to the GM."""

    wait_id: int
    channel_id: int = field(default=0, compare=False)


@outbox_message("fell")
@dataclass(frozen=True, slots=True)
class Fell(OutboxMessage):
    """The news, for the GM, that a character has fallen."""

    card: PublicCard
    channel_id: int
    gm: Contact


@outbox_message("secret_copy")
@dataclass(frozen=True, slots=True)
class RolledInSecret(OutboxMessage):
    """The line that tells the GM channel of a secret roll, with a button that shows it to GMs."""

    number: int
    gm_channel_id: int

    @property
    def channel_id(self) -> int:
        return self.gm_channel_id


@outbox_message("gm_notice")
@dataclass(frozen=True, slots=True)
class GmNotice(OutboxMessage):
    """The news that something secret waits in `/play`. It names nobody.

    It goes to a channel that only GMs read, or with none to the first of `user_ids` who is still a GM.
    """

    channel_id: int
    user_ids: tuple[int, ...]
    role_id: int | None


@outbox_message("reminder")
@dataclass(frozen=True, slots=True)
class ReminderDue(OutboxMessage):
    """A reminder of these waits. Those answered before it is sent are left out."""

    channel_id: int
    for_players: tuple[int, ...]
    for_gm: tuple[int, ...]


@outbox_message("nudge")
@dataclass(frozen=True, slots=True)
class WaitPing(OutboxMessage):
    """A line that pings members about a message that changed, since an edit notifies nobody."""

    group_id: int
    channel_id: int
    user_ids: tuple[int, ...]
    # The wait that it is about, unless that is the group's last.
    wait_id: int | None = None


@outbox_message("stale")
@dataclass(frozen=True, slots=True)
class Superseded(OutboxMessage):
    """A message of the bot's that is to be deleted."""

    channel_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class ResultMessage(OutboxMessage):
    """A use case's public result, of an `outbox_message` kind, and where it is to be shown."""

    order, answers_clicks = 0, True

    result: PublicResult
    channel_id: int
