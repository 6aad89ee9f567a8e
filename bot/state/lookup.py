"""Finding the character that a command means: by its id, by a typed name, or by default."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from sqlalchemy import ColumnElement, and_, bindparam, func, or_

from bot.core import hidden_characters
from bot.core.scope import scoped_loader
from bot.core.transaction import Transaction
from bot.state.character_changes import key_of_voice
from bot.state.character_checks import require_no_voice
from bot.state.scene_state import scene_in, turns_of
from bot.state.waits import list_open_waits
from bot.store.payloads.wait_terms import TurnWait
from bot.store.tables import Character, DefaultCharacter, Scene, Wait
from engine.errors import NotUnderstood, Refusal
from engine.text.names import fold, matches, pick, strip_decoration, tidy

NOT_A_VOICE = Character.voice_key.is_(None)

# How a GM says whose voice is meant: `Barman @member`.
_WITH_OWNER = re.compile(r"(.+?) ?<@!?([0-9]{1,18}|[0-8][0-9]{18})>")
_BY_KEY = scoped_loader(Character, Character.key == bindparam("name"))
# Inside a function, the column cannot draw SQLite away from the index of owners.
_VOICE_LENGTH = func.length(Character.voice_key)
_BY_OWNER = scoped_loader(Character, Character.owner_id == bindparam("user"), _VOICE_LENGTH.is_(None))


class WhichCharacter(NotUnderstood):
    """The refusal that asks which character is meant, when several would do."""

    def __init__(self, characters: Iterable[Character]) -> None:
        self.names = sorted((character.name for character in characters), key=fold)[:25]
        super().__init__("which-character", names=self.names[:10])


async def by_id(tx: Transaction, character_id: int | None) -> Character:
    """Return the server's character with this id, or refuse."""
    return await tx.scope.load(Character, character_id, "character-gone")


async def by_exact_name(tx: Transaction, name: str) -> Character | None:
    """Return the character that has this very name, whatever its case and accents. Voices are left out."""
    return await tx.scope.first(_BY_KEY, name=fold(name))


async def voice_named(tx: Transaction, name: str, owner_id: int | None) -> Character | None:
    """Return that member's voice of this very name, if they have one."""
    return await tx.scope.first(_BY_KEY, name=key_of_voice(name, owner_id))


async def voices_named(tx: Transaction, name: str) -> Sequence[Character]:
    """Return a few of the voices that have this very name, whoever's they are."""
    query = tx.scope.select(Character).filter_by(voice_key=fold(name))
    return (await tx.session.scalars(query.limit(2))).all()


async def owned_by(tx: Transaction, user_id: int | None) -> Sequence[Character]:
    """Return a member's characters, without their voices."""
    return await tx.scope.all(_BY_OWNER, user=user_id)


async def all_owned_by(tx: Transaction, user_id: int | None) -> Sequence[Character]:
    """Return a member's characters and voices, oldest first."""
    query = tx.scope.select(Character).filter_by(owner_id=user_id)
    return sorted(await tx.session.scalars(query), key=lambda character: character.id)


async def voice_names(tx: Transaction, user_id: int | None) -> dict[int, str]:
    """Return the names of a member's voices by id, in alphabetical order."""
    query = tx.scope.select(Character.id, Character.name).where(
        Character.owner_id == user_id, _VOICE_LENGTH.is_not(None)
    )
    rows = await tx.session.execute(query)
    return {row.id: row.name for row in sorted(rows, key=lambda row: fold(row.name))}


async def voice_meant(tx: Transaction, typed: str) -> Character | None:
    """Return the voice that a name means when it fits no character: the actor's own, else another's."""
    if said := _WITH_OWNER.fullmatch(typed):
        return await voice_named(tx, said[1], int(said[2]))
    if own := await voice_named(tx, typed, tx.actor.user_id):
        return own
    if others := await voices_named(tx, typed):
        return others[0]
    names = [(name, key) for key, name in (await voice_names(tx, tx.actor.user_id)).items()]
    names += [(strip_decoration(name), key) for name, key in names]
    return await by_id(tx, pick(typed, names, "unknown-character")) if matches(typed, names) else None


