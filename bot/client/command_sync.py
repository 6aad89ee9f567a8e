"""Giving Discord the bot's commands, only when they differ from its own: that request is tightly limited."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.chat.interaction.handlers import COMMANDS
from bot.chat.sending.sender import REQUEST_SECONDS, SEND_ERRORS
from bot.i18n import COMMAND_IDS

# The bot's start waits for the first try, so that one is short.
_FIRST_TRY_SECONDS = 10
_FIRST_PAUSE, _LONGEST_PAUSE = 5.0, 600.0
# Only these keys are compared, as Discord adds ids, versions and defaults of its own.
_COMPARED = (
    *("name", "name_localizations", "description", "description_localizations", "type", "value"),
    *("required", "autocomplete", "min_value", "max_value", "min_length", "max_length"),
    *("default_member_permissions", "nsfw"),
)
_COMPARED_AS_SETS = ("contexts", "integration_types", "channel_types")

_log = logging.getLogger(__name__)


def _comparable(node: Mapping[str, Any]) -> dict[str, Any]:
    """Return the JSON of a command, an option or a choice, with only the keys that members can notice."""
    kept = {key: node.get(key) for key in _COMPARED}
    kept |= {key: sorted(node.get(key) or ()) for key in _COMPARED_AS_SETS}
    kept |= {key: list(map(_comparable, node.get(key) or ())) for key in ("options", "choices")}
    # Empty values are dropped, but a minimum or a maximum of 0 counts.
    return {key: value for key, value in kept.items() if value or type(value) in (int, float)}


def _by_name(commands: Iterable[Mapping[str, Any]]) -> dict[tuple[int, str], dict[str, Any]]:
    """Return the comparable form of each command, by its type and name."""
    return {(command.get("type", 1), command["name"]): _comparable(command) for command in commands}


async def _fetch_commands(client: discord.Client) -> list[dict[str, Any]]:
    """Return the commands that Discord has, and keep their ids for mentions."""
    # discord.py's own `fetch_commands` does not ask for the translations.
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    theirs: list[dict[str, Any]] = await client.http.request(route, params={"with_localizations": "true"})
    _keep_ids({command["name"]: int(command["id"]) for command in theirs})
    return theirs


def _keep_ids(ids: Mapping[str, int]) -> None:
    """Remember the id of each command, so that messages can mention it. `ids` are by top-level name."""
    COMMAND_IDS.clear()
    COMMAND_IDS.update({name: ids[root] for name in COMMANDS if (root := name.partition(" ")[0]) in ids})


async def _sync_if_changed(tree: app_commands.CommandTree[Any]) -> None:
    """Send the bot's commands to Discord, unless it has the same ones already."""
    assert tree.translator is not None
    ours = [await command.get_translated_payload(tree, tree.translator) for command in tree.get_commands()]
    if _by_name(ours) != _by_name(await _fetch_commands(tree.client)):
        _keep_ids({command.name: command.id for command in await tree.sync()})


async def _try_sync(tree: app_commands.CommandTree[Any], seconds: float) -> float | None:
    """Try to sync the commands. Return None if that is done, or else the seconds to wait before another try.

    A refusal that waiting will not mend is raised.
    """
    try:
        async with asyncio.timeout(seconds):
            await _sync_if_changed(tree)
    except SEND_ERRORS as error:
        if isinstance(error, discord.HTTPException) and error.status < 500 and error.status != 429:
            raise
        _log.warning("Running on the commands that Discord has, and syncing later: %r", error)
        return float(getattr(error, "retry_after", 0))
    return None


async def sync_commands(tree: app_commands.CommandTree[Any]) -> asyncio.Task[None] | None:
    """Try once to sync the commands. If Discord is busy or down, return the task that goes on trying."""
    wait = await _try_sync(tree, _FIRST_TRY_SECONDS)
    return None if wait is None else asyncio.create_task(_keep_trying(tree, wait))


async def _keep_trying(tree: app_commands.CommandTree[Any], wait: float | None) -> None:
    """Try to sync the commands again and again, with longer and longer pauses."""
    pause = _FIRST_PAUSE
    try:
        while wait is not None:
            await asyncio.sleep(max(wait, pause))
            wait, pause = await _try_sync(tree, 2 * REQUEST_SECONDS), min(2 * pause, _LONGEST_PAUSE)
    except discord.HTTPException as error:
        _log.error("Discord refuses this release's commands, and keeps those that it has: %s", error)


async def learn_command_ids(client: discord.Client) -> None:
    """Fetch the commands' ids, in a process that does not sync them, so that messages can mention them."""
    with suppress(*SEND_ERRORS):
        await _fetch_commands(client)
