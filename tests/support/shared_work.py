"""Work that the bot does once for each start, and that the tests' thousand starts can share."""

import asyncio
import json
import ssl
from functools import cache

from discord import Client, Intents, app_commands
from sqlalchemy.orm import configure_mappers

from bot.client import command_tree
from tests.support import shared_statements


def share_between_starts():
    """From now on, this process builds and translates the commands once, and compiles each statement once."""
    command_tree.build_commands = cache(command_tree.build_commands)
    for kind in (app_commands.Command, app_commands.Group):
        _translate_once(kind)
    shared_statements.share_compiled_statements()


def prepare_for_forks():
    """Do now what each fork of this process would otherwise repeat as the bot starts."""
    share_between_starts()
    ssl.create_default_context = cache(ssl.create_default_context)
    ssl.create_default_context()
    configure_mappers()
    tree, translator = command_tree.Tree(Client(intents=Intents.none())), command_tree.Translator()
    for command in tree.get_commands():
        asyncio.run(command.get_translated_payload(tree, translator))


def _translate_once(kind):
    """Have commands of this class translated once, as discord.py asks 40,000 questions at each start."""
    translate, payloads = kind.get_translated_payload, {}

    async def cached(command, tree, translator):
        key = type(translator), command
        if key not in payloads:
            payloads[key] = json.dumps(await translate(command, tree, translator))
        return json.loads(payloads[key])

    kind.get_translated_payload = cached
