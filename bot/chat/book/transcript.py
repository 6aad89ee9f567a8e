"""A channel's posts, oldest first. They wait in a nameless temporary file, so that memory stays flat."""

import json
import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import IO, Any, NamedTuple

from bot.chat.views.voice import behead
from bot.i18n import escape
from bot.services.stories.copies import Copy
from engine.text.prose import is_aside

_POSTS, _THREAD_STARTER = (0, 19), 21
_TAG = re.compile(r"<(@[!&]?|#|a?:(\w+):|t:)(\d{1,20})(?::\w)?>")


class Line(NamedTuple):
    message_id: int
    # Of a plain post's writer.
    user_id: int | None
    character_id: int | None
    name: str
    text: str


def _shown_name(user: dict[str, Any]) -> str:
    return str(user.get("global_name") or user["username"])


def _readable(message: dict[str, Any], text: str) -> str:
    names = {user["id"]: _shown_name(user) for user in message.get("mentions", ())}

    def word(tag: re.Match[str]) -> str:
        if tag[1] == "t:":
            return f"{datetime.fromtimestamp(min(int(tag[3]), 2**33), UTC):%Y-%m-%d}"
        return escape(f":{tag[2]}:" if tag[2] else tag[1][0] + names.get(tag[3], "…"))

    attached = (f"\n-# 📎 {escape(attachment['filename'])}" for attachment in message.get("attachments", ()))
    return _TAG.sub(word, text) + "".join(attached)


class Transcript:
    """Pages come newest first, which is the one order that every Discord serves from the very start."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._starts: list[int] = []
        self.seen = self.blank = 0

    def add_earlier(self, page: list[dict[str, Any]], copies: dict[int, Copy]) -> None:
        self.seen += len(page)
        lines = (self._line(message, copies.get(int(message["id"]))) for message in reversed(page))
        self._starts.append(self._file.tell())
        self._file.write(json.dumps([line for line in lines if line]).encode() + b"\n")

    def _line(self, message: dict[str, Any], copy: Copy | None) -> Line | None:
        message_id = int(message["id"])
        if message["type"] == _THREAD_STARTER and message.get("referenced_message"):
            message = message["referenced_message"]
        author = message["author"]
        is_reply = message.get("interaction_metadata") or message.get("application_id") == author["id"]
        is_proxied = message.get("webhook_id") and not is_reply
        if message["type"] not in _POSTS or (author.get("bot") and not (copy or is_proxied)):
            return None
        text = behead(message["content"])[1] if copy else message["content"]
        if not (message["content"] or any(map(message.get, ("attachments", "embeds", "sticker_items")))):
            self.blank += 1
        if is_aside(text) or not (text := _readable(message, text)).strip():
            return None
        if copy:
            return Line(message_id, None, copy.character_id, copy.name, text)
        return Line(message_id, None if is_proxied else int(author["id"]), None, _shown_name(author), text)

    def pages(self) -> Iterator[list[Line]]:
        for start in reversed(self._starts):
            self._file.seek(start)
            yield [Line(*line) for line in json.loads(self._file.readline())]
