"""From the declared commands to discord.py's command tree."""

import functools
import inspect
import logging
from collections.abc import Awaitable, Callable
from typing import Any, Protocol, cast

import discord
from discord import app_commands

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import COMMANDS, MESSAGE_MENUS, Command, Completer
from bot.chat.message import MAX_CHOICES
from bot.client.dispatcher import Dispatcher
from bot.i18n import locale
from bot.registries import import_everything
from engine.errors import Refusal
from engine.phrase import clip

_log = logging.getLogger(__name__)

_SERVERS = app_commands.AppCommandContext(guild=True, dm_channel=False, private_channel=False)
_ANYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=False)
_WORK_IN_DMS = ("help", "privacy")
Choices = list[app_commands.Choice[str]]
TopLevelCommand = app_commands.Command[Any, ..., None] | app_commands.Group | app_commands.ContextMenu

import_everything()


class _Client(Protocol):
    """What the commands need of the client that receives them."""

    dispatcher: Dispatcher


class Translator(app_commands.Translator):
    """The translator of commands' descriptions; their names are the same in every language."""

    async def translate(
        self,
        string: app_commands.locale_str,
        language: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        """Return a description in French for a French client, or None to leave it in English."""
        key = string.extras.get("key")
        return locale("fr").plain(key) if key and language is discord.Locale.french else None


class Tree(app_commands.CommandTree[discord.Client]):
    """discord.py's command tree, built from the declared commands and message menus."""

    def __init__(self, client: discord.Client) -> None:
        super().__init__(client, allowed_installs=app_commands.AppInstallationType(guild=True))
        for command in build_commands():
            self.add_command(command)

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answer an error raised before any handler runs, as for a command that this release lacks."""

        async def fail(ctx: CommandContext) -> None:
            """Raise the refusal that stands for discord.py's error, or else the error itself."""
            stale = (app_commands.CommandNotFound, app_commands.CommandSignatureMismatch)
            if isinstance(error, stale):
                raise Refusal("outdated")
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("option-unusable", typed=clip(str(error.value)))
            raise error

        await _dispatcher_of(interaction).run(interaction, Command(fail, private=True))


def build_commands() -> list[TopLevelCommand]:
    """Return discord.py's commands, groups and message menus for the declared ones. They suit any client."""
    built: list[TopLevelCommand] = []
    groups: dict[str, app_commands.Group] = {}
    for name, declared in COMMANDS.items():
        parent = name.rpartition(" ")[0]
        if parent and parent not in groups:
            groups[parent] = app_commands.Group(
                name=parent, description=_translatable(f"cmd-{parent}"), allowed_contexts=_SERVERS
            )
            built.append(groups[parent])
        if parent:
            groups[parent].add_command(_build_command(name, declared))
        else:
            built.append(_build_command(name, declared))
    return built + [_build_message_menu(key, declared) for key, declared in MESSAGE_MENUS.items()]


def _dispatcher_of(interaction: discord.Interaction) -> Dispatcher:
    """Return the dispatcher of the client that received an interaction."""
    return cast(_Client, interaction.client).dispatcher


def _build_command(name: str, declared: Command) -> app_commands.Command[Any, ..., None]:
    """Return the discord.py command for a declared one, with its descriptions, choices and completers."""

    @functools.wraps(declared.handler)
    async def callback(interaction: discord.Interaction, **options: Any) -> None:
        """Hand the interaction to the dispatcher, with the options that were given."""
        given = {option: value for option, value in options.items() if value is not None}
        _dispatcher_of(interaction).start(interaction, name, given)

    key = name.replace(" ", "-")
    options = list(inspect.signature(declared.handler).parameters)[1:]
    own = {option: f"opt-{key}-{option}" for option in options}
    app_commands.describe(
        **{o: _translatable(k if locale("en").has(k) else f"opt-{o}") for o, k in own.items()}
    )(callback)
    for option, choices in declared.choices.items():
        listed = [app_commands.Choice(name=label, value=value) for value, label in choices.items()]
        app_commands.choices(**{option: listed})(callback)
    made: app_commands.Command[Any, ..., None] = app_commands.Command(
        name=name.rpartition(" ")[2],
        description=_translatable(f"cmd-{key}"),
        callback=callback,
        allowed_contexts=_ANYWHERE if name in _WORK_IN_DMS else _SERVERS,
    )
    for option, completer in declared.completers.items():
        made.autocomplete(option)(_build_autocomplete(completer))
    return made


def _build_message_menu(key: str, declared: Command) -> app_commands.ContextMenu:
    """Return the discord.py entry in a message's Apps menu for a declared one."""

    async def callback(interaction: discord.Interaction, message: discord.Message) -> None:
        """Hand the interaction to the dispatcher, with the message that was chosen."""
        await _dispatcher_of(interaction).run(interaction, declared, message)

    return app_commands.ContextMenu(name=_translatable(key), callback=callback, allowed_contexts=_SERVERS)


def _build_autocomplete(completer: Completer) -> Callable[[discord.Interaction, str], Any]:
    """Return the discord.py callback that runs a completer, unless the member has too many running."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        """Return the suggestions for what has been typed."""
        dispatcher = _dispatcher_of(interaction)
        ctx = CommandContext(interaction, dispatcher.services, expects_private=True)
        with dispatcher.autocomplete_limit.admit(interaction.user.id) as excess:
            return [] if excess else await _as_choices(completer(ctx, str(typed)))

    return complete


def _translatable(key: str) -> app_commands.locale_str:
    """Return a locale key's English text, marked so that `Translator` can find its French."""
    return app_commands.locale_str(locale("en").plain(key), key=key)


async def _as_choices(pending: Awaitable[list[tuple[str, str]]]) -> Choices:
    """Await a completer's suggestions and return those within Discord's limits, or none if it fails."""
    try:
        pairs = await pending
    except Refusal:
        return []
    except Exception:
        _log.exception("Autocomplete failed")
        return []
    # A value cut short would mean something else, so it is left out.
    fitting = {value: label for label, value in pairs if 0 < len(value) <= 100}
    return [app_commands.Choice(name=clip(label, 100), value=value) for value, label in fitting.items()][
        :MAX_CHOICES
    ]
