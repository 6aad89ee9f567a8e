"""A character's prefix and portrait, and who speaks in a post."""

import zlib
from dataclasses import dataclass

from sqlalchemy import Boolean, bindparam, select

from bot.core.scope import in_scope
from bot.core.transaction import Work
from bot.core.use_cases import reads, writes
from bot.state import lookup
from bot.store.prepared import Prepared
from bot.store.tables import AutoVoice, Character, Voice, prefixes_in
from engine.errors import Refusal
from engine.text.prefixes import Speech, canonical, checked_prefix, found_in, halves, span_within, speeches
from engine.text.prose import escapes_auto, is_aside, is_out_of_character

MAX_PREFIXES = 5
MAX_SPEECHES = 10


@dataclass(frozen=True, slots=True)
class VoiceState:
    character_id: int
    name: str
    prefix: str | None
    has_portrait: bool
    portrait_url: str | None
    is_auto: bool
    gm_channel_id: int | None
    prefixes: tuple[str, ...] = ()
    is_hidden: bool = False


async def speaker(work: Work, typed: str | None) -> Character:
    """Return the character that the actor speaks as.

    A GM rolls for anybody, but writes for nobody's character but the GMs' own.
    """
    character = await lookup.acting(work, typed, or_voice=True)
    return _if_played(work, character)


def _if_played(work: Work, character: Character) -> Character:
    if not work.plays(character):
        raise Refusal("voice-not-yours", name=character.name)
    return character


def require_heard(character: Character) -> None:
    """Refuse a voice that no GM has approved: speaking is all that there is to approve."""
    if character.is_voice and not character.approved:
        raise Refusal("voice-not-approved", name=character.name)


async def voice_of(work: Work, character_id: int) -> Voice | None:
    return await work.scope.find(Voice, character_id)


def _here(work: Work) -> dict[str, int | None]:
    return {"user_id": work.actor.user_id, "channel_id": work.actor.channel_id}


_AUTO = Prepared(
    select(AutoVoice.character_id).where(
        in_scope(AutoVoice),
        *(getattr(AutoVoice, name) == bindparam(name) for name in ("user_id", "channel_id")),
    )
)
_PLAYED = select(Character.id).where(in_scope(Character))
# Each half is answered by the index of owners, however many voices other members have.
_PREFIXES = Prepared(
    select(Voice.earlier_prefixes, Voice.prefix, Voice.character_id)
    .where(in_scope(Voice), Voice.prefix.is_not(None))
    .where(
        Voice.character_id.in_(
            _PLAYED.where(Character.owner_id == bindparam("user")).union_all(
                _PLAYED.where(
                    Character.owner_id.is_(None),
                    (Character.host_id == bindparam("user")) | bindparam("is_gm", type_=Boolean),
                )
            )
        )
    )
    .order_by(Voice.character_id)
)


async def _auto_id(work: Work) -> int | None:
    return next((row[0] for row in await work.scope.rows(_AUTO, **_here(work))), None)


async def prefixes_of(work: Work) -> list[tuple[str, int]]:
    """Return the actor's prefixes, longest first, each with its character's id."""
    rows = await work.scope.rows(_PREFIXES, user=work.actor.user_id, is_gm=work.is_gm)
    pairs = ((prefix, key) for earlier, latest, key in rows for prefix in prefixes_in(earlier, latest))
    return sorted(pairs, key=lambda pair: -len("".join(halves(pair[0]))))


def after_prefix(prefix: str, post: str) -> str | None:
    """Return a post less that prefix, or None if it lacks it."""
    span = span_within(prefix, post)
    return post[span[0] : span[1]] if span else None


async def speeches_in(work: Work, post: str) -> list[Speech[Character]]:
    """Return who speaks in this post of the actor's, in order, and where their words stand."""
    if is_aside(post):
        return []
    auto = None if escapes_auto(post) else await work.scope.find(Character, await _auto_id(work))
    found = speeches(post, await prefixes_of(work), auto.id if auto and work.plays(auto) else None)
    # Past the limit, the post stays as it was written.
    spoken = [
        Speech(await lookup.by_id(work, key), start, end)
        for key, start, end in found
        if not found[MAX_SPEECHES:]
    ]
    return [] if any(one.speaker.is_voice and not one.speaker.approved for one in spoken) else spoken


