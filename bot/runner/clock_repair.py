"""Recovering from a clock that was ahead: scenes that it closed start again, and its times come back."""

from typing import Any

from bot.core import batches, stored_jobs
from bot.core.transaction import Work
from bot.state import clocks, effects, scene_state
from bot.store.change_tracking import stop_recording
from bot.store.payloads.base import Payload
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, Departed, Draft, Entry, Scene, Story, UndoStep, Wait, Writer
from bot.undo.revert_step import take_back
from engine.health import DAY

_TIMES: tuple[Any, ...] = (
    *(Scene.active_at, Wait.opened_at, Story.opened_at, Writer.last_at, Writer.unread_at),
    *(Draft.at, UndoStep.at, Departed.at),
)
_LONGEST_ABSENCE = 90 * DAY


class _Repair(Payload):
    """How far the repair has come through the characters."""

    last_id: int = 0


async def _wrong_closing(work: Work) -> UndoStep | None:
    query = work.scope.select(UndoStep).filter_by(channel_id=0).where(UndoStep.at > work.now)
    return await work.session.scalar(query.order_by(UndoStep.id.desc()).limit(1))


async def take_one_step(work: Work) -> None:
    """Reopen one scene that closed in what is now the future; with none left, bring every time back."""
    if closing := await _wrong_closing(work):
        await take_back(work, closing)
        return
    stop_recording(work.session)
    guild, now = work.guild, work.now
    error = (guild.seen_at or now) - now
    for column in _TIMES:
        model = column.class_
        await work.session.execute(work.scope.update(model).where(column > now).values({column: now}))
    # Whoever was reminded too early is reminded again in time.
    waiting = work.scope.update(Wait).filter_by(status=WaitStatus.OPEN)
    await work.session.execute(waiting.where(Wait.opened_at > now - work.patience).values(reminded=0))
    awaited = work.scope.update(Writer).where(Writer.unread_at > now - work.patience)
    await work.session.execute(awaited.values(remind_at=Writer.unread_at + work.patience))
    _repair_absences(work, error)
    stored_jobs.begin(work, _Repair())
    guild.left_at = guild.left_at and min(guild.left_at, now)
    guild.seen_at = guild.wake_at = now
    await scene_state.close_idle_scenes(work, at_most=0)


@stored_jobs.chore("clock_repair", _Repair)
async def _repair_characters(work: Work, repair: _Repair) -> _Repair | None:
    query = work.scope.select(Character).filter_by(voice_key=None)
    async for character in batches.rows(work, "characters", query.where(Character.id > repair.last_id)):
        await _repair_character(work, character)
        repair = repair.but(last_id=character.id)
    return repair if batches.has_more(work) else None


async def give_up_one_step(work: Work) -> None:
    """Leave as it is what `take_one_step` failed on."""
    if closing := await _wrong_closing(work):
        await work.session.delete(closing)
    else:
        work.guild.seen_at = work.now


def _repair_absences(work: Work, error: int) -> None:
    absences = {}
    for user_id, absence in work.guild.absences.items():
        until = absence.until - error if absence.until > work.now + _LONGEST_ABSENCE else absence.until
        absences[user_id] = absence.but(until=until, ended=absence.ended and until <= work.now)
    work.guild.absences = absences


async def _repair_character(work: Work, character: Character) -> None:
    if work.guild.clock == "real":
        clocks.forget_future(work, character)
        for effect in (effect for effect in character.holdings.effects if effect.until):
            laid = await work.scope.find(Entry, effect.number)
            # One that ends before it was laid is repaired already.
            if laid and effect.until and work.now < laid.at <= effect.until - work.guild.clock_offset:
                effects.swap(character, effect, effect.but(until=effect.until - laid.at + work.now))
    aided_at, remind = character.notes.aided_at, character.notes.remind
    if aided_at and aided_at[0] > work.now:
        character.notes = character.notes.but(aided_at=(work.now, work.game_time()))
    if remind and remind[0] > work.now + clocks.AID_INTERVAL:
        clocks.remind_of_fall(work, character, remind[1])
