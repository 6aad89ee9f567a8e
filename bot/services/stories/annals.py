"""What the database holds for a story's book: its title, its cast and its public events."""

from dataclasses import dataclass, replace

from sqlalchemy import func, select

from bot.payloads.entries import Retold, Visibility, retold_in
from bot.services.core.access import reads
from bot.services.core.context import Actor, Work
from bot.services.history.pages import BATCH, LogLine, line_of
from bot.services.stories.following import story_in
from bot.services.stories.voices import after_prefix
from bot.store.tables import Character, Entry, SpokenPart, Voice, Writer, prefixes_in


@dataclass(frozen=True, slots=True)
class Cover:
    title: str | None
    # By member, the id and name of the character that their plain posts are for.
    characters: dict[int, tuple[int, str]]
    last_number: int
    # By member, each prefix with its character's id and name, for the posts that stayed as written.
    prefixes: dict[int, list[tuple[str, int, str]]]

    def speaker(self, user_id: int, text: str) -> tuple[tuple[int, str] | None, str]:
        """Return the character that speaks in a plain post, and the text less any prefix."""
        for prefix, character_id, name in self.prefixes.get(user_id, ()):
            if (said := after_prefix(prefix, text)) is not None:
                return (character_id, name), said
        return self.characters.get(user_id), text


@dataclass(frozen=True, slots=True)
class Happening:
    # The message that it follows; 0 for what the bot did by itself.
    after_id: int
    line: LogLine


@reads
async def cover(work: Work) -> Cover:
    story = await story_in(work, work.actor.channel_id)
    query = (
        select(Writer.user_id, Character.id, Character.name)
        .where(Writer.guild_id == work.guild.id, Writer.channel_id == work.actor.channel_id)
        .join(Character, Character.id == Writer.character_id)
    )
    characters = {row.user_id: (row.id, row.name) for row in await work.session.execute(query)}
    voices = (
        select(Character.owner_id, Voice.prefix, Voice.earlier_prefixes, Character.id, Character.name)
        .join(Voice, Voice.character_id == Character.id)
        .where(Voice.guild_id == work.guild.id, Voice.prefix.is_not(None), Character.owner_id.is_not(None))
    )
    prefixes: dict[int, list[tuple[str, int, str]]] = {}
    for row in await work.session.execute(voices.order_by(func.length(Voice.prefix).desc())):
        prefixes.setdefault(row.owner_id, []).extend(
            (prefix, row.id, row.name) for prefix in prefixes_in(row.earlier_prefixes, row.prefix)
        )
    return Cover(story.title if story else None, characters, work.guild.last_number, prefixes)


@reads
async def happenings(work: Work, after: int, until: int) -> tuple[Happening, ...]:
    """Return the next batch of this channel's events as any player may see them, even when a GM asks."""
    copy_id = select(func.max(SpokenPart.message_id)).where(SpokenPart.origin_id == Entry.origin_id)
    query = (
        select(Entry, copy_id.scalar_subquery())
        .filter_by(guild_id=work.guild.id, channel_id=work.actor.channel_id, visibility=Visibility.PUBLIC)
        .where(Entry.number > after, Entry.number <= until, Entry.kind.in_(retold_in(Retold.BOOK)))
    )
    public = replace(work, actor=Actor(work.guild.id))
    return tuple(
        Happening(copied or entry.origin_id or 0, replace(line_of(public, entry), link=None))
        for entry, copied in await work.session.execute(query.order_by(Entry.number).limit(BATCH))
    )
