"""Naming the command under way, so that `/undo` can take it back."""

from bot.core.scene_cache import SceneCache
from bot.core.transaction import Work
from bot.core.undo_journal import Heading
from bot.store.payloads.undo_steps import Step, StepKind, Undo
from bot.store.tables import Character, Scene


def undoable(
    work: Work,
    kind: StepKind,
    *subjects: Character | None,
    channel_id: int | None = None,
    scene: Scene | None = None,
    step: Step | None = None,
) -> None:
    """Name the command under way. The first name stands, unless it was only for its dice or their cost."""
    named = work.journal.heading
    if named is None or named.kind == StepKind.ROLL or (named.kind, kind) == (StepKind.USE, StepKind.WOUND):
        channel_id, scene_id = (scene.channel_id, scene.id) if scene else (channel_id, None)
        here = work.actor.channel_id
        hosted = None if work.is_gm else work.local(SceneCache).by_channel.get(channel_id or here)
        step = (step or Step()).but(
            subjects=tuple(subject.id for subject in subjects if subject),
            hosted_in=hosted.id if hosted and hosted.host_id else None,
        )
        is_kept = bool(work.is_gm or work.unprompted or Undo.PLAYERS_TOO in kind.facts)
        work.journal.heading = Heading(kind, channel_id, scene_id, step, here, is_kept)
