"""The secrets that have lately concerned a member or their characters.

No ping tells of them, so `/play` does.
"""

from bot.core import secrets
from bot.core.results import LogLine
from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.features.history.log_pages import line_of
from bot.state import lookup
from bot.store.payloads.log_entries import EntryKind, Visibility
from bot.store.tables import Entry
from engine.health import DAY

NEWS_FOR = 7 * DAY
_SHOWN = 5
_LOOK_BACK = 5000
# A GM is also shown these: secret confrontations, and whispers to non-player characters.
_FOR_GMS = (EntryKind.OPPOSE, EntryKind.WHISPER)


@reads
async def read_recent_secrets(tx: Transaction) -> tuple[LogLine, ...]:
    """Return the last secret lines of the log that are news to the actor, oldest first."""
    ids = [character.id for character in await lookup.owned_by(tx, tx.actor.user_id)]
    recent = tx.scope.select(Entry).where(
        Entry.number > tx.guild.last_number - _LOOK_BACK,
        Entry.visibility == Visibility.PRIVATE,
        Entry.at > tx.now - NEWS_FOR,
    )
    queries = [recent.where(Entry.character_id.in_(ids))] if ids else []
    if tx.is_gm:
        by_others = Entry.user_id != tx.actor.user_id
        queries.append(recent.where(by_others, Entry.kind.in_(_FOR_GMS)))
    entries = {
        entry.number: entry
        for query in queries
        for entry in await tx.session.scalars(query.order_by(Entry.number.desc()).limit(10 * _SHOWN))
    }
    # Of what the actor did, only a confrontation may have been resolved in their absence.
    later = (EntryKind.OPPOSE, EntryKind.WITHDRAWN)
    news = [
        e
        for _, e in sorted(entries.items())
        if secrets.may_read(tx, e) and (e.user_id != tx.actor.user_id or e.kind in later)
    ]
    return tuple(line_of(tx, entry) for entry in (await _without_undone(tx, news))[-_SHOWN:])


async def _without_undone(tx: Transaction, news: list[Entry]) -> list[Entry]:
    """Return the entries without those that were undone, and without the undos.

    A secret that was sent to the wrong person and taken back is then no news.
    """
    if not news:
        return []
    undoings = tx.scope.select(Entry.detail).filter_by(kind=EntryKind.UNDO)
    details = await tx.session.scalars(undoings.where(Entry.number > news[0].number))
    spans = [detail["span"] for detail in details if detail.get("span")]
    done = (e for e in news if e.kind != EntryKind.UNDO and e.detail.get("why") != "undo")
    return [entry for entry in done if not any(first <= entry.number <= last for first, last in spans)]
