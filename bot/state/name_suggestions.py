"""What autocomplete offers. It shows a player nothing of a sheet that they could not roll with."""

from dataclasses import dataclass

from bot.core import secrets
from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.state import lookup
from bot.state.wait_views import WaitView, view_waits
from bot.state.waits import ANSWERABLE, concerning_actor, for_own_character, list_open_waits, without_damaged
from bot.store.tables import Character, Wait
from engine.errors import Refusal
from engine.sheets.model import Sheet
from engine.text.names import fold

LIMIT = 25


@dataclass(frozen=True, slots=True)
class GameAndSheet:
    """A character's game, and its sheet if the reader may see it."""

    system: str
    sheet: Sheet | None


@reads
async def character_names(tx: Transaction, typed: str, whose: str) -> list[str]:
    """Return the names of the characters that match what was typed.

    `whose` is "own" (to act with), "visible" (to look at) or "any" (as a target). With "cast", "targets" or
    "removable", the names of groups are offered too.
    """
    key = fold(typed)
    query = tx.scope.select(Character.name, Character.group_name).where(await lookup.nameable_by_actor(tx))
    if not tx.is_gm and whose in ("own", "removable"):
        query = query.where(
            (Character.owner_id == tx.actor.user_id) | (Character.host_id == tx.actor.user_id)
        )
    elif not tx.is_gm and whose not in ("any", "targets"):
        query = query.where(Character.owner_id.is_not(None) | (Character.host_id == tx.actor.user_id))
    if whose in ("any", "cast", "targets") or not key:
        query = query.where(lookup.in_play(tx))
    query = query.order_by(Character.key).limit(LIMIT)
    begins = Character.key.startswith(key, autoescape=True)
    # The range lets the index find them; the pattern is what decides.
    rows = list(await tx.session.execute(query.where(Character.key >= key, begins)))
    if key and len(rows) < LIMIT:
        rows += await tx.session.execute(query.where(Character.key.contains(key, autoescape=True), ~begins))
    groups = [row.group_name for row in rows if row.group_name and whose in ("cast", "removable", "targets")]
    return list(dict.fromkeys([*groups, *(row.name for row in rows)]))


@reads
async def roller_sheet(tx: Transaction, typed: str | None) -> GameAndSheet | None:
    """Return the game and sheet of the character that the actor would roll with, or None."""
    try:
        character = await lookup.acting_character(tx, typed)
        return GameAndSheet(tx.game_of(character).id, character.sheet)
    except Refusal:
        return None


@reads
async def target_sheet(tx: Transaction, typed: str) -> GameAndSheet | None:
    """Return the game of a typed target, with its sheet if the actor may read that; or None."""
    try:
        character = await lookup.by_typed_name(tx, typed, as_target=True)
        return GameAndSheet(
            tx.game_of(character).id, character.sheet if character.owner_id or tx.is_gm else None
        )
    except Refusal:
        return None


@reads
async def answerable_waits(tx: Transaction) -> tuple[WaitView, ...]:
    """Return the open waits that `/answer` may offer to the actor."""
    mine = () if tx.is_gm else (for_own_character(tx) | concerning_actor(tx),)
    waits = await list_open_waits(tx, Wait.kind.in_(ANSWERABLE), *mine)
    return await view_waits(tx, without_damaged(secrets.visible_waits(tx, waits)))


@reads
async def names_with_voices(tx: Transaction, typed: str, whose: str) -> list[str]:
    """Return the names that `character_names` does, then the actor's voices. An exact match comes first."""
    key, own = fold(typed), (await lookup.voice_names(tx, tx.actor.user_id)).values()
    voices = sorted(
        (name for name in own if key in fold(name)), key=lambda name: not fold(name).startswith(key)
    )
    found = [*await character_names(tx, typed, whose), *voices]
    return sorted(found, key=lambda name: fold(name) != key)[:LIMIT]
