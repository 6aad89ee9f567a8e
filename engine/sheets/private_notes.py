"""Which of a sheet's notes other players may read: only those under a label such as Apparence.

A public section ends at the next blank line, label or heading. Notes are stored without their layout, so an
empty note marks where a section ends. One with no such mark, as earlier releases stored them, is public for
its first line of text only.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

from engine.sheets.reading.cleaning import shadow
from engine.sheets.reading.labels import is_other_label

END_OF_SECTION = ""
SPOILER = re.compile(r"\|\|(.+?)\|\|")

_PUBLIC_WORD = r"(?:apparence|description|physique|appearance|publi(?:c|que))"
_PUBLIC_LABEL = re.compile(rf"\W*{_PUBLIC_WORD}(?: {_PUBLIC_WORD})?(?: ?[:=►]| - |\W*$)")
_SECRECY = re.compile(
    r"\b(?:secret\w*|cachee?s?|privee?s?|confidenti\w+|spoilers?|hidden|private"
    r"|mjs?|gms?|dm|meneur|meneuse|maitre d[eu] jeu|game ?master|hrp|ooc)\b"
)
# What a line says when it is not meant for the others, even in the middle of a public section.
_WARNING = re.compile(
    r"\b(?:mjs?|gms?|maitre d[eu] jeu|game ?master|autres joueurs|other players"
    r"|ne pas (?:dire|reveler|montrer|lire)|(?:do not|don't) (?:tell|reveal|show))\b"
)
# One thing of a list, with any remark in parentheses.
_LISTED = re.compile(r"(?:\([^()]*\)|[^,;:])+")
# The colon of a label, and not that of `12:30` or of a link.
_COLON = re.compile(r"(?<!\d):(?!//)|:(?![\d/])|=|►")
_BEFORE_LABEL = re.compile(r".*[.!?…,;(/|·•]|.* -")
_LONGEST_HEADING = 8


@dataclass(frozen=True, slots=True)
class Note:
    """A note as it was typed, with what its sheet's layout says of it."""

    text: str
    # Whether a blank line, a rule or the game's own lines stand between it and the note before.
    follows_break: bool = False
    is_heading: bool = False
    # The number of `#` before a Markdown heading.
    depth: int = 0


def without_spoilers(text: str) -> str:
    """Return the text with nothing left of its spoilers, not even their place."""
    return " ".join(SPOILER.sub(" ", text).split()).strip(" ,;")


def _label_of(note: str) -> str | None:
    """Return the label that a note opens with, or the note itself if it is a heading."""
    if colon := _COLON.search(SPOILER.sub(lambda found: " " * len(found[0]), note)):
        return note[: colon.start()]
    is_short = len(note.split()) <= _LONGEST_HEADING and not note.endswith((".", "!", "?", "…"))
    is_known = is_other_label(note) or _PUBLIC_LABEL.match(shadow(note)) or _SECRECY.search(shadow(note))
    return note if is_short and (is_known or note.isupper()) else None


def is_secret_heading(note: str) -> bool:
    """Return whether a note is a heading, alone on its line, that speaks of secrets or of the GM."""
    label = _label_of(note)
    return bool(label and _SECRECY.search(shadow(label)) and not re.search(r"\w", note[len(label) :]))


def _text_after_public_label(note: str) -> str | None:
    found = _PUBLIC_LABEL.match(shadow(note))
    return note[found.end() :] if found else None


def _first_lines(notes: Sequence[str], start: int) -> int:
    """Return the end of a section that is public for its first line of text only."""
    has_text = (_text_after_public_label(notes[start]) or "").strip()
    following = notes[start + 1] if start + 1 < len(notes) else END_OF_SECTION
    return start + 1 if has_text or not following or _label_of(following) is not None else start + 2


def _public_sections(notes: Sequence[str]) -> Iterator[range]:
    """Yield the places of the notes of each public section."""
    is_under_secret_heading = False
    for start, note in enumerate(notes):
        if note == END_OF_SECTION:
            is_under_secret_heading = False
        elif is_secret_heading(note):
            is_under_secret_heading = True
        elif not is_under_secret_heading and (text := _text_after_public_label(note)) is not None:
            later = range(start + 1, len(notes))
            end = next((at for at in later if not notes[at] or _label_of(notes[at]) is not None), None)
            if _label_of(text) not in (None, text):
                yield range(start, start + 1)
            elif end is not None and notes[end] == END_OF_SECTION:
                yield range(start, end)
            else:
                yield range(start, _first_lines(notes, start))


