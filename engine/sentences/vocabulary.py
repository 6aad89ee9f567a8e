"""The words that one character's sentence may use: those of the game, the sheet, the rules and the scene."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache
from typing import NamedTuple

from engine.health import Weapon
from engine.ruleset import UsingRule
from engine.sentences.common_words import COMMON_WORDS, WordKind
from engine.sheets.model import Sheet, Speciality, Trait
from engine.system import System
from engine.text.names import fold
from engine.text.option_names import ADVANTAGE_WORDS
from engine.text.verbs import Activity

TOKEN = re.compile(r"[^\W\d_]+|[0-9]{1,9}|->|>=|n°|[^\s'’‘ʼ´`_*~]")
_SYMBOLS = {"−": "-", "–": "-", "—": "-", "→": "->", ">": "->", "≥": ">="}
_ENDING = re.compile(r"(?:ation|ition|ance|ence|ant|ent|ons|ing|er|ez|es|ee|e|s)$")


@dataclass(frozen=True, slots=True)
class NamedCharacter:
    """A character that a sentence may name. `is_near` says that it is in this channel's scene."""

    name: str
    group: str | None = None
    is_near: bool = False
    is_foe: bool = False


@dataclass(frozen=True, slots=True)
class Thing:
    """An asset, an item or a power, with its house rule if it has one."""

    name: str
    rule: UsingRule | None = field(default=None, compare=False)


class Word(NamedTuple):
    """One possible sense of a typed word or phrase. When two senses both fit, the lower `cost` wins."""

    kind: WordKind
    value: object
    cost: int = 0
    # Whether it only looks like what was typed, so that the player must confirm it.
    is_guess: bool = False
    text: str = ""
    # For a verb of the game, such as `grimpe`, what it is a verb for.
    activity: Activity | None = None


@lru_cache(maxsize=4096)
def keys_of(text: str) -> tuple[str, ...]:
    """Return the folded tokens of a name or a sentence."""
    return tuple(map(key_of, tokens_of(text)))


def tokens_of(text: str) -> list[re.Match[str]]:
    """Return a text's words, numbers and signs. A hyphen inside a word or a name is left out."""
    return [
        token
        for token in TOKEN.finditer(text)
        if token[0] != "-" or not (text[: token.start()][-1:].isalpha() and text[token.end() :][:1].isalpha())
    ]


def key_of(token: re.Match[str]) -> str:
    """Return the key that compares tokens, ignoring case, accents and the kind of dash or arrow."""
    return _SYMBOLS.get(token[0]) or fold(token[0]) or token[0]


@lru_cache(maxsize=1024)
def stem(key: str) -> str:
    """Return a word without its ending, so that `intimide` and `intimidation` both give `intimid`."""
    return _ENDING.sub("", key)


Senses = dict[tuple[str, ...], list[Word]]


def _add_sense(senses: Senses, name: str, word: Word) -> None:
    """Record a sense under a name's tokens and, for a name of the game, under the name as one word."""
    for keys in (
        {keys_of(name), (fold(name),)}
        if word.kind.isupper() and word.kind != WordKind.VERB
        else [keys_of(name)]
    ):
        known = senses.get(keys, [])
        if keys and not any(other[:2] == word[:2] for other in known):
            # The list is replaced and not changed, as other vocabularies may share it.
            senses[keys] = [*known, word]


@cache
def _common_senses() -> Senses:
    """Return the senses of the words that mean the same in every game, by their tokens."""
    senses: Senses = {}
    for kind, values in COMMON_WORDS.items():
        for value, phrases in values.items():
            for phrase in phrases.split():
                senses.setdefault(keys_of(phrase), []).append(
                    Word(kind, value, 2 + (kind in (WordKind.FILLER, WordKind.BLOW)))
                )
    return senses


@lru_cache(maxsize=32)
def _game_senses(game: System, traits: tuple[Trait, ...], specialities: tuple[Speciality, ...]) -> Senses:
    """Return the senses of the game's own names, for a sheet with these traits and specialities."""
    senses: Senses = {}
    for name, word in _game_words(game, traits, specialities):
        _add_sense(senses, name, word)
    return senses


def _game_words(
    game: System, traits: Sequence[Trait], specialities: Sequence[Speciality]
) -> Iterator[tuple[str, Word]]:
    """Yield each name of a trait, speciality or difficulty, with its sense."""
    # A skill that is rolled alone is a trait to the grammar.
    alone = {fold(trait.code) for trait in traits if trait.group == "specialities"}
    own = [item for item in specialities if fold(item.name) not in alone]
    owned = {fold(item.name) for item in own} | alone
    listed = [
        Speciality(name, trait, 0)
        for trait, names in game.layout.suggestions.items()
        for name in names
        if fold(name) not in owned
    ]
    for trait in traits:
        for name in (*trait.spellings, *game.synonyms.get(trait.code, ())):
            yield name, Word(WordKind.TRAIT, trait.code)
    for item in (*own, *listed):
        for name in (item.name, *game.synonyms.get(item.name, ())):
            yield name, Word(WordKind.SPECIALITY, item, 1 if item in own else 3)
    yield from ((name, Word(WordKind.LEVEL, name)) for name in game.difficulty_names)


