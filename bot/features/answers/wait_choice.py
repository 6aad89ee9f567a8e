"""Which wait an `/answer` means."""

from collections.abc import Collection

from bot.core import secrets
from bot.core.transaction import Transaction
from bot.state import lookup
from bot.state.wait_rules import rules_of
from bot.state.wait_views import WhichWait, is_on_hold, view_waits
from bot.state.waits import ANSWERABLE, FOR_ANYBODY, get_open_wait, legible, open_waits, terms_of
from bot.store.payloads.wait_terms import WaitKind
from bot.store.tables import Wait
from engine.errors import Refusal


async def choose(
    tx: Transaction,
    wait_id: int | None,
    typed: str | None,
    *,
    declining: bool = False,
    objecting: bool = False,
) -> list[Wait]:
    """Return the wait that is meant; for whoever withdraws them, all that are left of one message."""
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
    waits = [
        (wait, await lookup.by_id(tx, wait.character_id))
        for wait in legible(await open_waits(tx, Wait.kind.in_(kinds)))
        if tx.is_gm or not terms_of(wait).is_about_sheet
    ]
    if typed:
        named = await lookup.find(tx, typed, as_target=declining, mine_first=True)
        waits = [(wait, character) for wait, character in waits if character is named]
        if not declining and not any(rules_of(wait).is_open_to_actor(tx, wait) for wait, _ in waits):
            tx.require_control(named)
    mine = [
        wait
        for wait, character in waits
        if (tx.owns(character) and (declining or not wait.kind.terms.is_secret))
        or tx.controls_extra(character)
        or (wait.author_id == tx.actor.user_id if declining else rules_of(wait).is_open_to_actor(tx, wait))
    ]
    mine = secrets.readable(tx, mine)
    if tx.is_gm:
        for_gm = [
            wait
            for wait, character in waits
            if wait in mine or wait.handed_over or character.player_id is None
        ]
        mine = for_gm or [wait for wait, _ in waits]
    # My own announcement is no reason to ask which, while I cannot roll it.
    ready = [
        w
        for w in mine
        if declining or rules_of(w).is_open_to_actor(tx, w) or not is_on_hold(tx, w, terms_of(w))
    ]
    return ready or mine
