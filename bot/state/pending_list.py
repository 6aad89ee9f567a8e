"""All that waits for a member or for others, as `/pending` and the panel list it."""

from dataclasses import dataclass, replace

from sqlalchemy import or_

from bot.core import secrets
from bot.core.public_types import PublicCard
from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.state import character_cards, clocks
from bot.state.wait_views import WaitView, view_waits
from bot.state.waits import concerning_actor, list_open_waits, without_damaged
from bot.store.payloads.log_entries import EntryKind
from bot.store.tables import Character, Entry
from engine.health import DAY

# How long a point regained stays news.
_RECENT = 2 * DAY


@dataclass(frozen=True, slots=True)
class Recovering:
    """A character of the reader's that has just regained a point, or may try for one."""

    card: PublicCard
    regained: bool
    may_attempt: bool


@dataclass(frozen=True, slots=True)
class Pending:
    """What `/pending` lists: the waits for the reader and for others, who is down, and who recovers."""

    mine: tuple[WaitView, ...]
    others: tuple[WaitView, ...]
    down: tuple[PublicCard, ...]
    is_gm: bool
    recoveries: tuple[Recovering, ...] = ()


@reads
async def list_pending(tx: Transaction) -> Pending:
    """Return all that `/pending` shows to the actor."""
    user_id = tx.actor.user_id
    waits = await list_open_waits(tx, *(() if tx.is_gm else (concerning_actor(tx),)))
    views = tuple(
        # A sheet's message may be in the GM channel.
        view if not view.message or secrets.may_read_in(tx, view.message[0]) else replace(view, message=None)
        for view in await view_waits(tx, without_damaged(secrets.visible_waits(tx, waits)))
    )
    mine = tuple(
        view
        for view in views
        if not view.on_hold and (view.player_id == user_id or (tx.is_gm and view.player_id is None))
    )
    down: tuple[PublicCard, ...] = ()
    if tx.is_gm:
        fallen = tx.scope.select(Character).where(Character.health == 0)
        concerning = await tx.session.scalars(
            fallen.where(or_(Character.owner_id.is_not(None), Character.held))
        )
        down = tuple(
            character_cards.public_card(tx, character)
            for character in concerning
            if clocks.is_down(tx, character)
        )
    my_ids = {view.id for view in mine}
    others = tuple(view for view in views if view.id not in my_ids)
    return Pending(mine, others, down, tx.is_gm, await _recoveries(tx))


async def _recoveries(tx: Transaction) -> tuple[Recovering, ...]:
    """Return the actor's characters that have lately regained health, or may make a recovery roll."""
    own = tx.scope.select(Character).filter_by(owner_id=tx.actor.user_id, held=False)
    found = []
    for character in (await tx.session.scalars(own.where(Character.revision > 0))).all():
        if not clocks.is_playable(tx, character) or not clocks.heals_with_time(tx, character):
            continue
        gauge, now = clocks.gauge_of(tx, character), clocks.vitals_now(tx, character)
        earlier = gauge.recover(character.vitals, clocks.own_time(tx, character) - _RECENT)
        last = (
            tx.scope.select(Entry, by_key=True)
            .filter_by(character_id=character.id)
            .order_by(Entry.number.desc())
            .limit(1)
        )
        entry = await tx.session.scalar(last)
        logged = entry is not None and entry.kind == EntryKind.RECOVERY and entry.at > tx.now - _RECENT
        may_attempt = gauge.next_point_in(now) is not None and clocks.may_attempt_recovery(tx, character)
        if may_attempt or logged or now.health > earlier.health:
            found.append(
                Recovering(
                    character_cards.public_card(tx, character),
                    logged or now.health > earlier.health,
                    may_attempt,
                )
            )
    return tuple(found)
