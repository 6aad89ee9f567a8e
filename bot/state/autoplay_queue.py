"""The scenes where a transaction has made something automatic fall due, such as a standing order."""

from dataclasses import dataclass, field

from bot.core.outbox_messages import OutboxMessage


@dataclass(slots=True)
class AutoplayQueue:
    """What is left to play automatically. Get it with `tx.local(AutoplayQueue)`."""

    scene_ids: set[int] = field(default_factory=set)
    # The scenes whose automatic play is too long for this transaction, and goes on in a later one.
    unfinished: set[int] = field(default_factory=set)
    # In such a later transaction: its scene, and the earlier ones' outbox messages by id.
    resumed_scene_id: int | None = None
    earlier_messages: dict[int, OutboxMessage] = field(default_factory=dict)
