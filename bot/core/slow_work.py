"""Slow arithmetic that a use case needs, done off the event loop and outside its transaction."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar, cast

from bot.core.transaction import Transaction

_T = TypeVar("_T")


@dataclass(slots=True)
class SlowResults:
    """What has been computed in a thread for a use case since its first run, by key."""

    by_key: Mapping[Hashable, object] = field(default_factory=dict)


class NeedsThread(Exception):
    """The signal on which the runner rolls a use case back, does the job, and runs it again."""

    def __init__(self, key: Hashable, job: Callable[[], object]) -> None:
        self.result_key = key
        self.job = job


def run_in_thread(tx: Transaction, key: Hashable, job: Callable[[], _T], *, is_slow: bool = True) -> _T:
    """Return the result of a pure function, which the runner computes in a thread if it `is_slow`.

    `key` holds all that the result depends on. The use case is run twice, so call this before any dice.
    """
    if not is_slow:
        return job()
    results = tx.local(SlowResults).by_key
    if key not in results:
        raise NeedsThread(key, job)
    return cast(_T, results[key])
