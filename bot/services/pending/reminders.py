"""Reminders, kept in the database. One is leased before it is sent, so that only one process sends it."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, and_, literal, or_, select

from bot.services.core import scene_state
from bot.services.core.context import Services, Work
from bot.services.core.results import SceneChanged, WaitChanged
from bot.services.core.wait_status import WaitView, view_waits
from bot.services.core.waits import open_waits
from bot.store.tables import Guild, Scene, Wait
from engine.health import HOUR

LEASE = 120
MAX_TRIES = 10
# A wait still unannounced after this long lost its message to a crash or an outage.
ANNOUNCE_GRACE = 60


@dataclass(frozen=True, slots=True)
class Reminder:
    """All that is due in one channel, for one message."""

    channel_id: int
    for_players: tuple[WaitView, ...]
    for_gm: tuple[WaitView, ...]
    # The GM channel, for when this one refuses the message.
    fallback_id: int | None


def _due(now: int, hours: ColumnElement[int]) -> ColumnElement[bool]:
    late = Wait.opened_at + (Wait.reminded + 1) * hours * (HOUR // 2) <= now
    remind = and_(Wait.reminded < 2, hours > 0, late)
    lost = and_(~Wait.announced, Wait.opened_at <= now - ANNOUNCE_GRACE)
    return and_(Wait.leased_until <= now, or_(remind, lost))


async def guilds_with_work(services: Services) -> set[int]:
    now = services.now()
    due = _due(now, Guild.deadline_hours.expression)
    waiting = select(Wait.guild_id).join(Guild).where(Wait.status == "open", Guild.left_at.is_(None), due)
    idle = select(Scene.guild_id).where(scene_state.idle_at(now))
    async with services.database.read() as session:
        return set(await session.scalars(waiting.union(idle)))


async def lease_reminders(work: Work) -> tuple[Reminder, ...]:
    await scene_state.close_idle_scenes(work)
    waits = await open_waits(work, _due(work.now, literal(work.guild.deadline_hours)))
    by_channel: dict[int, tuple[list[WaitView], list[WaitView]]] = {}
    for wait, view in zip(waits, await view_waits(work, waits), strict=True):
        overdue = view.deadline is not None and work.now >= view.deadline
        if wait.announced and not overdue and view.player_id is None:
            wait.reminded = 1
            continue
        # Each failure waits twice as long, so ten tries ride out a day and a half.
        wait.leased_until, wait.tries = work.now + LEASE * 2**wait.tries, wait.tries + 1
        if wait.tries > MAX_TRIES:
            wait.announced, wait.reminded = True, 2
        elif not wait.announced:
            is_turn = wait.kind == "turn" and wait.scene_id
            work.emit(SceneChanged(wait.scene_id or 0) if is_turn else WaitChanged(wait.group_id))
        else:
            if wait.reminded == 0 and view.player_id:
                by_channel.setdefault(wait.channel_id, ([], []))[0].append(view)
            if overdue:
                by_channel.setdefault(view.gm.channel_id, ([], []))[1].append(view)
    return tuple(
        Reminder(channel, tuple(players), tuple(gm), work.guild.gm_channel_id)
        for channel, (players, gm) in by_channel.items()
    )


async def mark_reminded(work: Work, reminder: Reminder) -> None:
    """It was sent, or can never be."""
    stages = {view.id: 1 for view in reminder.for_players} | {view.id: 2 for view in reminder.for_gm}
    for wait in await work.session.scalars(select(Wait).where(Wait.id.in_(stages))):
        wait.reminded, wait.tries = max(wait.reminded, stages[wait.id]), 0
        wait.leased_until = work.now + LEASE