async def speeches_after_narration(work: Work, post: str) -> list[Speech[Character]]:
    """Return who speaks on the later lines of a post that opens with no prefix."""
    found = [speech for speech in speeches(post, await prefixes_of(work), 0) if speech.speaker]
    return [Speech(await lookup.by_id(work, key), start, end) for key, start, end in found[:MAX_SPEECHES]]


async def is_marked_aside(work: Work, post: str) -> bool:
    """Return whether a post is out of character after its prefix, or escapes the actor's `auto`."""
    if escapes_auto(post) and await _auto_id(work):
        return True
    present = found_in(post, await prefixes_of(work))
    return any(is_out_of_character(after_prefix(prefix, post) or "") for prefix, _ in present)


async def _add_prefix(work: Work, character: Character, voice: Voice, typed: str) -> None:
    prefix = checked_prefix(typed)
    for taken, holder_id in await prefixes_of(work):
        if holder_id != character.id and canonical(taken) == canonical(prefix):
            raise Refusal("prefix-taken", name=(await lookup.by_id(work, holder_id)).name)
    others = [other for other in voice.prefixes if canonical(other) != canonical(prefix)]
    if len(others) >= MAX_PREFIXES:
        raise Refusal("too-many-prefixes", name=character.name, limit=MAX_PREFIXES)
    set_prefixes(voice, [*others, prefix])


def set_prefixes(voice: Voice, prefixes: list[str]) -> None:
    """Give a voice these prefixes, oldest first."""
    voice.earlier_prefixes, voice.prefix = (
        "\n".join(prefixes[:-1]) or None,
        prefixes[-1] if prefixes else None,
    )


@writes
async def drop_prefix(work: Work, character_id: int, fingerprint: int) -> VoiceState:
    """Remove the prefix that has this `fingerprint_of`."""
    character = _if_played(work, await lookup.by_id(work, character_id))
    if voice := await voice_of(work, character.id):
        set_prefixes(voice, [prefix for prefix in voice.prefixes if fingerprint_of(prefix) != fingerprint])
    return await _state(work, character)


def fingerprint_of(text: str) -> int:
    """Return a number that stands for a text in a button, or tells that a post was edited."""
    return zlib.crc32(text.encode(errors="replace"))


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
        tuple(voice.prefixes) if voice else (),
        bool(character.is_hidden),
    )


@reads
async def read_voice(work: Work, typed: str | None) -> VoiceState:
    return await _state(work, await speaker(work, typed))


@writes
async def set_voice(
    work: Work, typed: str | None, prefix: str | None, portrait: bytes | None, auto: bool | None, clear: bool
) -> VoiceState:
    character = await speaker(work, typed)
    if (voice := await voice_of(work, character.id)) is None:
        work.session.add(voice := Voice(guild_id=work.guild.id, character_id=character.id))
    if clear:
        voice.prefix = voice.earlier_prefixes = voice.portrait = voice.portrait_url = None
        await work.session.execute(work.scope.delete(AutoVoice).filter_by(character_id=character.id))
    if prefix is not None:
        await _add_prefix(work, character, voice, prefix)
    if portrait:
        voice.portrait, voice.portrait_url = portrait, None
    if auto is not None:
        await work.session.execute(work.scope.delete(AutoVoice).filter_by(**_here(work)))
    if auto:
        work.session.add(AutoVoice(guild_id=work.guild.id, **_here(work), character_id=character.id))
    return await _state(work, character)


@writes
async def keep_portrait_url(work: Work, character_id: int, url: str) -> None:
    if voice := await voice_of(work, character_id):
        voice.portrait_url = url


async def _portrait(work: Work, character_id: int) -> bytes | None:
    query = work.scope.select(Voice.portrait).filter_by(character_id=character_id)
    return await work.session.scalar(query)


@reads
async def portrait_of(work: Work, character_id: int) -> bytes | None:
    """Return the portrait of a character that the reader has been shown: it checks no permission."""
    return await _portrait(work, character_id)


@reads
async def portrait_address(work: Work, character_id: int) -> str | None:
    """Return where Discord finds the portrait of a character that the reader has been shown."""
    voice = await voice_of(work, character_id)
    return voice.portrait_url if voice else None


@reads
async def speaker_name(work: Work, character_id: int) -> str:
    """Return the name of a character that the actor speaks as, or refuse."""
    return _if_played(work, await lookup.by_id(work, character_id)).name
