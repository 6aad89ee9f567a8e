"""Declaring the handlers of commands and controls, and running a command by its name.

Descriptions come from the locale files, under keys made from each command's name.
"""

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
# A completer returns (label, value) pairs for what has been typed so far in an option.
Completer = Callable[[CommandContext, str], Awaitable[list[tuple[str, str]]]]
H = TypeVar("H", bound=Handler)


# In these commands, `aptitude` may hold a whole roll line although it is not the first option.
_COMMANDS_WITH_A_ROLL_LINE = ("answer", "assist", "orders", "weapon set")


@dataclass(frozen=True, slots=True)
class Command:
    """The handler of a slash command, a message menu or a control, as it was declared."""

    handler: Handler
    # Whether only the member sees the reply.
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
    """Register a slash command, whose options are the handler's parameters after the `CommandContext`.

    `choices` gives an option its fixed values, each with a label. Any other keyword gives an option its
    completer.
    """
    return _registering_decorator(
        COMMANDS, name, lambda handler: Command(handler, private, completers, choices or {})
    )


def message_menu(key: str) -> Callable[[H], H]:
    """Register the handler of an entry in a message's Apps menu. `key` is the locale key of its label."""
    return _registering_decorator(MESSAGE_MENUS, key, lambda handler: Command(handler, True))


def component(name: str) -> Callable[[H], H]:
    """Register the handler of a button, menu or form. For the id `name:1:2`, it is passed 1 and 2."""
    return _registering_decorator(COMPONENTS, name, lambda handler: Command(handler, True))


def _registering_decorator(
    table: dict[str, Command], name: str, make: Callable[[Handler], Command]
) -> Callable[[H], H]:
    """Return a decorator that stores its handler in `table` under that name."""

    def register(handler: H) -> H:
        """Store the handler, and return it unchanged."""
        table[name] = make(handler)
        return handler

    return register


async def run_command(ctx: CommandContext, name: str, options: Mapping[str, Any]) -> None:
    """Run a slash command's handler, with the options that were typed, tapped on a panel or kept in a draft.

    A `key:value` that was typed inside another option is first moved to its own.
    """
    handler, given = COMMANDS[name].handler, {key: v for key, v in options.items() if v is not None}
    parameters = _parameters(name)
    if next(iter(parameters), None) not in ("aptitude", "dice") and not (
        name in _COMMANDS_WITH_A_ROLL_LINE and "aptitude" in given
    ):
        # A roll line is left whole, because its own reader knows more words.
        given |= spread_options(given, _plain_options(name))
        if missing := [
            key for key, p in parameters.items() if p.default is p.empty and given.get(key) is None
        ]:
            raise Refusal("option-empty", option=missing[0])
    # An option that the command lacks is written into its roll line.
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
    """Return the parameters of a command's handler that are its options, by name."""
    return dict(list(inspect.signature(COMMANDS[name].handler).parameters.items())[1:])


@cache
def _plain_options(name: str) -> dict[str, type]:
    """Return the type of each option that can be typed as `key:value`. Prose cannot, as it has colons."""
    return {
        key: kind
        for key, parameter in _parameters(name).items()
        for kind in (str, int, bool)
        if parameter.annotation in (kind, kind | None)
        and key not in ("reason", "text", "title", "question", "options", *COMMANDS[name].choices)
        and not (key == "value" and kind is str)
    }
