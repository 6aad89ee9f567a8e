"""The one way to work through many rows: in batches, each in a short transaction of its own.

A job is a function of a `Transaction` that loops with `rows`, `pages`, `keys`, `ranges` or `delete_all`.
These stop once the transaction has cost enough. The runner then commits it, lets others pass, and calls the
job again, and each loop goes on where it had stopped. What follows a loop runs in every batch: see
`has_more`.

Where a loop had stopped is forgotten in a crash, so a job must be safe to start again, and something stored
must lead the sweep to it. `chores` does that for jobs that have nothing else.
"""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Select, inspect, tuple_
from sqlalchemy.orm import InstrumentedAttribute

from bot.core.batch_cost import add_cost, cost_so_far
from bot.core.transaction import Transaction
from bot.core.use_cases import Writes, writes

_T = TypeVar("_T")
_Key = TypeVar("_Key", int, str)

# A batch takes no new item once it has cost this much, which is 25 to 50 ms.
BATCH_COST = 250
# The runner logs an error for any transaction that costs more, and a logged error fails a test.
MAX_COST = 5000
PAGE_ROWS = 25
# How many rows one statement may look through.
RANGE_ROWS = 2000


@dataclass(slots=True)
class Job:
    """A job that is done one batch at a time. `do_batch` is called with each batch's transaction."""

    do_batch: Callable[[Transaction], Awaitable[None]]
    # For each of its loops, by name, the key of the last item that is done.
    cursors: dict[str, tuple[Any, ...]] = field(default_factory=dict)
    # Whether the present batch has finished an item, and whether it has left some for the next.
    has_advanced: bool = False
    has_more: bool = False


@dataclass(slots=True)
class JobQueue:
    """A transaction's batch jobs: the one whose batch is being done, and those to go on with later."""

    current: Job | None = None
    later: list[Job] = field(default_factory=list)


def batched(do_batch: Callable[[Transaction], Awaitable[None]]) -> Writes[[], None]:
    """Make a use case of a job, for the sweep to run."""

    @wraps(do_batch)
    async def use_case(tx: Transaction) -> None:
        await start(tx, do_batch)

    vars(use_case)["is_batched"] = True
    return writes(use_case)


async def start(tx: Transaction, do_batch: Callable[[Transaction], Awaitable[None]]) -> None:
    """Do a job's first batch in this transaction. The runner does any others before the use case returns."""
    await do_next(tx, Job(do_batch))


def start_later(tx: Transaction, do_batch: Callable[[Transaction], Awaitable[None]]) -> None:
    """Have the runner do all of a job once this transaction is committed."""
    if all(job.do_batch is not do_batch for job in tx.local(JobQueue).later):
        tx.local(JobQueue).later.append(Job(do_batch))


async def do_next(tx: Transaction, job: Job) -> None:
    """Do one batch of a job, and leave the job to the runner if it has more."""
    outer, tx.local(JobQueue).current = tx.local(JobQueue).current, job
    job.has_advanced = job.has_more = False
    await job.do_batch(tx)
    tx.local(JobQueue).current = outer
    if job.has_more:
        tx.local(JobQueue).later.append(job)


def is_first(tx: Transaction) -> bool:
    """Return whether this is the job's first batch. Ask before any of its loops."""
    return not _job(tx).cursors


def has_more(tx: Transaction) -> bool:
    """Return whether a loop of this batch has stopped before its end."""
    return _job(tx).has_more


def cost_of(tx: Transaction) -> int:
    """Return what the transaction has cost so far. Each event will be a row of the outbox."""
    return cost_so_far(tx.session) + len(tx.outbox)


def keys(tx: Transaction, loop: str, all_keys: Iterable[_Key]) -> Iterator[_Key]:
    """Yield the keys in order, while the batch has room. `loop` tells this loop from the job's others."""
    done = _job(tx).cursors.get(loop)
    for key in sorted(key for key in all_keys if done is None or (key,) > done):
        if not _has_room(tx):
            return
        yield key
        _advance(tx, loop, (key,))


async def pages(tx: Transaction, loop: str, query: Select[_T], size: int = 0) -> AsyncIterator[Sequence[_T]]:
    """Yield the query's rows a few at a time, in the order of their keys, while the batch has room."""
    size = size or PAGE_ROWS
    while _has_room(tx) and (page := await _next_page(tx, loop, query, size)):
        last = _key_of(page[-1])
        yield page
        _advance(tx, loop, last)
        if len(page) < size:
            return


async def rows(tx: Transaction, loop: str, query: Select[_T]) -> AsyncIterator[_T]:
    """Yield the query's rows one by one, in the order of their keys, while the batch has room."""
    async for page in pages(tx, loop, query):
        for row, key in [(row, _key_of(row)) for row in page]:
            if not _has_room(tx):
                break
            yield row
            _advance(tx, loop, key)


async def ranges(
    tx: Transaction, loop: str, column: InstrumentedAttribute[int]
) -> AsyncIterator[ColumnElement[bool]]:
    """Yield conditions that each match a run of this server's rows, for a statement that changes many."""
    job = _job(tx)
    while _has_room(tx):
        rest = column > job.cursors.get(loop, (0,))[0]
        query = tx.scope.select(column).where(rest).order_by(column).offset(RANGE_ROWS - 1).limit(1)
        if (last := await tx.session.scalar(query)) is None:
            yield rest
            return
        yield rest & (column <= last)
        add_cost(tx.session.sync_session, BATCH_COST)
        _advance(tx, loop, (last,))


async def delete_all(
    tx: Transaction, column: InstrumentedAttribute[int], *conditions: ColumnElement[bool]
) -> None:
    """Delete this server's rows that meet the conditions, while the batch has room. `column` is their key."""
    table: Any = column.class_
    some = tx.scope.select(column).where(*conditions).limit(RANGE_ROWS)
    while _has_room(tx) and (found := (await tx.session.scalars(some)).all()):
        await tx.session.execute(tx.scope.delete(table, by_key=True).where(column.in_(found)))
        add_cost(tx.session.sync_session, BATCH_COST * len(found) // RANGE_ROWS)
        _advance(tx, table.__tablename__, ())
        if len(found) < RANGE_ROWS:
            return


def _job(tx: Transaction) -> Job:
    job = tx.local(JobQueue).current
    assert job, "Only a job can go on in a later transaction: run this through `batches.start`."
    return job


def _has_room(tx: Transaction) -> bool:
    # Every batch finishes at least one item, so that a job always ends.
    job = _job(tx)
    job.has_more |= job.has_advanced and cost_of(tx) >= BATCH_COST
    return not job.has_more


def _advance(tx: Transaction, loop: str, key: tuple[Any, ...]) -> None:
    # An item is not done if a loop inside it has stopped.
    if not (job := _job(tx)).has_more:
        job.cursors[loop], job.has_advanced = key, True


async def _next_page(tx: Transaction, loop: str, query: Select[_T], size: int) -> Sequence[_T]:
    columns = inspect(query.column_descriptions[0]["entity"]).primary_key
    if done := _job(tx).cursors.get(loop):
        query = query.where(tuple_(*columns) > done if done[1:] else columns[0] > done[0])
    return (await tx.session.scalars(query.order_by(None).order_by(*columns).limit(size))).all()


def _key_of(row: Any) -> tuple[Any, ...]:
    return tuple(inspect(row).identity)
