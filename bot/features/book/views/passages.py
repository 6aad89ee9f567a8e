"""Weaving a channel's posts and the log's deeds into the passages of one story."""

import asyncio
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from discord.utils import DISCORD_EPOCH

from bot.chat.interaction.context import CommandContext
from bot.features.book import old_brackets, story_records
from bot.features.book.old_brackets import Sense
from bot.features.book.story_records import Cover, Happening
from bot.features.book.views import asides
from bot.features.book.views.event_prose import Roll
from bot.features.book.views.formats import Speaker
from bot.features.book.views.mentions import Names
from bot.features.book.views.parsing import writable
from bot.features.book.views.roll_positions import Bracket, Placing, is_dice
from bot.features.book.views.transcript import Line, Transcript
from bot.features.book.views.volumes import Passage
from bot.features.voices import prefixes as voices
from bot.store.payloads.log_entries import EntryKind
from engine.text.inline import InlineRoll, find_inline_rolls
from engine.text.prefixes import split_by_speaker
from engine.text.prose import is_aside, opens_like_aside, skips_auto_proxy

_MILLISECOND = 1 << 22
# A proxy bot reposts within this time, and deletes the post that rolled.
_PROXY_DELAY = 10_000 * _MILLISECOND
_MOST_BRACKETS, _MOST_READINGS = 20, 5000
_NEVER_WRITTEN = (EntryKind.INITIATIVE, EntryKind.SCENE_END, EntryKind.UNDO)
_Character = tuple[int | None, str]


class _Log:
    """The channel's deeds in order, read a batch at a time."""

    def __init__(self, ctx: CommandContext, cover: Cover) -> None:
        self._call, self._last = ctx, cover.last_number
        self._events, self._read_to = deque[Happening](), 0

    async def until(self, message_id: float) -> list[Happening]:
        """Take the deeds that came up to that message, its own included."""
        taken = []
        while await self._has_more() and self._events[0].after_id <= message_id:
            taken.append(self._events.popleft())
        return taken

    async def next_before(self, message_id: float) -> Happening | None:
        """Return the next deed if it came before that message, and leave it to be taken."""
        return self._events[0] if await self._has_more() and self._events[0].after_id < message_id else None

    def skip(self) -> None:
        """Take the next deed."""
        self._events.popleft()

    async def _has_more(self) -> bool:
        while not self._events and self._read_to < self._last:
            batch = await self._call.read(story_records.happenings, self._read_to, self._last)
            self._read_to, later_id = batch[-1].line.number if batch else self._last, None
            for event in reversed([event for event in batch if event.deed]):
                # What fell due by itself follows the messages of its time.
                due_id = ((event.line.at + 1) * 1000 - DISCORD_EPOCH) * _MILLISECOND
                later_id = event.after_id or (min(due_id, later_id - 1) if later_id else due_id)
                self._events.appendleft(replace(event, after_id=later_id))
        return bool(self._events)


