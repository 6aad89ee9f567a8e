"""`/heal`, `/firstaid`, `/damage`, `/health` and `/time`."""

from bot.chat.autocomplete import names as complete
from bot.chat.interaction.call import Call
from bot.chat.interaction.registry import command
from bot.chat.views import health as views
from bot.services.health import healing, wounds
from engine.errors import Refusal


@command("heal", character=complete.own_character, spe=complete.speciality)
async def heal(call: Call, character: str | None = None, spe: str | None = None) -> None:
    healed = await call.write(healing.heal, character, spe)
    if not healed.is_public:
        await call.private(views.healed(call.reader, healed))


@command(
    "firstaid", patient=complete.any_character, character=complete.own_character, spe=complete.speciality
)
async def first_aid(call: Call, patient: str, character: str | None = None, spe: str | None = None) -> None:
    await call.write(healing.first_aid, patient, character, spe)


@command("damage", target=complete.own_character, weapon=complete.weapon)
async def damage(call: Call, target: str, weapon: str | None = None, amount: int | None = None) -> None:
    await call.write(wounds.damage, target, weapon, amount)


@command("health", target=complete.visible_character)
async def health(call: Call, target: str | None = None, value: int | None = None) -> None:
    if value is None:
        call.expects_private = True
        await call.private(views.state(call.reader, await call.read(healing.state, target)))
    elif target is None:
        raise Refusal("health-needs-target")
    else:
        await call.write(wounds.set_health, target, value)


@command("time")
async def time(call: Call, days: int) -> None:
    await call.write(wounds.pass_time, days)
