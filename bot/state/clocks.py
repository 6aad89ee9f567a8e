"""Game time, each character's own clock, and its health as of now.

Nothing ticks: points that are due are worked out when somebody looks, so downtime changes nothing.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from fractions import Fraction

from sqlalchemy import ColumnElement, or_

from bot.core.log import record
from bot.core.transaction import Transaction
from bot.store.payloads.log_entries import EntryKind, HealthDetail
from bot.store.tables import Character
from engine.health import DAY, Gauge, Vitals

# How long a character at 0 must wait for more first aid, once its tries are used.
AID_INTERVAL = DAY
# How many of the wounded have their rest logged by one command: a line each would stall a large server.
MOST_LOGGED_RESTS = 100
# The columns of a character that make up its `Vitals`.
VITALS = ("health", "progress", "since", "attempt_used", "aid_tries")


def gauge_of(tx: Transaction, character: Character) -> Gauge:
    """Return the health rules of the character's game, for that character's maximum health."""
    return tx.game_of(character).gauge.with_max_health(character.sheet.max_health)


def is_playable(tx: Transaction, character: Character) -> bool:
    """Return whether the server has the character's game.

    If not, it can only be listed, exported and deleted.
    """
    return character.sheet.system in tx.games


def may_be_resting() -> ColumnElement[bool]:
    """Return an SQL condition that leaves out most characters with no use for a clock: the unhurt."""
    return or_(
        Character.revision > 0, Character.held, Character.sheet["max_health"].as_integer().is_not(None)
    )


def is_paused(tx: Transaction, character: Character) -> bool:
    """Return whether a scene pauses the character's clock, so that it does not rest."""
    return character.held and not tx.rules_of(character).health.heal_in_scenes


def own_time(tx: Transaction, character: Character) -> int:
    """Return the time on the character's own clock, which is game time less its pauses."""
    return character.clock_base + (0 if is_paused(tx, character) else tx.game_time())


def vitals_now(tx: Transaction, character: Character, stored: Vitals | None = None) -> Vitals:
    """Return the character's health as of now, with the rest had since it was stored, or since `stored`."""
    vitals = stored or character.vitals
    if not is_playable(tx, character):
        return vitals
    return gauge_of(tx, character).recover(vitals, own_time(tx, character))


def is_down(tx: Transaction, character: Character) -> bool:
    """Return whether the character is unconscious now."""
    if character.health is None or not is_playable(tx, character):
        return False
    # In some games, time alone brings a character back from 0.
    return gauge_of(tx, character).is_down(character.health or vitals_now(tx, character).health)


def heals_with_time(tx: Transaction, character: Character) -> bool:
    """Return whether time gives health back in the character's game."""
    game = tx.game_of(character)
    return bool(
        game.care or (character.sheet.max_health and game.gauge.with_max_health(2).next_point_in(Vitals(1)))
    )


def may_attempt_recovery(tx: Transaction, character: Character) -> bool:
    """Return whether the character may now make its game's recovery roll."""
    if tx.game_of(character).care is None:
        return False
    barred = character.no_attempt_until is not None and own_time(tx, character) < character.no_attempt_until
    return not barred and not vitals_now(tx, character).attempt_used


def spend_recovery_attempt(character: Character) -> None:
    """Record that the character has made its recovery roll."""
    character.attempt_used = True


def keep_spent_despite_undo(tx: Transaction, character: Character) -> None:
    """Let no undo give back the attempt or the first aid that was just spent."""
    tx.journal.rows.forget_changes(character, *VITALS)


def next_aid_at(tx: Transaction, character: Character) -> int | None:
    """Return when first aid may be tried again on a character at 0, or None for now. Story days count too."""
    if character.aid_tries or character.notes.aided_at is None:
        return None
    real, game = character.notes.aided_at
    return None if max(tx.now - real, tx.game_time() - game) >= AID_INTERVAL else real + AID_INTERVAL


def spend_aid_try(tx: Transaction, character: Character) -> None:
    """Use one of the first-aid tries on a character. If it is still down, schedule a reminder of that."""
    character.aid_tries = max(character.aid_tries - 1, 0)
    keep_spent_despite_undo(tx, character)
    if is_down(tx, character):
        character.notes = character.notes.with_changes(aided_at=(tx.now, tx.game_time()))
        schedule_fall_reminder(tx, character, tx.actor.channel_id)


def schedule_fall_reminder(tx: Transaction, character: Character, channel_id: int) -> None:
    """Have the sweep say in a day, in that channel, that a player's character is still down."""
    if character.owner_id and tx.game_of(character).care:
        character.notes = character.notes.with_changes(remind=(tx.now + AID_INTERVAL, channel_id))
        tx.wake_sweep_by(tx.now + AID_INTERVAL)


def store_recovery(tx: Transaction, character: Character) -> int:
    """Store and log the health that the character has regained by resting, and return how many points."""
    before = character.health
    if before is None:
        return 0
    character.vitals = vitals = vitals_now(tx, character)
    if vitals.health != before:
        detail = HealthDetail(before=before, after=vitals.health)
        record(tx, EntryKind.RECOVERY, character, detail, hidden=character.owner_id is None, by_itself=True)
    return vitals.health - before


def reset_rest_if_ahead(tx: Transaction, character: Character) -> None:
    """Let a character rest from now, if a wrong clock has put the start of its rest ahead."""
    if character.since > (now := own_time(tx, character)):
        character.since, character.no_attempt_until = now, None


def pause_clock(tx: Transaction, character: Character) -> None:
    """Pause the character's clock, as it enters a scene."""
    before = own_time(tx, character)
    character.held = True
    character.clock_base += before - own_time(tx, character)


def resume_clock(tx: Transaction, character: Character, at: int) -> None:
    """Start the character's clock again from the real time `at`, as it leaves its last scene."""
    if is_paused(tx, character):
        character.clock_base -= tx.game_time(at)
    character.held = False


@contextmanager
def changing_rest_pace(
    tx: Transaction, characters: Sequence[Character], pace: Fraction | None
) -> Iterator[None]:
    """Wrap a change in the rules of rest, so that it does not apply to the rest already had.

    `pace` is the new recovery period over the old, or None if there was no rest before.
    """
    for character in characters[:MOST_LOGGED_RESTS]:
        store_recovery(tx, character)
    for character in (c for c in characters[MOST_LOGGED_RESTS:] if c.health is not None):
        character.vitals = vitals_now(tx, character)
    times = [own_time(tx, character) for character in characters]
    yield
    for character, now in zip(characters, times, strict=True):
        character.clock_base += now - own_time(tx, character)
        character.progress = int(character.progress * (pace or 0))
        character.since = now if pace is None else character.since
        # An undo changes the rules back, and comes here again.
        tx.journal.rows.forget_changes(character, *VITALS, "clock_base")
