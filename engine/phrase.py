"""Untranslated messages, each a key and its values, which the locale files turn into sentences."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


if TYPE_CHECKING:
    # The types that a message may hold. A character or a sheet is none of them, so mypy keeps it out.
    Value: TypeAlias = "str | int | float | Phrase | Sequence[Value] | None"
else:
    # pydantic reads the annotations of stored values, and cannot follow an alias that names itself.
    Value = object


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message that is not translated yet: its key in the locale files, and the values to put in it."""

    key: str
    values: Mapping[str, Value]


def say(key: str, /, **values: Value) -> Phrase:
    """Return the untranslated message that has this key and these values."""
    return Phrase(key, values)


def clip(text: str, length: int = 64) -> str:
    """Return the text, shortened with an ellipsis if it is longer than `length`."""
    return text if len(text) <= length else truncate_safely(text, length - 1) + "…"


def truncate_safely(text: str, length: int) -> str:
    """Return at most `length` characters of the text, without splitting an accent, an emoji or a flag."""

    def joins_previous(index: int) -> bool:
        """Return whether the character at this index forms one symbol with the character before it."""
        letter = text[index]
        flags = index - len(text[:index].rstrip(_FLAG_LETTERS)) if letter in _FLAG_LETTERS else 0
        is_modifier = unicodedata.category(letter) in ("Mn", "Me") or "\U0001f3fb" <= letter <= "\U0001f3ff"
        return is_modifier or "\u200d" in text[index - 1 : index + 1] or flags % 2 == 1

    end = length
    while max(length - 16, 0) < end < len(text) and joins_previous(end):
        end -= 1
    return text[:end]
