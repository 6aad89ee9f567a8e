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


class _Parts(Payload):
    number: int
    channel_id: int


def place_of(number: int) -> int:
    """Return the stand-in channel for the later steps of the command that wrote this line of the log.

    No channel has that id, so `/undo` never meets them by themselves.
    """
    return -number


async def _last(tx: Transaction, number: int) -> UndoStep | None:
    query = tx.scope.select(UndoStep).filter_by(channel_id=place_of(number))
    return await tx.session.scalar(query.order_by(UndoStep.id.desc()).limit(1))


async def take_back_later(tx: Transaction, number: int, channel_id: int) -> None:
    """Have the later steps of that command taken back, once this transaction is committed."""
    if await _last(tx, number):
        stored_jobs.begin(tx, _Parts(number=number, channel_id=channel_id))


def take_back_move(tx: Transaction, character: Character, move: Move) -> bool:
    """Make the opposite of a move. Return False if the character no longer has enough for that."""
    try:
        ledger.move(tx, character, move.what, -move.amount, "undo", visibility=move.visibility)
    except Refusal:
        return False
    return True


async def _keep_for_deleted(tx: Transaction, step: Step, present_ids: Collection[int]) -> None:
    """Leave with each deleted character its share of the step, to be taken back if it returns."""
    ids = {*(move.character_id for move in step.moves), *(change.character_id for change in step.effects)}
    for key in ids.difference(present_ids):
        if departed := await tx.scope.find(DeletedCharacter, key):
            remains = DeletedCharacterData.load(departed.data)
            moves = (
                move.with_changes(start_of=None) for move in reversed(step.moves) if move.character_id == key
            )
            changes = (change for change in reversed(step.effects) if change.character_id == key)
            departed.data = remains.with_changes(
                missed_moves=(*remains.missed_moves, *moves),
                missed_effects=(*remains.missed_effects, *changes),
            ).dump()


@stored_jobs.stored_job("undo_parts", _Parts)
async def _take_back_one(tx: Transaction, parts: _Parts) -> _Parts | None:
    """Take back one batch. Whoever has spent of a starting amount keeps the rest, and gets no second."""
    if (row := await _last(tx, parts.number)) is None:
        return None
    step, tx.log_channel_id = Step.load(row.data), parts.channel_id
    characters, taken = await restore_holdings.holders(tx, step), set()
    for move in (move for move in reversed(step.moves) if move.character_id in characters):
        if take_back_move(tx, character := characters[move.character_id], move):
            taken.add((tx.guild.id, move.start_of, ledger.stock_key(character.sheet.system, move.what)))
    await restore_holdings.restore_effects(tx, step)
    await _keep_for_deleted(tx, step, characters)
    # A world's key has its number after it.
    changes = [
        c
        for c in step.fields or ()
        if c.key in taken or (*c.key[:2], str(c.key[-1]).rpartition(" ")[0]) in taken
    ]
    rows = await restore_fields.rows_of(tx, changes)
    for change in changes:
        await restore_fields.restore(tx, change, rows.get((change.table, change.key)))
    await tx.session.delete(row)
    return parts
