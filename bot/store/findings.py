"""What `relance doctor` has to say of one thing."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True, slots=True)
class Finding:
    """One line of the report. A note or a fault says how to mend it, and never holds a secret."""

    level: Literal["ok", "note", "FAULT"]
    text: str


def fine(text: str) -> Finding:
    """Return a finding that says that something works."""
    return Finding("ok", text)


def note(text: str) -> Finding:
    """Return a finding that is worth knowing, but does not keep the bot from working."""
    return Finding("note", text)


def fault(text: object) -> Finding:
    """Return a finding that must be mended."""
    return Finding("FAULT", str(text))
