"""The log as deeds: a blow's two rolls, its weapon's dice and its wounds are one thing that happened."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from bot.core.duel_results import Duelled, logged_duel
from bot.core.results import LogLine
from bot.core.transaction import Transaction
from bot.core.use_cases import reads
from bot.features.history.log_pages import line_of
from bot.store.payloads.log_entries import (
    EntryKind,
    Retold,
    RollDetail,
    TakenBackDetail,
    Visibility,
    retold_in,
)
from bot.store.tables import Entry

_FOLLOWING = {
    EntryKind.OPPOSE: (EntryKind.DAMAGE, EntryKind.WOUND),
    EntryKind.DAMAGE: (EntryKind.WOUND,),
    **dict.fromkeys((EntryKind.FIRST_AID, EntryKind.HEAL, EntryKind.USED), (EntryKind.HEALING,)),
}


@dataclass(frozen=True, slots=True)
class EntryGroup:
    """Lines of the log that one command wrote, and that a reader takes as one."""

    lines: tuple[LogLine, ...]
    # The players whose characters it is about, and whether `/undo` has taken it back.
    owner_ids: frozenset[int | None] = frozenset()
    is_undone: bool = False
    # Its result, if it is a confrontation that the reader may read.
    duel: Duelled | None = None

    def first(self, kind: EntryKind) -> LogLine | None:
        """Return its first line of that kind."""
        return next((line for line in self.lines if line.kind == kind), None)


def deeds_of(tx: Transaction, entries: Iterable[Entry]) -> list[EntryGroup]:
    """Group entries, which come oldest first. An undo is no deed, but marks those that it took back."""
    deeds: list[EntryGroup] = []
    last: Entry | None = None
    grouped: list[Entry] = []
    for entry in entries:
        line = line_of(tx, entry)
        if entry.kind == EntryKind.UNDO and (span := TakenBackDetail.load(entry.detail).span):
            deeds = [
                replace(d, is_undone=True) if span[0] <= d.lines[-1].number <= span[1] else d for d in deeds
            ]
        elif (
            last and (last.origin_id, last.at) == (entry.origin_id, entry.at) and _goes_with(deeds[-1], line)
        ):
            grouped.append(entry)
            owner_ids = deeds[-1].owner_ids | {entry.owner_id}
            deeds[-1] = EntryGroup((*deeds[-1].lines, line), owner_ids, duel=_duel_in(tx, grouped))
        else:
            grouped = [entry]
            deeds.append(EntryGroup((line,), frozenset({entry.owner_id})))
        last = entry if deeds else None
    return deeds


def _duel_in(tx: Transaction, entries: Sequence[Entry]) -> Duelled | None:
    # A line that the actor may not read has lost its kind, and so never joins a confrontation.
    is_duel = [entry.kind for entry in entries[:2]] == [EntryKind.OPPOSE] * 2
    return logged_duel(tx, entries) if is_duel else None


def _goes_with(deed: EntryGroup, line: LogLine) -> bool:
    first, facts = deed.lines[0], line.facts
    if line.kind == EntryKind.OPPOSE:
        return isinstance(facts, RollDetail) and facts.against == first.number
    follows = any(first.kind == kind and line.kind in later for kind, later in _FOLLOWING.items())
    return follows and all(line.kind != other.kind for other in deed.lines)


@reads
async def between(tx: Transaction, first: int, last: int) -> list[EntryGroup]:
    """Return the public deeds among those entries."""
    query = tx.scope.select(Entry).filter_by(visibility=Visibility.PUBLIC)
    query = query.where(Entry.number.between(first, last), Entry.kind.in_(retold_in(Retold.BOOK)))
    return deeds_of(tx, await tx.session.scalars(query.order_by(Entry.number)))
