"""What a member missed: what was done to their characters, what awaits them, and the rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import ColumnElement

from bot.core import secrets
from bot.core.transaction import Transaction
from bot.features.history.grouped_entries import EntryGroup, group_entries
from bot.state import pending_list
from bot.state.wait_views import WaitView
from bot.store.payloads.log_entries import EntryKind, ShownIn, Visibility, kinds_shown_in
from bot.store.tables import Entry

# One phone screen holds this many groups: of the member's own, and of others.
_MINE, _OTHERS = 8, 5
_MAX_READ = 200
# The entries of one attack follow each other, and are at most this many.
_GROUP_SPAN = 4


@dataclass(frozen=True, slots=True)
class MissedSummary:
    """What a member missed, as `/recap` and the return from `/away` show it."""

    # These are the events about their characters, what waits for them, and the other events.
    mine: tuple[EntryGroup, ...] = ()
    waiting: tuple[WaitView, ...] = ()
    others: tuple[EntryGroup, ...] = ()
    turns_passed: int = 0
    # Whether there is more in the log.
    has_earlier: bool = False


async def summarize_missed(
    tx: Transaction, after: int, channel_id: int | None = None, character_id: int | None = None
) -> MissedSummary:
    """Return what the actor missed after that entry: in one channel, or wherever their characters were."""
    own = await _own_entries(tx, after, channel_id, character_id)
    groups = await _groups_near(tx, after, own, channel_id)
    mine, others = _split_by_numbers(groups, {entry.number for entry in own})
    shown = [group for group in mine if group.lines[0].kind != EntryKind.TURN_SKIPPED]
    return MissedSummary(
        mine=tuple(shown[-_MINE:]),
        waiting=await _own_waits(tx, channel_id, character_id),
        others=tuple(others[-_OTHERS:]),
        turns_passed=len(mine) - len(shown),
        has_earlier=len(shown) > _MINE or len(others) > _OTHERS,
    )


async def _own_entries(
    tx: Transaction, after: int, channel_id: int | None, character_id: int | None
) -> list[Entry]:
    """Return the latest entries about that character, or about any of the actor's, newest first."""
    kinds = (*kinds_shown_in(ShownIn.SUMMARY), *kinds_shown_in(ShownIn.OWN_SUMMARY))
    is_mine = Entry.character_id == character_id if character_id else Entry.owner_id == tx.actor.user_id
    here = (Entry.channel_id == channel_id,) if channel_id else ()
    return await _latest_entries(tx, after, Entry.kind.in_(kinds), is_mine, *here)


async def _groups_near(
    tx: Transaction, after: int, own: Sequence[Entry], channel_id: int | None
) -> list[EntryGroup]:
    """Return the groups made of the actor's `own` entries and the latest others in the same channels.

    What the actor may not know of, and what was undone, is left out.
    """
    near = {
        number for entry in own for number in range(entry.number - _GROUP_SPAN, entry.number + _GROUP_SPAN)
    }
    same_channel = Entry.channel_id.in_({channel_id} if channel_id else {entry.channel_id for entry in own})
    is_summarized = Entry.kind.in_((*kinds_shown_in(ShownIn.SUMMARY), EntryKind.UNDO))
    around = await _latest_entries(
        tx, after, is_summarized, same_channel, Entry.number.in_(near), most=_MAX_READ * 2 * _GROUP_SPAN
    )
    undos = await _latest_entries(tx, after, Entry.kind == EntryKind.UNDO)
    latest = await _latest_entries(tx, after, is_summarized, same_channel)
    entries = {entry.number: entry for entry in (*own, *around, *undos, *latest)}
    visible = [e for _, e in sorted(entries.items()) if secrets.may_know_of(tx, e) or _marks_undone(e)]
    return [g for g in group_entries(tx, visible) if not g.is_undone and g.lines[0].kind != EntryKind.UNDO]


def _split_by_numbers(
    groups: Sequence[EntryGroup], numbers: set[int]
) -> tuple[list[EntryGroup], list[EntryGroup]]:
    """Return the groups that hold an entry with one of these numbers, and the other groups."""
    holding, others = list[EntryGroup](), list[EntryGroup]()
    for group in groups:
        (holding if any(line.number in numbers for line in group.lines) else others).append(group)
    return holding, others


async def _own_waits(
    tx: Transaction, channel_id: int | None, character_id: int | None
) -> tuple[WaitView, ...]:
    """Return what waits for the actor: only in that channel and for that character, if they are given."""
    return tuple(
        view
        for view in (await pending_list.list_pending(tx)).mine
        if channel_id in (None, view.channel_id) and character_id in (None, view.card and view.card.id)
    )


def _marks_undone(entry: Entry) -> bool:
    """Return whether an entry only says which others were undone, and is itself never shown."""
    return entry.kind == EntryKind.UNDO and bool(entry.detail.get("span"))


async def _latest_entries(
    tx: Transaction, after: int, *conditions: ColumnElement[bool], most: int = _MAX_READ
) -> list[Entry]:
    """Return the latest public or private entries after that number that meet the conditions."""
    is_listed = Entry.visibility.in_((Visibility.PUBLIC, Visibility.PRIVATE))
    query = tx.scope.select(Entry).where(is_listed)
    query = query.where(Entry.number > after, *conditions).order_by(Entry.number.desc()).limit(most)
    return list(await tx.session.scalars(query))
