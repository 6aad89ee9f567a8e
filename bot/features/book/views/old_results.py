"""A roll's spoiler and note, read from the bot's messages: releases before 0.4.0 did not log them."""

import re
from typing import Any

from bot.i18n import LANGUAGES, locale


def _phrase_pattern(key: str, name: str, inside: str, around: str = "{}") -> re.Pattern[str]:
    """Return a regex for a locale phrase in any language, which captures its variable `name` as `inside`.

    `around` is the pattern that the phrase stands in, at its `{}`.
    """
    forms = (re.escape(locale(language).plain(key, **{name: "@"})) for language in LANGUAGES)
    return re.compile("|".join(around.format(form.replace("@", f"({inside})")) for form in forms))


_NUMBER = _phrase_pattern("roll-short", "number", "[0-9]{1,12}")
_NOTE = _phrase_pattern("quoted", "text", ".+?", r"(?<= · ){}(?= · |\|\||\n|$)")


def _captures(pattern: re.Pattern[str], text: str) -> list[str]:
    """Return what each match of the pattern captured, in whichever language it matched."""
    return [found[found.lastindex or 0] for found in pattern.finditer(text)]


class OldResults:
    """The numbers of the rolls that the bot showed in a spoiler, and the notes that it showed, by number."""

    def __init__(self) -> None:
        self.hidden: set[int] = set()
        self.notes: dict[int, list[str]] = {}

    def read_message(self, message: dict[str, Any]) -> None:
        """Note the spoilers and the notes that one of the bot's messages or reposts shows."""
        for embed in message.get("embeds") or ():
            text, footer = embed.get("description") or "", (embed.get("footer") or {}).get("text") or ""
            # A note may name a number too.
            numbers = [int(number) for number in _captures(_NUMBER, f"{_NOTE.sub('', text)}\n{footer}")]
            if text.startswith("||"):
                self.hidden.update(numbers)
            if numbers and not footer and (notes := _captures(_NOTE, text.partition("\n")[0])):
                self.notes[numbers[0]] = notes
        # Where the bot may not embed, results are lines of the text.
        if "||" in message["content"]:
            for line in re.findall(r"(?m)^\|\|.+\|\|(?:\n[^|\n]{1,16}[0-9]$)?", message["content"]):
                self.hidden.update(map(int, _captures(_NUMBER, line)))
