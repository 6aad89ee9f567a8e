"""Batch jobs that store how far they have come. See `batches` for how a batch is kept short.

The server's row lists them, so the sweep takes them up after a crash. They are done in order.
"""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from bot.core import batches
from bot.core.batches import JobQueue
from bot.core.transaction import Transaction
from bot.store.payloads.base import Payload
from bot.store.payloads.row_state import StoredJob

_P = TypeVar("_P", bound=Payload)
_Batch = Callable[[Transaction, _P], Awaitable[_P | None]]
_KINDS: dict[str, tuple[type[Payload], _Batch[Any]]] = {}


def stored_job(kind: str, shape: type[_P]) -> Callable[[_Batch[_P]], _Batch[_P]]:
    """Declare the function that does one batch, and returns how far it came, or None at the end."""

    def register(batch: _Batch[_P]) -> _Batch[_P]:
        _KINDS[kind] = shape, batch
        return batch

    return register


def begin(tx: Transaction, progress: Payload) -> None:
    """Add a chore, to be done once this transaction is committed."""
    kind = next(name for name, (shape, _) in _KINDS.items() if shape is type(progress))
    _set(tx, (*tx.guild.stored_jobs, StoredJob(kind=kind, data=progress.dump())))


def resume(tx: Transaction) -> None:
    """Have the runner go on with the server's chores, if it has any."""
    if tx.guild.stored_jobs:
        batches.start_later(tx, do_one_batch)
        tx.wake_sweep_by(tx.now)


async def do_one_batch(tx: Transaction) -> None:
    """Do the next batch of the oldest chore."""
    if chores := tx.guild.stored_jobs:
        shape, batch = _KINDS[chores[0].kind]
        progress = await batch(tx, shape.load(chores[0].data))
        if job := tx.local(JobQueue).current:
            # The stored progress says where to go on, and `resume` starts a new job from there.
            job.has_more = False
        rest = tx.guild.stored_jobs[1:]
        _set(tx, (chores[0].with_changes(data=progress.dump()), *rest) if progress else rest)


def _set(tx: Transaction, chores: tuple[StoredJob, ...]) -> None:
    tx.guild.stored_jobs = chores
    resume(tx)
