"""Recovering from a clock that was ahead: scenes that it closed start again, and its times come back."""

from typing import Any

from bot.core import batches, stored_jobs
from bot.core.transaction import Transaction
from bot.state import clocks, effects, scene_state
from bot.store.change_tracking import stop_recording
from bot.store.payloads.base import Payload
from bot.store.payloads.wait_terms import WaitStatus
from bot.store.tables import Character, DeletedCharacter, Draft, Entry, Scene, Story, UndoStep, Wait, Writer
from bot.undo.revert_step import revert
from engine.health import DAY

_TIME_COLUMNS: tuple[Any, ...] = (
    *(Scene.active_at, Wait.opened_at, Story.opened_at, Writer.last_at, Writer.unread_at),
    *(Draft.at, UndoStep.at, DeletedCharacter.at),
)
_LONGEST_ABSENCE = 90 * DAY


class _Repair(Payload):
    """How far the repair has come through the characters."""

    last_id: int = 0


async def _latest_wrong_closing(tx: Transaction) -> UndoStep | None:
    """Return the undo step of the last scene that was closed as idle at a time now in the future."""
    query = tx.scope.select(UndoStep).filter_by(channel_id=0).where(UndoStep.at > tx.now)
    return await tx.session.scalar(query.order_by(UndoStep.id.desc()).limit(1))


async def take_one_step(tx: Transaction) -> None:
    """Reopen one scene that closed in what is now the future. With none left, repair every stored time."""
    if closing := await _latest_wrong_closing(tx):
        await revert(tx, closing)
        return
    stop_recording(tx.session)
    guild, now = tx.guild, tx.now
    seconds_ahead = (guild.seen_at or now) - now
    for column in _TIME_COLUMNS:
        model = column.class_
        await tx.session.execute(tx.scope.update(model).where(column > now).values({column: now}))
    # Whoever was reminded too early is reminded again in time.
    waiting = tx.scope.update(Wait).filter_by(status=WaitStatus.OPEN)
    await tx.session.execute(waiting.where(Wait.opened_at > now - tx.deadline_seconds).values(reminded=0))
    awaited = tx.scope.update(Writer).where(Writer.unread_at > now - tx.deadline_seconds)
    await tx.session.execute(awaited.values(remind_at=Writer.unread_at + tx.deadline_seconds))
    _repair_absences(tx, seconds_ahead)
    stored_jobs.begin(tx, _Repair())
    guild.left_at = guild.left_at and min(guild.left_at, now)
    guild.seen_at = guild.wake_at = now
    await scene_state.close_idle_scenes(tx, at_most=0)


@stored_jobs.stored_job("clock_repair", _Repair)
async def _repair_characters(tx: Transaction, repair: _Repair) -> _Repair | None:
    """Repair the times of one batch of characters, and return the progress, or None at the end."""
    query = tx.scope.select(Character).filter_by(voice_key=None)
    async for character in batches.rows(tx, "characters", query.where(Character.id > repair.last_id)):
        await _repair_character(tx, character)
        repair = repair.with_changes(last_id=character.id)
    return repair if batches.has_more(tx) else None


async def give_up_one_step(tx: Transaction) -> None:
    """Skip what `take_one_step` failed on, so that it is not tried again."""
    if closing := await _latest_wrong_closing(tx):
        await tx.session.delete(closing)
    else:
        tx.guild.seen_at = tx.now


def _repair_absences(tx: Transaction, seconds_ahead: int) -> None:
    """Shorten the absences that end impossibly late, by as much as the clock was ahead."""
    absences = {}
    for user_id, absence in tx.guild.absences.items():
        until = absence.until - seconds_ahead if absence.until > tx.now + _LONGEST_ABSENCE else absence.until
        absences[user_id] = absence.with_changes(until=until, ended=absence.ended and until <= tx.now)
    tx.guild.absences = absences


async def _repair_character(tx: Transaction, character: Character) -> None:
    """Bring back from the future the times of a character's rest, effects, first aid and reminder."""
    if tx.guild.clock == "real":
        clocks.reset_rest_if_ahead(tx, character)
        for effect in (effect for effect in character.holdings.effects if effect.until):
            entry = await tx.scope.find(Entry, effect.number)
            # An effect that ends before it was applied is repaired already.
            if entry and effect.until and tx.now < entry.at <= effect.until - tx.guild.clock_offset:
                effects.swap_effect(
                    character, effect, effect.with_changes(until=effect.until - entry.at + tx.now)
                )
    aided_at, remind = character.notes.aided_at, character.notes.remind
    if aided_at and aided_at[0] > tx.now:
        character.notes = character.notes.with_changes(aided_at=(tx.now, tx.game_time()))
    if remind and remind[0] > tx.now + clocks.AID_INTERVAL:
        clocks.schedule_fall_reminder(tx, character, remind[1])
