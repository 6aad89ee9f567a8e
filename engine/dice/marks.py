"""Dice as they were shown, in text that outlives the rules: `[5*] [2↻6*→3] + 2`. A star counts."""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.dice.roll import Mark

Die = tuple[Mark, ...]
# A die, or the text between dice.
Piece = Die | str
# A die has few ways to fall, so each is drawn, written and read once.
COMMON_DICE = 128

_PIECE = re.compile(r"\[[^\]]*\]|[^\[]+")
_MARK = re.compile(r"([^\d*-]*)(-?\d+)(\*?)")


def write_marks(pieces: Iterable[Piece]) -> str:
    return " ".join(map(_write_piece, pieces))


@lru_cache(maxsize=COMMON_DICE)
def _write_piece(piece: Piece) -> str:
    if isinstance(piece, str):
        return piece
    return "[" + "".join(f"{link}{face}{'*' * counts}" for face, counts, link in piece) + "]"


def read_marks(text: str) -> tuple[Piece, ...]:
    return tuple(filter(None, map(_read_piece, _PIECE.findall(text))))


@lru_cache(maxsize=COMMON_DICE)
def _read_piece(piece: str) -> Piece:
    if not piece.startswith("["):
        return piece.strip(" ")
    return tuple(Mark(int(face), bool(star), link) for link, face, star in _MARK.findall(piece[1:-1]))


def unmarked(faces: Iterable[int]) -> tuple[Die, ...]:
    """For a roll of which only the faces are known."""
    return tuple((Mark(face, False),) for face in faces)
