"""Wounds, and the GM's hand on health and on story time."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary, Fell, HealthChange, Rolled
from bot.services.core.undo import keep_step
from bot.services.core.waits import gm_contact
from bot.services.health.weapons import combat_of, roll_weapon, weapon_named
from bot.store.tables import Character
from engine.errors import Refusal, within
from engine.health import DAY

MAX_WOUNDS = 999
MAX_DAYS = 3650


@dataclass(frozen=True, slots=True)
class Damaged:
    amount: int
    change: HealthChange
    weapon: str | None = None
    roll: Rolled | None = None


@dataclass(frozen=True, slots=True)
class TimePassed:
    days: int
    recovered: tuple[HealthChange, ...]
    # Each wounded character that a scene holds, with that scene's channel.
    held: tuple[tuple[CharacterSummary, int], ...]
    down: tuple[CharacterSummary, ...]


def gauge_size(character: Character) -> int:
    if not character.sheet.max_health:
        raise Refusal("no-gauge", name=character.name)
    return character.sheet.max_health


async def change_health(
    work: Work, character: Character, kind: str, amount: int, channel_id: int | None = None
) -> HealthChange:
    """Move health by `amount`, after the points that are due, as one logged and undoable change."""
    channel_id = channel_id or work.actor.channel_id
    await scene_state.close_idle_scenes(work)
    clocks.settle(work, character)
    clocks.remember(work, character)
    before, was_down = character.vitals.health, clocks.is_down(character)
    after = min(max(before + amount, 0), gauge_size(character))
    gauge = clocks.system_of(character).gauge
    character.vitals = gauge.move(character.vitals, after, clocks.own_time(work, character))
    character.revision = record(work, kind, character, amount=abs(amount), before=before, after=after).number
    await scene_state.follow_health(work, character)
    keep_step(work, kind, channel_id=channel_id)
    change = HealthChange(clocks.card(work, character), before)
    if change.card.down and not was_down:
        scene = await scene_state.scene_in(work, channel_id)
        work.emit(Fell(change.card, channel_id, gm_contact(work, channel_id, scene.gm_id if scene else None)))
    return change


async def damage(work: Work, target: str, weapon: str | None, amount: int | None) -> Damaged:
    victim = await lookup.find(work, target, as_target=True)
    work.require_control(victim)
    system = clocks.system_of(victim)
    if (weapon is None) == (amount is None):
        raise Refusal("damage-which")
    await scene_state.keep_alive(work)
    if weapon is not None:
        used = await weapon_named(work, system, weapon)
        shown = roll_weapon(work, combat_of(system), None, used)
        wounds = shown.roll.score
        if not wounds:
            unhurt = clocks.card(work, victim)
            return Damaged(0, HealthChange(unhurt, unhurt.health or 0), used.name, shown)
        return Damaged(wounds, await change_health(work, victim, "wound", -wounds), used.name, shown)
    if not system.gauge.players_may_wound:
        work.require_gm()
    amount = within("amount", amount or 0, 1, MAX_WOUNDS)
    return Damaged(amount, await change_health(work, victim, "wound", -amount))


async def set_health(work: Work, target: str, value: int) -> HealthChange:
    work.require_gm()
    character = await lookup.find(work, target)
    within("value", value, 0, gauge_size(character))
    await scene_state.close_idle_scenes(work)
    return await change_health(work, character, "health", value - clocks.vitals_now(work, character).health)


async def pass_time(work: Work, days: int) -> TimePassed:
    work.require_gm()
    if work.guild.clock != "story":
        raise Refusal("time-is-real")
    within("days", days, 1, MAX_DAYS)
    await scene_state.close_idle_scenes(work)
    query = select(Character).where(Character.guild_id == work.guild.id).order_by(Character.key)
    everyone = (await work.session.scalars(query)).all()
    wounded = [c for c in everyone if clocks.system_of(c).care and c.health != c.sheet.max_health]
    before = {}
    for character in wounded:
        clocks.settle(work, character)
        clocks.remember(work, character)
        before[character] = character.vitals.health
    work.guild.clock_offset += days * DAY
    number = record(work, "time", days=days).number
    recovered = [HealthChange(clocks.card(work, c), before[c]) for c in wounded if clocks.settle(work, c)]
    keep_step(work, "time", seconds=days * DAY, number=number, held=[c.id for c in everyone if c.held])
    held = [
        (clocks.card(work, character), (await scene_state.scenes_of(work, character))[0].channel_id)
        for character in wounded
        if character.held
    ]
    down = [clocks.card(work, c) for c in wounded if clocks.is_down(c) and not c.held]
    return TimePassed(days, tuple(recovered), tuple(held), tuple(down))
