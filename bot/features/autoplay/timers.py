"""All that falls due with time, but reminders. The sweep runs it when the server's `wake_at` has come."""

from dataclasses import dataclass

from bot.core import batches, stored_jobs
from bot.core.events import owed
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import Contact
from bot.core.transaction import Work
from bot.features.autoplay.absences import end_absence
from bot.features.autoplay.automatic_turns import put_off
from bot.state import clocks, scene_state, timed_groups
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.wait_views import view_waits
from bot.state.waits import gm_contact, has_gm, legible, open_waits
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, Scene, Wait
from engine.health import DAY, HOUR

WARNING = DAY


@owed("closing_soon")
@dataclass(frozen=True, slots=True)
class ClosingSoon(PublicResult):
    closes_at: int
    user_ids: tuple[int | None, ...]


@owed("still_down")
@dataclass(frozen=True, slots=True)
class StillDown(PublicResult):
    card: PublicCard
    channel_id: int
    # None where there is no GM, and its player is told instead.
    gm: Contact | None


@batches.batched
async def tick(work: Work) -> None:
    """Do all that has fallen due on a server, and note when the next thing will."""
    if batches.is_first(work):
        if work.guild.wake_at is None or work.now < work.guild.wake_at:
            return
        work.guild.wake_at = None
        stored_jobs.resume(work)
    for user_id in batches.keys(work, "absences", work.guild.absences):
        if _has_come(work, work.guild.absences[user_id].until):
            await end_absence(work, user_id)
    for group_id in batches.keys(work, "groups", work.guild.timed_groups):
        await timed_groups.follow_up(work, group_id)
    scenes = work.scope.select(Scene).where(Scene.open_in.is_not(None))
    async for scene in batches.rows(work, "scenes", scenes):
        await _warn(work, scene)
        if await _has_overdue_wait(work, scene) or scene.notes.run:
            work.local(AutoplayQueue).scene_ids.add(scene.id)
    fallen = work.scope.select(Character).filter_by(health=0)
    async for character in batches.rows(work, "fallen", fallen):
        _recall_fall(work, character)
    await _put_off_play(work)
    if batches.has_more(work):
        # Should a crash come now, a later sweep starts again: soon, unless nothing was found due so far.
        work.wake(work.now if work.events else work.now + HOUR)


async def _has_overdue_wait(work: Work, scene: Scene) -> bool:
    query = (
        work.scope.select(Wait.opened_at, by_key=True)
        .filter_by(scene_id=scene.id, status=WaitStatus.OPEN)
        .distinct()
    )
    # A list, as each deadline that is yet to come must be noted.
    come = [_has_come(work, opened_at + work.patience) for opened_at in await work.session.scalars(query)]
    return any(come)


async def _put_off_play(work: Work) -> None:
    """Leave each scene's automatic play to transactions of its own, so that one that fails stops no other."""
    query = work.scope.select(Scene, by_key=True).where(
        Scene.id.in_(work.local(AutoplayQueue).scene_ids), Scene.open_in.is_not(None)
    )
    for scene in await work.session.scalars(query) if work.local(AutoplayQueue).scene_ids else ():
        put_off(work, scene)
        work.local(AutoplayQueue).scene_ids.discard(scene.id)


def _has_come(work: Work, at: int) -> bool:
    if at > work.now:
        work.wake(at)
    return at <= work.now


async def _warn(work: Work, scene: Scene) -> None:
    closes_at = scene.active_at + scene_state.IDLE_LIMIT
    if not _has_come(work, closes_at - WARNING):
        return
    # To look again, should play resume.
    work.wake(work.now + WARNING)
    if scene.notes.warned_for != scene.active_at:
        scene_state.note(scene, warned_for=scene.active_at)
        turns = await view_waits(work, legible(await open_waits(work, scene_state.turns_of(scene))))
        runner_id = scene.host_id or gm_contact(work, scene.channel_id, scene.gm_id).user_id
        warned = (runner_id, *(turn.player_id for turn in turns))
        # A server that turned reminders off is told, and nobody is pinged.
        work.tell(ClosingSoon(closes_at, warned if work.guild.deadline_hours else ()), scene.channel_id)


def _recall_fall(work: Work, character: Character) -> None:
    if character.notes.remind and _has_come(work, character.notes.remind[0]):
        channel_id = character.notes.remind[1]
        character.notes = character.notes.but(remind=None)
        gm = gm_contact(work, channel_id, None) if has_gm(work, present=True) else None
        work.tell(
            StillDown(clocks.public_card(work, character), channel_id, gm),
            gm.channel_id if gm else channel_id,
        )
