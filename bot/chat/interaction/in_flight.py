"""Limiting how many commands or posts of one member are handled at once."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

MAX_IN_FLIGHT = 100


class InFlightLimit:
    """Counts what each member has in progress, up to `MAX_IN_FLIGHT`."""

    def __init__(self) -> None:
        self._taken: Counter[int] = Counter()
        self._refused: Counter[int] = Counter()

    @contextmanager
    def admit(self, user_id: int) -> Iterator[int]:
        """Count a member's command while it runs.

        Yield 0 if it may go ahead, else the number of refusals since the member was last idle.
        """
        if self._taken[user_id] >= MAX_IN_FLIGHT:
            self._refused[user_id] += 1
            yield self._refused[user_id]
            return
        self._taken[user_id] += 1
        try:
            yield 0
        finally:
            self._taken[user_id] -= 1
            if not self._taken[user_id]:
                del self._taken[user_id], self._refused[user_id]
