"""Making and narrowing suggestions, each a label and a value. A label always starts with its value."""

from collections.abc import Iterable

from bot.chat.interaction.context import CommandContext
from engine.text.names import LABEL_MARK, fold, suggestion_value

Pairs = list[tuple[str, str]]


def filled(ctx: CommandContext, option: str) -> str | None:
    value = getattr(ctx.interaction.namespace, option, None)
    return value if isinstance(value, str) else None


def labelled(value: str, *hints: object) -> tuple[str, str]:
    return LABEL_MARK.join((value, *map(str, hints))), value


def narrowed(typed: str, pairs: Iterable[tuple[str, str]]) -> Pairs:
    key = fold(suggestion_value(typed))
    found = [(label, value) for label, value in pairs if key in fold(label)]
    return sorted(found, key=lambda pair: not fold(pair[1]).startswith(key))