class Weaver:
    """It is given the posts a page at a time, and holds back the last, whose copy may go on."""

    def __init__(self, ctx: CommandContext, cover: Cover, transcript: Transcript) -> None:
        self._call, self._cover, self._results = ctx, cover, transcript.results
        self._log, self._names = _Log(ctx, cover), Names(ctx, transcript.accounts)
        self._undone = {number for first, last in cover.undone for number in range(first, last + 1)}
        self._portraits: dict[int, bytes | None] = {}
        self._readings: dict[tuple[int | None, str, InlineRoll], Sense] = {}
        self._parts: list[Line] = []

    async def weave(self, lines: Sequence[Line]) -> list[Passage | Roll]:
        """Return the posts that these lines complete, among the deeds of their time."""
        items: list[Passage | Roll] = []
        for line in lines:
            if self._parts and not _goes_on(self._parts[-1], line):
                items += await self._post(line.message_id)
                # A page of hard posts must not hold the loop.
                await asyncio.sleep(0)
            self._parts.append(line)
        return items

    async def finish(self) -> list[Passage | Roll]:
        """Return the last post, and all the deeds that follow it."""
        items = await self._post(float("inf")) if self._parts else []
        return [*items, *map(self._roll, await self._log.until(float("inf")))]

    def _roll(self, event: Happening) -> Roll:
        assert event.deed
        numbers = [line.number for line in event.deed.lines]
        return Roll(
            replace(event.deed, is_undone=numbers[-1] in self._undone),
            event.line.is_spoiler or not self._results.hidden.isdisjoint(numbers),
            [note for number in numbers for note in self._results.notes.get(number, ())],
        )

    async def _post(self, next_id: float) -> list[Passage | Roll]:
        parts, self._parts = self._parts, []
        first, text = parts[0], writable("\n\n".join(part.text for part in parts))
        events = await self._log.until(parts[-1].message_id)
        own_ids = {part.message_id for part in parts}
        is_proxied = not (first.user_id or first.origin_id)
        if is_proxied and events and first.message_id - events[-1].after_id < _PROXY_DELAY:
            own_ids |= {events[-1].after_id} if find_inline_rolls(text) else set()
        start = next((place for place, e in enumerate(events) if e.after_id in own_ids), len(events))
        writer_id = first.user_id or first.writer_id
        written = [event for event in events[start:] if _may_be_written(event, writer_id)]
        items: list[Passage | Roll] = [*map(self._roll, events[:start])]
        if self._is_aside(first, text) or (written and self._is_command(text)):
            items += map(self._roll, written)
        else:
            items += await self._passages(first, text, written, next_id)
            items += await self._extras(first, text, [extra for part in parts for extra in part.extras])
        return [*items, *(self._roll(event) for event in events[start:] if event not in written)]

    def _is_aside(self, line: Line, text: str) -> bool:
        if not line.user_id:
            return asides.is_all_aside(text)
        # A backslash before a sign only keeps it from being markup.
        is_escaped = line.user_id in self._cover.auto_ids and not re.match(r"\\[^\w\s]", text)
        if asides.opens_aside(text, self._cover.all_prefixes):
            return asides.is_all_aside(text, self._cover.all_prefixes)
        return is_aside(text) or (is_escaped and skips_auto_proxy(text) and not opens_like_aside(text))

    def _is_command(self, text: str) -> bool:
        """Return whether a post is only words said to the bot, as `@Relance Saut diff:2` is."""
        me = self._call.interaction.client.user
        return bool(me and "[[" not in text and re.fullmatch(rf"(?:\|\|)?<@!?{me.id}>.*", text))

    async def _speeches(self, line: Line, text: str) -> list[tuple[_Character, str]]:
        """Return who speaks in a post, in order, and their words."""
        if not (user_id := line.user_id):
            return [((line.character_id, line.name), text)]
        cover = self._cover
        theirs = cover.characters.get(user_id) if line.message_id > cover.since.get(user_id, 0) else None
        default: _Character = theirs or (None, await self._names.member(user_id) or line.name)
        prefixes: list[tuple[str, _Character]] = [
            (prefix, (key, name)) for prefix, key, name in cover.prefixes.get(user_id, ())
        ]
        found = split_by_speaker(text, prefixes, default) if prefixes else []
        return [(who, text[start:end]) for who, start, end in found] or [(default, text)]

    async def _passages(
        self, line: Line, text: str, events: Sequence[Happening], next_id: float
    ) -> list[Passage | Roll]:
        items: list[Passage | Roll] = []
        spoken, rolls = await self._speeches(line, text), [*map(self._roll, events)]
        writer_id = line.user_id or line.writer_id
        is_marked = line.is_marked or any(e.is_marked for e in events)
        for place, (character, said) in enumerate(spoken, 1):
            said = asides.in_character(said, self._cover.all_prefixes)
            brackets = await self._brackets(writer_id, character[1], said)
            count = len(rolls) if place == len(spoken) else _share(rolls, character[1], len(brackets))
            own, rolls = rolls[:count], rolls[count:]
            if brackets or own:
                placing = Placing(said, brackets, own, is_marked=is_marked)
                # A bracket that was asked about is rolled by a tap, after its post.
                while (tapped := await self._log.next_before(next_id)) and (
                    writer_id and tapped.line.user_id == writer_id and placing.settles(self._roll(tapped))
                ):
                    self._log.skip()
                said, own = placing.anchored()
            speaker = await self._speaker(*character)
            items += [Passage(speaker, await self._names.readable(said), own)] if said.strip() else own
        return items

    async def _extras(self, line: Line, text: str, extras: Sequence[str]) -> list[Passage]:
        if not extras:
            return []
        speaker = await self._speaker(*(await self._speeches(line, text))[-1][0])
        kept = (asides.in_character(writable(extra)) for extra in extras)
        return [Passage(speaker, await self._names.readable(extra)) for extra in kept]

    async def _brackets(self, user_id: int | None, name: str, text: str) -> list[Bracket]:
        found = find_inline_rolls(text)[:_MOST_BRACKETS] if "[[" in text or "/" in text else []
        if len(self._readings) > _MOST_READINGS:
            self._readings.clear()
        worded = (written for written in found if not (written.ends_turn or is_dice(written)))
        if new := [written for written in worded if (user_id, name, written) not in self._readings]:
            senses = await self._call.read(old_brackets.senses_of, user_id, name, new)
            self._readings |= {(user_id, name, w): sense for w, sense in zip(new, senses, strict=True)}
        return [
            Bracket(w, self._readings.get((user_id, name, w), Sense("end" if w.ends_turn else None)))
            for w in found
        ]

    async def _speaker(self, character_id: int | None, name: str) -> Speaker:
        if character_id and character_id not in self._portraits:
            self._portraits[character_id] = await self._call.read(voices.portrait_of, character_id)
        return Speaker(name, character_id, self._portraits.get(character_id or 0))


def _goes_on(last: Line, line: Line) -> bool:
    """Return whether a message is the next part of the same character's copy."""
    return bool(line.origin_id) and (line.origin_id, line.character_id) == (last.origin_id, last.character_id)


def _may_be_written(event: Happening, writer_id: int | None) -> bool:
    """Return whether a post's bracket may have made a deed, and not the bot as the post ended a turn."""
    assert event.deed
    first, *rest = event.deed.lines
    is_answer = any(line.kind == EntryKind.OPPOSE and line.user_id == writer_id for line in rest)
    is_prompted = not first.detail.get("unprompted") or (is_answer and first.user_id != writer_id)
    return is_prompted and first.kind not in _NEVER_WRITTEN


def _share(rolls: Sequence[Roll], name: str, brackets: int) -> int:
    """Return how many of the first rolls are that speaker's, where several speak in a post."""
    theirs = [any(line.character in (name, None) for line in roll.deed.lines) for roll in rolls[:brackets]]
    return [*theirs, False].index(False)
