"""The lines of a sheet that no rule reads, kept as its notes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable

from engine.phrase import clip
from engine.sheets.private_notes import Note, as_stored, without_idle_marks
from engine.sheets.reading.page_layout import PageLayout
from engine.text.names import tidy

MAX_NOTES = 60
MAX_NOTES_SIZE = 4000

_LABEL = re.compile(r"(?i)^notes? ?(?:: ?|$)")


class Margin:
    """A line that gave nothing else is kept whole, and any other for what was left of it."""

    def __init__(self) -> None:
        self.whole: dict[int, list[str]] = defaultdict(list)
        self.left: dict[int, list[str]] = defaultdict(list)
        self.used: set[int] = set()
        # The lines under a label such as Histoire, which nobody meant as a rule.
        self.asides: set[int] = set()
        self.layout = PageLayout()

    def notes(self, restore: Callable[[str], str]) -> list[str]:
        """Return the notes as they are stored."""
        notes, previous = [], 0
        for line, pieces in sorted(self.left.items()):
            texts = pieces if line in self.used else self.whole.get(line, pieces)
            depth = self.layout.heading_depth(line)
            for text in filter(str.strip, (_LABEL.sub("", text) for text in texts)) if line else ():
                follows_break = line > previous + 1 or line in self.used or previous in self.used
                marked = tidy(restore(self.layout.with_spoilers(line, text)))
                notes += [Note(marked, follows_break, depth is not None, depth or 0)] if marked else []
                previous = line
        return as_stored(notes)


def within_limits(notes: Iterable[str]) -> tuple[str, ...]:
    """Return the notes that a sheet has room for. An empty one, which ends a section, takes none."""
    kept: list[str] = []
    room, lines = MAX_NOTES_SIZE, 0
    for note in notes:
        if not note and kept and kept[-1]:
            kept.append(note)
        elif note and room > 0 and lines < MAX_NOTES:
            short = clip(note, room)
            # A spoiler that is cut short stays one.
            kept.append(short if short == note or short.count("||") % 2 == 0 else f"{short}||")
            room, lines = room - len(note), lines + 1
    return without_idle_marks(kept)
