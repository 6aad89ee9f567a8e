"""A roll's spoiler and note, read from the bot's messages: releases before 0.4.0 did not log them."""

import re
from typing import Any

from bot.i18n import LANGUAGES, locale


def _pattern(key: str, name: str, inside: str, around: str = "{}") -> re.Pattern[str]:
    forms = (re.escape(locale(language).plain(key, **{name: "@"})) for language in LANGUAGES)
    return re.compile("|".join(around.format(form.replace("@", f"({inside})")) for form in forms))


_NUMBER = _pattern("roll-short", "number", "[0-9]{1,12}")
_NOTE = _pattern("quoted", "text", ".+?", r"(?<= · ){}(?= · |\|\||\n|$)")


def _found(pattern: re.Pattern[str], text: str) -> list[str]:
    return [found[found.lastindex or 0] for found in pattern.finditer(text)]


class Results:
    """The rolls that Discord shows masked, and the notes beside them, by their numbers."""

    def __init__(self) -> None:
        self.hidden: set[int] = set()
        self.notes: dict[int, list[str]] = {}

    def read(self, message: dict[str, Any]) -> None:
        """Note what one of the bot's messages or copies shows."""
        for embed in message.get("embeds") or ():
            text, footer = embed.get("description") or "", (embed.get("footer") or {}).get("text") or ""
            # A note may name a number too.
            numbers = [int(number) for number in _found(_NUMBER, f"{_NOTE.sub('', text)}\n{footer}")]
            if text.startswith("||"):
                self.hidden.update(numbers)
            if numbers and not footer and (notes := _found(_NOTE, text.partition("\n")[0])):
                self.notes[numbers[0]] = notes
        # Where the bot may not embed, results are lines of the text.
        if "||" in message["content"]:
            for line in re.findall(r"(?m)^\|\|.+\|\|(?:\n[^|\n]{1,16}[0-9]$)?", message["content"]):
                self.hidden.update(map(int, _found(_NUMBER, line)))
