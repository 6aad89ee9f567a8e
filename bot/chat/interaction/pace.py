"""Telling, in a burst, whether a call's turn is about to come."""

import asyncio
from collections import deque

_WINDOW_SECONDS = 0.3


class Pace:
    """Counts the calls that begin and end. In a burst they end in about the order that they began."""

    def __init__(self) -> None:
        self._begun = self._ended = 0
        self._ends: deque[float] = deque()

    def begin(self) -> int:
        """Return a new call's place in the line."""
        self._begun += 1
        return self._begun

    def end(self) -> None:
        """Note that a call has ended."""
        self._ended += 1
        self._ends.append(asyncio.get_running_loop().time())
        self._forget()

    def reaches(self, place: int, seconds: float) -> bool:
        """Return whether others stand before that place, and will be done that soon at the present pace."""
        self._forget()
        return 1 < place - self._ended <= len(self._ends) * seconds / _WINDOW_SECONDS

    def _forget(self) -> None:
        oldest = asyncio.get_running_loop().time() - _WINDOW_SECONDS
        while self._ends and self._ends[0] < oldest:
            self._ends.popleft()
