"""What the games share to write a sheet as text."""

from collections.abc import Callable, Mapping

from engine.sheets.model import Sheet

# A function that wraps a user's text, if needed, so that it is read back exactly as it is.
Quote = Callable[[str], str]


def identity_lines(sheet: Sheet, labels: Mapping[str, tuple[str, ...]], quote: Quote) -> list[str]:
    """Return the lines that give a sheet's name and its details, such as its age."""
    details = [f"{labels[key][0]} : {quote(text)}" for key, text in sheet.details.items()]
    return [f"Nom : {quote(sheet.name)}", *details]
