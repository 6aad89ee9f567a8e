"""Which wait an `/answer` means."""

from collections.abc import Collection

from bot.core import secrets
from bot.core.transaction import Transaction
from bot.state import lookup
from bot.state.wait_rules import rules_of_wait
from bot.state.wait_views import WhichWait, is_on_hold, view_waits
from bot.state.waits import ANSWERABLE, FOR_ANYBODY, get_open_wait, list_open_waits, terms_of, without_damaged
from bot.store.payloads.wait_terms import WaitKind
from bot.store.tables import Character, Wait
from engine.errors import Refusal


async def waits_meant(
    tx: Transaction,
    wait_id: int | None,
    typed: str | None,
    *,
    declining: bool = False,
    objecting: bool = False,
) -> list[Wait]:
    """Return the wait with this id, or else the one that the actor means. Refuse and ask if several fit.

    For whoever withdraws them, it returns all that are left of one message.
    """
    if wait_id is not None:
        return [await get_open_wait(tx, wait_id, *ANSWERABLE)]
    found = await _candidates(tx, typed, declining, FOR_ANYBODY if objecting else ANSWERABLE)
    if not found:
        raise Refusal("nothing-waits")
    withdraws = declining and all(tx.is_gm or wait.author_id == tx.actor.user_id for wait in found)
    if len(found) > 1 and not (withdraws and len({wait.group_id for wait in found}) == 1):
        raise WhichWait(await view_waits(tx, found))
    tx.log_channel_id = found[0].channel_id
    return found


async def _candidates(
    tx: Transaction, typed: str | None, declining: bool, kinds: Collection[WaitKind]
) -> list[Wait]:
    """Return the open waits of these kinds that the actor may answer or decline.

    With `typed`, they are only those of the character that it names.
    """
    waits = [
        (wait, await lookup.by_id(tx, wait.character_id))
        for wait in without_damaged(await list_open_waits(tx, Wait.kind.in_(kinds)))
        if tx.is_gm or not terms_of(wait).is_about_sheet
    ]
    if typed:
        waits = await _for_named_character(tx, waits, typed, declining)
    mine = secrets.visible_waits(
        tx, [wait for wait, character in waits if _is_actors(tx, wait, character, declining)]
    )
    if tx.is_gm:
        mine = _for_gm(waits, mine)
    # The actor's own announcement is no reason to ask which, while they cannot roll it.
    ready = [wait for wait in mine if declining or _can_be_answered_now(tx, wait)]
    return ready or mine


async def _for_named_character(
    tx: Transaction, waits: list[tuple[Wait, Character]], typed: str, declining: bool
) -> list[tuple[Wait, Character]]:
    """Return the waits of the character that a typed name means.

    Refuse if the actor may not answer for it.
    """
    named = await lookup.by_typed_name(tx, typed, as_target=declining, mine_first=True)
    its_waits = [(wait, character) for wait, character in waits if character is named]
    if not declining and not any(rules_of_wait(wait).is_open_to_actor(tx, wait) for wait, _ in its_waits):
        tx.require_control(named)
    return its_waits


def _is_actors(tx: Transaction, wait: Wait, character: Character, declining: bool) -> bool:
    """Return whether a character's wait is for the actor to answer or decline, even if they are no GM."""
    if tx.controls_extra(character):
        return True
    if declining:
        return tx.owns(character) or wait.author_id == tx.actor.user_id
    return (tx.owns(character) and not wait.kind.terms.is_secret) or rules_of_wait(wait).is_open_to_actor(
        tx, wait
    )


def _for_gm(waits: list[tuple[Wait, Character]], own: list[Wait]) -> list[Wait]:
    """Return a GM's own waits, the contested ones and those of non-player characters; or else all of them."""
    theirs = [
        wait for wait, character in waits if wait in own or wait.handed_over or character.player_id is None
    ]
    return theirs or [wait for wait, _ in waits]


def _can_be_answered_now(tx: Transaction, wait: Wait) -> bool:
    """Return whether the wait is open to the actor as a bystander, or else is not on hold."""
    return rules_of_wait(wait).is_open_to_actor(tx, wait) or not is_on_hold(tx, wait, terms_of(wait))
