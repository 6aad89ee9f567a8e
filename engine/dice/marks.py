"""Dice as they were shown, in text that outlives the rules: `[5*] [2↻6*→3] + 2`. A star counts."""

import re
from collections.abc import Iterable

from engine.dice.roll import Mark

Die = tuple[Mark, ...]
# A die, or the text between dice.
Piece = Die | str

_PIECE = re.compile(r"\[([^\]]*)\]|([^\[]+)")
_MARK = re.compile(r"([^\d*-]*)(-?\d+)(\*?)")


def write_marks(pieces: Iterable[Piece]) -> str:
    def die(marks: Die) -> str:
        return "".join(f"{link}{face}{'*' * counts}" for face, counts, link in marks)

    return " ".join(piece if isinstance(piece, str) else f"[{die(piece)}]" for piece in pieces)


def read_marks(text: str) -> tuple[Piece, ...]:
    return tuple(
        between.strip(" ")
        or tuple(Mark(int(face), bool(star), link) for link, face, star in _MARK.findall(die))
        for die, between in _PIECE.findall(text)
        if die or between.strip(" ")
    )


def unmarked(faces: Iterable[int]) -> tuple[Die, ...]:
    """For a roll of which only the faces are known."""
    return tuple((Mark(face, False),) for face in faces)
