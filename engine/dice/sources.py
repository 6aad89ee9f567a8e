"""Sources of die faces. The rules never draw a random number themselves: they are handed one of these."""

import secrets
from collections import deque
from collections.abc import Iterable
from typing import Protocol

from engine.errors import Refusal

MAX_FACES = 5000


class Dice(Protocol):
    """Anything that can roll a die."""

    def roll(self, sides: int) -> int:
        """Return a face from 1 to `sides`."""


class SystemDice:
    """Dice that use the operating system's random generator."""

    def roll(self, sides: int) -> int:
        """Return a random face from 1 to `sides`."""
        return secrets.randbelow(sides) + 1


class ScriptedDice:
    """Dice that show the given faces in order, to replay a logged roll or to script a test."""

    def __init__(self, faces: Iterable[int] = ()) -> None:
        self.faces = deque(faces)

    def roll(self, sides: int) -> int:
        """Return the next face of the script, or raise `ValueError` if this die has no such face."""
        face = self.faces.popleft()
        if not 1 <= face <= sides:
            raise ValueError(f"a d{sides} has no face {face}")
        return face


class RecordingDice:
    """Dice that record the faces of one roll, and refuse a roll that would explode for ever."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self.faces: list[int] = []

    def roll(self, sides: int) -> int:
        """Roll one die and record its face, or refuse if the roll already has too many faces."""
        if len(self.faces) >= MAX_FACES:
            raise Refusal("too-many-faces", limit=MAX_FACES)
        face = self._dice.roll(sides)
        self.faces.append(face)
        return face
