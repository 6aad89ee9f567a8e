"""Recognising a verb in any of its forms, in French and English, by its stem."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

import snowballstemmer

# A French stem is shared by nouns, adverbs and other verbs: `repars` is not a form of `réparer`.
_FRENCH_ENDINGS = frozenset(("e", "es", "er", "ez", "ant", "eant", "ais", "ait", "ai", "a"))
# The future and the conditional, which do not say that anything is done now.
_LATER_ENDINGS = frozenset(("erai", "eras", "era", "erais", "erait"))


@dataclass(frozen=True, slots=True)
class Activity:
    """Something that a character does, such as climbing, with the trait that a game rolls for it.

    Each text is a list of verbs. `_` joins the words of a phrase, and `/` the forms of an irregular verb.
    """

    trait: str
    french: str
    english: str = ""
    # Verbs that often mean something else, so that the roll is only offered.
    loose: str = ""
    # The names that a speciality for it may have. The first is used even if the sheet lacks it, if the game
    # lists it.
    specialities: str = ""
    # Whether doing it to a character is a confrontation with them.
    is_opposed: bool = False
    # Words that make one of its loose verbs sure, as `serrure` does for `ouvrir`.
    objects: str = ""


@cache
def _stemmer(language: str) -> Any:
    """Return Snowball's stemmer for a language."""
    return snowballstemmer.stemmer(language)


@lru_cache(maxsize=1024)
def stem_of(key: str, language: str) -> str:
    """Return the stem of a folded word, in `french` or `english`."""
    return str(_stemmer(language).stemWord(key))


def listed_key(key: str, language: str) -> str:
    """Return the key under which a listed verb is found: its stem, or itself if it is irregular."""
    if language == "french" and not key.endswith("er"):
        return key
    return f"{language} {stem_of(key, language)}"


def infinitive_key(key: str) -> str:
    """Return the key of a listed verb whose language is not given: French if it ends in `er`."""
    return listed_key(key, "french" if key.endswith("er") else "english")


@lru_cache(maxsize=4096)
def typed_keys(key: str) -> tuple[str, ...]:
    """Return the keys of the listed verbs that a folded word may be a form of."""
    french = stem_of(key, "french")
    is_verb = key.removeprefix(french) in _FRENCH_ENDINGS | _LATER_ENDINGS
    return (key, *([f"french {french}"] if is_verb else []), f"english {stem_of(key, 'english')}")


def is_for_later(key: str) -> bool:
    """Return whether a folded word is a French verb in the future or the conditional."""
    return key.removeprefix(stem_of(key, "french")) in _LATER_ENDINGS
