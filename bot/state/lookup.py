"""Finding the characters that a command means."""

import re
from collections.abc import Iterable, Iterator, Sequence

from sqlalchemy import ColumnElement, and_, bindparam, func, or_

from bot.core import hidden_characters
from bot.core.scope import scoped_loader
from bot.core.transaction import Transaction
from bot.state import character_groups
from bot.state.character_changes import key_of_voice
from bot.state.clocks import is_down
from bot.state.scene_state import scene_in, still_acts, turns_of
from bot.state.waits import open_waits
from bot.store.payloads.wait_terms import TurnWait
from bot.store.tables import Character, DefaultCharacter, Scene, Wait
from engine.errors import NotUnderstood, Refusal
from engine.phrase import clip
from engine.sheets.model import Sheet
from engine.text.names import SIGNED_END, fold, matches, pick, strip_decoration, tidy

MAX_CAST = 100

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
    return await tx.scope.load(Character, character_id, "character-gone")


async def by_exact_name(tx: Transaction, name: str) -> Character | None:
    return await tx.scope.first(_BY_KEY, name=fold(name))


async def voice_named(tx: Transaction, name: str, owner_id: int | None) -> Character | None:
    """Return that member's voice of this very name, if they have one."""
    return await tx.scope.first(_BY_KEY, name=key_of_voice(name, owner_id))


async def _voices_named(tx: Transaction, name: str) -> Sequence[Character]:
    """Return a few of the voices that have this very name, whoever's they are."""
    query = tx.scope.select(Character).filter_by(voice_key=fold(name))
    return (await tx.session.scalars(query.limit(2))).all()


async def require_free_name(tx: Transaction, name: str, holder: Character | None = None) -> None:
    """Refuse, for a character, the name of any other character or voice."""
    if await by_exact_name(tx, name) not in (None, holder):
        raise Refusal("name-taken", name=name)
    if other := next((voice for voice in await _voices_named(tx, name) if voice is not holder), None):
        raise Refusal("name-is-own-voice" if tx.owns(other) else "name-is-voice", name=other.name)


async def require_name_for(
    tx: Transaction, sheet: Sheet, owner_id: int | None, holder: Character | None = None
) -> None:
    """Refuse a sheet's name if it is taken. A voice may share its own with other members' voices."""
    if not sheet.is_voice:
        return await require_free_name(tx, sheet.name, holder)
    if await by_exact_name(tx, sheet.name) not in (None, holder):
        raise Refusal("name-taken", name=sheet.name)
    if await voice_named(tx, sheet.name, owner_id) not in (None, holder):
        raise Refusal("voice-name-twice", name=sheet.name)
    return None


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


def require_no_voice(character: Character) -> None:
    """Refuse a voice: it speaks and rolls free dice, and does nothing else."""
    if character.is_voice:
        raise Refusal("voice-only-speaks", name=character.name)


async def _voice_meant(tx: Transaction, typed: str) -> Character | None:
    """Return the voice that a name means when it fits no character: the actor's own, else another's."""
    if said := _WITH_OWNER.fullmatch(typed):
        return await voice_named(tx, said[1], int(said[2]))
    if own := await voice_named(tx, typed, tx.actor.user_id):
        return own
    if others := await _voices_named(tx, typed):
        return others[0]
    names = [(name, key) for key, name in (await voice_names(tx, tx.actor.user_id)).items()]
    names += [(strip_decoration(name), key) for name, key in names]
    return await by_id(tx, pick(typed, names, "unknown-character")) if matches(typed, names) else None


async def find(
    tx: Transaction, typed: str, *, as_target: bool = False, mine_first: bool = False, or_voice: bool = False
) -> Character:
    """Return the character that a typed name means. A voice is refused, unless `or_voice`.

    Players are offered a non-player character's name only as a target.
    """
    typed = tidy(typed)
    if (exact := await by_exact_name(tx, typed)) and not exact.is_hidden:
        return exact
    if voice := await voice_named(tx, typed, tx.actor.user_id):
        if not or_voice:
            require_no_voice(voice)
        return voice
    query = tx.scope.select(Character.name, Character.id, Character.owner_id, Character.host_id).where(
        await known(tx)
    )
    rows = [
        row for row in await tx.session.execute(query) if row.owner_id or row.host_id or as_target or tx.is_gm
    ]
    if mine_first and not tx.is_gm:
        own = matches(typed, [(row.name, row.id) for row in rows if row.owner_id == tx.actor.user_id])
        if len(own) == 1:
            return await by_id(tx, own[0])
    names = [(row.name, row.id) for row in rows]
    if not matches(typed, names) and (voice := await _voice_meant(tx, typed)):
        if not or_voice:
            require_no_voice(voice)
        if fold(typed) == voice.voice_key and (await _voices_named(tx, typed))[1:]:
            raise Refusal("voice-whose", name=voice.name)
        return voice
    return _noted(tx, await by_id(tx, pick(typed, names, "unknown-character")))


