"""A character as it would be without its secrets, for working out what other players are shown."""

from collections.abc import Iterable

from bot.core.transaction import Transaction
from bot.store.payloads.holdings import Holdings
from bot.store.tables import Character
from engine.ruleset import find_entry
from engine.sheets.public_sheet import public_sheet

# Any other column is private: it is left empty in the copy.
_PUBLIC_COLUMNS = (
    *("id", "guild_id", "owner_id", "name", "key", "group_name", "approved", "voice_key", "earned"),
    *("health", "progress", "since", "attempt_used", "aid_tries", "no_attempt_until", "clock_base", "held"),
    *("auto_defence", "defence_spe", "extra_of", "host_id", "notes", "is_hidden"),
)


def without_secrets(character: Character, *, but: Iterable[str] = ()) -> Character:
    """Return a copy of a character, never stored, with no secret effect, weapon, note or holding.

    The secret holdings named in `but` are kept.
    """
    holdings = character.holdings
    effects = tuple(effect for effect in holdings.effects if not effect.is_secret)
    weapon = character.weapon
    is_secret = (
        weapon and find_entry(holdings.secret, weapon) and not find_entry(holdings.public_counters, weapon)
    )
    return Character(
        **{column: getattr(character, column) for column in _PUBLIC_COLUMNS},
        sheet=public_sheet(character.sheet),
        holdings=Holdings(
            counters=holdings.public_counters | {name: holdings.counters[name] for name in but},
            effects=effects,
        ),
        weapon=None if is_secret else weapon,
    )


def as_known_to_actor(tx: Transaction, character: Character) -> Character:
    """Return the character itself to whoever controls it, and to anybody else a copy without its secrets."""
    return character if tx.controls(character) else without_secrets(character)
