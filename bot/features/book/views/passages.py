"""Merging a channel's posts and the log's rolls into the passages of one story."""

import asyncio
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import replace

from discord.utils import DISCORD_EPOCH

from bot.chat.interaction.context import CommandContext
from bot.features.book import old_brackets, story_records
from bot.features.book.old_brackets import BracketMeaning
from bot.features.book.story_records import BookEntry, BookInfo
from bot.features.book.views import out_of_character
from bot.features.book.views.formats import Speaker
from bot.features.book.views.mentions import MentionNames
from bot.features.book.views.parsing import without_invalid_characters
from bot.features.book.views.roll_positions import Bracket, RollPlacer, is_dice
from bot.features.book.views.roll_prose import BookRoll
from bot.features.book.views.transcript import Transcript, TranscriptMessage
from bot.features.book.views.volumes import Passage
from bot.features.voices import prefixes as voices
from bot.store.payloads.log_entries import EntryKind
from engine.text.inline import InlineRoll, find_inline_rolls
from engine.text.prefixes import split_by_speaker
from engine.text.prose import is_aside, opens_like_aside, skips_auto_proxy

_MILLISECOND = 1 << 22
# A proxy bot reposts within this time, and deletes the post that rolled.
_PROXY_DELAY = 10_000 * _MILLISECOND
_MAX_BRACKETS, _MAX_MEANINGS = 20, 5000
_NEVER_WRITTEN = (EntryKind.INITIATIVE, EntryKind.SCENE_END, EntryKind.UNDO)
_Character = tuple[int | None, str]


class _LogReader:
    """Reads the channel's groups of log entries in order, a batch at a time."""

    def __init__(self, ctx: CommandContext, info: BookInfo) -> None:
        self._ctx, self._last = ctx, info.last_number
        self._entries, self._read_to = deque[BookEntry](), 0

    async def take_until(self, message_id: float) -> list[BookEntry]:
        """Take and return the groups that came up to that message, its own included."""
        taken = []
        while await self._has_more() and self._entries[0].after_id <= message_id:
            taken.append(self._entries.popleft())
        return taken

    async def peek_before(self, message_id: float) -> BookEntry | None:
        """Return the next group if it came before that message, and leave it to be taken."""
        return self._entries[0] if await self._has_more() and self._entries[0].after_id < message_id else None

    def skip(self) -> None:
        """Drop the next group."""
        self._entries.popleft()

    async def _has_more(self) -> bool:
        """Return whether any group is left, reading the next batch if need be."""
        while not self._entries and self._read_to < self._last:
            batch = await self._ctx.read(story_records.read_entries, self._read_to, self._last)
            self._read_to, later_id = batch[-1].line.number if batch else self._last, None
            for entry in reversed([entry for entry in batch if entry.group]):
                # What the bot did by itself follows the messages of its time.
                due_id = ((entry.line.at + 1) * 1000 - DISCORD_EPOCH) * _MILLISECOND
                later_id = entry.after_id or (min(due_id, later_id - 1) if later_id else due_id)
                self._entries.appendleft(replace(entry, after_id=later_id))
        return bool(self._entries)