def _up_to_next_label(note: str) -> str:
    """Return a public section's first line, less its spoilers and any other label that follows on it."""
    text = _text_after_public_label(note := without_spoilers(note)) or ""
    if colon := _COLON.search(text):
        kept = _BEFORE_LABEL.match(text[: colon.start()])
        return note.removesuffix(text) + (kept[0].rstrip(" ,;(/|·•-") if kept else "")
    return note


def public_notes(notes: Sequence[str]) -> tuple[str, ...]:
    """Return the notes of a player's character that the other players may read."""
    public: list[str] = []
    for section in _public_sections(notes):
        first, rest = (
            _up_to_next_label(notes[section[0]]),
            (without_spoilers(notes[at]) for at in section[1:]),
        )
        lines = list(takewhile(lambda line: not _WARNING.search(shadow(line)), [first, *filter(None, rest)]))
        if not lines:
            continue
        # A label with nothing under it would tell that something was left out.
        if lines[1:] or (_text_after_public_label(first) or "").strip():
            public += lines
    return tuple(public)


def notes_not_marked_secret(notes: Sequence[str]) -> tuple[str, ...]:
    """Return the notes that stand in no spoiler, and under no label that speaks of secrets or of the GM."""
    found, is_secret, has_heading = [], False, False
    for note in notes:
        label = _label_of(note)
        if label and _SECRECY.search(shadow(label)):
            is_secret, has_heading = True, has_heading or is_secret_heading(note)
        elif not note or (label and is_other_label(label) and not has_heading):
            is_secret = has_heading = False
        if not is_secret and (text := _without_secret_things(without_spoilers(note))):
            found.append(text)
    return tuple(found)


def _without_secret_things(note: str) -> str:
    """Return a list without the things that it calls secret: `une corde, du poison (caché)`."""
    kept = _LISTED.sub(lambda thing: "" if _SECRECY.search(shadow(thing[0])) else thing[0], note)
    return re.sub(r"(?<=[,;:])[,;]+", "", kept).strip(" ,;")


def as_stored(typed: Sequence[Note]) -> list[str]:
    """Return the texts of the notes, with an empty one wherever a section's end could not be told without."""
    stored: list[str] = []
    # Where the open public section starts; and the secret heading in force, with whether text came under it.
    start: int | None = None
    secret: Note | None = None
    has_text = False
    for note in typed:
        is_label = note.is_heading or _label_of(note.text) is not None
        if start is not None and (is_label or (note.follows_break and has_text)):
            _close(stored, start, following=note.text)
            start = None
        is_subheading = secret is not None and note.depth > secret.depth > 0
        if secret and is_label and note.follows_break and has_text and not is_subheading:
            stored.append(END_OF_SECTION)
            secret = None
        text = _text_after_public_label(note.text)
        if is_secret_heading(note.text):
            secret, has_text = secret or note, False
        elif secret is None and text is not None:
            start, has_text = len(stored), bool(text.strip())
        else:
            has_text = True
        stored.append(note.text)
    if start is not None:
        _close(stored, start, following=END_OF_SECTION)
    return stored


def _close(stored: list[str], start: int, *, following: str) -> None:
    if len(stored) == start + 1 and not (_text_after_public_label(stored[start]) or "").strip():
        # Written out again, a label with nothing under it would take in the private note that follows.
        stored.pop()
    elif _first_lines([*stored, following], start) != len(stored):
        stored.append(END_OF_SECTION)


def without_idle_marks(notes: Sequence[str]) -> tuple[str, ...]:
    """Return the notes without the empty ones that make no difference to who reads the others."""
    kept = list(notes)
    for place in reversed([place for place, note in enumerate(notes) if note == END_OF_SECTION]):
        shorter = [*kept[:place], *kept[place + 1 :]]
        if all(read(shorter) == read(kept) for read in (public_notes, notes_not_marked_secret)):
            kept = shorter
    return tuple(kept)


def as_typed(notes: Sequence[str]) -> list[str]:
    """Return stored notes as lines to edit, with a blank one after each public section that needs it."""
    ends = {section.stop for section in _public_sections(notes)}
    lines: list[str] = []
    for place, note in enumerate(notes):
        is_unmarked = place in ends and note and _label_of(note) is None
        if not note and lines and _text_after_public_label(lines[-1]) == "":
            lines.pop()
        lines += [END_OF_SECTION, note] if is_unmarked else [note]
    return lines
