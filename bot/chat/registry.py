"""Declaring commands and buttons. Descriptions come from the locale files, by name."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from bot.chat.call import Call

Handler = Callable[..., Awaitable[None]]
# Gives (label, value) pairs for what has been typed so far.
Completer = Callable[[Call, str], Awaitable[list[tuple[str, str]]]]
H = TypeVar("H", bound=Handler)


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
ACTIONS: dict[str, Command] = {}


def command(
    name: str,
    /,
    *,
    private: bool = False,
    choices: Mapping[str, Mapping[str, str]] | None = None,
    **completers: Completer,
) -> Callable[[H], H]:
    """The handler's parameters after the `Call` are the command's options."""
    return _registers(COMMANDS, name, lambda handler: Command(handler, private, completers, choices or {}))


def message_menu(key: str) -> Callable[[H], H]:
    return _registers(MESSAGE_MENUS, key, lambda handler: Command(handler, True))


def action(name: str) -> Callable[[H], H]:
    """A button, menu or form with the id `name:1:2`; the handler gets the numbers."""
    return _registers(ACTIONS, name, lambda handler: Command(handler, True))


def _registers(table: dict[str, Command], name: str, make: Callable[[Handler], Command]) -> Callable[[H], H]:
    def register(handler: H) -> H:
        table[name] = make(handler)
        return handler

    return register
