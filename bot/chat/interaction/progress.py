"""Telling how far a long job has come, in the reply that its result will replace."""

import time

from bot.chat.interaction.context import CommandContext

EVERY_SECONDS = 2


class Progress:
    """Shows a percentage in the interaction's placeholder. `key` is the locale key of the sentence."""

    def __init__(self, ctx: CommandContext, key: str) -> None:
        self._ctx, self._key = ctx, key
        # A quick job shows none.
        self._next_at = time.monotonic() + 0.5
        self.percent = 0

    async def show(self, share: float) -> None:
        """Note that this share of the job is done, from 0 to 1, and show it unless that was done just now."""
        ctx, self.percent = self._ctx, int(100 * share)
        if time.monotonic() >= self._next_at and not ctx.answered:
            await ctx.acknowledge()
            if ctx.is_command or ctx.is_on_private_message:
                await ctx.show_progress(ctx.user_locale(self._key, percent=self.percent))
            self._next_at = time.monotonic() + EVERY_SECONDS
