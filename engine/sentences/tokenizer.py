"""Splitting a sentence into the words of a vocabulary, each with all of its possible senses."""

import re
from collections.abc import Sequence

from engine.sentences.common_words import WordKind
from engine.sentences.vocabulary import Vocabulary, Word, key_of, stem, tokens_of
from engine.text.names import is_misspelling

_LONGEST = 8
_NOTE = re.compile(r'#(?![0-9])(.*)|"([^"]*)"|«([^»]*)»|“([^”]*)”')
_SKILLS = (WordKind.TRAIT, WordKind.SPECIALITY)
_NAMED = (*_SKILLS, WordKind.THING, WordKind.WEAPON, WordKind.CHARACTER)


def split_notes(text: str) -> tuple[str, str | None]:
    """Return the sentence without its notes, and those notes. A note follows `#` or stands in quotes."""
    notes = [found[found.lastindex or 0].strip() for found in _NOTE.finditer(text)]
    return _NOTE.sub(" ", text).replace("#", " ").strip(), " · ".join(filter(None, notes)) or None


def read_words(text: str, vocabulary: Vocabulary) -> list[list[Word]]:
    """Return the possible senses of each word or phrase of a sentence. The longest name is tried first."""
    tokens = tokens_of(text)
    keys, words, start = tuple(map(key_of, tokens)), list[list[Word]](), 0
    while start < len(keys):
        size, senses = _read_unit(tokens, start, vocabulary.game.sides) or _read_known(
            keys[start:], vocabulary
        )
        if not senses:
            size, senses = _guess_word(keys[start:], tokens[start][0], vocabulary)
        typed = text[tokens[start].start() : tokens[start + size - 1].end()]
        # In `FOR + DEX`, the capitals show that it is not the English word.
        if typed.isupper() and any(word.kind == WordKind.TRAIT for word in senses):
            senses = [word for word in senses if word.kind not in (WordKind.OF, WordKind.FILLER)]
        words.append([word._replace(text=typed) for word in sorted(senses, key=lambda word: word.cost)])
        start += size
    return words


def _read_unit(tokens: Sequence[re.Match[str]], index: int, sides: int) -> tuple[int, list[Word]] | None:
    """Read the token at this index as the unit of dice or Relances after a number, or return None.

    The result is the number of tokens read, and their senses.
    """
    typed, before = tokens[index][0].casefold(), tokens[index - 1][0].casefold() if index else ""
    after = tokens[index].string[tokens[index].end() :]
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
        return 1, [Word(WordKind.DIE, "word")]
    if before.isdigit() and typed in ("d", "des", "r") and not after.startswith(("'", "’")):
        has_sides = typed == "d" and bool(re.match(rf"{sides}(?![0-9r])", after, re.IGNORECASE))
        return 1 + has_sides, [Word(WordKind.REROLL if typed == "r" else WordKind.DIE, typed)]
    return None


def _read_known(keys: tuple[str, ...], vocabulary: Vocabulary) -> tuple[int, list[Word]]:
    """Return the length and the senses of the longest known phrase, or number, that starts these tokens."""
    for size in range(min(_LONGEST, len(keys)), 0, -1):
        if senses := vocabulary.senses(keys[:size]):
            return size, senses
    return 1, [Word(WordKind.NUMBER, int(keys[0]))] if keys[0].isascii() and keys[0].isdigit() else []


def _guess_word(keys: tuple[str, ...], typed: str, vocabulary: Vocabulary) -> tuple[int, list[Word]]:
    """Return the length and the senses of an unknown word, by its likeness to a known name.

    It may be a verb of a skill's family, the start of a name, or a misspelling of one.
    """
    key = keys[0]
    # This reads `jattaque`, typed with no apostrophe.
    if key[0] == "j" and (verbs := [w for w in vocabulary.senses((key[1:],)) if w.kind == WordKind.VERB]):
        return 1, verbs
    names = [("".join(name), word) for name, words in vocabulary.names.items() for word in words]
    names = [(name, word) for name, word in names if word.kind in _NAMED]
    if len(stem(key)) > 3 and (
        related := [w for name, w in names if w.kind in _SKILLS and stem(name) == stem(key)]
    ):
        return 1, _distinct(related)
    if len(key) > 2 and (begun := [word for name, word in names if name.startswith(key)]):
        # Without a capital, `mur` is more likely a wall than the start of Murielle.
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
    return 1, [Word(WordKind.UNKNOWN, key) if key[0].isalnum() else Word(WordKind.FILLER, "")]


def _distinct(words: list[Word]) -> list[Word]:
    """Return each sense only once, at its lowest cost, with the cheapest first."""
    return list({word[:2]: word for word in sorted(words, key=lambda word: -word.cost)}.values())[::-1]
