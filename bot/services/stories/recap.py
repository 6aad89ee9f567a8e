"""What happened in a story since a member last wrote in it."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.payloads.entries import Retold, Visibility, retold_in
from bot.services.core.access import reads
from bot.services.core.context import Work
from bot.services.core.results import link_to
from bot.services.history.pages import LogLine, line_of
from bot.services.stories.following import awaiting_me, story_in, writers_of
from bot.services.table import lookup, wait_status
from bot.services.table.wait_status import WaitView
from bot.store.tables import Character, Entry, Writer
from engine.errors import Refusal

SHOWN = 6


@dataclass(frozen=True, slots=True)
class Recap:
    channel_id: int
    first_unread: str | None
    # Each member who has written since, with their character's name if they have said which.
    writers: tuple[tuple[int, str | None], ...]
    events: tuple[LogLine, ...]
    has_earlier: bool
    owed: tuple[WaitView, ...]


@reads
async def recap(work: Work, typed: str | None) -> Recap:
    """Sum up this channel's story, or else the one that has waited longest for the actor."""
    character, user_id = await lookup.acting(work, typed) if typed else None, work.actor.user_id
    channel_id = work.actor.channel_id
    if await story_in(work, channel_id) is None:
        if not (awaiting := await awaiting_me(work)):
            raise Refusal("story-none")
        channel_id = awaiting[0][0].channel_id
    writers = await writers_of(work, Writer.channel_id == channel_id)
    me = next((writer for writer in writers if writer.user_id == user_id), None)
    since = sorted(
        (writer for writer in writers if (writer.last_id or 0) > ((me and me.last_id) or 0)),
        key=lambda writer: writer.last_id or 0,
    )
    speakers = [(writer.user_id, await work.find(Character, writer.character_id)) for writer in since]
    mine = Entry.character_id == character.id if character else Entry.owner_id == user_id
    query = (
        select(Entry)
        .filter_by(guild_id=work.guild.id, channel_id=channel_id, visibility=Visibility.PUBLIC)
        .where(Entry.number > (me.last_number if me else 0))
        .where(Entry.kind.in_(retold_in(Retold.RECAP)) | (Entry.kind.in_(retold_in(Retold.OWN_RECAP)) & mine))
    )
    entries = (await work.session.scalars(query.order_by(Entry.number.desc()).limit(SHOWN + 1))).all()
    owed = (await wait_status.pending(work)).mine
    return Recap(
        channel_id,
        link_to(work.guild.id, channel_id, me.unread_id) if me and me.unread_id else None,
        tuple((writer_id, speaker.name if speaker else None) for writer_id, speaker in speakers),
        tuple(line_of(work, entry) for entry in reversed(entries[:SHOWN])),
        len(entries) > SHOWN,
        tuple(
            view
            for view in owed
            if view.channel_id == channel_id
            and (not character or (view.card and view.card.id == character.id))
        ),
    )
