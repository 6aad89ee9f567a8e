"""Whispers: everybody sees that one was made, and only a few can read it."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Text, cast

from bot.core import batches, hidden_characters, secrets
from bot.core.log import record
from bot.core.outbox_messages import OutboxMessage, outbox_message
from bot.core.public_types import PublicName
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import reads, writes
from bot.state import character_lists, lookup
from bot.state.waits import notify_gm
from bot.store.payloads.base import Json
from bot.store.payloads.log_entries import EntryKind, Visibility, WhisperDetail
from bot.store.payloads.undo_steps import StepKind, WhisperStep
from bot.store.tables import Character, UndoStep, Whisper
from bot.undo.restore_server import RESTORERS
from engine.errors import Refusal

MAX_TEXT = 4000
MAX_HEARERS = 25
_LISTED = 10


@dataclass(frozen=True, slots=True)
class WhisperLine:
    """What everybody may know of a whisper: who made it, and to whom."""

    id: int
    # None for a member who speaks as nobody, or as a character that players do not see.
    name: PublicName | None
    hearers: tuple[PublicName, ...]
    reader_ids: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WhisperView:
    """A whisper with its text, for somebody who may read it."""

    line: WhisperLine
    at: int
    user_id: int
    text: str


@outbox_message("whispered")
@dataclass(frozen=True, slots=True)
class Whispered(OutboxMessage):
    """An outbox message that posts a whisper's public line.

    With `is_copy`, it is the copy for the GM channel.
    """

    order = 0

    whisper_id: int
    channel_id: int
    is_copy: bool = False


async def _speaker_and_hearers(
    tx: Transaction, characters: str, typed: str | None
) -> tuple[Character | None, list[Character]]:
    """Find a whisper's speaker and hearers by their typed names. A GM who names no speaker has None."""
    speaker = await lookup.acting_character(tx, typed) if typed or not tx.is_gm else None
    hearers = [
        one
        for one, _ in await character_lists.read_character_list(tx, characters, with_fallen=True)
        if one is not speaker
    ]
    if not hearers:
        raise Refusal("whisper-to-self")
    if hearers[MAX_HEARERS:]:
        raise Refusal("cast-too-large", limit=MAX_HEARERS)
    return speaker, hearers


@reads
async def check_names(tx: Transaction, characters: str, typed: str | None) -> None:
    """Refuse a whisper's names if they are wrong, before the member writes its text."""
    await _speaker_and_hearers(tx, characters, typed)


@writes
async def whisper(tx: Transaction, characters: str, text: str, typed: str | None) -> None:
    """Whisper to characters, as one of the actor's. A GM may whisper as nobody."""
    speaker, hearers = await _speaker_and_hearers(tx, characters, typed)
    if not 0 < len(text := text.strip()) <= MAX_TEXT:
        raise Refusal("whisper-length", limit=MAX_TEXT)
    shown = speaker if speaker and not speaker.is_hidden else None
    row = Whisper(
        guild_id=tx.guild.id,
        channel_id=tx.actor.channel_id,
        user_id=tx.actor.user_id,
        at=tx.now,
        character_id=shown.id if shown else None,
        hearer_ids=[one.id for one in hearers],
        reader_ids=list(dict.fromkeys(one.player_id for one in hearers if one.player_id)),
        text=text,
        is_withdrawn=False,
    )
    tx.session.add(row)
    await tx.session.flush()
    for hearer in hearers:
        if hearer.owner_id:
            record(tx, EntryKind.WHISPER, hearer, WhisperDetail(id=row.id))
        elif hearer.player_id is None and not tx.is_gm:
            # By this line, `/play` tells GMs of it.
            record(tx, EntryKind.WHISPER, hearer, WhisperDetail(id=row.id)).visibility = Visibility.PRIVATE
    mark_undoable(tx, StepKind.WHISPER, step=WhisperStep(id=row.id))
    tx.queue_message(Whispered(row.id, row.channel_id))
    if gm_channel_id := secrets.gm_channel_for_notice(tx):
        tx.queue_message(Whispered(row.id, gm_channel_id, is_copy=True))
    elif any(hearer.player_id is None for hearer in hearers):
        notify_gm(tx)


@RESTORERS.declare(WhisperStep)
async def _withdraw(tx: Transaction, _row: UndoStep, step: WhisperStep) -> None:
    """Undo a whisper by marking it withdrawn. Its text is kept."""
    if row := await tx.scope.find(Whisper, step.id):
        row.is_withdrawn = True


async def _public_line_of(tx: Transaction, row: Whisper) -> WhisperLine:
    """Return what everybody may know of a whisper, without the names of hidden characters."""
    found = [await tx.scope.find(Character, key) for key in (row.character_id, *row.hearer_ids)]
    speaker, *hearers = (
        hidden_characters.public_name(tx, one) if one and not one.is_hidden else None for one in found
    )
    return WhisperLine(row.id, speaker, tuple(filter(None, hearers)), tuple(row.reader_ids))


async def _view(tx: Transaction, row: Whisper) -> WhisperView:
    """Return a whisper with its text. The caller has checked who may read it."""
    return WhisperView(await _public_line_of(tx, row), row.at, row.user_id, row.text)


@reads
async def public_line(tx: Transaction, whisper_id: int) -> WhisperLine | None:
    """Return a whisper's public line, unless the whisper is gone."""
    row = await tx.scope.find(Whisper, whisper_id)
    return await _public_line_of(tx, row) if row and not row.is_withdrawn else None


@reads
async def read_whisper(tx: Transaction, whisper_id: int) -> WhisperView:
    """Return a whisper to somebody who may read it."""
    row = await tx.scope.load(Whisper, whisper_id, "whisper-gone")
    if not secrets.may_read_whisper(tx, row):
        raise Refusal("whisper-gone" if row.is_withdrawn else "whisper-not-yours")
    return await _view(tx, row)


async def _sent_or_received(tx: Transaction, limit: int | None = None) -> list[Whisper]:
    """Return the whispers that the actor sent or may read, newest first."""
    user_id = tx.actor.user_id
    mine = (Whisper.user_id == user_id) | cast(Whisper.reader_ids, Text).contains(str(user_id))
    query = tx.scope.select(Whisper).where(mine).order_by(Whisper.id.desc())
    return [
        row
        for row in await tx.session.scalars(query.limit(limit))
        if user_id in (row.user_id, *row.reader_ids)
    ]


@reads
async def recent_whispers(tx: Transaction) -> tuple[WhisperView, ...]:
    """Return the last whispers that the actor sent or received."""
    rows = [row for row in await _sent_or_received(tx, 3 * _LISTED) if secrets.may_read_whisper(tx, row)]
    return tuple([await _view(tx, row) for row in rows[:_LISTED]])


async def export(tx: Transaction) -> Json:
    """Return the whispers that the actor wrote."""
    rows = (row for row in await _sent_or_received(tx) if row.user_id == tx.actor.user_id)
    return {"whispers": [{"at": row.at, "channel": str(row.channel_id), "text": row.text} for row in rows]}


async def erase(tx: Transaction, _ids: Collection[int]) -> None:
    """Delete the actor's whispers, and take the actor out of the readers of others'."""
    await batches.delete_all(tx, Whisper.id, Whisper.user_id == tx.actor.user_id)
    read_by_them = cast(Whisper.reader_ids, Text).contains(str(tx.actor.user_id))
    heard = tx.scope.select(Whisper).where(read_by_them)
    async for row in batches.rows(tx, "heard", heard):
        row.reader_ids = [reader for reader in row.reader_ids if reader != tx.actor.user_id]