class StoryAssembler:
    """Turns a channel's messages, given a page at a time, into passages and rolls in the order of the story.

    It holds back the last post, whose repost may go on in the next page.
    """

    def __init__(self, ctx: CommandContext, info: BookInfo, transcript: Transcript) -> None:
        self._ctx, self._info, self._old_results = ctx, info, transcript.old_results
        self._log, self._names = _LogReader(ctx, info), MentionNames(ctx, transcript.accounts)
        self._undone = {number for first, last in info.undone for number in range(first, last + 1)}
        self._portraits: dict[int, bytes | None] = {}
        self._meanings: dict[tuple[int | None, str, InlineRoll], BracketMeaning] = {}
        self._parts: list[TranscriptMessage] = []

    async def add_page(self, lines: Sequence[TranscriptMessage]) -> list[Passage | BookRoll]:
        """Return the passages of the posts that these messages complete, among the rolls of their time."""
        items: list[Passage | BookRoll] = []
        for line in lines:
            if self._parts and not _continues_post(self._parts[-1], line):
                items += await self._take_post(line.message_id)
                # A page of long posts must not hold up the event loop.
                await asyncio.sleep(0)
            self._parts.append(line)
        return items

    async def finish(self) -> list[Passage | BookRoll]:
        """Return the passages of the last post, and all the rolls that follow it."""
        items = await self._take_post(float("inf")) if self._parts else []
        return [*items, *map(self._as_roll, await self._log.take_until(float("inf")))]

    def _as_roll(self, entry: BookEntry) -> BookRoll:
        """Return a group of entries as the book shows it: with its spoiler, its notes and any undo."""
        assert entry.group
        numbers = [line.number for line in entry.group.lines]
        return BookRoll(
            replace(entry.group, is_undone=numbers[-1] in self._undone),
            entry.line.is_spoiler or not self._old_results.hidden.isdisjoint(numbers),
            [note for number in numbers for note in self._old_results.notes.get(number, ())],
        )

    async def _take_post(self, next_id: float) -> list[Passage | BookRoll]:
        """Return the post that is held back as passages, with the rolls that came before it and with it.

        `next_id` is the id of the message that follows it.
        """
        parts, self._parts = self._parts, []
        first, text = parts[0], without_invalid_characters("\n\n".join(part.text for part in parts))
        entries = await self._log.take_until(parts[-1].message_id)
        own_ids = {part.message_id for part in parts}
        is_proxied = not (first.user_id or first.origin_id)
        if is_proxied and entries and first.message_id - entries[-1].after_id < _PROXY_DELAY:
            own_ids |= {entries[-1].after_id} if find_inline_rolls(text) else set()
        start = next((index for index, e in enumerate(entries) if e.after_id in own_ids), len(entries))
        writer_id = first.user_id or first.writer_id
        written = [entry for entry in entries[start:] if _may_come_from_bracket(entry, writer_id)]
        items: list[Passage | BookRoll] = [*map(self._as_roll, entries[:start])]
        if self._is_out_of_character(first, text) or (written and self._is_command(text)):
            items += map(self._as_roll, written)
        else:
            items += await self._passages(first, text, written, next_id)
            items += await self._extra_passages(
                first, text, [extra for part in parts for extra in part.extras]
            )
        return [*items, *(self._as_roll(entry) for entry in entries[start:] if entry not in written)]

    def _is_out_of_character(self, line: TranscriptMessage, text: str) -> bool:
        """Return whether a whole post is out of character, and so is left out of the book."""
        if not line.user_id:
            return out_of_character.is_all_out_of_character(text)
        # A backslash before a sign only keeps it from being markup.
        is_escaped = line.user_id in self._info.auto_ids and not re.match(r"\\[^\w\s]", text)
        if out_of_character.opens_out_of_character(text, self._info.all_prefixes):
            return out_of_character.is_all_out_of_character(text, self._info.all_prefixes)
        return is_aside(text) or (is_escaped and skips_auto_proxy(text) and not opens_like_aside(text))

    def _is_command(self, text: str) -> bool:
        """Return whether a post is only words said to the bot, as `@Relance Saut diff:2` is."""
        me = self._ctx.interaction.client.user
        return bool(me and "[[" not in text and re.fullmatch(rf"(?:\|\|)?<@!?{me.id}>.*", text))

    async def _speeches(self, line: TranscriptMessage, text: str) -> list[tuple[_Character, str]]:
        """Return who speaks in a post, in order, and their words."""
        if not (user_id := line.user_id):
            return [((line.character_id, line.name), text)]
        info = self._info
        theirs = info.characters.get(user_id) if line.message_id > info.since.get(user_id, 0) else None
        default: _Character = theirs or (None, await self._names.member_name(user_id) or line.name)
        prefixes: list[tuple[str, _Character]] = [
            (prefix, (key, name)) for prefix, key, name in info.prefixes.get(user_id, ())
        ]
        found = split_by_speaker(text, prefixes, default) if prefixes else []
        return [(who, text[start:end]) for who, start, end in found] or [(default, text)]

    async def _passages(
        self, line: TranscriptMessage, text: str, entries: Sequence[BookEntry], next_id: float
    ) -> list[Passage | BookRoll]:
        """Return a passage for each character who speaks in a post, with its rolls anchored in its text."""
        items: list[Passage | BookRoll] = []
        spoken, rolls = await self._speeches(line, text), [*map(self._as_roll, entries)]
        writer_id = line.user_id or line.writer_id
        is_marked = line.is_marked or any(e.is_marked for e in entries)
        for index, (character, said) in enumerate(spoken, 1):
            said = out_of_character.in_character_text(said, self._info.all_prefixes)
            brackets = await self._read_brackets(writer_id, character[1], said)
            count = (
                len(rolls) if index == len(spoken) else _count_own_rolls(rolls, character[1], len(brackets))
            )
            own, rolls = rolls[:count], rolls[count:]
            if brackets or own:
                placer = RollPlacer(said, brackets, own, is_marked=is_marked)
                # A bracket that was asked about is rolled by a tap, after its post.
                while (tapped := await self._log.peek_before(next_id)) and (
                    writer_id
                    and tapped.line.user_id == writer_id
                    and placer.place_later_roll(self._as_roll(tapped))
                ):
                    self._log.skip()
                said, own = placer.text_with_anchors()
            speaker = await self._speaker(*character)
            items += [Passage(speaker, await self._names.replace_tags(said), own)] if said.strip() else own
        return items

    async def _extra_passages(
        self, line: TranscriptMessage, text: str, extras: Sequence[str]
    ) -> list[Passage]:
        """Return a passage for each of a post's forwards, embeds and files, under its last speaker."""
        if not extras:
            return []
        speaker = await self._speaker(*(await self._speeches(line, text))[-1][0])
        kept = (out_of_character.in_character_text(without_invalid_characters(extra)) for extra in extras)
        return [Passage(speaker, await self._names.replace_tags(extra)) for extra in kept]

    async def _read_brackets(self, user_id: int | None, name: str, text: str) -> list[Bracket]:
        """Return the brackets left in a text, each with what it would mean from that member and character."""
        found = find_inline_rolls(text)[:_MAX_BRACKETS] if "[[" in text or "/" in text else []
        if len(self._meanings) > _MAX_MEANINGS:
            self._meanings.clear()
        worded = (bracket for bracket in found if not (bracket.ends_turn or is_dice(bracket)))
        if new := [bracket for bracket in worded if (user_id, name, bracket) not in self._meanings]:
            meanings = await self._ctx.read(old_brackets.meanings_of, user_id, name, new)
            self._meanings |= {(user_id, name, w): meaning for w, meaning in zip(new, meanings, strict=True)}
        return [
            Bracket(w, self._meanings.get((user_id, name, w), BracketMeaning("end" if w.ends_turn else None)))
            for w in found
        ]

    async def _speaker(self, character_id: int | None, name: str) -> Speaker:
        """Return the speaker of that id and name, with its portrait, which is read only once."""
        if character_id and character_id not in self._portraits:
            self._portraits[character_id] = await self._ctx.read(voices.portrait_of, character_id)
        return Speaker(name, character_id, self._portraits.get(character_id or 0))


def _continues_post(last: TranscriptMessage, line: TranscriptMessage) -> bool:
    """Return whether a message is the next part of the same character's repost."""
    return bool(line.origin_id) and (line.origin_id, line.character_id) == (last.origin_id, last.character_id)


def _may_come_from_bracket(entry: BookEntry, writer_id: int | None) -> bool:
    """Return whether a bracket of that writer's post may have made a group of entries.

    The bot makes others by itself when a post ends a turn.
    """
    assert entry.group
    first, *rest = entry.group.lines
    is_answer = any(line.kind == EntryKind.OPPOSE and line.user_id == writer_id for line in rest)
    is_prompted = not first.detail.get("unprompted") or (is_answer and first.user_id != writer_id)
    return is_prompted and first.kind not in _NEVER_WRITTEN


def _count_own_rolls(rolls: Sequence[BookRoll], name: str, brackets: int) -> int:
    """Return how many of the first rolls are that speaker's, where several speak in a post."""
    theirs = [any(line.character in (name, None) for line in roll.group.lines) for roll in rolls[:brackets]]
    return [*theirs, False].index(False)
