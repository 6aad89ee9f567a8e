"""Cutting a sentence into the words of a vocabulary, each with all its senses."""

import re
from collections.abc import Sequence

from engine.sentences.common_words import Kind
from engine.sentences.vocabulary import Vocabulary, Word, key_of, stem, tokens_of
from engine.text.names import is_misspelling

_LONGEST = 8
_NOTE = re.compile(r'#(?![0-9])(.*)|"([^"]*)"|«([^»]*)»|“([^”]*)”')
_SKILLS = (Kind.TRAIT, Kind.SPECIALITY)
_NAMED = (*_SKILLS, Kind.THING, Kind.WEAPON, Kind.WHO)


def take_notes(text: str) -> tuple[str, str | None]:
    """Return the sentence without what follows `#` or stands in quotes, and those words."""
    notes = [found[found.lastindex or 0].strip() for found in _NOTE.finditer(text)]
    return _NOTE.sub(" ", text).replace("#", " ").strip(), " · ".join(filter(None, notes)) or None


def read_words(text: str, vocabulary: Vocabulary) -> list[list[Word]]:
    """Return the senses of each word or phrase, in order. The longest name is taken first."""
    tokens = tokens_of(text)
    keys, words, start = tuple(map(key_of, tokens)), list[list[Word]](), 0
    while start < len(keys):
        size, senses = _unit(tokens, start, vocabulary.game.sides) or _known(keys[start:], vocabulary)
        if not senses:
            size, senses = _alike(keys[start:], tokens[start][0], vocabulary)
        typed = text[tokens[start].start() : tokens[start + size - 1].end()]
        # In `FOR + DEX`, the capitals say that it is no English word.
        if typed.isupper() and any(word.kind == Kind.TRAIT for word in senses):
            senses = [word for word in senses if word.kind not in (Kind.OF, Kind.FILLER)]
        words.append([word._replace(text=typed) for word in sorted(senses, key=lambda word: word.cost)])
        start += size
    return words


def _unit(tokens: Sequence[re.Match[str]], place: int, sides: int) -> tuple[int, list[Word]] | None:
    """Read a die or a Relance after its number, where `de` and `des` are no longer small words."""
    typed, before = tokens[place][0].casefold(), tokens[place - 1][0].casefold() if place else ""
    after = tokens[place].string[tokens[place].end() :]
    if typed in ("dé", "dés", "die", "dice") and before not in (
        "",
        "le",
        "les",
        "mes",
        "the",
        "de",
        "des",
        "my",
    ):
        return 1, [Word(Kind.DIE, "word")]
    if before.isdigit() and typed in ("d", "des", "r") and not after.startswith(("'", "’")):
        has_sides = typed == "d" and bool(re.match(rf"{sides}(?![0-9r])", after, re.IGNORECASE))
        return 1 + has_sides, [Word(Kind.REROLL if typed == "r" else Kind.DIE, typed)]
    return None


def _known(keys: tuple[str, ...], vocabulary: Vocabulary) -> tuple[int, list[Word]]:
    for size in range(min(_LONGEST, len(keys)), 0, -1):
        if senses := vocabulary.senses(keys[:size]):
            return size, senses
    return 1, [Word(Kind.NUMBER, int(keys[0]))] if keys[0].isascii() and keys[0].isdigit() else []


def _alike(keys: tuple[str, ...], typed: str, vocabulary: Vocabulary) -> tuple[int, list[Word]]:
    """Read a word that is no name: as a skill's verb, as the start of a name, or as a slip of one."""
    key = keys[0]
    # `jattaque`, with no apostrophe
    if key[0] == "j" and (verbs := [w for w in vocabulary.senses((key[1:],)) if w.kind == Kind.VERB]):
        return 1, verbs
    names = [("".join(name), word) for name, words in vocabulary.names.items() for word in words]
    names = [(name, word) for name, word in names if word.kind in _NAMED]
    if len(stem(key)) > 3 and (
        kin := [w for name, w in names if w.kind in _SKILLS and stem(name) == stem(key)]
    ):
        return 1, _distinct(kin)
    if len(key) > 2 and (begun := [word for name, word in names if name.startswith(key)]):
        # Without a capital, `mur` is a wall before it is Murielle.
        is_sure = typed[0].isupper() or (len(key) > 4 and begun[0].kind in _SKILLS)
        if is_sure or len(key) > 3:
            return 1, _distinct([word._replace(is_guess=not is_sure) for word in begun])
    for size in range(min(3, len(keys)), 0, -1):
        joined = "".join(keys[:size])
        if len(joined) > 4 and joined.isalpha():
            near = [
                w for name, w in names if len(name) > 3 and name[0] == key[0] and is_misspelling(joined, name)
            ]
            if near and not (size > 1 and vocabulary.senses(keys[size - 1 : size])):
                return size, _distinct([word._replace(is_guess=True) for word in near])
    return 1, [Word(Kind.UNKNOWN, key) if key[0].isalnum() else Word(Kind.FILLER, "")]


def _distinct(words: list[Word]) -> list[Word]:
    return list({word[:2]: word for word in sorted(words, key=lambda word: -word.cost)}.values())[::-1]
