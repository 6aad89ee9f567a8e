"""Game time, each character's own clock, and its health as of now.

Nothing ticks: points that are due are worked out when somebody looks, so downtime changes nothing.
"""

from dataclasses import asdict

from bot.services.core.context import Work
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary
from bot.store.tables import Character
from engine.health import Vitals
from engine.registry import SYSTEMS
from engine.system import System


def system_of(character: Character) -> System:
    return SYSTEMS[character.sheet.system]


def game_time(work: Work, at: int | None = None) -> int:
    real = work.now if at is None else at
    return work.guild.clock_offset + (real if work.guild.clock == "real" else 0)


def own_time(work: Work, character: Character) -> int:
    return character.clock_base + (0 if character.held else game_time(work))


def vitals_now(work: Work, character: Character, stored: Vitals | None = None) -> Vitals:
    return system_of(character).gauge.settle(stored or character.vitals, own_time(work, character))


def is_down(character: Character) -> bool:
    return character.health is not None and system_of(character).gauge.is_down(character.health)


def card(work: Work, character: Character) -> CharacterSummary:
    sheet = character.sheet
    health = vitals_now(work, character).health if sheet.max_health else None
    return CharacterSummary(
        character.id,
        character.name,
        character.owner_id,
        sheet.system,
        health,
        sheet.max_health,
        is_down(character),
    )


def settle(work: Work, character: Character) -> int:
    """Store the points that are due, and return how many."""
    before = character.health
    if before is None:
        return 0
    character.vitals = vitals = vitals_now(work, character)
    if vitals.health != before:
        hidden = character.owner_id is None
        record(work, "recovery", character, hidden=hidden, by_itself=True, before=before, after=vitals.health)
    return vitals.health - before


def remember(work: Work, character: Character) -> None:
    """Note how the character stands, before a change that `/undo` may take back."""
    state = {"vitals": asdict(character.vitals), "revision": character.revision, "base": character.clock_base}
    work.journal.characters.setdefault(character.id, (character, state | {"held": character.held}))


def hold(work: Work, character: Character) -> None:
    character.clock_base, character.held = own_time(work, character), True


def release(work: Work, character: Character, at: int) -> None:
    if character.held:
        character.clock_base, character.held = character.clock_base - game_time(work, at), False
