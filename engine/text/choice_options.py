"""Splitting the list of options of a `/choose` command, keeping each as it was typed."""

import re
from collections.abc import Sequence

from engine.errors import Answer, Question
from engine.phrase import clip, say
from engine.text.names import tidy

_QUOTED = r'"[^"\n]*"|«[^«»\n]*»|“[^“”\n]*”'
# A separator within quotes or parentheses is part of its option.
_SEPARATOR = re.compile(rf"{_QUOTED}|\([^()\n]*\)|(?P<separator>[,;|\n])")


def split_options(text: str) -> list[str]:
    """Return the options that a text lists, or raise `Question` if a comma may be a decimal one.

    Semicolons, bars and line breaks separate options. Commas do so only in a text that has none of those.
    """
    text = text.strip(",;| \n")
    positions = [found.start() for found in _SEPARATOR.finditer(text) if found["separator"]]
    if others := [position for position in positions if text[position] != ","]:
        return _options_at(text, others)
    plain = [
        position for position in positions if not re.fullmatch(r"\d,\d", text[position - 1 : position + 2])
    ]
    if not plain or plain == positions:
        # `1,2,3` can only be three options.
        return _options_at(text, positions)
    if all(text[position + 1].isspace() for position in plain) and not re.search(r"\d,\d{1,2},\d", text):
        return _options_at(text, plain)
    answers = [
        Answer(
            say("as-is", text=" / ".join(_options_at(text, cuts))),
            {"options": " ; ".join(_split_at(text, cuts))},
        )
        for cuts in (plain, positions)
    ]
    raise Question("choice-which-commas", answers, typed=clip(text, 100))


def _split_at(text: str, positions: Sequence[int]) -> list[str]:
    """Return the pieces of a text between the separators at these positions."""
    return [
        text[start + 1 : end] for start, end in zip((-1, *positions), (*positions, len(text)), strict=True)
    ]


def _options_at(text: str, positions: Sequence[int]) -> list[str]:
    """Return the distinct, non-empty options between the separators at these positions."""
    options = (_strip_grouping_quotes(tidy(piece)) for piece in _split_at(text, positions))
    return list(dict.fromkeys(filter(None, options)))


def _strip_grouping_quotes(option: str) -> str:
    """Return an option without its quotes, if they were only there to protect a separator inside it."""
    return option[1:-1].strip() if re.fullmatch(_QUOTED, option) and re.search("[,;|]", option) else option