def _noted(tx: Transaction, character: Character) -> Character:
    """Return a character that was typed in an option, and note it if that tells of a hidden one."""
    tx.carries_secret |= bool(character.is_hidden)
    return character


async def known(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition for the characters that the actor may name, voices aside."""
    await scene_in(tx, tx.actor.channel_id)
    return NOT_A_VOICE & hidden_characters.known_to_actor(tx)


async def acting(tx: Transaction, typed: str | None, *, or_voice: bool = False) -> Character:
    """Return the character that the actor names and controls, or else their default one here."""
    if typed is None or not typed.strip():
        return await _default(tx, or_voice=or_voice)
    character = await find(tx, typed, mine_first=True, or_voice=or_voice)
    tx.require_control(character)
    return character


async def default_or_none(tx: Transaction) -> Character | None:
    try:
        return await _default(tx)
    except Refusal:
        return None


async def viewed(tx: Transaction, typed: str | None) -> Character:
    character = await (
        find(tx, typed, mine_first=True, or_voice=True) if typed else _default(tx, or_voice=True)
    )
    tx.require_sheet_access(character)
    return character


async def awaited_by(tx: Transaction, wait: Wait) -> Character:
    """Return the character that a wait is for. Refuse unless the actor may act for it."""
    character = await by_id(tx, wait.character_id)
    if not tx.controls(character):
        raise Refusal("wait-not-yours", name=character.name)
    return character


async def _default(tx: Transaction, *, or_voice: bool = False) -> Character:
    """Return the character meant when none is named. A voice is, only for a member who has nothing else."""
    actor = tx.actor
    scene = await scene_in(tx, actor.channel_id)
    awaited = [await by_id(tx, awaited_id) for awaited_id in scene.turns.awaited] if scene else []
    on_turn = [c for c in awaited if tx.plays(c)]
    if scene and on_turn[1:] and all(c.owner_id is None for c in on_turn):
        on_turn = await next_in_block(tx, scene, on_turn)
    if len(on_turn) == 1:
        return on_turn[0]
    candidates = on_turn or await owned_by(tx, actor.user_id)
    # A player can only have chosen a character of their own.
    if len(candidates) == 1 and not tx.is_gm:
        return candidates[0]
    query = tx.scope.select(DefaultCharacter).where(DefaultCharacter.user_id == actor.user_id)
    choices = {choice.channel_id: choice.character_id for choice in await tx.session.scalars(query)}
    for place in (actor.channel_id, actor.parent_id, 0):
        if place is not None and place in choices:
            chosen = await by_id(tx, choices[place])
            if chosen in on_turn or (not on_turn and tx.controls(chosen) and not chosen.is_voice):
                return chosen
    if len(candidates) == 1:
        return candidates[0]
    if not candidates and or_voice:
        candidates = await all_owned_by(tx, actor.user_id)
        if len(candidates) == 1 and not tx.is_gm:
            return candidates[0]
    if tx.is_gm and all(candidate.is_voice for candidate in candidates):
        everyone = (
            tx.scope.select(Character)
            .where(NOT_A_VOICE)
            .order_by(Character.owner_id.is_not(None), Character.key)
            .limit(25)
        )
        # Players read the question that a post raises.
        everyone = everyone.where(hidden_characters.known_to_players(tx)) if tx.is_post else everyone
        candidates = [*candidates, *await tx.session.scalars(everyone)]
    raise WhichCharacter(candidates) if candidates else NotUnderstood("no-character")


async def next_in_block(tx: Transaction, scene: Scene, block: list[Character]) -> list[Character]:
    """Return the first still to play of non-player characters who share a step; several if they tie."""
    turns = await open_waits(tx, turns_of(scene))
    held = {wait.character_id for wait in turns if TurnWait.load(wait.data).hold == "answer"}
    free = [character for character in block if character.id not in held] or block
    ranks = {fighter.id: fighter.rank for fighter in scene.turns.fighters}
    return [character for character in free if ranks[character.id] == ranks[free[0].id]]


def require_no_extra(tx: Transaction, character: Character) -> None:
    """Refuse a host's extra, except to a GM: it fights in its scene, and does nothing else."""
    if character.extra_of and not tx.is_gm:
        raise Refusal("extra-only-fights", name=character.name)


def require_approved(character: Character) -> None:
    if not character.approved:
        raise Refusal("not-approved", name=character.name)


async def require_able(tx: Transaction, character: Character) -> None:
    require_no_voice(character)
    require_approved(character)
    if is_down(tx, character) and not tx.is_flashback and not await still_acts(tx, character):
        raise Refusal("is-down" if tx.game_of(character).care else "is-down-unaided", name=character.name)


def require_one_game(*systems: str) -> None:
    if len(set(systems)) > 1:
        raise Refusal("two-games")


async def read_cast(tx: Transaction, text: str, *, with_fallen: bool = False) -> list[tuple[Character, int]]:
    """Return each character in a list such as `Maëlle, Tiago -1, Garde`, with its modifier.

    A group's name, `scene`, `story` or `all` takes those still standing.
    """
    columns = tx.scope.select(Character.name, Character.id, Character.group_name).where(await known(tx))
    rows = (await tx.session.execute(columns.order_by(Character.id))).all()
    groups: dict[str, tuple[int, ...]] = {}
    for row in rows:
        if row.group_name:
            groups[row.group_name] = (*groups.get(row.group_name, ()), row.id)
    keys = {fold(row.name) for row in rows}
    # A character that bears a group's name could not be named otherwise, so it wins.
    names = [(row.name, (row.id,)) for row in rows] + [g for g in groups.items() if fold(g[0]) not in keys]
    cast: dict[int, int] = {}
    named_alone, left_out = set[int](), set[int]()
    for part in _listed(text, keys):
        typed, mod = _split_modifier(part, keys)
        if fold(typed) not in map(fold, dict(names)) and (
            together := await character_groups.named_together(tx, typed)
        ):
            if len(cast := cast | {key: mod for key in together if key not in named_alone}) > MAX_CAST:
                raise Refusal("cast-too-large", limit=MAX_CAST)
            left_out |= set() if with_fallen else set(together) - named_alone
            continue
        # A prefix of a group's name fits each of its members too.
        fitting = matches(typed, names)
        found = max(fitting, key=len, default=())
        if not found and (voice := await _voice_meant(tx, typed)):
            require_no_voice(voice)
        if not found or any(not set(other) <= set(found) for other in fitting):
            found = pick(typed, names, "unknown-character")
        if len(found) == 1 and found[0] in named_alone:
            raise Refusal("named-twice", typed=clip(typed))
        members = found if len(found) == 1 or with_fallen else await _standing(tx, typed, found)
        # `Garde, Garde 2 -1` means every guard, with a malus for one.
        cast |= {member: mod for member in members if member not in named_alone}
        named_alone.update(found if len(found) == 1 else ())
        if len(cast) > MAX_CAST:
            raise Refusal("cast-too-large", limit=MAX_CAST)
    listed = [(_noted(tx, await by_id(tx, member)), mod) for member, mod in cast.items()]
    left_out -= set(cast) if tx.is_flashback else named_alone
    if not (listed := [(c, mod) for c, mod in listed if c.id not in left_out or not is_down(tx, c)]):
        raise Refusal("cast-empty")
    return listed


async def _standing(tx: Transaction, typed: str, members: Sequence[int]) -> list[int]:
    group = await tx.session.scalars(
        tx.scope.select(Character, by_key=True).where(Character.id.in_(members)).order_by(Character.id)
    )
    standing = [member.id for member in group if not is_down(tx, member)]
    if not standing:
        raise Refusal("group-all-down", typed=clip(typed))
    return standing


async def group_named(tx: Transaction, name: str) -> list[Character]:
    """Return a group's members, fallen or not; none if a character bears that very name."""
    if await by_exact_name(tx, name):
        return []
    grouped = (
        tx.scope.select(Character)
        .where(NOT_A_VOICE)
        .where(Character.group_name.is_not(None))
        .order_by(Character.id)
    )
    members = await tx.session.scalars(grouped)
    return [member for member in members if fold(member.group_name or "") == fold(name)]


def in_play(tx: Transaction) -> ColumnElement[bool]:
    """Return the SQL condition that leaves out voices, and non-player characters who fell in a past fight."""
    falling = [game.id for game in tx.games.values() if game.gauge.is_down(0)]
    fallen = (Character.health == 0, Character.sheet["system"].as_string().in_(falling))
    standing = (Character.owner_id.is_not(None), Character.held, Character.health.is_(None), ~and_(*fallen))
    return NOT_A_VOICE & or_(*standing)


def _listed(text: str, keys: set[str]) -> Iterator[str]:
    """Yield the parts of a list. `et` parts two names, unless it is within one."""
    for part in filter(None, map(str.strip, tidy(text).split(","))):
        is_name = any(key.startswith(fold(SIGNED_END.sub("", part))) for key in keys)
        yield from [part] if is_name else re.split(" (?:et|and|&) ", part)


def _split_modifier(part: str, keys: set[str]) -> tuple[str, int]:
    signed = SIGNED_END.search(part)
    # `Garde-1` is Garde 1, as hyphens match spaces; `Garde -1` is a malus.
    if not signed or (part[signed.start() - 1] != " " and fold(part) in keys):
        return part, 0
    return part[: signed.start()].strip(), int(re.sub("−", "-", signed[0]).replace(" ", ""))
