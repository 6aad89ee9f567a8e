"""A channel's posts, oldest first. They wait in a nameless temporary file, so that memory stays flat."""

import json
from collections.abc import Collection, Iterator, Sequence
from typing import IO, Any, NamedTuple

from bot.features.book.views.message_contents import beside_text
from bot.features.book.views.old_results import Results
from bot.features.posts.post_records import Copy
from bot.features.posts.views.character_posts import behead

_POSTS, _THREAD_STARTER = (0, 19), 21
_SHOWN = ("content", "attachments", "embeds", "sticker_items", "poll", "message_snapshots", "components")


class Line(NamedTuple):
    """A message as it was written."""

    message_id: int
    # Of a plain post's writer.
    user_id: int | None
    character_id: int | None
    name: str
    text: str
    # Its forwards, embeds and files, in which nothing was rolled.
    extras: Sequence[str] = ()
    # Of a copy: the post that it is a part of, and who wrote that.
    origin_id: int | None = None
    writer_id: int | None = None
    is_marked: bool = False


def _shown_name(user: dict[str, Any]) -> str:
    return str(user.get("global_name") or user["username"])


def _is_proxied(message: dict[str, Any]) -> bool:
    """Return whether a webhook posted this message for somebody. An interaction's reply does not count."""
    is_reply = message.get("interaction_metadata") or message.get("application_id") == message["author"]["id"]
    return bool(message.get("webhook_id")) and not is_reply


class Transcript:
    """Pages come newest first, which is the one order that every Discord serves from the very start."""

    def __init__(self, file: IO[bytes], own_ids: Collection[int] = ()) -> None:
        """`own_ids` are those of the bot's application and of its user."""
        self._file, self._own_ids = file, set(map(str, own_ids))
        self._starts: list[int] = []
        self._webhook_ids: set[str] = set()
        self.seen = self.blank = 0
        self.results = Results()
        # The account's name of each member who writes or is mentioned.
        self.accounts: dict[int, str] = {}

    def add_earlier(self, page: list[dict[str, Any]], copies: dict[int, Copy]) -> None:
        self.seen += len(page)
        self._webhook_ids.update(str(copy.webhook_id) for copy in copies.values() if copy.webhook_id)
        lines = (self._line(message, copies.get(int(message["id"]))) for message in reversed(page))
        self._starts.append(self._file.tell())
        self._file.write(json.dumps([line for line in lines if line]).encode() + b"\n")

    def _line(self, message: dict[str, Any], copy: Copy | None) -> Line | None:
        """Return what the book needs of a message, or None if it is no post."""
        message_id = int(message["id"])
        if message["type"] == _THREAD_STARTER and message.get("referenced_message"):
            message = message["referenced_message"]
        author, is_proxied = message["author"], _is_proxied(message)
        if is_own := bool(copy) or self._is_from_this_bot(message):
            self.results.read(message)
        if message["type"] not in _POSTS or (author.get("bot") and not (copy or is_proxied)):
            return None
        self.blank += not any(map(message.get, _SHOWN))
        self._note_mentioned(message)
        text = behead(message["content"])[1] if is_own else message["content"]
        extras = beside_text(message, with_embeds=not is_own)
        if copy:
            who = (message_id, None, copy.character_id, copy.name)
            return Line(*who, text, extras, copy.origin_id, copy.user_id, copy.is_marked)
        if is_proxied:
            return Line(message_id, None, None, _shown_name(author), text, extras)
        self.accounts[int(author["id"])] = _shown_name(author)
        return Line(message_id, int(author["id"]), None, _shown_name(author), text, extras)

    def _is_from_this_bot(self, message: dict[str, Any]) -> bool:
        """Return whether the bot sent this message, under its own name or through one of its webhooks."""
        senders = (message.get("application_id"), message["author"]["id"])
        return message.get("webhook_id") in self._webhook_ids or not self._own_ids.isdisjoint(senders)

    def _note_mentioned(self, message: dict[str, Any]) -> None:
        """Remember the account names of the members that a message mentions, in what it forwards too."""
        forwarded = (snapshot["message"] for snapshot in message.get("message_snapshots") or ())
        users = (user for one in (message, *forwarded) for user in one.get("mentions") or ())
        self.accounts |= {int(user["id"]): _shown_name(user) for user in users}

    def pages(self) -> Iterator[list[Line]]:
        for start in reversed(self._starts):
            self._file.seek(start)
            yield [Line(*line) for line in json.loads(self._file.readline())]
