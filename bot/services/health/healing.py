"""Recovery attempts and first aid."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import roll_and_record, rolled
from bot.services.core.results import CharacterSummary, HealthChange, Rolled
from bot.services.health.wounds import change_health
from bot.store.tables import Character
from engine.errors import Refusal
from engine.health import Care
from engine.odds.contest import chance
from engine.system import PASSED


@dataclass(frozen=True, slots=True)
class Outlook:
    """When the next free point and attempt come: at a real time, or in story seconds."""

    at: int | None = None
    story_seconds: int | None = None
    held: bool = False


@dataclass(frozen=True, slots=True)
class Healed:
    card: CharacterSummary
    free_points: int
    outlook: Outlook
    roll: Rolled | None = None
    chance: Fraction | None = None
    # The id and channel of each scene that holds the clock.
    scenes: tuple[tuple[int, int], ...] = ()


@dataclass(frozen=True, slots=True)
class Aided:
    roll: Rolled
    change: HealthChange
    turn_id: int | None


def outlook(work: Work, character: Character) -> Outlook:
    wait = clocks.system_of(character).gauge.next_point_in(clocks.vitals_now(work, character))
    if wait is None or character.held:
        return Outlook(held=wait is not None)
    return Outlook(at=work.now + wait) if work.guild.clock == "real" else Outlook(story_seconds=wait)


def _care_of(character: Character) -> Care:
    system = clocks.system_of(character)
    if system.care is None:
        raise Refusal(f"{system.id}-no-care")
    return system.care


async def heal(work: Work, typed: str | None, spe: str | None) -> Healed:
    character = await lookup.acting(work, typed)
    care, system = _care_of(character), clocks.system_of(character)
    lookup.require_approved(character)
    await scene_state.close_idle_scenes(work)
    free_points = clocks.settle(work, character)
    vitals = character.vitals
    result = Healed(clocks.card(work, character), free_points, outlook(work, character))
    if result.outlook.held:
        return replace(
            result, scenes=tuple((s.id, s.channel_id) for s in await scene_state.scenes_of(work, character))
        )
    if system.gauge.next_point_in(vitals) is None or vitals.attempt_used:
        return result
    terms, difficulty = care.attempt(vitals, spe)
    check = system.plan(character.sheet, terms)
    entry, roll = roll_and_record(work, "heal", character, check, difficulty)
    character.attempt_used = True
    if character.owner_id is None:
        # The difficulty would give away a hidden Santé.
        entry.visibility = "hidden"
    if entry.outcome in PASSED:
        await change_health(work, character, "healing", 1)
    odds = chance(system, check, difficulty)
    return Healed(
        clocks.card(work, character), free_points, outlook(work, character), rolled(entry, roll), odds
    )


async def first_aid(work: Work, patient_name: str, typed: str | None, spe: str | None) -> Aided:
    patient = await lookup.find(work, patient_name, as_target=True)
    care = _care_of(patient)
    healer = await lookup.acting(work, typed)
    _care_of(healer)
    lookup.require_one_game(patient.sheet.system, healer.sheet.system)
    gm_character = work.is_gm and work.plays(healer)
    if healer is patient or (healer.owner_id == patient.owner_id and not gm_character):
        raise Refusal("aid-own")
    await lookup.require_able(work, healer)
    await scene_state.close_idle_scenes(work)
    clocks.settle(work, patient)
    if patient.health == patient.sheet.max_health:
        raise Refusal("aid-unhurt", name=patient.name)
    if not patient.aid_tries:
        raise Refusal("aid-used", name=patient.name)
    terms, difficulty = care.first_aid(patient.vitals, spe)
    check = clocks.system_of(healer).plan(healer.sheet, terms)
    entry, roll = roll_and_record(work, "firstaid", healer, check, difficulty)
    patient.aid_tries -= 1
    change = HealthChange(clocks.card(work, patient), patient.vitals.health)
    if entry.outcome in PASSED:
        change = await change_health(work, patient, "healing", 1)
    return Aided(rolled(entry, roll), change, await scene_state.turn_of_roller(work, healer))
