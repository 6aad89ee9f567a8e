"""What happened in a story since a member last wrote in it."""

from dataclasses import dataclass

from sqlalchemy import func

from bot.core.results import LogLine, link_to
from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.features.history.missed_events import Account, account
from bot.features.stories.following import awaiting_me, story_in, writers_of
from bot.state import lookup, scene_state
from bot.state.wait_views import WaitView
from bot.store.tables import Character, Entry, Writer
from engine.errors import Refusal

_LOOK_BACK = 5000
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
    account: Account | None = None
    has_story: bool = True


@reads
async def recap(tx: Transaction, typed: str | None) -> Recap:
    """Sum up this channel's story, or else the one that has waited longest for the actor."""
    character, user_id = await lookup.acting(tx, typed) if typed else None, tx.actor.user_id
    channel_id = tx.actor.channel_id
    if await story_in(tx, channel_id) is None:
        awaiting = () if await scene_state.scene_in(tx, channel_id) else await awaiting_me(tx)
        if not awaiting:
            return await _without_story(tx, character)
        channel_id = awaiting[0][0].channel_id
    writers = await writers_of(tx, Writer.channel_id == channel_id)
    me = next((writer for writer in writers if writer.user_id == user_id), None)
    since = sorted(
        (writer for writer in writers if (writer.last_id or 0) > ((me and me.last_id) or 0)),
        key=lambda writer: writer.last_id or 0,
    )
    speakers = [(writer.user_id, await tx.scope.find(Character, writer.character_id)) for writer in since]
    told = await account(tx, me.last_number if me else 0, channel_id, character.id if character else None)
    lines = sorted(
        (line for deed in (*told.mine, *told.others) for line in deed.lines), key=lambda line: line.number
    )
    return Recap(
        channel_id,
        link_to(tx.guild.id, channel_id, me.unread_id) if me and me.unread_id else None,
        tuple((writer_id, speaker.name if speaker else None) for writer_id, speaker in speakers),
        tuple(lines[-SHOWN:]),
        told.has_earlier,
        told.waiting,
        told,
    )


async def _without_story(tx: Transaction, character: Character | None) -> Recap:
    """Sum up what was played in this channel since the actor last did anything in it."""
    here = (
        Entry.number > tx.guild.last_number - _LOOK_BACK,
        Entry.channel_id == tx.actor.channel_id,
    )
    last = await tx.session.scalar(
        tx.scope.select(func.max(Entry.number)).where(*here, Entry.user_id == tx.actor.user_id)
    )
    told = await account(tx, last or 0, tx.actor.channel_id, character.id if character else None)
    if not (told.mine or told.others or told.waiting):
        raise Refusal("story-none")
    return Recap(tx.actor.channel_id, None, (), (), told.has_earlier, told.waiting, told, has_story=False)
