"""`/weapon`."""

from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import weapons as views
from bot.services.health import weapons


@command("weapon list", private=True)
async def list_weapons(call: Call) -> None:
    for message in views.weapons(call.reader, await call.read(weapons.list_weapons)):
        await call.private(message)


@command("weapon set", name=complete.weapon, aptitude=complete.weapon_trait)
async def set_weapon(call: Call, name: str, pool: str, aptitude: str | None = None) -> None:
    await call.write(weapons.set_weapon, name, pool, aptitude)


@command("weapon remove", name=complete.weapon)
async def remove_weapon(call: Call, name: str) -> None:
    await call.write(weapons.remove_weapon, name)
