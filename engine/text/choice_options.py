"""Splitting the options of a sealed choice, each as it was typed."""

import re
from collections.abc import Sequence

from engine.errors import Answer, Question
from engine.phrase import clip, say
from engine.text.names import tidy

_QUOTED = r'"[^"\n]*"|«[^«»\n]*»|“[^“”\n]*”'
# A separator within quotes or parentheses is part of its option.
_SEPARATOR = re.compile(rf"{_QUOTED}|\([^()\n]*\)|(?P<separator>[,;|\n])")


def split_options(text: str) -> list[str]:
    """Return the options that a text lists, or ask if a comma may be a decimal one.

    Semicolons, bars or line breaks part them. Only where there are none do commas.
    """
    text = text.strip(",;| \n")
    places = [found.start() for found in _SEPARATOR.finditer(text) if found["separator"]]
    if others := [place for place in places if text[place] != ","]:
        return _options(text, others)
    plain = [place for place in places if not re.fullmatch(r"\d,\d", text[place - 1 : place + 2])]
    if not plain or plain == places:
        # `1,2,3` can only be three options.
        return _options(text, places)
    if all(text[place + 1].isspace() for place in plain) and not re.search(r"\d,\d{1,2},\d", text):
        return _options(text, plain)
    answers = [
        Answer(say("as-is", text=" / ".join(_options(text, cuts))), {"options": " ; ".join(_cut(text, cuts))})
        for cuts in (plain, places)
    ]
    raise Question("choice-which-commas", answers, typed=clip(text, 100))


def _cut(text: str, places: Sequence[int]) -> list[str]:
    return [text[start + 1 : end] for start, end in zip((-1, *places), (*places, len(text)), strict=True)]


def _options(text: str, places: Sequence[int]) -> list[str]:
    options = (_unquoted(tidy(piece)) for piece in _cut(text, places))
    return list(dict.fromkeys(filter(None, options)))


def _unquoted(option: str) -> str:
    """Return an option without the quotes that were only there to hold it together."""
    return option[1:-1].strip() if re.fullmatch(_QUOTED, option) and re.search("[,;|]", option) else option
