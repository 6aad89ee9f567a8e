"""All that falls due with time, but reminders. The sweep runs it when the server's `wake_at` has come."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.payloads.waits import WaitStatus
from bot.services.automatic.absences import end_absence
from bot.services.automatic.autoplay import put_off
from bot.services.core import chores
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.results import CharacterSummary, Contact
from bot.services.table import clocks, scene_state, timed_groups
from bot.services.table.wait_status import view_waits
from bot.services.table.waits import gm_contact, has_gm, legible, open_waits
from bot.store.tables import Character, Scene, Wait
from engine.health import DAY

WARNING = DAY


@owed("closing_soon")
@dataclass(frozen=True, slots=True)
class ClosingSoon:
    closes_at: int
    user_ids: tuple[int | None, ...]


@owed("still_down")
@dataclass(frozen=True, slots=True)
class StillDown:
    card: CharacterSummary
    channel_id: int
    # None where there is no GM, and its player is told instead.
    gm: Contact | None


@writes
async def tick(work: Work) -> None:
    if work.guild.wake_at is None or work.now < work.guild.wake_at:
        return
    work.guild.wake_at = None
    chores.resume(work)
    for user_id, absence in work.guild.notes.absences.items():
        if _has_come(work, absence.until):
            await end_absence(work, user_id)
    for group_id in sorted(work.guild.notes.timed_groups):
        await timed_groups.follow_up(work, group_id)
    waiting = select(Wait.scene_id, Wait.opened_at).filter_by(guild_id=work.guild.id, status=WaitStatus.OPEN)
    rows = await work.session.execute(waiting.where(Wait.scene_id.is_not(None)))
    overdue = {scene_id for scene_id, opened_at in rows if _has_come(work, opened_at + work.patience)}
    query = select(Scene).where(Scene.guild_id == work.guild.id, Scene.open_in.is_not(None))
    for scene in (await work.session.scalars(query)).all():
        await _warn(work, scene)
        if scene.notes.run or scene.id in overdue | work.stirred:
            # Each in transactions of its own, so that one that fails stops no other.
            put_off(work, scene)
            work.stirred.discard(scene.id)
    for character in await work.session.scalars(
        select(Character).filter_by(guild_id=work.guild.id, health=0)
    ):
        _recall_fall(work, character)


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
            StillDown(clocks.card(work, character), channel_id, gm), gm.channel_id if gm else channel_id
        )
