"""A channel's posts, oldest first. They wait in a nameless temporary file, so that memory stays flat."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import IO, Any, NamedTuple

from bot.features.book.views.message_contents import extra_contents
from bot.features.book.views.old_results import OldResults
from bot.features.posts.post_records import PostMessage
from bot.features.posts.views.character_posts import split_header

_POSTS, _THREAD_STARTER = (0, 19), 21
_SHOWN = ("content", "attachments", "embeds", "sticker_items", "poll", "message_snapshots", "components")


class TranscriptMessage(NamedTuple):
    """What the book needs of one message, as it was written."""

    message_id: int
    # This is set only for a post that a member sent under their own name.
    user_id: int | None
    character_id: int | None
    name: str
    text: str
    # These are its forwards, embeds and files, in which nothing was rolled.
    extras: Sequence[str] = ()
    # For a repost, these give the post that it is a part of, and who wrote that.
    origin_id: int | None = None
    writer_id: int | None = None
    is_marked: bool = False


def _account_name(user: dict[str, Any]) -> str:
    """Return the name that a user's account shows, outside any server."""
    return str(user.get("global_name") or user["username"])


def _is_proxied(message: dict[str, Any]) -> bool:
    """Return whether a webhook posted this message for somebody. An interaction's reply does not count."""
    is_reply = message.get("interaction_metadata") or message.get("application_id") == message["author"]["id"]
    return bool(message.get("webhook_id")) and not is_reply


class Transcript:
    """Stores a channel's messages as they are fetched, newest first, and gives them back oldest first.

    Newest first is the one order in which Discord always serves a channel whole.
    """

    def __init__(self, file: IO[bytes], own_ids: Collection[int] = ()) -> None:
        """`own_ids` are those of the bot's application and of its user."""
        self._file, self._own_ids = file, set(map(str, own_ids))
        self._starts: list[int] = []
        self._webhook_ids: set[str] = set()
        self.message_count = self.blank_count = 0
        self.old_results = OldResults()
        # This gives the account name of each member who writes or is mentioned.
        self.accounts: dict[int, str] = {}

    def add_earlier_page(self, page: list[dict[str, Any]], records: dict[int, PostMessage]) -> None:
        """Store a page of messages that are older than all those so far. `records` says which are reposts."""
        self.message_count += len(page)
        self._webhook_ids.update(str(record.webhook_id) for record in records.values() if record.webhook_id)
        lines = (self._read_message(message, records.get(int(message["id"]))) for message in reversed(page))
        self._starts.append(self._file.tell())
        self._file.write(json.dumps([line for line in lines if line]).encode() + b"\n")

    def _read_message(self, message: dict[str, Any], record: PostMessage | None) -> TranscriptMessage | None:
        """Return what the book needs of a message, or None if it is no post."""
        message_id = int(message["id"])
        if message["type"] == _THREAD_STARTER and message.get("referenced_message"):
            message = message["referenced_message"]
        author, is_proxied = message["author"], _is_proxied(message)
        if is_own := bool(record) or self._is_from_this_bot(message):
            self.old_results.read_message(message)
        if message["type"] not in _POSTS or (author.get("bot") and not (record or is_proxied)):
            return None
        self.blank_count += not any(map(message.get, _SHOWN))
        self._note_mentioned(message)
        text = split_header(message["content"])[1] if is_own else message["content"]
        extras = extra_contents(message, with_embeds=not is_own)
        if record:
            who = (message_id, None, record.character_id, record.name)
            return TranscriptMessage(*who, text, extras, record.origin_id, record.user_id, record.is_marked)
        if is_proxied:
            return TranscriptMessage(message_id, None, None, _account_name(author), text, extras)
        self.accounts[int(author["id"])] = _account_name(author)
        return TranscriptMessage(message_id, int(author["id"]), None, _account_name(author), text, extras)

    def _is_from_this_bot(self, message: dict[str, Any]) -> bool:
        """Return whether the bot sent this message, under its own name or through one of its webhooks."""
        senders = (message.get("application_id"), message["author"]["id"])
        return message.get("webhook_id") in self._webhook_ids or not self._own_ids.isdisjoint(senders)

    def _note_mentioned(self, message: dict[str, Any]) -> None:
        """Remember the account names of the members that a message mentions, in what it forwards too."""
        forwarded = (snapshot["message"] for snapshot in message.get("message_snapshots") or ())
        users = (user for one in (message, *forwarded) for user in one.get("mentions") or ())
        self.accounts |= {int(user["id"]): _account_name(user) for user in users}

    def pages(self) -> Iterator[list[TranscriptMessage]]:
        """Yield the stored messages a page at a time, oldest first."""
        for start in reversed(self._starts):
            self._file.seek(start)
            yield [TranscriptMessage(*line) for line in json.loads(self._file.readline())]
