"""Splitting a sentence into the words of a vocabulary, each with all of its possible senses."""

import re
from collections.abc import Sequence

from engine.sentences.common_words import WordKind
from engine.sentences.context import ARTICLES, MINE, THEIRS, has_subject, key_at, likeliest
from engine.sentences.scenery import main_verb_index, purpose_index
from engine.sentences.verb_forms import read_activity, read_common_verb
from engine.sentences.vocabulary import Vocabulary, Word, key_of, stem, tokens_of
from engine.text.names import RAISED_DIFFICULTY, fold, is_misspelling

# Each name of the game or of a character, as one word, with its sense.
_Names = Sequence[tuple[str, Word]]
# Reading stops one word past this, as a longer sentence is refused.
MAX_WORDS = 60
_LONGEST = 8
_UNKNOWN_COST = 9
_NOTE = re.compile(r'#(?![0-9])(.*)|"([^"]*)"|«([^»]*)»|“([^”]*)”')
_NUMBER_SIGN = re.compile(r"(?i)#| (?:n°|numéro) ?(?=[0-9])")
_SKILLS = (WordKind.TRAIT, WordKind.SPECIALITY)
_BEFORE_A_VERB = frozenset(
    ("je", "j", "i", "il", "elle", "lui", "et", "puis", "pour", "en", "and", "then", "to", ",")
)
_TRYING = ("tente", "essaie", "essaye", "tache", "efforce")
_NAMED = (*_SKILLS, WordKind.THING, WordKind.WEAPON, WordKind.CHARACTER)


def split_notes(text: str) -> tuple[str, str | None]:
    """Return the sentence without its notes, and those notes. A note follows `#` or stands in quotes."""
    notes = [found[found.lastindex or 0].strip() for found in _NOTE.finditer(text)]
    return _NUMBER_SIGN.sub(" ", _NOTE.sub(" ", text)).strip(), " · ".join(filter(None, notes)) or None


def read_words(text: str, vocabulary: Vocabulary) -> list[list[Word]]:
    """Return the possible senses of each word or phrase of a sentence. The longest name is tried first."""
    tokens = tokens_of(text)
    keys, words, start = tuple(map(key_of, tokens)), list[list[Word]](), 0
    while start < len(keys) and len(words) <= MAX_WORDS:
        size, senses = _read_unit(tokens, start, vocabulary.game.sides) or _read_known(
            keys[start:], vocabulary
        )
        before = likeliest(words)
        if (found := _read_verb(keys[start:], before, size, senses, vocabulary)) or (
            found := _read_raised_difficulty(tokens, start, before)
        ):
            size, senses = found
        elif not senses:
            size, senses = _guess_word(keys[start:], tokens[start][0], vocabulary)
            if size == 1 and senses[0].is_guess:
                # It may also be an everyday word that only looks like a name.
                senses = [*senses, Word(WordKind.UNKNOWN, keys[start], _UNKNOWN_COST)]
        elif key_at(before, len(before) - 1) in MINE | THEIRS and _is_no_noun(senses[0], tokens[start][0]):
            senses = [Word(WordKind.UNKNOWN, keys[start])]
        typed = text[tokens[start].start() : tokens[start + size - 1].end()]
        # In `FOR + DEX`, the capitals show that it is not the English word.
        if typed.isupper() and any(word.kind == WordKind.TRAIT for word in senses):
            senses = [word for word in senses if word.kind not in (WordKind.OF, WordKind.FILLER)]
        words.append([word._replace(text=typed) for word in sorted(senses, key=lambda word: word.cost)])
        start += size
    return words


def _is_no_noun(word: Word, typed: str) -> bool:
    """Return whether a sense cannot follow `mon` or `sa`: `mon épaule` is no help, `ma garde` no guard."""
    return word.value == "assist" or (word.kind == WordKind.CHARACTER and typed.islower())


def _is_verb_position(before: Sequence[Word]) -> bool:
    """Return whether a verb may follow these words. After an article, `porte` is a door."""
    last = key_at(before, len(before) - 1)
    if last in ("le", "la", "les", "l"):
        # It is a pronoun in `je la pousse`, and in `pour la pousser`.
        return len(before) > 1 and key_at(before, len(before) - 2) in _BEFORE_A_VERB | {"de"}
    if main_verb_index(before) is None:
        # After a subject, `a` is an auxiliary. Alone it is a preposition, as in `à suivre`.
        return last not in ARTICLES - ({"a"} if before[1:] else set()) | MINE | THEIRS
    # In `j'aide Tiago à soulever`, the verb says what the help is for.
    is_helping = any(word.value == "assist" for word in before) and (
        last == "a" or before[-1].kind == WordKind.CHARACTER
    )
    return (
        last in _BEFORE_A_VERB or is_helping or (last == "de" and key_at(before, len(before) - 2) in _TRYING)
    )


def _is_sure_verb(known: list[Word], keys: tuple[str, ...], vocabulary: Vocabulary) -> bool:
    """Return whether the first of these tokens is a verb that every game has."""
    return any(word.kind == WordKind.VERB for word in known or read_common_verb(keys[0], vocabulary))


