"""What the gateway has said of the posts that are being reposted, and of their reposts."""

import asyncio
from collections import deque
from dataclasses import dataclass
from weakref import WeakValueDictionary

import discord

# A Discord id counts milliseconds in its upper bits.
_A_MINUTE_IN_IDS = 60_000 << 22


@dataclass(frozen=True, slots=True)
class Original:
    """A member's post that may be reposted, and its text without the prefix."""

    post: discord.Message
    said: str


class RepostTracker:
    """Remembers in memory what a repost must know before it deletes an original."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # The posts that are being handled, by id. They are kept here, as the outbox holds no post's text.
        self.originals: dict[int, Original] = {}
        # What has happened to those posts since: a new text, or None for one that was deleted.
        self.changes: dict[int, str | None] = {}
        # The ids of the last reposts that the bot itself deleted.
        self.deleted_by_bot = deque[int](maxlen=200)
        # The webhook messages that the gateway has reported, and that have not changed since.
        self._confirmed_ids: set[int] = set()
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def channel_lock(self, channel_id: int) -> asyncio.Lock:
        """Return the lock to hold while posting in a channel, so that the parts of two posts never mix."""
        return self._channel_locks.setdefault(channel_id, asyncio.Lock())

    def note_change(self, message_id: int, text: str | None) -> None:
        """Note that a message was edited to this text, or deleted if `text` is None."""
        self._confirmed_ids.discard(message_id)
        if message_id in self.originals:
            self.changes[message_id] = text

    def note_new_message(self, message: discord.Message) -> None:
        """Note a message that the gateway has reported, in case it is the repost of a post."""
        if not self.originals:
            self._confirmed_ids.clear()
        elif message.webhook_id:
            # Only a repost that is seconds old is ever asked about.
            recent_ids = {key for key in self._confirmed_ids if key > message.id - _A_MINUTE_IN_IDS}
            self._confirmed_ids = recent_ids | {message.id}

    def is_confirmed(self, message_id: int) -> bool:
        """Return whether a gateway that is still connected has reported this repost, and no change to it."""
        shards = getattr(self._client, "shards", {}).values()
        return message_id in self._confirmed_ids and not any(shard.is_closed() for shard in shards)
