"""Whispers: everybody sees that one was made, and only a few can read it."""

from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Text, cast, select

from bot.payloads.base import Json
from bot.payloads.entries import EntryKind, WhisperDetail
from bot.payloads.steps import StepKind, WhisperStep
from bot.services.core import batches, secrets
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.events import Event, owed
from bot.services.core.log import record
from bot.services.core.undoable import undoable
from bot.services.table import lookup
from bot.services.undo.restorers import RESTORERS
from bot.store.tables import Character, UndoStep, Whisper
from engine.errors import Refusal

MAX_TEXT = 4000
MAX_HEARERS = 25
_LISTED = 10


@dataclass(frozen=True, slots=True)
class WhisperView:
    id: int
    channel_id: int
    at: int
    user_id: int
    # None for a member who speaks as nobody, or as a character that players do not see.
    name: str | None
    hearers: tuple[str, ...]
    reader_ids: tuple[int, ...]
    # None where only its public line is wanted.
    text: str | None


@owed("whispered")
@dataclass(frozen=True, slots=True)
class Whispered(Event):
    """A whisper's public line, or with `is_copy` its text for the GM channel."""

    order = 0

    whisper_id: int
    channel_id: int
    is_copy: bool = False


async def _cast(work: Work, characters: str, typed: str | None) -> tuple[Character | None, list[Character]]:
    speaker = await lookup.acting(work, typed) if typed or not work.is_gm else None
    hearers = [
        one for one, _ in await lookup.read_cast(work, characters, with_fallen=True) if one is not speaker
    ]
    if not hearers:
        raise Refusal("whisper-to-self")
    if hearers[MAX_HEARERS:]:
        raise Refusal("cast-too-large", limit=MAX_HEARERS)
    return speaker, hearers


@reads
async def check_cast(work: Work, characters: str, typed: str | None) -> None:
    """Refuse a whisper's names before its text is written."""
    await _cast(work, characters, typed)


@writes
async def whisper(work: Work, characters: str, text: str, typed: str | None) -> None:
    """Whisper to characters, as one of the actor's. A GM may whisper as nobody."""
    speaker, hearers = await _cast(work, characters, typed)
    if not 0 < len(text := text.strip()) <= MAX_TEXT:
        raise Refusal("whisper-length", limit=MAX_TEXT)
    shown = speaker if speaker and not speaker.is_hidden else None
    row = Whisper(
        guild_id=work.guild.id,
        channel_id=work.actor.channel_id,
        user_id=work.actor.user_id,
        at=work.now,
        character_id=shown.id if shown else None,
        hearer_ids=[one.id for one in hearers],
        reader_ids=list(dict.fromkeys(one.player_id for one in hearers if one.player_id)),
        text=text,
        is_withdrawn=False,
    )
    work.session.add(row)
    await work.session.flush()
    for hearer in (one for one in hearers if one.owner_id):
        record(work, EntryKind.WHISPER, hearer, WhisperDetail(id=row.id))
    undoable(work, StepKind.WHISPER, step=WhisperStep(id=row.id))
    work.emit(Whispered(row.id, row.channel_id))
    if backstage := secrets.private_gm_channel(work):
        work.emit(Whispered(row.id, backstage, is_copy=True))


@RESTORERS.declare(WhisperStep)
async def _withdraw(work: Work, _row: UndoStep, step: WhisperStep) -> None:
    if row := await work.find(Whisper, step.id):
        row.is_withdrawn = True


async def _view(work: Work, row: Whisper, *, with_text: bool) -> WhisperView:
    speaker, *hearers = [await work.find(Character, key) for key in (row.character_id, *row.hearer_ids)]
    return WhisperView(
        row.id,
        row.channel_id,
        row.at,
        row.user_id,
        speaker.name if speaker else None,
        tuple(one.name for one in hearers if one and not one.is_hidden),
        tuple(row.reader_ids),
        row.text if with_text else None,
    )


@reads
async def for_delivery(work: Work, whisper_id: int, *, with_text: bool) -> WhisperView | None:
    """Return a whisper unless it is gone. It checks no permission, so it is for the bot's own use."""
    row = await work.find(Whisper, whisper_id)
    return await _view(work, row, with_text=with_text) if row and not row.is_withdrawn else None


@reads
async def read_whisper(work: Work, whisper_id: int) -> WhisperView:
    """Return a whisper to somebody who may read it."""
    row = await work.load(Whisper, whisper_id, "whisper-gone")
    if not secrets.may_hear(work, row):
        raise Refusal("whisper-gone" if row.is_withdrawn else "whisper-not-yours")
    return await _view(work, row, with_text=True)


async def _concerning(work: Work, limit: int | None = None) -> list[Whisper]:
    user_id = work.actor.user_id
    mine = (Whisper.user_id == user_id) | cast(Whisper.reader_ids, Text).contains(str(user_id))
    query = select(Whisper).where(Whisper.guild_id == work.guild.id, mine).order_by(Whisper.id.desc())
    return [
        row
        for row in await work.session.scalars(query.limit(limit))
        if user_id in (row.user_id, *row.reader_ids)
    ]


@reads
async def mine(work: Work) -> tuple[WhisperView, ...]:
    """Return the last whispers that the actor sent or got."""
    rows = [row for row in await _concerning(work, 3 * _LISTED) if secrets.may_hear(work, row)]
    return tuple([await _view(work, row, with_text=True) for row in rows[:_LISTED]])


async def export(work: Work) -> Json:
    """Return the whispers that the actor wrote."""
    rows = (row for row in await _concerning(work) if row.user_id == work.actor.user_id)
    return {"whispers": [{"at": row.at, "channel": str(row.channel_id), "text": row.text} for row in rows]}


async def erase(work: Work, _ids: Collection[int]) -> None:
    """Delete the actor's whispers, and take the actor out of the readers of others'."""
    await batches.delete_all(work, Whisper.id, Whisper.user_id == work.actor.user_id)
    read_by_them = cast(Whisper.reader_ids, Text).contains(str(work.actor.user_id))
    heard = select(Whisper).where(Whisper.guild_id == work.guild.id, read_by_them)
    async for row in batches.rows(work, "heard", heard):
        row.reader_ids = [reader for reader in row.reader_ids if reader != work.actor.user_id]
