"""Storing rolled dice as text that does not depend on the rules, such as `[5*] [2↻6*→3] + 2`.

Each pair of brackets is a die, and a star marks a face that counts.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from engine.dice.roll import Mark

Die = tuple[Mark, ...]
# A die, or the text between dice.
Piece = Die | str
# The size of the caches of dice. A die has few ways to fall, so each is built only once.
COMMON_DICE = 128

_PIECE = re.compile(r"\[[^\]]*\]|[^\[]+")
_MARK = re.compile(r"([^\d*-]*)(-?\d+)(\*?)")


def write_marks(pieces: Iterable[Piece]) -> str:
    """Return rolled dice, and the text between them, in their stored form."""
    return " ".join(map(_write_piece, pieces))


@lru_cache(maxsize=COMMON_DICE)
def _write_piece(piece: Piece) -> str:
    """Return the stored form of one die, or of the text between two dice."""
    if isinstance(piece, str):
        return piece
    return "[" + "".join(f"{link}{face}{'*' * counts}" for face, counts, link in piece) + "]"


def read_marks(text: str) -> tuple[Piece, ...]:
    """Return the dice, and the text between them, that `write_marks` stored."""
    return tuple(filter(None, map(_read_piece, _PIECE.findall(text))))


@lru_cache(maxsize=COMMON_DICE)
def _read_piece(piece: str) -> Piece:
    """Return the die, or the text between two dice, that one stored piece stands for."""
    if not piece.startswith("["):
        return piece.strip(" ")
    return tuple(Mark(int(face), bool(star), link) for link, face, star in _MARK.findall(piece[1:-1]))


def plain_dice_marks(faces: Iterable[int]) -> tuple[Die, ...]:
    """Return one die for each face, with none marked as counting, for when only the faces are known."""
    return tuple((Mark(face, False),) for face in faces)