@dataclass(slots=True)
class Vocabulary:
    """Everything that one character's sentence may name."""

    game: System
    sheet: Sheet | None
    characters: Sequence[NamedCharacter] = ()
    weapons: Sequence[Weapon] = ()
    things: Sequence[Thing] = ()
    # Whether the character has an attack to answer, which makes `esquive` an answer and not a speciality.
    is_attacked: bool = False
    # The trait that the attack on it asks for, if what it has to answer is an attack.
    defending_with: str | None = None
    usual_weapon: str | None = None
    names: Senses = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        """Index the senses of every name of the game and of the characters by their tokens."""
        specialities = self.sheet.specialities if self.sheet else ()
        self.names |= _game_senses(self.game, self.game.rollable_by(self.sheet), specialities)
        for name, word in (*self._thing_words(), *self._character_words()):
            _add_sense(self.names, name, word)

    def senses(self, keys: tuple[str, ...]) -> list[Word]:
        """Return every sense of exactly these tokens, in the singular or the plural."""
        common = _common_senses().get(keys, [])
        singular = (*keys[:-1], keys[-1][:-1]) if keys[-1].endswith(("s", "x")) and not common else keys
        named = (
            self.names.get(keys)
            or self.names.get(singular)
            or self.names.get((*keys[:-1], f"{keys[-1]}s"), [])
        )
        costs: dict[object, int] = {"answer": 3, "parry": 3}
        if self.is_attacked:
            # In a game with no dodge, Esquive can only be a skill.
            costs = {"dodge": -1} if self.game.combat else {}
        common = [word._replace(cost=costs.get(word.value, word.cost)) for word in common]
        return [*(named if keys in self.names or not common else ()), *common]

    def _thing_words(self) -> Iterator[tuple[str, Word]]:
        """Yield each name of a weapon, an advantage or a usable thing, with its sense."""
        game = self.game
        for weapon in self.weapons:
            for name in (weapon.name, *game.synonyms.get(weapon.name, ())):
                yield name, Word(WordKind.WEAPON, weapon)
            yield from ((part, Word(WordKind.WEAPON, weapon, 4)) for part in _weapon_parts(weapon))
        for sign in ADVANTAGE_WORDS if game.advantages or game.is_user_defined else ():
            yield from (
                (name, Word(WordKind.THING, Thing(ADVANTAGE_WORDS[sign][0])))
                for name in ADVANTAGE_WORDS[sign]
            )
        wielded = {fold(weapon.name) for weapon in self.weapons}
        for thing in (thing for thing in self.things if fold(thing.name) not in wielded):
            yield thing.name, Word(WordKind.THING, thing, 1)
            yield from ((part, Word(WordKind.THING, thing, 4)) for part in _name_parts(thing.name)[:1])

    def _character_words(self) -> Iterator[tuple[str, Word]]:
        """Yield each name, or part of a name, of the writer's character and the others, with its sense."""
        own = self.sheet.name if self.sheet else ""
        yield from ((name, Word(WordKind.SELF, own, 1)) for name in filter(None, (own, *_name_parts(own))))
        for character in self.characters:
            yield (
                character.name,
                Word(WordKind.CHARACTER, character, 1 if character.is_near or not character.group else 2),
            )
            for part in dict.fromkeys(filter(None, (character.group, *_name_parts(character.name)))):
                yield part, Word(WordKind.CHARACTER, character, 4 if character.is_near else 5)


def is_common_word(key: str) -> bool:
    """Return whether a folded token is a word that means the same in every game."""
    return (key,) in _common_senses()


def means_dodge(name: str) -> bool:
    """Return whether a name, such as that of a speciality, is a word for dodging."""
    return any(word.value == "dodge" for word in _common_senses().get(keys_of(name), ()))


def _weapon_parts(weapon: Weapon) -> list[str]:
    """Return the words that may be used alone for a weapon. On a sheet, `sword` does for Longsword."""
    if not weapon.is_on_sheet:
        return _name_parts(weapon.name)[:1]
    bare = re.sub(r" ?\(.*", "", weapon.name)
    return [bare, *_name_parts(bare), *re.findall(r"(?i)(?:sword|bow|axe|hammer|staff|club)\b", bare)]


def _name_parts(name: str) -> list[str]:
    """Return the words of a longer name that may be used alone for it."""
    words: Iterable[str] = re.findall(r"[^\W\d_]{3,}(?:-[^\W\d_]+)*", name)
    return [word for word in words if word != name and keys_of(word) not in _common_senses()]
