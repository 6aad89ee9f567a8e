"""Counting what a transaction has cost, so that a batch stops before it holds others up."""

from sqlalchemy import event
from sqlalchemy.ext.asyncio import AsyncSession
from sqlalchemy.orm import ORMExecuteState, Session

# Costs are counted, not timed, so that the same play is cut at the same places on any machine.
# A unit is 0.1 to 0.2 ms.
_STATEMENT, _ROW_WRITTEN, _ROW_LOADED = 10, 2, 1
_COST = "cost"


def start_counting(session: AsyncSession) -> None:
    """Count the cost of the transaction that this session has just begun."""
    session.sync_session.info[_COST] = 0


def cost_so_far(session: AsyncSession) -> int:
    """Return what the session's transaction has cost, with the new rows that it has yet to write."""
    sync = session.sync_session
    return int(sync.info.get(_COST, 0)) + _ROW_WRITTEN * len(sync.new)


def add_cost(session: Session, cost: int) -> None:
    """Add to the cost of the session's transaction, if it is being counted."""
    if _COST in session.info:
        session.info[_COST] += cost


@event.listens_for(Session, "do_orm_execute")
def _count_statement(state: ORMExecuteState) -> None:
    """Add the cost of a query to the transaction that is about to run it."""
    add_cost(state.session, _STATEMENT)


@event.listens_for(Session, "before_flush")
def _count_flush(session: Session, _context: object, _rows: object) -> None:
    """Add the cost of the rows that a session is about to write."""
    add_cost(
        session, _STATEMENT + _ROW_WRITTEN * (len(session.new) + len(session.dirty) + len(session.deleted))
    )


@event.listens_for(Session, "loaded_as_persistent")
def _count_loaded_row(session: Session, _row: object) -> None:
    """Add the cost of a row that a session has just loaded."""
    add_cost(session, _ROW_LOADED)
