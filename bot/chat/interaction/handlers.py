"""Declaring commands and buttons. Descriptions come from the locale files, by name."""

import inspect
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, TypeVar

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.secret_words import offer_secrecy, with_secrecy
from engine.errors import Question, Refusal
from engine.text.options import spread_options

Handler = Callable[..., Awaitable[None]]
# Gives (label, value) pairs for what has been typed so far.
Completer = Callable[[CommandContext, str], Awaitable[list[tuple[str, str]]]]
H = TypeVar("H", bound=Handler)


# Besides those that open with `aptitude` or `dice`, the commands whose `aptitude` may hold a whole line.
_LINES = ("answer", "assist", "orders", "weapon set")


@dataclass(frozen=True, slots=True)
class Command:
    handler: Handler
    # Who sees the reply if it has to be deferred.
    private: bool
    completers: Mapping[str, Completer] = field(default_factory=dict)
    choices: Mapping[str, Mapping[str, str]] = field(default_factory=dict)


COMMANDS: dict[str, Command] = {}
MESSAGE_MENUS: dict[str, Command] = {}
# Posted buttons outlive releases: an action's name and arguments never change.
COMPONENTS: dict[str, Command] = {}


def command(
    name: str,
    /,
    *,
    private: bool = False,
    choices: Mapping[str, Mapping[str, str]] | None = None,
    **completers: Completer,
) -> Callable[[H], H]:
    """Register a slash command, whose options are the handler's parameters after the `CommandContext`."""
    return _registers(COMMANDS, name, lambda handler: Command(handler, private, completers, choices or {}))


def message_menu(key: str) -> Callable[[H], H]:
    return _registers(MESSAGE_MENUS, key, lambda handler: Command(handler, True))


def component(name: str) -> Callable[[H], H]:
    """Register the handler of a button, menu or form. For the id `name:1:2`, it gets the numbers."""
    return _registers(COMPONENTS, name, lambda handler: Command(handler, True))


def _registers(table: dict[str, Command], name: str, make: Callable[[Handler], Command]) -> Callable[[H], H]:
    def register(handler: H) -> H:
        table[name] = make(handler)
        return handler

    return register


async def run_command(ctx: CommandContext, name: str, options: Mapping[str, Any]) -> None:
    handler, given = COMMANDS[name].handler, {key: v for key, v in options.items() if v is not None}
    parameters = _parameters(name)
    if next(iter(parameters), None) not in ("aptitude", "dice") and not (
        name in _LINES and "aptitude" in given
    ):
        # A roll's line does this itself, with more words.
        given |= spread_options(given, _plain_options(name))
        if missing := [
            key for key, p in parameters.items() if p.default is p.empty and given.get(key) is None
        ]:
            raise Refusal("option-empty", option=missing[0])
    # A line may hold options that its command has no box for.
    for key in given.keys() - parameters.keys():
        given["aptitude"] += f" {key}:« {given.pop(key)} »"
    given = with_secrecy(given, parameters)
    ctx.command = name, given
    try:
        await handler(ctx, **given)
    except Question as asked:
        offer_secrecy(asked, given, parameters)
        raise


@cache
def _parameters(name: str) -> dict[str, inspect.Parameter]:
    return dict(list(inspect.signature(COMMANDS[name].handler).parameters.items())[1:])


@cache
def _plain_options(name: str) -> dict[str, type]:
    """Return a command's options that take text, a number or a switch; not prose, which has colons."""
    return {
        key: kind
        for key, parameter in _parameters(name).items()
        for kind in (str, int, bool)
        if parameter.annotation in (kind, kind | None)
        and key not in ("reason", "text", "title", "question", "options", *COMMANDS[name].choices)
        and not (key == "value" and kind is str)
    }
