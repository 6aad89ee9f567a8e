"""`/rules`."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import discord

from bot.chat.autocomplete import ledger as suggest
from bot.chat.commands import shipped
from bot.chat.commands.sheets import download
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.message import Message
from bot.chat.panel.doors import Choice, Door, Moment, Pick, add_doors
from bot.chat.views import rules as views
from bot.chat.views.rule_files import as_file
from bot.services.ledger import rules
from bot.services.ledger.rules import RulesChanged
from bot.services.server import settings
from engine.formats.loose_toml import read_toml


@command("rules show", private=True, game=shipped.own_games)
async def show(call: Call, game: str | None = None) -> None:
    for message in views.rulebook(call.reader, await call.read(rules.read_rules, game)):
        await call.private(message)


@command("rules set", game=shipped.own_games, key=suggest.rule_key)
async def set_rule(call: Call, key: str, value: str, game: str | None = None) -> None:
    await _say_if_unchanged(call, await call.write(rules.set_rule, key, value, game))


@command("rules export", private=True, game=shipped.any_game)
async def export(call: Call, game: str | None = None, example: bool = False) -> None:
    t = call.reader
    if example:
        file = ("relance-example.toml", (files("bot") / "examples" / "sumnium.toml").read_bytes())
        return await call.private(Message(t("rules-example"), file=file))
    if model := await shipped.meant_by(call, game):
        file = (f"relance-{model}.toml", shipped.text_of(model, t.language).encode())
        return await call.private(Message(t("game-exported", game=model), file=file))
    book = await call.read(rules.read_table_rules, game)
    file = (f"relance-{book.game.id}.toml", as_file(t, book).encode())
    await call.private(Message(t("rules-exported", game=book.game.name), file=file))


@command("rules import")
async def import_rules(call: Call, file: discord.Attachment) -> None:
    await call.read(settings.gm_only)
    document = await call.compute(read_toml, await download(call, file, "rules-unreadable"))
    await _say_if_unchanged(call, await call.write(rules.import_rules, document))


@command("rules remove", game=shipped.own_games)
async def remove_game(call: Call, game: str) -> None:
    await call.write(rules.remove_game, game)


async def _say_if_unchanged(call: Call, result: RulesChanged) -> None:
    if not result.count and not result.restocked:
        await call.private(views.changed(call.reader, result))


async def _adopt_example(call: Call, game: str) -> None:
    document = await call.compute(read_toml, _example(game).read_text(encoding="utf-8"))
    await call.write(rules.import_rules, document)


def _example(game: str) -> Traversable:
    return files("bot") / "examples" / f"{game}.toml"


async def _ways_to_rules(moment: Moment) -> list[Choice]:
    t, book = moment.t, await moment.call.read(rules.read_rules, moment.now.game.id)
    game = {"game": book.game.id}
    ways = [
        Choice(t.plain("choice-rules-show"), game | {"_way": "show"}),
        Choice(t.plain("choice-rules-export"), game | {"_way": "export"}, command="rules export"),
    ]
    ways += [
        Choice(t.plain("choice-game-model", game=name), {"game": key}, command="rules export")
        for key, name in (await shipped.lacking(moment.call)).items()
    ]
    # Only where it would replace nothing.
    if not book.rules and _example(book.game.id).is_file():
        ways.insert(0, Choice(t.plain("choice-rules-example"), game, command=_adopt_example))
    return ways


add_doors(
    Door(
        "rules",
        "rules show",
        30,
        lambda now: now.is_gm,
        (Pick("pick-rules", _ways_to_rules),),
        mends=("shop-empty",),
    ),
    Door("rulebook", "rules show", 69, lambda now: now.own and not now.is_gm),
)
