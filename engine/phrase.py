"""Something to say, as a message key and values, for the locale files to word."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Phrase:
    """A value is a number, a user's text, another phrase, or a sequence of these."""

    key: str
    values: Mapping[str, object]


def say(key: str, /, **values: object) -> Phrase:
    return Phrase(key, values)


def clip(text: str, length: int = 64) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
