"""`/play`, and every control of its panel."""

from bot.chat.interaction.context import CommandContext
from bot.chat.interaction.handlers import command, component
from bot.chat.panel.actions import Choice, PanelAction, PanelContext, Prompt, add_panel_actions
from bot.features.characters import profiles
from bot.features.panel.commands.navigation import show_home, walk


@command("play", private=True)
async def play(ctx: CommandContext) -> None:
    await show_home(ctx)


@component("play")
async def go(ctx: CommandContext, character_id: int, door_key: int = 0, *answers: int) -> None:
    chosen = [int(value) for value in ctx.chosen]
    if door_key or chosen:
        await walk(ctx, character_id, door_key or chosen.pop(), [a for a in answers if a >= 0], chosen)
    else:
        await show_home(ctx, character_id)


def _other_characters(moment: PanelContext) -> list[Choice]:
    return [
        Choice(name, {"character": name}) for name in moment.situation.own.values() if name != moment.name
    ]


async def _switch(ctx: CommandContext, character: str) -> None:
    await ctx.write(profiles.use, character, False)
    # A choice made for this channel would win.
    if await ctx.read(profiles.default_here) != character:
        await ctx.write(profiles.use, character, True)
    await show_home(ctx)


add_panel_actions(
    PanelAction("switch", _switch, 480, lambda now: now.own, (Prompt("pick-character", _other_characters),))
)
