"""`/world`."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import discord

from bot.chat.interaction.attachments import download
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.message import Message
from bot.chat.panel.actions import Box, Choice, Door, Moment, Pick, add_doors
from bot.features.house_rules import worlds
from bot.features.house_rules.views import world_messages
from bot.state import server_settings
from engine.errors import Refusal
from engine.formats.loose_toml import read_toml


async def _start(call: Call, name: str, text: str) -> None:
    await call.write(worlds.start_world, name, await call.compute(read_toml, text))


@command("world start")
async def start(call: Call, name: str, file: discord.Attachment | None = None) -> None:
    await call.read(server_settings.gm_only)
    text = await download(call, file, "rules-unreadable") if file else ""
    if file and not text.strip():
        raise Refusal("world-empty")
    await _start(call, name, text)


@command("world end")
async def end(call: Call, confirm: bool = False) -> None:
    if confirm:
        await call.write(worlds.end_world)
    else:
        call.expects_private = True
        await call.private(world_messages.confirm_end(call.reader, await call.read(worlds.what_would_go)))


@action("end-world")
async def end_by_button(call: Call, number: int) -> None:
    await call.write(worlds.end_world, number)
    if call.panel is None:
        await call.update(call.reader("done"))


def _example(game: str) -> Traversable:
    return files("bot") / "examples" / "worlds" / f"{game}.toml"


async def _start_example(call: Call, name: str, game: str) -> None:
    await _start(call, name, _example(game).read_text(encoding="utf-8"))


async def _send_example(call: Call, game: str) -> None:
    await call.private(
        Message(call.reader("world-example"), file=("relance-world.toml", _example(game).read_bytes()))
    )


def _ways(moment: Moment) -> list[Choice]:
    game, t = {"game": moment.now.game.id}, moment.t
    ways = [
        Choice(
            t.plain("choice-world-example"),
            game,
            boxes=(Box("name", "box-name", 64),),
            command=_start_example,
        ),
        Choice(t.plain("choice-rules-export"), game, command=_send_example),
    ]
    return ways if _example(moment.now.game.id).is_file() else []


add_doors(
    Door(
        "world", "world start", 601, lambda now: now.is_gm and not now.has_world, (Pick("pick-world", _ways),)
    ),
    Door("world-end", "world end", 602, lambda now: now.is_gm and now.has_world, mends=("world-running",)),
)
