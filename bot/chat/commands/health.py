"""`/heal`, `/firstaid`, `/damage`, `/health` and `/time`."""

from bot.chat import autocomplete as complete
from bot.chat.call import Call
from bot.chat.registry import command
from bot.chat.views import health as views
from bot.services.health import healing, wounds


@command("heal", character=complete.own_character, spe=complete.speciality)
async def heal(call: Call, character: str | None = None, spe: str | None = None) -> None:
    healed = await call.write(healing.heal, character, spe)
    # A held clock is public, since the button that frees it is the GM's.
    if healed.card.owner_id and (healed.roll or healed.free_points or healed.scenes):
        await call.public(views.healed(call.table, healed))
    else:
        await call.private(views.healed(call.reader, healed))


@command(
    "firstaid", patient=complete.any_character, character=complete.own_character, spe=complete.speciality
)
async def first_aid(call: Call, patient: str, character: str | None = None, spe: str | None = None) -> None:
    aided = await call.write(healing.first_aid, patient, character, spe)
    await call.public(views.aided(call.table, aided))


@command("damage", target=complete.own_character, weapon=complete.weapon)
async def damage(call: Call, target: str, weapon: str | None = None, amount: int | None = None) -> None:
    damaged = await call.write(wounds.damage, target, weapon, amount)
    await call.public(views.damaged(call.table, damaged))


@command("health", target=complete.own_character)
async def health(call: Call, target: str, value: int) -> None:
    change = await call.write(wounds.set_health, target, value)
    await call.public(views.health_set(call.table, change))


@command("time")
async def time(call: Call, days: int) -> None:
    passed = await call.write(wounds.pass_time, days)
    await call.public(views.time_passed(call.table, passed))
