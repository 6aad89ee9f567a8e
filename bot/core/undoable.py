"""Naming the command under way, so that `/undo` can take it back."""

from bot.core.scene_cache import SceneCache
from bot.core.transaction import Transaction
from bot.core.undo_journal import Heading
from bot.store.payloads.undo_steps import Step, StepKind, Undo
from bot.store.tables import Character, Scene


def undoable(
    tx: Transaction,
    kind: StepKind,
    *subjects: Character | None,
    channel_id: int | None = None,
    scene: Scene | None = None,
    step: Step | None = None,
) -> None:
    """Name the command under way. The first name stands, unless it was only for its dice or their cost."""
    named = tx.journal.heading
    if named is None or named.kind == StepKind.ROLL or (named.kind, kind) == (StepKind.USE, StepKind.WOUND):
        channel_id, scene_id = (scene.channel_id, scene.id) if scene else (channel_id, None)
        here = tx.actor.channel_id
        hosted = None if tx.is_gm else tx.local(SceneCache).by_channel.get(channel_id or here)
        step = (step or Step()).with_changes(
            subjects=tuple(subject.id for subject in subjects if subject),
            hosted_in=hosted.id if hosted and hosted.host_id else None,
        )
        is_kept = bool(tx.is_gm or tx.unprompted or Undo.PLAYERS_TOO in kind.facts)
        tx.journal.heading = Heading(kind, channel_id, scene_id, step, here, is_kept)
