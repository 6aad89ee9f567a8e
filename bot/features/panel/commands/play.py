"""`/play`, and every control of its panel."""

from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import action, command
from bot.chat.panel.actions import Choice, Door, Moment, Pick, add_doors
from bot.features.characters import profiles
from bot.features.panel.commands.navigation import show_home, walk


@command("play", private=True)
async def play(call: Call) -> None:
    await show_home(call)


@action("play")
async def go(call: Call, character_id: int, door_key: int = 0, *answers: int) -> None:
    chosen = [int(value) for value in call.chosen]
    if door_key or chosen:
        await walk(call, character_id, door_key or chosen.pop(), [a for a in answers if a >= 0], chosen)
    else:
        await show_home(call, character_id)


def _other_characters(moment: Moment) -> list[Choice]:
    return [Choice(name, {"character": name}) for name in moment.now.own.values() if name != moment.name]


async def _switch(call: Call, character: str) -> None:
    await call.write(profiles.use, character, False)
    # A choice made for this channel would win.
    if await call.read(profiles.default_here) != character:
        await call.write(profiles.use, character, True)
    await show_home(call)


add_doors(Door("switch", _switch, 480, lambda now: now.own, (Pick("pick-character", _other_characters),)))
