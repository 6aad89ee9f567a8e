"""Wounds, and the GM's hand on health and on story time."""

from dataclasses import dataclass

from sqlalchemy import select

from bot.core import hidden_characters, secrets
from bot.core.events import Fell, owed
from bot.core.log import record
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import HealthChange, Rolled
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import writes
from bot.state import clocks, lookup, scene_state
from bot.state.character_changes import change_character
from bot.state.gear import wounds_taken
from bot.state.waits import gm_contact
from bot.state.weapon_table import roll_weapon, weapon_named
from bot.store.payloads.log_entries import EntryKind, TimeDetail, detail_type
from bot.store.payloads.undo_steps import StepKind, TimeStep
from bot.store.tables import Character, Scene, Seat
from engine.errors import Refusal, within
from engine.health import DAY

MAX_WOUNDS = 999
MAX_DAYS = 3650


@owed("damaged")
@dataclass(frozen=True, slots=True)
class Damaged(PublicResult):
    amount: int
    change: HealthChange
    weapon: str | None = None
    roll: Rolled | None = None
    # The victim's player, when somebody else settled a wound that waited.
    ping_id: int | None = None
    # What armour took off the weapon's dice.
    absorbed: int = 0


@owed("health_set")
@dataclass(frozen=True, slots=True)
class HealthSet(PublicResult):
    change: HealthChange


@owed("time_passed")
@dataclass(frozen=True, slots=True)
class TimePassed(PublicResult):
    days: int
    recovered: tuple[HealthChange, ...]
    # Each wounded character that a scene holds, with that scene's channel.
    held: tuple[tuple[PublicCard, int], ...]
    down: tuple[PublicCard, ...]
    # How many more are wounded.
    others: int = 0


def gauge_size(character: Character) -> int:
    if not character.sheet.max_health:
        raise Refusal("no-gauge", name=character.name)
    return character.sheet.max_health


async def change_health(
    work: Work, character: Character, kind: EntryKind, amount: int, channel_id: int | None = None
) -> HealthChange:
    """Move health by `amount`, after the points that are due, as one logged and undoable change."""
    work.require_present()
    channel_id = channel_id or work.actor.channel_id
    clocks.settle(work, character)
    before, was_down = character.vitals.health, clocks.is_down(work, character)
    after = min(max(before + amount, 0), gauge_size(character))
    vitals = clocks.gauge_of(work, character).move(character.vitals, after, clocks.own_time(work, character))
    detail = detail_type(kind).load({"amount": abs(amount), "before": before, "after": after})
    change_character(work, character, kind, detail, vitals=vitals)
    if kind == EntryKind.WOUND or (
        kind == EntryKind.HEALTH and not was_down and clocks.is_down(work, character)
    ):
        await scene_state.count_wounds(work, character, before - after if kind == EntryKind.WOUND else 0)
    await scene_state.follow_health(work, character)
    undoable(work, StepKind[kind.name], character, channel_id=channel_id)
    change = HealthChange(clocks.public_card(work, character), before)
    scene = await scene_state.scene_in(work, channel_id)
    if change.card.down and not was_down:
        clocks.remind_of_fall(work, character, channel_id)
        gm = gm_contact(work, channel_id, scene.gm_id if scene else None, in_place=bool(character.is_hidden))
        work.emit(Fell(change.card, channel_id, gm))
    return change


@writes
async def damage(work: Work, target: str, weapon: str | None, amount: int | None) -> Damaged:
    work.require_present()
    victim = await lookup.find(work, target, as_target=True)
    work.require_control(victim)
    game = work.game_of(victim)
    if (weapon is None) == (amount is None):
        raise Refusal("damage-which")
    await scene_state.keep_alive(work)
    shown, absorbed = None, 0
    if weapon is not None:
        used = await weapon_named(work, game, weapon)
        shown = roll_weapon(work, game, None, used)
        weapon, (amount, absorbed) = used.name, wounds_taken(work, victim, shown.roll.score)
    else:
        if not game.gauge.players_may_wound:
            work.require_gm()
        amount = within("amount", amount or 0, 1, MAX_WOUNDS)
    if amount:
        change = await change_health(work, victim, EntryKind.WOUND, -amount)
    else:
        undoable(work, StepKind.ROLL, victim)
        unhurt = clocks.public_card(work, victim)
        change = HealthChange(unhurt, unhurt.health or 0)
    return work.tell(Damaged(amount, change, weapon, shown, absorbed=absorbed))


@writes
async def set_health(work: Work, target: str, value: int) -> HealthChange:
    work.require_gm()
    character = await lookup.find(work, target)
    # Players are told a non-player character's health in words.
    work.carries_secret |= character.owner_id is None
    within("value", value, 0, gauge_size(character))
    amount = value - clocks.vitals_now(work, character).health
    return work.tell(HealthSet(await change_health(work, character, EntryKind.HEALTH, amount))).change


@writes
async def pass_time(work: Work, days: int) -> TimePassed:
    work.require_present()
    work.require_gm()
    if work.guild.clock != "story":
        raise Refusal("time-is-real")
    within("days", days, 1, MAX_DAYS)
    query = (
        work.scope.select(Character)
        .where(lookup.NOT_A_VOICE, clocks.may_be_resting())
        .order_by(Character.owner_id.is_(None), Character.key)
    )
    everyone = (await work.session.scalars(query)).all()
    playable = (character for character in everyone if clocks.is_playable(work, character))
    hurt = [c for c in playable if clocks.rests(work, c) and c.health != c.sheet.max_health]
    # The rest of a hidden character is worked out when somebody next looks at it.
    wounded = [c for c in hurt if hidden_characters.is_known_in(work, c, work.actor.channel_id)]
    wounded, others = wounded[: clocks.MOST_LOGGED_RESTS], len(wounded[clocks.MOST_LOGGED_RESTS :])
    before = {}
    for character in wounded:
        clocks.settle(work, character)
        before[character] = character.vitals.health
    work.guild.clock_offset += days * DAY
    number = record(work, EntryKind.TIME, None, TimeDetail(days=days)).number
    recovered = [
        HealthChange(clocks.public_card(work, c), before[c]) for c in wounded if clocks.settle(work, c)
    ]
    frozen = tuple(c.id for c in everyone if clocks.is_frozen(work, c))
    step = TimeStep(seconds=days * DAY, number=number, held=frozen, left_some=len(wounded) < len(hurt))
    undoable(work, StepKind.TIME, step=step)
    seats = select(Seat.character_id, Scene.channel_id).join(Scene)
    rows = await work.session.execute(seats.order_by(Scene.id.desc()))
    places = {key: channel_id for key, channel_id in rows if secrets.may_name_here(work, channel_id)}
    held = [
        (clocks.public_card(work, c), places[c.id])
        for c in wounded
        if c.id in places and clocks.is_frozen(work, c)
    ]
    down = [
        clocks.public_card(work, c)
        for c in wounded
        if c.owner_id and clocks.is_down(work, c) and c.id not in places
    ]
    return work.tell(TimePassed(days, tuple(recovered), tuple(held), tuple(down), others))
