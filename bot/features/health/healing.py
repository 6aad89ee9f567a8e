"""Recovery attempts and first aid."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.core import secrets
from bot.core.log import rolled
from bot.core.outbox_messages import outbox_message
from bot.core.public_types import PublicCard, PublicResult
from bot.core.results import CharacterSummary, HealthChange, Outlook, Rolled
from bot.core.transaction import Transaction
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.health.wounds import change_health, gauge_size
from bot.state import clocks, lookup, scene_state
from bot.state.roll_planning import chosen_speciality, plan, plan_preferring
from bot.state.rolling import roll_and_record
from bot.store.payloads.log_entries import EntryKind, Visibility
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character
from engine.errors import Refusal
from engine.health import HOUR, Care
from engine.odds.contest import chance
from engine.system import PASSED


@outbox_message("healed")
@dataclass(frozen=True, slots=True)
class Healed(PublicResult):
    """What came of `/heal`: points regained with time, any roll, and when the next point comes."""

    card: PublicCard
    free_points: int
    outlook: Outlook
    roll: Rolled | None = None
    chance: Fraction | None = None
    # The id and channel of each scene that has paused its clock.
    scenes: tuple[tuple[int, int], ...] = ()
    # For a character at 0 on whom first aid cannot be tried yet.
    next_aid_at: int | None = None

    @property
    def is_public(self) -> bool:
        """Whether the result is posted in the channel, and not just shown to whoever asked."""
        # A paused clock is shown in public, as the button that ends the scene is somebody else's.
        is_held_elsewhere = self.outlook.held and not self.scenes
        return bool(
            self.card.owner_id and (self.roll or self.free_points or self.scenes) and not is_held_elsewhere
        )


@outbox_message("aided")
@dataclass(frozen=True, slots=True)
class Aided(PublicResult):
    """A first aid roll, and the patient's health after it."""

    roll: Rolled
    change: HealthChange
    turn_id: int | None


async def outlook_for_actor(tx: Transaction, character: Character) -> Outlook:
    """Return when a character regains its next point, without telling of a scene that the
    actor may not know.
    """
    if not clocks.is_frozen(tx, character) or tx.controls(character):
        return outlook(tx, character)
    scenes = await scene_state.scenes_of(tx, character)
    is_known = any(secrets.may_read_in(tx, scene.channel_id) for scene in scenes)
    return outlook(tx, character, tells_of_scene=is_known)


def outlook(tx: Transaction, character: Character, *, tells_of_scene: bool = True) -> Outlook:
    """Return when a character regains its next point."""
    if not clocks.is_playable(tx, character):
        return Outlook()
    wait = clocks.gauge_of(tx, character).next_point_in(clocks.vitals_now(tx, character))
    if wait is None or (tells_of_scene and clocks.is_frozen(tx, character)):
        return Outlook(held=wait is not None)
    return Outlook(at=tx.now + wait) if tx.guild.clock == "real" else Outlook(story_seconds=wait)


@dataclass(frozen=True, slots=True)
class HealthState:
    """What `/health` shows of a character."""

    # A non-player character's is given to players in words, with nothing of its recovery.
    card: CharacterSummary | PublicCard
    outlook: Outlook
    may_attempt: bool
    next_aid_at: int | None = None


@reads
async def state(tx: Transaction, typed: str | None) -> HealthState:
    """Return a character's health, and when it can next recover, as far as the actor may know."""
    character = (
        await lookup.find(tx, typed, as_target=True, mine_first=True)
        if typed
        else await lookup.acting(tx, None)
    )
    gauge_size(character)
    card, ahead = clocks.card(tx, character), await outlook_for_actor(tx, character)
    if character.owner_id is None and not tx.controls(character):
        return HealthState(clocks.public_card(tx, character), Outlook(), False)
    may_attempt = ahead != Outlook() and not ahead.held and clocks.may_attempt(tx, character)
    return HealthState(card, ahead, may_attempt, clocks.next_aid_at(tx, character))


