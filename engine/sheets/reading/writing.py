"""What the games' sheet writers share."""

from collections.abc import Callable, Mapping

from engine.sheets.model import Sheet

# Wraps a user's text where it would not read back as it is.
Quote = Callable[[str], str]


def identity_lines(sheet: Sheet, labels: Mapping[str, tuple[str, ...]], quote: Quote) -> list[str]:
    details = [f"{labels[key][0]} : {quote(text)}" for key, text in sheet.details.items()]
    return [f"Nom : {quote(sheet.name)}", *details]
