"""A character's prefix and portrait, and who speaks in a post."""

import re
from dataclasses import dataclass

from sqlalchemy import Boolean, bindparam, delete, select

from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.table import lookup
from bot.store.prepared import Prepared
from bot.store.tables import AutoVoice, Character, Voice
from engine.errors import Refusal
from engine.text.prose import is_aside

MAX_PREFIX = 16


@dataclass(frozen=True, slots=True)
class VoiceState:
    character_id: int
    name: str
    prefix: str | None
    has_portrait: bool
    portrait_url: str | None
    is_auto: bool
    gm_channel_id: int | None


async def speaker(work: Work, typed: str | None) -> Character:
    """Return the character that the actor speaks as.

    A GM rolls for anybody, but writes for nobody's character but the GMs' own.
    """
    character = await lookup.acting(work, typed)
    if not work.plays(character):
        raise Refusal("voice-not-yours", name=character.name)
    return character


async def voice_of(work: Work, character_id: int) -> Voice | None:
    return await work.find(Voice, (work.guild.id, character_id))


def _here(work: Work) -> dict[str, int | None]:
    return {"guild_id": work.guild.id, "user_id": work.actor.user_id, "channel_id": work.actor.channel_id}


_AUTO = Prepared(
    select(AutoVoice.character_id).where(
        *(getattr(AutoVoice, name) == bindparam(name) for name in ("guild_id", "user_id", "channel_id"))
    )
)
_PREFIXES = Prepared(
    select(Voice.prefix, Character.id)
    .join(Character, Character.id == Voice.character_id)
    .where(Voice.guild_id == bindparam("guild"), Voice.prefix.is_not(None))
    .where(
        (Character.owner_id == bindparam("user"))
        | (Character.host_id == bindparam("user"))
        | (Character.owner_id.is_(None) & bindparam("is_gm", type_=Boolean))
    )
    .order_by(Character.id)
)


async def _auto_id(work: Work) -> int | None:
    return next((row[0] for row in await _AUTO.rows(work.session, **_here(work))), None)


async def _prefixes(work: Work) -> list[tuple[str, int]]:
    """Return the actor's prefixes, longest first, each with its character's id."""
    rows = await _PREFIXES.rows(work.session, guild=work.guild.id, user=work.actor.user_id, is_gm=work.is_gm)
    return sorted(((prefix, character_id) for prefix, character_id in rows), key=lambda pair: -len(pair[0]))


def after_prefix(prefix: str, post: str) -> str | None:
    """Return a post's text after the prefix, or None if it lacks it.

    French keyboards put a space before a colon, and `M` must not take `Mais`.
    """
    pattern = re.escape(prefix).replace(":", r"\s?:") + (r"(?!\S)" if prefix[-1].isalnum() else "")
    found = re.match(pattern, post, re.IGNORECASE)
    return post[found.end() :].strip() if found else None


async def voice_in(work: Work, post: str) -> tuple[Character, str] | None:
    """Return the character that speaks in this post of the actor's, and what it says."""
    if is_aside(post):
        return None
    for prefix, character_id in await _prefixes(work):
        if (said := after_prefix(prefix, post)) is not None:
            return None if is_aside(said) else (await lookup.by_id(work, character_id), said)
    auto = await work.find(Character, await _auto_id(work))
    return (auto, post) if auto and work.plays(auto) else None


async def _state(work: Work, character: Character) -> VoiceState:
    voice = await voice_of(work, character.id)
    return VoiceState(
        character.id,
        character.name,
        voice.prefix if voice else None,
        await _portrait(work, character.id) is not None,
        voice.portrait_url if voice else None,
        await _auto_id(work) == character.id,
        work.guild.gm_channel_id,
    )


@reads
async def read_voice(work: Work, typed: str | None) -> VoiceState:
    return await _state(work, await speaker(work, typed))


async def _checked_prefix(work: Work, character: Character, typed: str) -> str:
    prefix = re.sub(r"\s+:", ":", typed.strip())
    if (
        not 0 < len(prefix) <= MAX_PREFIX
        or is_aside(prefix)
        or prefix[0] in "/<["
        or not prefix.isprintable()
    ):
        raise Refusal("prefix-unusable", limit=MAX_PREFIX)
    for taken, holder_id in await _prefixes(work):
        if holder_id != character.id and taken.casefold() == prefix.casefold():
            raise Refusal("prefix-taken", name=(await lookup.by_id(work, holder_id)).name)
    return prefix


@writes
async def set_voice(
    work: Work, typed: str | None, prefix: str | None, portrait: bytes | None, auto: bool | None, clear: bool
) -> VoiceState:
    character = await speaker(work, typed)
    if (voice := await voice_of(work, character.id)) is None:
        work.session.add(voice := Voice(guild_id=work.guild.id, character_id=character.id))
    if clear:
        voice.prefix = voice.portrait = voice.portrait_url = None
        await work.session.execute(
            delete(AutoVoice).filter_by(guild_id=work.guild.id, character_id=character.id)
        )
    if prefix is not None:
        voice.prefix = await _checked_prefix(work, character, prefix)
    if portrait:
        voice.portrait, voice.portrait_url = portrait, None
    if auto is not None:
        await work.session.execute(delete(AutoVoice).filter_by(**_here(work)))
    if auto:
        work.session.add(AutoVoice(**_here(work), character_id=character.id))
    return await _state(work, character)


@writes
async def keep_portrait_url(work: Work, character_id: int, url: str) -> None:
    if voice := await voice_of(work, character_id):
        voice.portrait_url = url


async def _portrait(work: Work, character_id: int) -> bytes | None:
    query = select(Voice.portrait).filter_by(guild_id=work.guild.id, character_id=character_id)
    return await work.session.scalar(query)


@reads
async def portrait_of(work: Work, character_id: int) -> bytes | None:
    """Return the portrait of a character that the reader has been shown: it checks no permission."""
    return await _portrait(work, character_id)