def _care_of(tx: Transaction, character: Character) -> Care:
    """Return the game's rules of recovery and first aid for a character. Refuse if it has none."""
    game = tx.game_of(character)
    if game.care is None:
        raise game.words.refusal("no-care")
    return game.care.with_max_health(character.sheet.max_health)


@writes
async def heal(tx: Transaction, typed: str | None, spe: str | None) -> Healed:
    """Make a character's recovery attempt, and queue the result if it is public."""
    tx.refuse_in_flashback()
    healed = await _heal(tx, await lookup.acting(tx, typed), spe)
    return tx.queue_result(healed) if healed.is_public else healed


async def _heal(tx: Transaction, character: Character, spe: str | None) -> Healed:
    """Store the points that time has given, then roll the recovery attempt if one is allowed."""
    care = _care_of(tx, character)
    lookup.require_approved(character)
    lookup.require_no_extra(tx, character)
    free_points = clocks.store_recovery(tx, character)
    result = Healed(clocks.public_card(tx, character), free_points, outlook(tx, character))
    if result.card.down:
        return replace(result, next_aid_at=clocks.next_aid_at(tx, character))
    if result.outlook.held:
        scenes = [
            s for s in await scene_state.scenes_of(tx, character) if secrets.may_name_here(tx, s.channel_id)
        ]
        return replace(result, scenes=tuple((scene.id, scene.channel_id) for scene in scenes))
    if result.outlook == Outlook() or not clocks.may_attempt(tx, character):
        return result
    terms, difficulty = care.recovery_roll(character.vitals, spe)
    check = plan(tx, character, terms)
    entry, roll = roll_and_record(tx, EntryKind.HEAL, character, check, difficulty)
    clocks.spend_attempt(character)
    clocks.keep_spent(tx, character)
    undoable(tx, StepKind.ROLL, character)
    if character.owner_id is None:
        # The difficulty would give away a hidden Santé.
        entry.visibility = Visibility.HIDDEN
    if entry.outcome in PASSED:
        await change_health(tx, character, EntryKind.HEALING, 1)
    odds = chance(tx.game_of(character), roll.check, difficulty)
    return Healed(
        clocks.public_card(tx, character), free_points, outlook(tx, character), rolled(entry, roll), odds
    )


@writes
async def first_aid(tx: Transaction, patient_name: str, typed: str | None, spe: str | None) -> Aided:
    """Roll one character's first aid on another, who regains a point on a success."""
    tx.refuse_in_flashback()
    patient = await lookup.find(tx, patient_name, as_target=True)
    care = _care_of(tx, patient)
    healer = await lookup.acting(tx, typed)
    _care_of(tx, healer)
    lookup.require_no_extra(tx, healer)
    lookup.require_one_game(patient.sheet.system, healer.sheet.system)
    gm_character = tx.is_gm and tx.plays(healer)
    if healer is patient or (healer.owner_id == patient.owner_id and not gm_character):
        raise Refusal("aid-own")
    await lookup.require_able(tx, healer)
    clocks.store_recovery(tx, patient)
    if patient.health == patient.sheet.max_health:
        raise Refusal("aid-unhurt", name=patient.name)
    if clocks.is_down(tx, patient):
        if again := clocks.next_aid_at(tx, patient):
            raise Refusal("aid-tomorrow", name=patient.name, hours=-((tx.now - again) // HOUR))
    elif not patient.aid_tries:
        raise Refusal("aid-used", name=patient.name)
    terms, difficulty = care.first_aid(patient.vitals, chosen_speciality(spe))
    check = plan_preferring(tx, healer, terms, care.aid_speciality)
    entry, roll = roll_and_record(tx, EntryKind.FIRST_AID, healer, check, difficulty)
    clocks.spend_aid(tx, patient)
    undoable(tx, StepKind.ROLL, healer)
    change = HealthChange(clocks.public_card(tx, patient), patient.vitals.health)
    if entry.outcome in PASSED:
        change = await change_health(tx, patient, EntryKind.HEALING, 1)
    return tx.queue_result(Aided(rolled(entry, roll), change, await scene_state.turn_of_roller(tx, healer)))
