"""The names that the grammar is given: a server's characters, weapons and things."""

from dataclasses import dataclass

from sqlalchemy import false, literal, or_

from bot.core import hidden_characters
from bot.core.transaction import Transaction
from bot.state import inventory, lookup, public_copies, scene_state
from bot.state.gear import usable_weapons
from bot.state.weapon_table import weapon_table_of
from bot.store.tables import Character
from engine.ruleset import find_entry
from engine.sentences.vocabulary import NamedCharacter, Thing, Vocabulary, is_common_word, keys_of
from engine.system import System
from engine.text.names import fold

_MAX_CHARACTERS = 200


@dataclass(frozen=True, slots=True)
class Awaited:
    """What awaits the character whose line is read."""

    is_awaited: bool = False
    # The trait that the attack on it asks for, if what awaits it is an attack.
    defending_with: str | None = None


async def vocabulary_for(
    tx: Transaction, game: System, character: Character | None, sentence: str, awaited: Awaited
) -> Vocabulary:
    """Return all that this character's sentence may name."""
    known = character and _with_nameable_things(tx, character, sentence)
    return Vocabulary(
        game,
        character.sheet if character else None,
        await characters_for_sentence(tx, character, sentence),
        usable_weapons(tx, known, await weapon_table_of(tx, game)) if game.combat else (),
        _known_things(tx, game, known),
        awaited.is_awaited,
        awaited.defending_with,
        known.weapon if known else None,
    )


def _with_nameable_things(tx: Transaction, character: Character, sentence: str) -> Character:
    """Return the character, with the things that a sentence may mean.

    In a post, secret ones must be spelt out.
    """
    written = [name for name in character.holdings.counters if fold(name) in fold(sentence)]
    return public_copies.without_secrets(character, but=written) if tx.is_post else character


def _known_things(tx: Transaction, game: System, character: Character | None) -> list[Thing]:
    """Return the game's items and powers, and all that the character holds, for the grammar."""
    rules = game.rules
    known = {
        name: Thing(name, find_entry(rules.items, name) or find_entry(rules.powers, name))
        for name in (*rules.items, *rules.powers)
    }
    held = inventory.held_by(tx, character) if character else ()
    return list((known | {item.name: Thing(item.name, item.rule) for item in held}).values())


async def characters_for_sentence(
    tx: Transaction, character: Character | None, sentence: str
) -> list[NamedCharacter]:
    """Return this channel's fighters, and whoever's name is like a word of the sentence."""
    scene = await scene_state.scene_in(tx, tx.actor.channel_id)
    fighters = {fighter.id: fighter for fighter in scene.turns.fighters} if scene else {}
    keys = _possible_names(sentence)
    is_exact = or_(Character.id.in_(fighters), *map(Character.key.contains, keys))
    starts_alike = map(Character.key.startswith, (key[:2] for key in keys))
    query = tx.scope.select(Character.id, Character.name, Character.group_name, Character.owner_id).where(
        lookup.in_play(tx), or_(is_exact, *starts_alike)
    )
    # A reading is offered in public, so not even a GM's may guess at a hidden name.
    spelt_out = literal(fold(sentence)).contains(Character.key) if tx.is_gm else false()
    query = query.where(hidden_characters.known_to_players(tx) | spelt_out)
    rows = (
        await tx.session.execute(query.order_by(is_exact.desc(), Character.id).limit(_MAX_CHARACTERS))
    ).all()
    rows = [row for row in rows if character is None or row.id != character.id]
    near = {row.id for row in rows if row.id in fighters and fighters[row.id].conscious}
    is_npc = character is not None and character.owner_id is None
    foes = {row.id for row in rows if row.id in near and (row.owner_id is None) != is_npc} or near
    return [NamedCharacter(row.name, row.group_name, row.id in near, row.id in foes) for row in rows]


def _possible_names(sentence: str) -> list[str]:
    """Return the first folded words of a sentence that could be part of a character's name."""
    return [key for key in keys_of(sentence) if key.isalpha() and not is_common_word(key)][:30]
