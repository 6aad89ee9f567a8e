"""What `relance doctor` has to say of one thing."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """The text of a note or a fault says how to mend it, and never holds a secret."""

    level: Literal["ok", "note", "FAULT"]
    text: str


def fine(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    return Finding("note", text)


def fault(text: object) -> Finding:
    return Finding("FAULT", str(text))
