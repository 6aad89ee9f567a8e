"""All that falls due with time, but reminders. The sweep runs it when the server's `wake_at` has come."""

from dataclasses import dataclass

from bot.core import batches, stored_jobs
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import Contact
from bot.core.transaction import Transaction
from bot.features.autoplay.absences import end_absence
from bot.features.autoplay.automatic_turns import postpone_autoplay
from bot.state import character_cards, scene_state, timed_groups
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.wait_views import view_waits
from bot.state.waits import gm_contact, has_gm, list_open_waits, without_damaged
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, Scene, Wait
from engine.health import DAY, HOUR

# How long before an idle scene closes its players are warned.
WARNING = DAY


@outbox_message("closing_soon")
@dataclass(frozen=True, slots=True)
class ClosingSoon(PublicResult):
    """The warning that an idle scene is about to close, with the members to ping."""

    closes_at: int
    user_ids: tuple[int | None, ...]


@outbox_message("still_down")
@dataclass(frozen=True, slots=True)
class StillDown(PublicResult):
    """The reminder that a player's character is still unconscious."""

    card: PublicCard
    channel_id: int
    # None where there is no GM, and its player is told instead.
    gm: Contact | None


@batches.batched
async def run_due_timers(tx: Transaction) -> None:
    """Do all that has fallen due on a server, and note when the next thing will."""
    if batches.is_first_batch(tx):
        if tx.guild.wake_at is None or tx.now < tx.guild.wake_at:
            return
        tx.guild.wake_at = None
        stored_jobs.resume(tx)
    for user_id in batches.keys(tx, "absences", tx.guild.absences):
        if _is_due(tx, tx.guild.absences[user_id].until):
            await end_absence(tx, user_id)
    for group_id in batches.keys(tx, "groups", tx.guild.timed_groups):
        await timed_groups.end_group_if_due(tx, group_id)
    scenes = tx.scope.select(Scene).where(Scene.open_in.is_not(None))
    async for scene in batches.rows(tx, "scenes", scenes):
        await _warn_if_closing(tx, scene)
        if await _has_overdue_wait(tx, scene) or scene.notes.run:
            tx.local(AutoplayQueue).scene_ids.add(scene.id)
    fallen = tx.scope.select(Character).filter_by(health=0)
    async for character in batches.rows(tx, "fallen", fallen):
        _remind_of_fall(tx, character)
    await _postpone_queued_scenes(tx)
    if batches.has_more(tx):
        # Should a crash come now, a later sweep starts again: soon, unless nothing was found due so far.
        tx.wake_sweep_by(tx.now if tx.outbox else tx.now + HOUR)


async def _has_overdue_wait(tx: Transaction, scene: Scene) -> bool:
    """Return whether a wait of the scene is past its deadline, and wake the sweep for those that are not."""
    query = (
        tx.scope.select(Wait.opened_at, by_key=True)
        .filter_by(scene_id=scene.id, status=WaitStatus.OPEN)
        .distinct()
    )
    # It is a list, so that each deadline that is yet to come is noted.
    are_due = [_is_due(tx, opened_at + tx.deadline_seconds) for opened_at in await tx.session.scalars(query)]
    return any(are_due)


async def _postpone_queued_scenes(tx: Transaction) -> None:
    """Leave each scene's automatic play to transactions of its own, so that one that fails stops no other."""
    scene_ids = tx.local(AutoplayQueue).scene_ids
    if not scene_ids:
        return
    query = tx.scope.select(Scene, by_key=True).where(Scene.id.in_(scene_ids), Scene.open_in.is_not(None))
    for scene in await tx.session.scalars(query):
        postpone_autoplay(tx, scene)
        scene_ids.discard(scene.id)


def _is_due(tx: Transaction, at: int) -> bool:
    """Return whether a time has come. If it has not, have the sweep wake then."""
    if at > tx.now:
        tx.wake_sweep_by(at)
    return at <= tx.now


async def _warn_if_closing(tx: Transaction, scene: Scene) -> None:
    """Warn a scene's players, once, when it is a day from closing as idle."""
    closes_at = scene.active_at + scene_state.IDLE_LIMIT
    if not _is_due(tx, closes_at - WARNING):
        return
    # The sweep must look again, in case play resumes.
    tx.wake_sweep_by(tx.now + WARNING)
    if scene.notes.warned_for != scene.active_at:
        scene_state.update_notes(scene, warned_for=scene.active_at)
        turns = await view_waits(tx, without_damaged(await list_open_waits(tx, scene_state.turns_of(scene))))
        runner_id = scene.host_id or gm_contact(tx, scene.channel_id, scene.gm_id).user_id
        warned = (runner_id, *(turn.player_id for turn in turns))
        # A server that turned reminders off is told, and nobody is pinged.
        tx.queue_result(ClosingSoon(closes_at, warned if tx.guild.deadline_hours else ()), scene.channel_id)


def _remind_of_fall(tx: Transaction, character: Character) -> None:
    """Tell the GM, or else its player, that a character is still down, if that reminder is due."""
    if character.notes.remind and _is_due(tx, character.notes.remind[0]):
        channel_id = character.notes.remind[1]
        character.notes = character.notes.with_changes(remind=None)
        gm = gm_contact(tx, channel_id, None) if has_gm(tx, present=True) else None
        tx.queue_result(
            StillDown(character_cards.public_card(tx, character), channel_id, gm),
            gm.channel_id if gm else channel_id,
        )
