"""Posts by a scene's players keep it alive. Their text is never read for this."""

from dataclasses import replace

import discord

from bot.chat.interaction.context import actor_of_post
from bot.features.scenes import combat
from bot.runner.services import Services

# A scene's clock counts in days, so one look in this many seconds is plenty.
_PAUSE = 600


class SceneActivity:
    """Listens to posts, and keeps a scene from going idle while its players write in its channel."""

    def __init__(self, services: Services) -> None:
        self._services = services
        self._since, self._seen = 0, set[tuple[int, int]]()

    async def on_post(self, post: discord.Message) -> None:
        """Keep the channel's scene alive if the post's author plays in it.

        Each is checked every ten minutes.
        """
        if post.guild is None or post.author.bot:
            return
        if (now := self._services.now()) >= self._since + _PAUSE:
            self._since, self._seen = now, set()
        if (post.channel.id, post.author.id) in self._seen:
            return
        self._seen.add((post.channel.id, post.author.id))
        actor = replace(actor_of_post(post), takes_receipt=False)
        if (await self._services.read(actor, combat.plays_here)).value:
            await self._services.write(actor, combat.keep_scene_alive)
