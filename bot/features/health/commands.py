"""`/heal`, `/firstaid`, `/damage`, `/health` and `/time`."""

from bot.chat.autocomplete import suggest
from bot.chat.interaction.call import Call
from bot.chat.interaction.handlers import command
from bot.chat.panel import prompts
from bot.chat.panel.actions import Door, Moment, add_doors
from bot.core.results import CharacterSummary
from bot.features.health import healing, views, wounds
from bot.state.panel_situation import Other
from engine.errors import Refusal


@command("heal", character=suggest.own_character, spe=suggest.speciality)
async def heal(call: Call, character: str | None = None, spe: str | None = None) -> None:
    healed = await call.write(healing.heal, character, spe)
    if not healed.is_public:
        exact = await call.read(healing.state, healed.card.name) if healed.card.owner_id is None else None
        await call.private(views.healed(call.reader, healed, exact.card if exact else None))


@command("firstaid", patient=suggest.any_character, character=suggest.own_character, spe=suggest.speciality)
async def first_aid(call: Call, patient: str, character: str | None = None, spe: str | None = None) -> None:
    await call.write(healing.first_aid, patient, character, spe)


@command("damage", target=suggest.own_character, weapon=suggest.weapon)
async def damage(call: Call, target: str, weapon: str | None = None, amount: int | None = None) -> None:
    await call.write(wounds.damage, target, weapon, amount)


@command("health", target=suggest.visible_character)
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


def _is_hurt(card: CharacterSummary | None) -> bool:
    return card is not None and card.health != card.max_health


def _is_patient(moment: Moment, other: Other) -> bool:
    is_hurt = other.card.condition in ("hurt", "grave")
    return is_hurt and (prompts.is_player(moment, other) or prompts.is_fighting(moment, other))


_VICTIM = prompts.whom("pick-character", "target", lambda m, other: other.card.condition, me=True)
add_doors(
    Door(
        "time",
        "time",
        270,
        lambda now: now.is_gm and now.has_story_clock,
        (prompts.numbers("pick-days", "days", 1, 2, 3, 7, 14, label="choice-days"),),
    ),
    Door(
        "health",
        "health",
        561,
        lambda now: now.is_gm,
        (_VICTIM, prompts.numbers("pick-health", "value", *range(7))),
    ),
    Door(
        "heal",
        "heal",
        440,
        lambda now: (
            now.game.care and now.is_able and _is_hurt(now.card) and not (now.fight and now.fight.is_joined)
        ),
        acts_as="character",
    ),
    Door(
        "aid",
        "firstaid",
        490,
        lambda now: now.game.care and now.is_able,
        (prompts.whom("pick-patient", "patient", _is_patient),),
        acts_as="character",
    ),
)
