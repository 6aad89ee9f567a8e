"""Something to say, as a message key and values, for the locale files to word."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypeAlias

_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))


if TYPE_CHECKING:
    # All that a sentence can hold. A character, a sheet or a purse is none of these, so none can be put in.
    Value: TypeAlias = "str | int | float | Phrase | Sequence[Value] | None"
else:
    # pydantic reads the annotations of stored values, and cannot follow an alias that names itself.
    Value = object


@dataclass(frozen=True, slots=True)
class Phrase:
    """A message's key, and the values that it is worded with."""

    key: str
    values: Mapping[str, Value]


def say(key: str, /, **values: Value) -> Phrase:
    return Phrase(key, values)


def clip(text: str, length: int = 64) -> str:
    """Return the text, cut to that length with an ellipsis."""
    return text if len(text) <= length else whole_signs(text, length - 1) + "…"


def whole_signs(text: str, length: int) -> str:
    """Return the text's first characters, less any that would cut an accent, an emoji or a flag in two."""

    def clings(place: int) -> bool:
        letter = text[place]
        flags = place - len(text[:place].rstrip(_FLAG_LETTERS)) if letter in _FLAG_LETTERS else 0
        is_part = unicodedata.category(letter) in ("Mn", "Me") or "\U0001f3fb" <= letter <= "\U0001f3ff"
        return is_part or "\u200d" in text[place - 1 : place + 1] or flags % 2 == 1

    end = length
    while max(length - 16, 0) < end < len(text) and clings(end):
        end -= 1
    return text[:end]
