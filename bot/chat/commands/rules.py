"""`/rules`."""

from importlib.resources import files

import discord

from bot.chat.autocomplete import ledger as suggest
from bot.chat.commands.characters import GAMES
from bot.chat.commands.sheets import download
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.message import Message
from bot.chat.views import rules as views
from bot.services.ledger import rules
from bot.services.ledger.rules import RulesChanged
from bot.services.server import settings
from engine.formats.loose_toml import read_toml


@command("rules show", private=True, choices=GAMES)
async def show(call: Call, game: str | None = None) -> None:
    for message in views.rulebook(call.reader, await call.read(rules.read_rules, game)):
        await call.private(message)


@command("rules set", choices=GAMES, key=suggest.rule_key)
async def set_rule(call: Call, key: str, value: str, game: str | None = None) -> None:
    await _say_if_unchanged(call, await call.write(rules.set_rule, key, value, game))


@command("rules export", private=True, choices=GAMES)
async def export(call: Call, game: str | None = None, example: bool = False) -> None:
    t = call.reader
    if example:
        file = ("relance-example.toml", (files("bot") / "examples" / "sumnium.toml").read_bytes())
        return await call.private(Message(t("rules-example"), file=file))
    book = await call.read(rules.read_rules, game)
    file = (f"relance-{book.game.id}.toml", views.as_file(t, book).encode())
    await call.private(Message(t("rules-exported", game=book.game.name), file=file))


@command("rules import")
async def import_rules(call: Call, file: discord.Attachment) -> None:
    await call.read(settings.gm_only)
    document = await call.compute(read_toml, await download(file, "rules-unreadable"))
    await _say_if_unchanged(call, await call.write(rules.import_rules, document))


async def _say_if_unchanged(call: Call, result: RulesChanged) -> None:
    if not result.count and not result.restocked:
        await call.private(views.changed(call.reader, result))