async def by_typed_name(
    tx: Transaction, typed: str, *, as_target: bool = False, mine_first: bool = False, or_voice: bool = False
) -> Character:
    """Return the character that a typed name means, or refuse. A voice is refused too, unless `or_voice`.

    A player's partial name matches a non-player character only `as_target`. With `mine_first`, it prefers
    their own characters.
    """
    typed = tidy(typed)
    if (exact := await by_exact_name(tx, typed)) and not exact.is_hidden:
        return exact
    if voice := await voice_named(tx, typed, tx.actor.user_id):
        if not or_voice:
            require_no_voice(voice)
        return voice
    names, own_names = await _matchable_names(tx, as_target=as_target)
    if mine_first and not tx.is_gm and len(own := matches(typed, own_names)) == 1:
        return await by_id(tx, own[0])
    if not matches(typed, names) and (voice := await voice_meant(tx, typed)):
        if not or_voice:
            require_no_voice(voice)
        if fold(typed) == voice.voice_key and len(await voices_named(tx, typed)) > 1:
            raise Refusal("voice-whose", name=voice.name)
        return voice
    return await load_typed(tx, pick(typed, names, "unknown-character"))


async def _matchable_names(
    tx: Transaction, *, as_target: bool
) -> tuple[list[tuple[str, int]], list[tuple[str, int]]]:
    """Return the name and id of each character that a partial name may mean, then of the actor's own."""
    columns = tx.scope.select(Character.name, Character.id, Character.owner_id, Character.host_id)
    rows = await tx.session.execute(columns.where(await nameable_by_actor(tx)))
    found = [row for row in rows if row.owner_id or row.host_id or as_target or tx.is_gm]
    own = [row for row in found if row.owner_id == tx.actor.user_id]
    return [(row.name, row.id) for row in found], [(row.name, row.id) for row in own]


async def load_typed(tx: Transaction, character_id: int) -> Character:
    """Return a character that an option named. If it is hidden, no public message may be the reply."""
    character = await by_id(tx, character_id)
    tx.carries_secret |= bool(character.is_hidden)
    return character


