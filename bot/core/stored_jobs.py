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


def stored_job(kind: str, progress_class: type[_P]) -> Callable[[_Batch[_P]], _Batch[_P]]:
    """Return a decorator that declares a stored job's function under the stored name `kind`.

    The function does one batch, and returns its new progress, or None when the job is finished.
    """

    def register(batch: _Batch[_P]) -> _Batch[_P]:
        _KINDS[kind] = progress_class, batch
        return batch

    return register


def begin(tx: Transaction, progress: Payload) -> None:
    """Store a new job, to be done once this transaction is committed. The class of `progress` says which."""
    kind = next(name for name, (progress_class, _) in _KINDS.items() if progress_class is type(progress))
    _save_jobs(tx, (*tx.guild.stored_jobs, StoredJob(kind=kind, data=progress.dump())))


def resume(tx: Transaction) -> None:
    """Have the runner go on with the server's stored jobs, if it has any."""
    if tx.guild.stored_jobs:
        batches.start_later(tx, do_one_batch)
        tx.wake_sweep_by(tx.now)


async def do_one_batch(tx: Transaction) -> None:
    """Do the next batch of the oldest stored job."""
    if jobs := tx.guild.stored_jobs:
        progress_class, batch = _KINDS[jobs[0].kind]
        progress = await batch(tx, progress_class.load(jobs[0].data))
        if job := tx.local(JobQueue).current:
            # The stored progress says where to go on, and `resume` starts a new job from there.
            job.has_more = False
        rest = tx.guild.stored_jobs[1:]
        _save_jobs(tx, (jobs[0].with_changes(data=progress.dump()), *rest) if progress else rest)


def _save_jobs(tx: Transaction, jobs: tuple[StoredJob, ...]) -> None:
    """Replace the server's list of stored jobs, and have the runner go on with them."""
    tx.guild.stored_jobs = jobs
    resume(tx)
