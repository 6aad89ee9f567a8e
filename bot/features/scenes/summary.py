"""The summary that is posted when a scene ends."""

from dataclasses import dataclass

from bot.core import hidden_characters
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicName, PublicResult
from bot.core.transaction import Transaction
from bot.store.payloads.log_entries import EndReason
from bot.store.tables import Character, Scene


@dataclass(frozen=True, slots=True)
class WoundCount:
    """The wounds that one fighter took in a scene, and whether it fell."""

    name: PublicName
    wounds: int
    fell: bool


@outbox_message("scene_ended")
@dataclass(frozen=True, slots=True)
class SceneEnded(PublicResult):
    """The result of a scene's end. `tolls` lists the fighters who were hurt, the worst first."""

    channel_id: int
    # None for a scene that never started.
    rounds: int | None = None
    tolls: tuple[WoundCount, ...] = ()
    was_idle: bool = False


async def queue_summary(tx: Transaction, scene: Scene) -> None:
    """Queue the summary of a scene that has ended: its rounds, and who was hurt."""
    notes = scene.notes
    query = (
        tx.scope.select(Character, by_key=True).where(Character.id.in_(notes.wounds)).order_by(Character.key)
    )
    counts = (
        WoundCount(hidden_characters.public_name(tx, c), notes.wounds[c.id], c.id in notes.fallen)
        for c in await tx.session.scalars(query)
    )
    turns = scene.turns
    # A round in which nobody has acted yet was not played.
    rounds = None if notes.gathering else max(turns.round - (not turns.acted and not turns.attacked), 1)
    hurt = tuple(
        sorted((count for count in counts if count.wounds or count.fell), key=lambda count: -count.wounds)
    )
    tx.queue_result(
        SceneEnded(scene.channel_id, rounds, hurt, scene.end_reason == EndReason.IDLE), scene.channel_id
    )
