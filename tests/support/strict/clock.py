"""Discord's time, and the ids that it makes from it."""

import time
from datetime import UTC, datetime

from tests.support.strict.protocol import EPOCH_MS


class Clock:
    """On the real clock only `advance` counts against a time limit, so that a slow machine fails no test."""

    def __init__(self, virtual=None):
        self._read, self.is_virtual = virtual or time.time, virtual is not None
        self._skipped = self._last_id = 0

    def advance(self, seconds):
        self._skipped += seconds

    def now(self):
        return self._read() + self._skipped

    def elapsed(self):
        return self.now() if self.is_virtual else self._skipped

    def stamp(self):
        return datetime.fromtimestamp(self.now(), UTC).isoformat()

    def new_id(self):
        self._last_id = max(self._last_id + 1, int(self.now() * 1000 - EPOCH_MS) << 22)
        return self._last_id
