"""Two places where simcord's page differs from Discord for a character's post. Its version is pinned."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from simcord.actors import MemberActor
from simcord.preview import _snapshot


@contextmanager
def showing_voices() -> Iterator[None]:
    send, is_compact = MemberActor.send, vars(_snapshot)["_is_compact_message"]

    async def send_or_find_copy(actor: MemberActor, channel: Any, *args: Any, **options: Any) -> Any:
        """The page takes a post that is gone at once for one that failed."""
        sent = await send(actor, channel, *args, **options)
        later = [post.id for post in channel.history() if post.id >= sent.id and not post.flags.ephemeral]
        return SimpleNamespace(id=min(later)) if later else sent

    def same_speaker(previous: Any, message: Any, *rest: Any) -> bool:
        """It would show a webhook's posts in a row under the first one's name."""
        return bool(is_compact(previous, message, *rest) and previous.author_name == message.author_name)

    with (
        patch.object(MemberActor, "send", send_or_find_copy),
        patch.object(_snapshot, "_is_compact_message", same_speaker),
    ):
        yield
