"""`/story export`: fetching a channel, weaving its events in, and sending each volume as it fills."""

import re
import tempfile
import time
from collections import deque
from typing import Any

import discord

from bot.chat.book.binder import Binder, Passage
from bot.chat.book.formats import FORMATS, Speaker
from bot.chat.book.transcript import Line, Transcript
from bot.chat.interaction.call import Call
from bot.chat.message import Message
from bot.chat.sending.sender import SEND_ERRORS, Outage
from bot.services.history.pages import LogLine
from bot.services.stories import annals, copies, voices
from bot.services.stories.annals import Cover, Happening
from engine.errors import Refusal
from engine.text.inline import without_rolls
from engine.text.names import fold

PAGE = 100
PROGRESS_SECONDS = 3
# A volume is held in memory, whatever a server may upload.
MAX_VOLUME = 8 * 2**20
_under_way: set[int] = set()


async def export(call: Call, form: str) -> None:
    granted, guild_id = call.interaction.permissions, call.actor.guild_id
    if not (granted.administrator or (granted.view_channel and granted.read_message_history)):
        raise Refusal("book-not-a-reader")
    if guild_id in _under_way:
        raise Refusal("book-under-way")
    _under_way.add(guild_id)
    try:
        await call.acknowledge(thinking=True)
        with tempfile.TemporaryFile() as file:
            cover, transcript = await call.read(annals.cover), Transcript(file)
            await _fetch(call, transcript)
            await _send_volumes(call, form, cover, transcript)
    finally:
        _under_way.discard(guild_id)


async def _fetch(call: Call, transcript: Transcript) -> None:
    before, shown_at = None, time.monotonic()
    while True:
        try:
            page = await _with_own_posts(call, await call.sender.page(call.actor.channel_id, PAGE, before))
        except (Outage, *SEND_ERRORS) as error:
            raise Refusal(
                "book-no-history" if isinstance(error, discord.Forbidden) else "book-outage"
            ) from None
        if not page and not transcript.seen:
            raise Refusal("book-no-history")
        transcript.add_earlier(page, await call.read(copies.among, [int(message["id"]) for message in page]))
        if len(page) < PAGE:
            return
        if before is None or time.monotonic() > shown_at + PROGRESS_SECONDS:
            await call.show_progress(call.reader("book-progress", count=transcript.seen))
            shown_at = time.monotonic()
        before = int(page[-1]["id"])


async def _with_own_posts(call: Call, page: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Fill in the characters' posts, which are blank to a bot without Message Content."""
    sender, actor = call.sender, call.actor
    if call.interaction.client.intents.message_content or not any(map(sender.relayed, page)):
        return page
    if await sender.own_webhook(actor.parent_id or actor.channel_id) is None:
        return page
    return [await sender.unblanked(posted, actor.parent_id) for posted in page]


class _Weaver:
    def __init__(self, call: Call, cover: Cover) -> None:
        self._call, self._cover = call, cover
        self._events, self._read_to = deque[Happening](), 0
        self._portraits: dict[int, bytes | None] = {}

    async def events_before(self, message_id: float) -> list[LogLine]:
        lines = []
        while (event := await self._next()) and event.after_id < message_id:
            lines.append(self._events.popleft().line)
        return lines

    async def _next(self) -> Happening | None:
        last = self._cover.last_number
        if not self._events and self._read_to < last:
            self._events += await self._call.read(annals.happenings, self._read_to, last)
            self._read_to = self._events[-1].line.number if self._events else last
        return self._events[0] if self._events else None

    async def weave(self, lines: list[Line]) -> list[Passage | LogLine]:
        items: list[Passage | LogLine] = []
        for line in lines:
            items += await self.events_before(line.message_id)
            has_dice = (event := await self._next()) is not None and event.after_id == line.message_id
            character, text = self._cover.speaker(line.user_id or 0, line.text)
            if (text := without_rolls(text, rolled=has_dice)).strip():
                items.append(Passage(await self._speaker(*character or (line.character_id, line.name)), text))
        return items

    async def _speaker(self, character_id: int | None, name: str) -> Speaker:
        if character_id and character_id not in self._portraits:
            self._portraits[character_id] = await self._call.read(voices.portrait_of, character_id)
        return Speaker(name, character_id, self._portraits.get(character_id or 0))


async def _send_volumes(call: Call, name: str, cover: Cover, transcript: Transcript) -> None:
    form, weaver = FORMATS[name](call.table), _Weaver(call, cover)
    title = (
        cover.title or getattr(call.interaction.channel, "name", None) or call.table.plain("book-untitled")
    )
    missing = 0 if call.interaction.client.intents.message_content else transcript.blank
    notes = [call.table.plain("book-gaps", count=missing)] if missing else []
    binder = Binder(form, title, notes, min(call.interaction.filesize_limit, MAX_VOLUME) * 98 // 100)
    stem, sent = re.sub(r"[^a-z0-9]+", "-", fold(title)).strip("-")[:50] or "story", 0

    async def send(volumes: list[bytes], *, is_last: bool = False) -> None:
        nonlocal sent
        for volume in volumes:
            sent += 1
            is_alone = is_last and sent == 1
            said = call.reader("book-ready") if is_alone else call.reader("book-part", number=sent)
            gaps = f"\n{call.reader('book-needs-intent', count=missing)}" if missing and is_last else ""
            file = f"{stem}{'' if is_alone else f'-{sent}'}.{form.extension}", volume
            if await call.reply(Message(said + gaps, file=file), private=True) is None:
                raise Refusal("book-outage")

    for lines in transcript.pages():
        await send(await call.compute(binder.add, await weaver.weave(lines)))
    await send(await call.compute(binder.add, await weaver.events_before(float("inf"))))
    if (last := await call.compute(binder.finish)) is None:
        raise Refusal("book-needs-intent", count=missing) if missing else Refusal("book-empty")
    await send([last], is_last=True)
