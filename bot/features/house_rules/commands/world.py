"""`/world`."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import discord

from bot.chat.interaction.attachments import download
from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.chat.message import Message
from bot.chat.panel.actions import Choice, PanelAction, PanelContext, Prompt, TextBox, add_panel_actions
from bot.features.house_rules import worlds
from bot.features.house_rules.views import world_messages
from bot.state import server_settings
from engine.errors import Refusal
from engine.formats.loose_toml import read_toml


async def _start(ctx: CommandContext, name: str, text: str) -> None:
    await ctx.write(worlds.start_world, name, await ctx.compute(read_toml, text))


@command("world start")
async def start(ctx: CommandContext, name: str, file: discord.Attachment | None = None) -> None:
    await ctx.read(server_settings.gm_only)
    text = await download(ctx, file, "rules-unreadable") if file else ""
    if file and not text.strip():
        raise Refusal("world-empty")
    await _start(ctx, name, text)


@command("world end")
async def end(ctx: CommandContext, confirm: bool = False) -> None:
    if confirm:
        await ctx.write(worlds.end_world)
    else:
        ctx.expects_private = True
        await ctx.private(world_messages.confirm_end(ctx.reader, await ctx.read(worlds.what_would_go)))


@component("end-world")
async def end_by_button(ctx: CommandContext, number: int) -> None:
    await ctx.write(worlds.end_world, number)
    if ctx.panel is None:
        await ctx.update(ctx.reader("done"))


def _example(game: str) -> Traversable:
    return files("bot") / "examples" / "worlds" / f"{game}.toml"


async def _start_example(ctx: CommandContext, name: str, game: str) -> None:
    await _start(ctx, name, _example(game).read_text(encoding="utf-8"))


async def _send_example(ctx: CommandContext, game: str) -> None:
    await ctx.private(
        Message(ctx.reader("world-example"), file=("relance-world.toml", _example(game).read_bytes()))
    )


def _ways(moment: PanelContext) -> list[Choice]:
    game, t = {"game": moment.situation.game.id}, moment.t
    ways = [
        Choice(
            t.plain("choice-world-example"),
            game,
            boxes=(TextBox("name", "box-name", 64),),
            command=_start_example,
        ),
        Choice(t.plain("choice-rules-export"), game, command=_send_example),
    ]
    return ways if _example(moment.situation.game.id).is_file() else []


add_panel_actions(
    PanelAction(
        "world",
        "world start",
        601,
        lambda now: now.is_gm and not now.has_world,
        (Prompt("pick-world", _ways),),
    ),
    PanelAction(
        "world-end",
        "world end",
        602,
        lambda now: now.is_gm and now.has_world,
        fixes_refusals=("world-running",),
    ),
)
