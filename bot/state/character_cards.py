"""A character at a glance, with its health and effects as of now."""

from bot.core import hidden_characters
from bot.core.public_types import PublicCard
from bot.core.results import CharacterSummary
from bot.core.transaction import Transaction
from bot.state import effects
from bot.state.clocks import is_down, vitals_now
from bot.store.tables import Character


def public_card(tx: Transaction, character: Character) -> PublicCard:
    """Return the character at a glance, as players may see it."""
    summary = private_card(tx, character)
    return PublicCard(
        summary.id,
        hidden_characters.public_name(tx, character),
        summary.owner_id,
        summary.system,
        summary.health,
        summary.max_health,
        summary.down,
        summary.host_id,
        summary.away_until,
        summary.effects,
    )


def private_card(tx: Transaction, character: Character) -> CharacterSummary:
    """Return the character at a glance, for whoever may know its exact health."""
    sheet = character.sheet
    health = vitals_now(tx, character).health if sheet.max_health else None
    return CharacterSummary(
        character.id,
        character.name,
        character.owner_id,
        sheet.system,
        health,
        sheet.max_health,
        is_down(tx, character),
        character.host_id,
        tx.away_until(character.player_id),
        tuple(effect.modifier for effect in effects.active_effects(tx, character) if not effect.is_secret),
    )