def _read_verb(
    keys: tuple[str, ...], before: Sequence[Word], known_size: int, known: list[Word], vocabulary: Vocabulary
) -> tuple[int, list[Word]] | None:
    """Read the start of these tokens as a verb in any form, unless a known name or phrase fits better."""
    if not _is_verb_position(before) or purpose_index(before):
        return None
    size, verb = read_activity(keys, vocabulary) or (0, None)
    # A loose verb gives way to any other sense, and to the sentence's main verb.
    if (
        verb
        and verb.is_guess
        and (main_verb_index(before) is not None or _is_sure_verb(known, keys, vocabulary))
    ):
        verb = None
    if verb is None:
        senses = [] if known else read_common_verb(keys[0], vocabulary)
        return (1, senses) if senses else None
    if size == 1 and _names_a_skill(keys, before, known, verb):
        return None
    if not known or size > known_size:
        return size, [verb]
    return _verb_or_known_word(verb, known, before, size) if size == known_size else None


def _verb_or_known_word(
    verb: Word, known: list[Word], before: Sequence[Word], size: int
) -> tuple[int, list[Word]] | None:
    """Return the senses of tokens that are a game's verb and a known word, or None for the latter."""
    if not verb.is_guess and all(word.kind not in _SKILLS for word in known):
        # Its object has confirmed it, as in `j'enfonce la porte`.
        return (
            (size, [verb]) if all(word.kind in (WordKind.FILLER, WordKind.VERB) for word in known) else None
        )
    if any(word.kind not in _SKILLS for word in known):
        return None
    # A skill that is typed by its name is the one that is rolled.
    is_guess = verb.is_guess and bool(before) and before[-1].kind == WordKind.ME
    return size, [word._replace(activity=verb.activity, is_guess=is_guess) for word in known]


def _names_a_skill(keys: tuple[str, ...], before: Sequence[Word], known: list[Word], verb: Word) -> bool:
    """Return whether a verb is rather a skill's name, as `Escalade` is with no subject and no object."""
    names = map(fold, verb.activity.specialities.split()) if verb.activity else ()
    is_name = keys[0] in names or any(word.kind in _SKILLS for word in known)
    return is_name and not has_subject(before) and not ARTICLES & set(keys[1:2])


def _read_raised_difficulty(
    tokens: Sequence[re.Match[str]], index: int, before: Sequence[Word]
) -> tuple[int, list[Word]] | None:
    """Read `2+1` after the word for difficulty as one number, or return None."""
    is_difficulty = any(word.kind == WordKind.DIFFICULTY for word in before[-2:])
    found = RAISED_DIFFICULTY.match(tokens[index].string, tokens[index].start()) if is_difficulty else None
    if found is None:
        return None
    return 2 * found[0].count("+") + 1, [Word(WordKind.NUMBER, sum(map(int, found[0].split("+"))))]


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
    if key[0] == "j" and (found := read_activity((key[1:] or key, *keys[1:]), vocabulary)):
        return found[0], [found[1]]
    senses = vocabulary.names.items()
    names = [("".join(name), word) for name, words in senses for word in words if word.kind in _NAMED]
    if alike := _skills_with_stem(key, names) or _names_begun_by(key, typed, names):
        return 1, _distinct(alike)
    unknown = Word(WordKind.UNKNOWN, key) if key[0].isalnum() else Word(WordKind.FILLER, "")
    return _misspelt_names(keys, names, vocabulary) or (1, [unknown])


def _skills_with_stem(key: str, names: _Names) -> list[Word]:
    """Return the skills whose name is of this word's family, as Intimidation is for `intimide`."""
    root = stem(key)
    return [word for name, word in names if len(root) > 3 and word.kind in _SKILLS and stem(name) == root]


def _names_begun_by(key: str, typed: str, names: _Names) -> list[Word]:
    """Return the names that start with this word, as guesses unless it is plainly an abbreviation."""
    begun = [word for name, word in names if name.startswith(key)] if len(key) > 2 else []
    # Without a capital, `mur` is more likely a wall than the start of Murielle.
    is_sure = typed[0].isupper() or (len(key) > 4 and bool(begun) and begun[0].kind in _SKILLS)
    return [word._replace(is_guess=not is_sure) for word in begun if is_sure or len(key) > 3]


def _misspelt_names(
    keys: tuple[str, ...], names: _Names, vocabulary: Vocabulary
) -> tuple[int, list[Word]] | None:
    """Return how many of these tokens misspell a name, and those names as guesses, or None."""
    alike = [(name, word) for name, word in names if len(name) > 3 and name[0] == keys[0][0]]
    for size in range(min(3, len(keys)), 0, -1):
        joined = "".join(keys[:size])
        if len(joined) > 4 and joined.isalpha():
            near = [word for name, word in alike if is_misspelling(joined, name)]
            if near and not (size > 1 and vocabulary.senses(keys[size - 1 : size])):
                return size, _distinct([word._replace(is_guess=True) for word in near])
    return None


def _distinct(words: list[Word]) -> list[Word]:
    """Return each sense only once, at its lowest cost, with the cheapest first."""
    return list({word[:2]: word for word in sorted(words, key=lambda word: -word.cost)}.values())[::-1]
