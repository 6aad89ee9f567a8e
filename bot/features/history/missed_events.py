"""What a member missed: what was done to their characters, what awaits them, and the rest."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement

from bot.core import secrets
from bot.core.transaction import Transaction
from bot.features.history.grouped_entries import EntryGroup, deeds_of
from bot.state import wait_views
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import EntryKind, Retold, Visibility, retold_in
from bot.store.tables import Entry

# As many as one phone screen holds.
_MINE, _OTHERS = 8, 5
_READ = 200
# A blow's entries follow each other.
_BLOW = 4


@dataclass(frozen=True, slots=True)
class Account:
    """The one account of `/recap` and of a return from `/away`."""

    mine: tuple[EntryGroup, ...] = ()
    waiting: tuple[WaitView, ...] = ()
    others: tuple[EntryGroup, ...] = ()
    turns_passed: int = 0
    # Whether there is more in the log.
    has_earlier: bool = False


async def account(
    tx: Transaction, after: int, channel_id: int | None = None, character_id: int | None = None
) -> Account:
    """Return what happened after that entry: in one channel, or wherever the actor's characters were."""
    user_id, kinds = tx.actor.user_id, (*retold_in(Retold.ACCOUNT), *retold_in(Retold.OWN_ACCOUNT))
    is_mine = Entry.character_id == character_id if character_id else Entry.owner_id == user_id
    here = (Entry.channel_id == channel_id,) if channel_id else ()
    own = await _latest(tx, after, Entry.kind.in_(kinds), is_mine, *here)
    near = {number for entry in own for number in range(entry.number - _BLOW, entry.number + _BLOW)}
    places = Entry.channel_id.in_({channel_id} if channel_id else {entry.channel_id for entry in own})
    retold = Entry.kind.in_((*retold_in(Retold.ACCOUNT), EntryKind.UNDO))
    around = await _latest(tx, after, retold, places, Entry.number.in_(near), most=_READ * 2 * _BLOW)
    undoings = await _latest(tx, after, Entry.kind == EntryKind.UNDO)
    entries = {
        entry.number: entry for entry in (*own, *around, *undoings, *await _latest(tx, after, retold, places))
    }
    seen = [e for _, e in sorted(entries.items()) if secrets.may_know_of(tx, e) or _marks_undone(e)]
    deeds = [d for d in deeds_of(tx, seen) if not d.is_undone and d.lines[0].kind != EntryKind.UNDO]
    numbers = {entry.number for entry in own}
    mine = [deed for deed in deeds if any(line.number in numbers for line in deed.lines)]
    others = [deed for deed in deeds if not any(line.number in numbers for line in deed.lines)]
    told = [deed for deed in mine if deed.lines[0].kind != EntryKind.TURN_SKIPPED]
    waiting = (
        view
        for view in (await wait_views.pending(tx)).mine
        if channel_id in (None, view.channel_id) and character_id in (None, view.card and view.card.id)
    )
    has_earlier = bool(told[_MINE:] or others[_OTHERS:])
    return Account(
        tuple(told[-_MINE:]), tuple(waiting), tuple(others[-_OTHERS:]), len(mine) - len(told), has_earlier
    )


def _marks_undone(entry: Entry) -> bool:
    """Return whether an entry only says which others were undone, and is itself never told."""
    return entry.kind == EntryKind.UNDO and bool(entry.detail.get("span"))


async def _latest(
    tx: Transaction, after: int, *conditions: ColumnElement[bool], most: int = _READ
) -> list[Entry]:
    told = Entry.visibility.in_((Visibility.PUBLIC, Visibility.CONFIDED))
    query = tx.scope.select(Entry).where(told)
    query = query.where(Entry.number > after, *conditions).order_by(Entry.number.desc()).limit(most)
    return list(await tx.session.scalars(query))
