"""What time has left undone on a server. The runner does it before any use case, a step a transaction."""

from sqlalchemy import ColumnElement, update

from bot.core.transaction import Actor, Work
from bot.core.undoable import undoable
from bot.runner import clock_repair
from bot.state import scene_state
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Guild, Scene
from engine.health import HOUR

# A clock that steps back by less than this is only being adjusted.
_SLACK = 2 * HOUR


def due_at(now: int) -> ColumnElement[bool]:
    """Return the SQL condition for servers that are behind, even if nobody uses them."""
    return (Guild.first_idle_at <= now) | (Guild.seen_at > now + _SLACK)


def _is_used_without_us(work: Work) -> bool:
    left_at = work.guild.left_at
    return bool(work.actor.user_id) and left_at is not None and work.now >= left_at + HOUR


def _was_ahead(work: Work) -> bool:
    return (work.guild.seen_at or 0) > work.now + _SLACK


def is_behind(work: Work) -> bool:
    """Return whether the server has a step to take before a use case may run."""
    idle_at = work.guild.first_idle_at
    return _is_used_without_us(work) or _was_ahead(work) or (idle_at is not None and work.now >= idle_at)


async def take_one_step(work: Work) -> None:
    """Repair the times that a wrong clock wrote, or close one idle scene."""
    guild, actor = work.guild, work.actor
    if _is_used_without_us(work):
        # Commands work where the bot was never made a member, and such a server must not be erased.
        guild.left_at = work.now
    work.actor, work.unprompted = Actor(guild.id, sight=actor.sight), "deadline"
    if _was_ahead(work):
        return await clock_repair.take_one_step(work)
    guild.seen_at = max(guild.seen_at or 0, work.now)
    number = guild.last_number
    await scene_state.close_idle_scenes(work, at_most=1)
    if guild.last_number > number:
        # In no channel, so `/undo` never meets it: it is for a clock that turns out to be wrong.
        undoable(work, StepKind.SCENE_END)


async def give_up_one_step(work: Work) -> None:
    """Pass over what `take_one_step` failed on, without loading it."""
    if _was_ahead(work):
        return await clock_repair.give_up_one_step(work)
    idle = work.scope.select(Scene.id).where(scene_state.idle_at(work.now))
    if scene_id := await work.session.scalar(idle.order_by(Scene.active_at, Scene.id).limit(1)):
        scenes = Scene.metadata.tables["scenes"]
        connection = await work.session.connection()
        await connection.execute(update(scenes).filter_by(id=scene_id).values(active_at=work.now))
