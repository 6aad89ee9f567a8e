"""Remembering who the GMs are, latest first, so that one of them can be called by name."""

from collections.abc import Iterable

from bot.core import secrets
from bot.core.outbox_messages import ResultMessage
from bot.core.transaction import Transaction
from bot.store.payloads.log_entries import Visibility

_REMEMBERED = 6


def known_gms(tx: Transaction) -> list[int]:
    """Return their ids. Some may have stopped being GMs since."""
    return list(dict.fromkeys(filter(None, (tx.guild.last_gm_id, *tx.guild.earlier_gm_ids))))


def gms_not_away(tx: Transaction) -> list[int]:
    """Return the known GMs who are not away, latest first."""
    return [user_id for user_id in known_gms(tx) if not tx.away_until(user_id)]


def note_actor(tx: Transaction) -> None:
    """Remember a new GM, and forget a former one."""
    known, user_id = known_gms(tx), tx.actor.user_id
    if user_id and tx.is_gm and user_id not in known:
        _remember(tx, [*known[: _REMEMBERED - 1], user_id])
    elif not tx.is_gm and tx.actor.token and user_id in known:
        _remember(tx, (gm for gm in known if gm != user_id))


def put_first_if_seen(tx: Transaction) -> None:
    """Put first a GM who has played in the open. Players see who is called, so secret play does not count."""
    if tx.is_gm and tx.guild.last_gm_id != tx.actor.user_id and _is_seen_by_all(tx):
        put_first(tx)


def put_first(tx: Transaction) -> None:
    """Make the actor, a GM, the one who is called."""
    if user_id := tx.actor.user_id:
        _remember(tx, dict.fromkeys([user_id, *known_gms(tx)]))


def _is_seen_by_all(tx: Transaction) -> bool:
    is_logged = any(entry.visibility == Visibility.PUBLIC and entry.was_public for entry in tx.entries)
    channels = (
        event.channel_id for event in tx.outbox if isinstance(event, ResultMessage) or event.answers_clicks
    )
    return is_logged or any(channel and secrets.is_public(tx, channel) for channel in channels)


def _remember(tx: Transaction, user_ids: Iterable[int]) -> None:
    first, *others = [*user_ids] or [0]
    tx.guild.last_gm_id = first or None
    tx.guild.earlier_gm_ids = tuple(others[: _REMEMBERED - 1])
