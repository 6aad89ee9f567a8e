"""Giving the grammar a server's names, and turning what it understood into a command's line."""

from collections.abc import Iterable, Mapping

from sqlalchemy import false, literal, or_

from bot.core import hidden_characters
from bot.core.transaction import Transaction
from bot.state import fitting_specialities, inventory, lookup, public_copies, scene_state
from bot.state.gear import usable_weapons
from bot.state.weapon_table import weapon_table_of
from bot.store.tables import Character
from engine.errors import Refusal
from engine.phrase import Phrase, clip, say
from engine.ruleset import find_entry
from engine.sentences.actions import IN_WORDS, Action, unusable_option_message
from engine.sentences.understanding import Understanding, understand
from engine.sentences.vocabulary import NamedCharacter, Thing, Vocabulary, is_common_word, keys_of
from engine.system import System
from engine.text.names import fold
from engine.text.options import Line, Value

_MAX_CHARACTERS = 200
_SUMMED_OPTIONS = ("mod", "rerolls")


async def interpret_sentence(
    tx: Transaction,
    game: System,
    character: Character | None,
    unread: Line,
    *,
    is_attacked: bool = False,
    defending_with: str | None = None,
) -> Understanding:
    """Understand a line's sentence, and add the options that were given by name to each reading."""
    given = {name: value for name, value in unread.options.items() if value not in (None, False)}
    sentence = unread.aptitude or " ".join(str(given.pop(name)) for name in ("spe", "using") if name in given)
    known = character and _with_nameable_things(tx, character, sentence)
    weapons = usable_weapons(tx, known, await weapon_table_of(tx, game)) if game.combat else ()
    characters, sheet = (
        await characters_for_sentence(tx, character, sentence),
        character.sheet if character else None,
    )
    vocabulary = Vocabulary(
        game,
        sheet,
        characters,
        weapons,
        _known_things(tx, game, known),
        is_attacked,
        defending_with,
        known.weapon if known else None,
    )
    found = understand(sentence, vocabulary, unread.text("target"))
    return Understanding(tuple(_with_given_options(action, given) for action in found.actions), found.doubt)


def _with_nameable_things(tx: Transaction, character: Character, sentence: str) -> Character:
    """Return the character, with the things that a sentence may mean.

    In a post, secret ones must be spelt out.
    """
    written = [name for name in character.holdings.counters if fold(name) in fold(sentence)]
    return public_copies.without_secrets(character, but=written) if tx.is_post else character


def is_one_name(game: System, character: Character | None, text: str) -> bool:
    """Return whether the text needs no grammar: it is a trait, or a Spécialité that says its trait."""
    key, sheet = fold(text), character.sheet if character else None
    for trait in game.rollable_by(sheet):
        if key in trait.keys:
            return trait.group != "specialities" or not is_common_word(key)
    own = sheet.specialities if sheet else ()
    return any(
        key == fold(item.name) and game.default_trait(item) and not is_common_word(key) for item in own
    )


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
    named = [Character.key.contains(key) | Character.key.startswith(key[:2]) for key in keys]
    query = tx.scope.select(Character.id, Character.name, Character.group_name, Character.owner_id).where(
        lookup.in_play(tx), or_(Character.id.in_(fighters), *named)
    )
    # A reading is offered in public, so not even a GM's may guess at a hidden name.
    spelt_out = literal(fold(sentence)).contains(Character.key) if tx.is_gm else false()
    query = query.where(hidden_characters.known_to_players(tx) | spelt_out)
    is_exact = or_(Character.id.in_(fighters), *(Character.key.contains(key) for key in keys))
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


def _with_given_options(action: Action, given: Mapping[str, Value]) -> Action:
    """Return the action with the options that were typed by name. Refuse those that contradict it."""
    options = dict(action.options)
    for name, value in given.items():
        said = options.get(name)
        if name in _SUMMED_OPTIONS:
            options[name] = int(said or 0) + int(value or 0)
        elif name in ("note", "using") and said:
            options[name] = f"{said}{' · ' if name == 'note' else ', '}{value}"
        elif said is None or fold(str(said)).startswith(fold(str(value))):
            options[name] = said or value
        else:
            raise Refusal("option-twice", option=name)
    merged = Action(action.command, options, bool(options.pop("done", None)) or action.ends_turn)
    if spare := unusable_option_message(merged):
        raise Refusal(spare.key, (), **spare.values)
    return merged


async def with_fitting_speciality(tx: Transaction, character: Character, action: Action) -> Action:
    """Return an attack that was written in words with the Spécialité that fits. Any other is unchanged."""
    if not action.options.get(IN_WORDS):
        return action
    trait, weapon = str(action.options["aptitude"]), action.options.get("weapon")
    spe = await fitting_specialities.for_fighting(tx, character, trait, str(weapon) if weapon else None)
    return action.with_options(**{IN_WORDS: None, "spe": action.options.get("spe") or spe})


def action_as_line(action: Action, known: Iterable[str]) -> Line:
    """Return an action as the line of a command whose options are those `known`."""
    options = {**dict.fromkeys(known), **action.options}
    return Line(str(options.pop("aptitude", None) or ""), options)


def action_label(action: Action) -> Phrase:
    """Return an action in the few words of a button."""
    options = action.options
    parts: list[str | Phrase] = [str(options[name]) for name in ("character", "dice") if name in options]
    if action.command not in ("test", "oppose", "roll"):
        parts.append(say(f"act-{action.command}"))
    parts += [str(options[name]) for name in ("aptitude", "spe") if options.get(name, "none") != "none"]
    if target := options.get("target"):
        parts.append(say("act-against", name=target) if action.command == "oppose" else str(target))
    parts += [str(options[name]) for name in ("target_aptitude", "weapon", "using") if name in options]
    parts += [say("act-difficulty", value=str(options["diff"]))] if "diff" in options else []
    parts += [
        f"{int(options[name] or 0):+}{unit}"
        for name, unit in zip(_SUMMED_OPTIONS, ("", "R"), strict=True)
        if options.get(name)
    ]
    parts += [say("quoted", text=clip(str(options["note"]), 24))] if "note" in options else []
    parts += [say("act-secret")] if options.get("secret") else []
    return say("as-is", text=parts)
