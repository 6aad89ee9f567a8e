"""Making and filtering autocomplete suggestions.

Each is a label and a value, and the label starts with the value.
"""

from collections.abc import Iterable

from bot.chat.interaction.context import CommandContext
from engine.text.names import LABEL_MARK, fold, suggestion_value

Suggestions = list[tuple[str, str]]


def typed_option(ctx: CommandContext, option: str) -> str | None:
    """Return the text that the member has put so far in another option of the command, if any."""
    value = getattr(ctx.interaction.namespace, option, None)
    return value if isinstance(value, str) else None


def suggestion(value: str, *hints: object) -> tuple[str, str]:
    """Return the label and the value of a suggestion. The label shows the hints after the value."""
    return LABEL_MARK.join((value, *map(str, hints))), value


def filter_suggestions(typed: str, pairs: Iterable[tuple[str, str]]) -> Suggestions:
    """Return the suggestions whose label contains what was typed, first those that start with it."""
    key = fold(suggestion_value(typed))
    found = [(label, value) for label, value in pairs if key in fold(label)]
    return sorted(found, key=lambda pair: not fold(pair[1]).startswith(key))
