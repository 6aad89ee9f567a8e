"""Remembering who the GMs are, latest first, so that one of them can be called by name."""

from collections.abc import Iterable

from bot.core import secrets
from bot.core.events import Told
from bot.core.transaction import Work
from bot.store.payloads.log_entries import Visibility

_REMEMBERED = 6


def known_gms(work: Work) -> list[int]:
    """Return their ids. Some may have stopped being GMs since."""
    return list(dict.fromkeys(filter(None, (work.guild.last_gm_id, *work.guild.earlier_gm_ids))))


def gms_not_away(work: Work) -> list[int]:
    """Return the known GMs who are not away, latest first."""
    return [user_id for user_id in known_gms(work) if not work.away_until(user_id)]


def note_actor(work: Work) -> None:
    """Remember a new GM, and forget a former one."""
    known, user_id = known_gms(work), work.actor.user_id
    if user_id and work.is_gm and user_id not in known:
        _remember(work, [*known[: _REMEMBERED - 1], user_id])
    elif not work.is_gm and work.actor.token and user_id in known:
        _remember(work, (gm for gm in known if gm != user_id))


def put_first_if_seen(work: Work) -> None:
    """Put first a GM who has played in the open. Players see who is called, so secret play does not count."""
    if work.is_gm and work.guild.last_gm_id != work.actor.user_id and _is_seen_by_all(work):
        put_first(work)


def put_first(work: Work) -> None:
    """Make the actor, a GM, the one who is called."""
    if user_id := work.actor.user_id:
        _remember(work, dict.fromkeys([user_id, *known_gms(work)]))


def _is_seen_by_all(work: Work) -> bool:
    is_logged = any(entry.visibility == Visibility.PUBLIC and entry.was_public for entry in work.entries)
    channels = (event.channel_id for event in work.events if isinstance(event, Told) or event.answers_clicks)
    return is_logged or any(channel and secrets.is_public(work, channel) for channel in channels)


def _remember(work: Work, user_ids: Iterable[int]) -> None:
    first, *others = [*user_ids] or [0]
    work.guild.last_gm_id = first or None
    work.guild.earlier_gm_ids = tuple(others[: _REMEMBERED - 1])
