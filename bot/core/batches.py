"""The one way to work through many rows: in batches, each in a short transaction of its own.

A job is a function of a `Transaction` that loops with `rows`, `pages`, `keys`, `ranges` or `delete_all`.
These stop once the transaction has cost enough. The runner then commits it, lets others pass, and calls the
job again, and each loop goes on where it had stopped. What follows a loop runs in every batch: see
`has_more`.

Where a loop had stopped is forgotten in a crash, so a job must be safe to start again, and something stored
must lead the sweep to it. `stored_jobs` does that for jobs that have nothing else.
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
    """Turn a batch job into a use case that writes, for the sweep to run."""

    @wraps(do_batch)
    async def use_case(tx: Transaction) -> None:
        await start(tx, do_batch)

    vars(use_case)["is_batched"] = True
    return writes(use_case)


async def start(tx: Transaction, do_batch: Callable[[Transaction], Awaitable[None]]) -> None:
    """Do a job's first batch in this transaction. The runner does any others before the use case returns."""
    await do_next_batch(tx, Job(do_batch))


def start_later(tx: Transaction, do_batch: Callable[[Transaction], Awaitable[None]]) -> None:
    """Have the runner do all of a job once this transaction is committed."""
    later = tx.local(JobQueue).later
    if all(job.do_batch is not do_batch for job in later):
        later.append(Job(do_batch))


async def do_next_batch(tx: Transaction, job: Job) -> None:
    """Do one batch of a job, and leave the job to the runner if it has more."""
    queue = tx.local(JobQueue)
    outer_job = queue.current
    queue.current = job
    job.has_advanced = job.has_more = False
    await job.do_batch(tx)
    queue.current = outer_job
    if job.has_more:
        queue.later.append(job)


def is_first_batch(tx: Transaction) -> bool:
    """Return whether this is the job's first batch. Ask before any of its loops."""
    return not _current_job(tx).cursors


def has_more(tx: Transaction) -> bool:
    """Return whether a loop of this batch has stopped before its end."""
    return _current_job(tx).has_more


def cost_of(tx: Transaction) -> int:
    """Return what the transaction has cost so far, counting the outbox rows that it will write."""
    return cost_so_far(tx.session) + len(tx.outbox)


def keys(tx: Transaction, loop: str, all_keys: Iterable[_Key]) -> Iterator[_Key]:
    """Yield the keys in order, until the batch is full. `loop` is a name that is unique within the job."""
    last_done = _current_job(tx).cursors.get(loop)
    for key in sorted(key for key in all_keys if last_done is None or (key,) > last_done):
        if not _may_take_more(tx):
            return
        yield key
        _mark_done(tx, loop, (key,))


async def pages(tx: Transaction, loop: str, query: Select[_T], size: int = 0) -> AsyncIterator[Sequence[_T]]:
    """Yield the query's rows a page at a time, in the order of their keys, until the batch is full."""
    size = size or PAGE_ROWS
    while _may_take_more(tx) and (page := await _next_page(tx, loop, query, size)):
        last = _primary_key_of(page[-1])
        yield page
        _mark_done(tx, loop, last)
        if len(page) < size:
            return


async def rows(tx: Transaction, loop: str, query: Select[_T]) -> AsyncIterator[_T]:
    """Yield the query's rows one by one, in the order of their keys, until the batch is full."""
    async for page in pages(tx, loop, query):
        for row, key in [(row, _primary_key_of(row)) for row in page]:
            if not _may_take_more(tx):
                break
            yield row
            _mark_done(tx, loop, key)


async def ranges(
    tx: Transaction, loop: str, column: InstrumentedAttribute[int]
) -> AsyncIterator[ColumnElement[bool]]:
    """Yield SQL conditions that each match a range of this server's rows, until the batch is full.

    They are for an UPDATE or a DELETE that would be too slow on the whole table.
    """
    job = _current_job(tx)
    while _may_take_more(tx):
        rest = column > job.cursors.get(loop, (0,))[0]
        query = tx.scope.select(column).where(rest).order_by(column).offset(RANGE_ROWS - 1).limit(1)
        if (last := await tx.session.scalar(query)) is None:
            yield rest
            return
        yield rest & (column <= last)
        add_cost(tx.session.sync_session, BATCH_COST)
        _mark_done(tx, loop, (last,))


async def delete_all(
    tx: Transaction, column: InstrumentedAttribute[int], *conditions: ColumnElement[bool]
) -> None:
    """Delete this server's rows that meet the conditions, until the batch is full. `column` is their key."""
    table: Any = column.class_
    query = tx.scope.select(column).where(*conditions).limit(RANGE_ROWS)
    while _may_take_more(tx) and (found := (await tx.session.scalars(query)).all()):
        await tx.session.execute(tx.scope.delete(table, by_key=True).where(column.in_(found)))
        add_cost(tx.session.sync_session, BATCH_COST * len(found) // RANGE_ROWS)
        _mark_done(tx, table.__tablename__, ())
        if len(found) < RANGE_ROWS:
            return


def _current_job(tx: Transaction) -> Job:
    """Return the job whose batch this transaction is doing."""
    job = tx.local(JobQueue).current
    assert job, "Only a job can go on in a later transaction: run this through `batches.start`."
    return job


def _may_take_more(tx: Transaction) -> bool:
    """Return whether the batch may take another item. If not, mark the job as unfinished."""
    # Every batch finishes at least one item, so that a job always ends.
    job = _current_job(tx)
    job.has_more |= job.has_advanced and cost_of(tx) >= BATCH_COST
    return not job.has_more


def _mark_done(tx: Transaction, loop: str, key: tuple[Any, ...]) -> None:
    """Move a loop's cursor to the key of the item that it has just finished."""
    # An item is not done if a loop inside it has stopped.
    if not (job := _current_job(tx)).has_more:
        job.cursors[loop], job.has_advanced = key, True


async def _next_page(tx: Transaction, loop: str, query: Select[_T], size: int) -> Sequence[_T]:
    """Return up to `size` of the query's rows that come after the loop's cursor."""
    columns = inspect(query.column_descriptions[0]["entity"]).primary_key
    if last_done := _current_job(tx).cursors.get(loop):
        query = query.where(tuple_(*columns) > last_done if last_done[1:] else columns[0] > last_done[0])
    return (await tx.session.scalars(query.order_by(None).order_by(*columns).limit(size))).all()


def _primary_key_of(row: Any) -> tuple[Any, ...]:
    return tuple(inspect(row).identity)
