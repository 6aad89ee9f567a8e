"""Laying posts and events out in chapters, and chapters in volumes that fit an upload."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.core.results import LogLine
from bot.features.book.views.event_prose import Roll, told
from bot.features.book.views.formats import Chapter, Markdown, Speaker, Volume
from bot.features.history.grouped_entries import EntryGroup
from bot.store.payloads.log_entries import EntryKind

# For the style, the title page and the package.
_FRONT = 8000
_A_CHAPTER = 1200


@dataclass(frozen=True, slots=True)
class Passage:
    speaker: Speaker
    text: str
    # In the order of the anchors in its text.
    rolls: Sequence[Roll] = ()


class Binder:
    """It holds one volume at a time."""

    def __init__(self, form: Markdown, title: str, notes: list[str], limit: int) -> None:
        self._form, self._title, self._notes, self._limit = form, title, notes, limit
        self._volume, self._size = Volume(title, notes), _FRONT
        self._bound = self._chapters = 0
        self._in_scene, self._breaks = False, True
        self._speaker: Speaker | None = None
        self._ready: list[bytes] = []

    def add(self, items: Iterable[Passage | Roll | LogLine]) -> list[bytes]:
        """Returns the volumes that these filled."""
        for item in items:
            if isinstance(item, Passage):
                events = [told(self._form.t, roll) for roll in item.rolls]
                if (piece := self._form.post(item.text, events)).strip():
                    self._write(piece, item.speaker)
            else:
                self._add_roll(item if isinstance(item, Roll) else Roll(EntryGroup((item,))))
        ready, self._ready = self._ready, []
        return ready

    def _add_roll(self, roll: Roll) -> None:
        kind = roll.deed.lines[0].kind
        if kind == EntryKind.SCENE_END:
            if not roll.deed.is_undone:
                self._in_scene, self._breaks = False, True
            return
        if kind == EntryKind.INITIATIVE and not (self._in_scene or roll.deed.is_undone):
            self._in_scene = self._breaks = True
        self._write(self._form.event(*told(self._form.t, roll)), None)

    def finish(self) -> bytes | None:
        return self._bind(numbered=self._bound > 0) if self._volume.chapters else None

    def _bind(self, *, numbered: bool) -> bytes:
        self._bound += 1
        volume, self._volume, self._size = self._volume, Volume(self._title, self._notes), _FRONT
        if numbered:
            volume.title = self._form.t.plain("book-volume", title=self._title, number=self._bound)
        return self._form.bind(volume)

    def _write(self, piece: str, speaker: Speaker | None) -> None:
        form, body = self._form, piece.encode()
        heading = form.speaker(speaker).encode() if speaker else b""
        most = len(body) + len(heading) + _A_CHAPTER + (form.weight(speaker) if speaker else 0)
        if self._volume.chapters and self._size + most > self._limit:
            self._ready.append(self._bind(numbered=True))
        if self._breaks or not self._volume.chapters:
            self._chapters += self._breaks
            title = form.t.plain("book-chapter", number=self._chapters, fight=self._in_scene)
            self._volume.chapters.append(Chapter(title))
            self._size, self._breaks, self._speaker = self._size + _A_CHAPTER, False, None
        if speaker and speaker != self._speaker:
            self._speaker, body = speaker, heading + body
            if speaker not in self._volume.cast:
                self._volume.cast[speaker] = None
                self._size += form.weight(speaker)
        self._size += self._volume.chapters[-1].body.write(body)
