"""Saying why a roll of a post was not made."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from bot.core import hidden_characters
from bot.core.transaction import Transaction
from bot.features.duels.challenges import OPPOSE_OPTIONS
from bot.features.rolls.checks import TEST_OPTIONS
from bot.state import lookup
from bot.store.payloads.engine_values import StoredPhrase
from bot.store.payloads.wait_terms import WaitStatus
from engine.errors import NotUnderstood, QuotesSheet, Refusal
from engine.phrase import Phrase, Value, say
from engine.text.inline import InlineRoll
from engine.text.names import fold

# A refusal may quote these without giving anything away: the names of options, and the states of a wait.
_OWN_WORDS = (*OPPOSE_OPTIONS, *TEST_OPTIONS, *WaitStatus)


@dataclass(frozen=True, slots=True)
class UnplayedBracket:
    """A bracket that was not played: what was typed, why, and the labels of the readings on offer."""

    typed: str
    why: StoredPhrase
    draft_id: int | None = None
    answers: tuple[StoredPhrase, ...] = ()
    # Whether its post asked to end a turn, which has therefore not ended.
    keeps_turn: bool = False
    # The labels of the other traits that it may be rolled with, which are offered in a menu.
    traits: tuple[StoredPhrase, ...] = ()


def was_meant_as_roll(bracket: InlineRoll, refusal: Refusal) -> bool:
    """Return whether brackets that could not be rolled were meant as a roll."""
    return bracket.is_surely_a_roll or not isinstance(refusal, NotUnderstood)


async def public_reason(tx: Transaction, refusal: Refusal, typed: str) -> Phrase:
    """Return what the channel is told of why a bracket was not played.

    A GM's refusal may quote a hidden name or a sheet. It is shown only if it tells nothing new.
    """
    why = refusal.in_public
    if not tx.is_gm:
        return why
    tells_more = isinstance(refusal, QuotesSheet) or not all(
        [await _is_public(tx, text, typed) for text in _texts_in(why)]
    )
    return say("post-gm-error") if tells_more else why


def _texts_in(value: Value) -> Iterator[str]:
    """Yield every string that a phrase would quote, at any depth."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Phrase | Sequence):
        for part in value.values.values() if isinstance(value, Phrase) else value:
            yield from _texts_in(part)


async def _is_public(tx: Transaction, text: str, typed: str) -> bool:
    """Return whether a text was in the bracket, is a word of a game, or names a known character."""
    key = fold(text)
    if key in fold(typed) or key in map(fold, _OWN_WORDS):
        return True
    for game in tx.games.values():
        traits = (spelling for trait in game.rollable for spelling in trait.spellings)
        weapons = (weapon.name for weapon in game.combat.weapons) if game.combat else ()
        if key in map(fold, (game.name, *game.ladder, *traits, *weapons, *game.rules.things)):
            return True
    character = await lookup.by_exact_name(tx, text)
    return character is not None and hidden_characters.is_known_in(tx, character, tx.actor.channel_id)
