"""`/weapon`."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import command
from bot.features.weapons import views, weapon_edits
from bot.state import weapon_table


@command("weapon list", private=True)
async def list_weapons(call: Call) -> None:
    for message in views.weapons(call.reader, await call.read(weapon_table.list_weapons)):
        await call.private(message)


@command("weapon set", name=suggest.weapon, aptitude=suggest.weapon_trait)
async def set_weapon(call: Call, name: str, pool: str, aptitude: str | None = None) -> None:
    await call.write(weapon_edits.set_weapon, name, pool, aptitude)


@command("weapon remove", name=suggest.weapon)
async def remove_weapon(call: Call, name: str) -> None:
    await call.write(weapon_edits.remove_weapon, name)
