"""Taking back a command whose work went on in later transactions, each of which left a step of its own."""

from collections.abc import Collection

from bot.core import stored_jobs
from bot.core.transaction import Transaction
from bot.state import ledger
from bot.store.payloads.base import Payload
from bot.store.payloads.undo_steps import DeletedCharacterData, Move, Step
from bot.store.tables import Character, DeletedCharacter, UndoStep
from bot.undo import restore_fields, restore_holdings
from engine.errors import Refusal


class _LaterSteps(Payload):
    """The stored job that undoes the later steps of the command which wrote the log entry `number`."""

    number: int
    channel_id: int


def pseudo_channel_of(number: int) -> int:
    """Return the stand-in channel for the later steps of the command that wrote this line of the log.

    No channel has that id, so `/undo` never meets them by themselves.
    """
    return -number


async def _latest_step(tx: Transaction, number: int) -> UndoStep | None:
    """Return the latest of the steps that followed the command which wrote this line of the log."""
    query = tx.scope.select(UndoStep).filter_by(channel_id=pseudo_channel_of(number))
    return await tx.session.scalar(query.order_by(UndoStep.id.desc()).limit(1))


async def revert_later_steps(tx: Transaction, number: int, channel_id: int) -> None:
    """Once this transaction is committed, undo the later steps of the command that wrote line `number`."""
    if await _latest_step(tx, number):
        stored_jobs.begin(tx, _LaterSteps(number=number, channel_id=channel_id))


def reverse_move(tx: Transaction, character: Character, move: Move) -> bool:
    """Make the opposite of a change of balance. Return False if the character no longer has enough."""
    try:
        ledger.change_balance(tx, character, move.what, -move.amount, "undo", visibility=move.visibility)
    except Refusal:
        return False
    return True


async def _keep_for_deleted(tx: Transaction, step: Step, present_ids: Collection[int]) -> None:
    """Leave with each deleted character its share of the step, to be taken back if it returns."""
    ids = {*(move.character_id for move in step.moves), *(change.character_id for change in step.effects)}
    for key in ids.difference(present_ids):
        if deleted := await tx.scope.find(DeletedCharacter, key):
            data = DeletedCharacterData.load(deleted.data)
            moves = (
                move.with_changes(start_of=None) for move in reversed(step.moves) if move.character_id == key
            )
            changes = (change for change in reversed(step.effects) if change.character_id == key)
            deleted.data = data.with_changes(
                missed_moves=(*data.missed_moves, *moves),
                missed_effects=(*data.missed_effects, *changes),
            ).dump()


@stored_jobs.stored_job("undo_parts", _LaterSteps)
async def _revert_one_step(tx: Transaction, progress: _LaterSteps) -> _LaterSteps | None:
    """Undo the latest of a command's later steps. Return the progress, or None if none was left.

    Whoever has spent part of a starting amount keeps the rest, and gets no second one.
    """
    if (row := await _latest_step(tx, progress.number)) is None:
        return None
    step = Step.load(row.data)
    tx.log_channel_id = progress.channel_id
    characters = await restore_holdings.holders_changed_by(tx, step)
    reverted_starts = set()
    for move in (move for move in reversed(step.moves) if move.character_id in characters):
        if reverse_move(tx, character := characters[move.character_id], move):
            reverted_starts.add(
                (tx.guild.id, move.start_of, ledger.stock_key(character.sheet.system, move.what))
            )
    await restore_holdings.restore_effects(tx, step)
    await _keep_for_deleted(tx, step, characters)
    # The key of a world's starting amount ends in that world's number.
    changes = [
        c
        for c in step.fields or ()
        if c.key in reverted_starts or (*c.key[:2], str(c.key[-1]).rpartition(" ")[0]) in reverted_starts
    ]
    rows = await restore_fields.load_rows(tx, changes)
    for change in changes:
        await restore_fields.revert_change(tx, change, rows.get((change.table, change.key)))
    await tx.session.delete(row)
    return progress
