"""Telling how far a long job has come, in the reply that its result will replace."""

import time

from bot.chat.interaction.call import Call

EVERY_SECONDS = 2


class Progress:
    def __init__(self, call: Call, key: str) -> None:
        self._call, self._key = call, key
        # A quick job shows none.
        self._next_at = time.monotonic() + 0.5
        self.percent = 0

    async def show(self, share: float) -> None:
        call, self.percent = self._call, int(100 * share)
        if time.monotonic() >= self._next_at and not call.answered:
            await call.acknowledge()
            if call.is_command or call.is_on_panel:
                await call.show_progress(call.reader(self._key, percent=self.percent))
            self._next_at = time.monotonic() + EVERY_SECONDS
