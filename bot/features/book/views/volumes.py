"""Laying posts and rolls out in chapters, and chapters in volumes that fit an upload."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.results import LogLine
from bot.features.book.views.formats import Chapter, Markdown, Speaker, Volume
from bot.features.book.views.roll_prose import BookRoll, describe_roll
from bot.features.history.grouped_entries import EntryGroup
from bot.store.payloads.log_entries import EntryKind

# This many bytes of a volume are set aside for its style, its title page and its package.
_FRONT_BYTES = 8000
_CHAPTER_BYTES = 1200


@dataclass(frozen=True, slots=True)
class Passage:
    """What one speaker says in one post, with the rolls made in it."""

    speaker: Speaker
    text: str
    # They are in the order of the anchors in the text.
    rolls: Sequence[BookRoll] = ()


class VolumeBuilder:
    """Writes a book into volumes of at most `limit` bytes, and holds only one in memory at a time."""

    def __init__(self, book_format: Markdown, title: str, notes: list[str], limit: int) -> None:
        self._format, self._title, self._notes, self._limit = book_format, title, notes, limit
        self._volume, self._size = Volume(title, notes), _FRONT_BYTES
        self._volume_count = self._chapter_count = 0
        self._in_scene, self._starts_chapter = False, True
        self._speaker: Speaker | None = None
        self._ready: list[bytes] = []

    def add(self, items: Iterable[Passage | BookRoll | LogLine]) -> list[bytes]:
        """Write these passages and rolls, and return the files of the volumes that they filled."""
        for item in items:
            if isinstance(item, Passage):
                rolls = [describe_roll(self._format.t, roll) for roll in item.rolls]
                if (piece := self._format.format_post(item.text, rolls)).strip():
                    self._write(piece, item.speaker)
            else:
                self._add_roll(item if isinstance(item, BookRoll) else BookRoll(EntryGroup((item,))))
        ready, self._ready = self._ready, []
        return ready

    def _add_roll(self, roll: BookRoll) -> None:
        """Write a roll that belongs to no post. The start or the end of a fight opens a new chapter."""
        kind = roll.group.lines[0].kind
        if kind == EntryKind.SCENE_END:
            if not roll.group.is_undone:
                self._in_scene, self._starts_chapter = False, True
            return
        if kind == EntryKind.INITIATIVE and not (self._in_scene or roll.group.is_undone):
            self._in_scene = self._starts_chapter = True
        self._write(self._format.format_roll(*describe_roll(self._format.t, roll)), None)

    def finish(self) -> bytes | None:
        """Return the file of the last volume, or None if it is empty."""
        return self._close_volume(numbered=self._volume_count > 0) if self._volume.chapters else None

    def _close_volume(self, *, numbered: bool) -> bytes:
        """Return the current volume's file, and start an empty one.

        With `numbered`, its title has its number.
        """
        self._volume_count += 1
        volume, self._volume, self._size = self._volume, Volume(self._title, self._notes), _FRONT_BYTES
        if numbered:
            volume.title = self._format.t.plain("book-volume", title=self._title, number=self._volume_count)
        return self._format.build_file(volume)

    def _write(self, piece: str, speaker: Speaker | None) -> None:
        """Add formatted text to the book, opening a volume, a chapter or a heading first if need be."""
        book_format, body = self._format, piece.encode()
        heading = book_format.speaker_heading(speaker).encode() if speaker else b""
        most = len(body) + len(heading) + _CHAPTER_BYTES + (book_format.cast_size(speaker) if speaker else 0)
        if self._volume.chapters and self._size + most > self._limit:
            self._ready.append(self._close_volume(numbered=True))
        if self._starts_chapter or not self._volume.chapters:
            self._chapter_count += self._starts_chapter
            title = book_format.t.plain("book-chapter", number=self._chapter_count, fight=self._in_scene)
            self._volume.chapters.append(Chapter(title))
            self._size, self._starts_chapter, self._speaker = self._size + _CHAPTER_BYTES, False, None
        if speaker and speaker != self._speaker:
            self._speaker, body = speaker, heading + body
            if speaker not in self._volume.cast:
                self._volume.cast[speaker] = None
                self._size += book_format.cast_size(speaker)
        self._size += self._volume.chapters[-1].body.write(body)