async def nameable_by_actor(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition for the characters that the actor may name, voices aside."""
    await scene_in(tx, tx.actor.channel_id)
    return NOT_A_VOICE & hidden_characters.known_to_actor(tx)


async def acting_character(tx: Transaction, typed: str | None, *, or_voice: bool = False) -> Character:
    """Return the character that the actor names and controls, or else their default one here."""
    if typed is None or not typed.strip():
        return await _default_character(tx, or_voice=or_voice)
    character = await by_typed_name(tx, typed, mine_first=True, or_voice=or_voice)
    tx.require_control(character)
    return character


async def default_speaker(tx: Transaction) -> Character:
    """Return the character or voice that the actor writes as by default. A GM is offered no player's."""
    return await _default_character(tx, or_voice=True, to_speak=True)


async def default_or_none(tx: Transaction) -> Character | None:
    """Return the character that the actor plays here by default, or None if there is no single one."""
    try:
        return await _default_character(tx)
    except Refusal:
        return None


async def character_to_view(tx: Transaction, typed: str | None) -> Character:
    """Return the named character or voice, or else the actor's default.

    Refuse if its sheet is not theirs to read.
    """
    character = await (
        by_typed_name(tx, typed, mine_first=True, or_voice=True)
        if typed
        else _default_character(tx, or_voice=True)
    )
    tx.require_sheet_access(character)
    return character


async def awaited_by(tx: Transaction, wait: Wait) -> Character:
    """Return the character that a wait is for. Refuse unless the actor may act for it."""
    character = await by_id(tx, wait.character_id)
    if not tx.controls(character):
        raise Refusal("wait-not-yours", name=character.name)
    return character


async def _default_character(tx: Transaction, *, or_voice: bool = False, to_speak: bool = False) -> Character:
    """Return the character that is meant when none is named, or refuse and ask which.

    It is the one whose turn it is, else the one chosen with `/character use`, else the actor's only one.
    With `or_voice`, it may be a voice, for a member who has nothing else. With `to_speak`, a GM is offered
    only those that they play.
    """
    on_turn = await _played_on_turn(tx)
    if len(on_turn) == 1:
        return on_turn[0]
    candidates = on_turn or await owned_by(tx, tx.actor.user_id)
    # A player can only have chosen a character of their own, so their choice need not be read.
    if len(candidates) == 1 and not tx.is_gm:
        return candidates[0]
    if chosen := await _chosen_default(tx, on_turn):
        return chosen
    if len(candidates) == 1:
        return candidates[0]
    if not candidates and or_voice:
        candidates = await all_owned_by(tx, tx.actor.user_id)
        if len(candidates) == 1 and not tx.is_gm:
            return candidates[0]
    if tx.is_gm and all(candidate.is_voice for candidate in candidates):
        candidates = [
            *candidates,
            *(one for one in await _offered_to_gm(tx) if not to_speak or tx.plays(one)),
        ]
    raise WhichCharacter(candidates) if candidates else NotUnderstood("no-character")


async def _played_on_turn(tx: Transaction) -> list[Character]:
    """Return the characters that the actor plays, and whose turn it is in this channel's scene."""
    scene = await scene_in(tx, tx.actor.channel_id)
    if scene is None:
        return []
    awaited = [await by_id(tx, awaited_id) for awaited_id in scene.turns.awaited]
    played = [character for character in awaited if tx.plays(character)]
    if len(played) > 1 and all(character.owner_id is None for character in played):
        return await next_in_block(tx, scene, played)
    return played


async def _chosen_default(tx: Transaction, on_turn: Sequence[Character]) -> Character | None:
    """Return the actor's chosen character for this channel, its parent or the server, if it may act now."""
    actor = tx.actor
    query = tx.scope.select(DefaultCharacter).where(DefaultCharacter.user_id == actor.user_id)
    choices = {choice.channel_id: choice.character_id for choice in await tx.session.scalars(query)}
    for channel_id in (actor.channel_id, actor.parent_id, 0):
        if channel_id is not None and channel_id in choices:
            chosen = await tx.scope.find(Character, choices[channel_id])
            if chosen and (
                chosen in on_turn or (not on_turn and tx.controls(chosen) and not chosen.is_voice)
            ):
                return chosen
    return None


async def _offered_to_gm(tx: Transaction) -> Sequence[Character]:
    """Return the characters to offer to a GM who has none of their own, non-player ones first."""
    query = tx.scope.select(Character).where(NOT_A_VOICE)
    if tx.is_post:
        # Players read the question that a post raises.
        query = query.where(hidden_characters.known_to_players(tx))
    query = query.order_by(Character.owner_id.is_not(None), Character.key).limit(25)
    return (await tx.session.scalars(query)).all()


async def next_in_block(tx: Transaction, scene: Scene, block: list[Character]) -> list[Character]:
    """Return the next to play of the non-player characters that share a step; several if they tie."""
    turns = await list_open_waits(tx, turns_of(scene))
    awaiting_answer = {wait.character_id for wait in turns if TurnWait.load(wait.data).hold == "answer"}
    free = [character for character in block if character.id not in awaiting_answer] or block
    ranks = {fighter.id: fighter.rank for fighter in scene.turns.fighters}
    return [character for character in free if ranks[character.id] == ranks[free[0].id]]


def in_play(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition that leaves out voices, and non-player characters who fell in a past fight."""
    return _in_play(tuple(game.id for game in tx.games.values() if game.gauge.is_down(0)))


@lru_cache(maxsize=64)
def _in_play(falling: tuple[str, ...]) -> ColumnElement[bool]:
    """Return the condition of `in_play`, where these are the games in which a character falls at 0."""
    fallen = (Character.health == 0, Character.sheet["system"].as_string().in_(falling))
    still_in_play = (
        Character.owner_id.is_not(None),
        Character.held,
        Character.health.is_(None),
        ~and_(*fallen),
    )
    return NOT_A_VOICE & or_(*still_in_play)
