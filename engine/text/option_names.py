"""The names of a command's options in French and English, and the words that give one without a colon."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.text.names import LABEL_MARK, POOL, RAISED_DIFFICULTY, fold

NUMBER_OPTIONS = {"mod", "rerolls", "handicap", "target_handicap", "tries"}
SWITCH_OPTIONS = {"secret", "blind", "apart", "done", "decline"}
# The words for advantage (1) and disadvantage (-1), which `using` may name in a game that has them.
ADVANTAGE_WORDS = {1: ("avantage", "advantage"), -1: ("désavantage", "disadvantage")}
_ALIASES = {
    "aptitude": "dice des de jet carac caracteristique",
    "spe": "spec specialite speciality specialty competence comp",
    "diff": "difficulte difficulty seuil threshold",
    "character": "perso personnage pj",
    "characters": "persos personnages",
    "mod": "bonus malus modif modificateur",
    "rerolls": "relance relances reroll",
    "weapon": "arme",
    "target": "cible contre vs",
    "targets": "cibles cible contre vs target",
    "target_aptitude": "aptitudecible cibleaptitude",
    "target_spe": "specible ciblespe",
    "target_handicap": "handicapcible ciblehandicap",
    "note": "legende commentaire",
    "blind": "aveugle alaveugle",
    "apart": "apart",
    "done": "fin findetour findutour",
    "decline": "refuser contester",
    "amount": "montant blessures",
    "value": "valeur",
    "days": "jours",
    "count": "nombre",
    "using": "atout objet pouvoir utilise",
    "lasts": "duree dure",
    "reason": "raison motif",
    "goal": "objectif but",
    "tries": "essais",
}
_SIZE = r"[0-9]{1,9}(?: ?(?:d6?|d[ée]s?|dice|r|relances?|rerolls?))?(?![^\W_])"
_COLONLESS_OPTION = re.compile(
    rf"(?<=[ ,;(·])(?P<key>mod|bonus|malus|relances?|rerolls?|handicap)(?: de)? ?"
    rf"(?P<size>[+−–-]? ?{_SIZE})\)?"
    r"|(?:(?<=[ ,;(·])(?:(?:pour |contre )?une? )?"
    r"(?:diff?|(?:seuil de )?difficult(?:[ée]|y)|seuil|threshold)(?: de)?|(?<= )>=|≥) ?"
    rf"(?P<diff>{RAISED_DIFFICULTY.pattern}|[0-9]{{1,9}})"
    r"(?: r[ée]ussites?)?(?![^\W_])(?: \([^\d()]{1,24}\))?\)?"
    rf"|(?P<signed>\(?(?:\+ ?|(?<=[ (])[−–-] ?|(?<=[^\W\d])-(?=[0-9](?![0-9]))){_SIZE}\)?"
    r"|(?<=[ ,])[0-9]{1,2} (?:relances?|rerolls?)\b)"
    r"|(?<=[ ,])(?:(?:avec|with) (?:l'|un |le )?)?(?P<advantage>(?:d[ée]s)?avantage|(?:dis)?advantage)\b"
    r"|(?<=[ ,])(?:en )?(?P<switch>secret|fin(?: d[eu] tour)?|done|[àa] l'aveugle|blind)\b"
    r"|(?<=[ ,])(?P<word>sp[ée]|sp[ée]cialit[ée]|diff|difficult[ée]|seuil|perso|cible|contre"
    r"|vs\.?|arme|avec) ",
    re.IGNORECASE,
)
# This matches a roll's dice as the bot prints them, where a sign is not a bonus.
_PRINTED_POOL = re.compile(
    r"(?<=· )\d+d(?:10 [+-]\d+|(?!6? ?[+-]\d+ ?[dr])\w[\w!]*(?:(?:[+-]\d+)+| ≤ -?\d+))"
)
# In `diff:difficile+1` too, the 1 is no bonus.
_RAISED = re.compile(rf"{RAISED_DIFFICULTY.pattern}|[^\W\d]+\+[0-9]+$", re.IGNORECASE)
_NAME_OPTIONS = ("character", "target", "weapon")


class TypedOption(NamedTuple):
    """One option found in a typed line: its name, and the text of its value."""

    name: str
    text: str
    # The word that named the option, which is empty for a bare `+1`.
    spelling: str = ""
    quoted: bool = False


def option_spellings(names: Iterable[str]) -> Mapping[str, str]:
    """Return the name of each of these options by every folded spelling of it, in French and English."""
    return _cached_spellings(tuple(names))


@lru_cache(maxsize=64)
def _cached_spellings(names: tuple[str, ...]) -> Mapping[str, str]:
    """Build the table that `option_spellings` returns, once for each tuple of names."""
    aliases = {alias: name for name in names for alias in _ALIASES.get(name, "").split()}
    if "target" not in names and "diff" in names:
        aliases["cible"] = "diff"
    return aliases | {fold(name): name for name in names}


def advantage_named(typed: str) -> int | None:
    """Return 1 if the text is a word for advantage, -1 if for disadvantage, and else None."""
    return next((sign for sign, words in ADVANTAGE_WORDS.items() if fold(typed) in map(fold, words)), None)


def split_colonless_options(pair: TypedOption, options: Collection[str]) -> list[TypedOption]:
    """Split an option into itself and any others typed in it without a colon, as in `BAT diff 3`."""
    if pair.quoted or pair.name not in ("aptitude", "spe", "diff", *_NAME_OPTIONS, *NUMBER_OPTIONS):
        return [pair]
    if pair.name != "aptitude" and LABEL_MARK in pair.text:
        return [pair]
    if not _COLONLESS_OPTION.search(pair.text):
        return [pair]
    known, text = option_spellings(options), pair.text
    raised = _RAISED.match(text) if pair.name == "diff" else None
    opening = raised or POOL.match(text) or re.match(rf"[+−–-]? ?{_SIZE}", text)
    printed = _PRINTED_POOL.search(text)
    pairs, current, start = [pair._replace(text="")], 0, 0
    for found in _COLONLESS_OPTION.finditer(text, opening.end() if opening else 0):
        taken = _option_from_match(found, known, pairs[current].name)
        if taken is None or (printed and printed.start() < found.start() < printed.end()):
            continue
        pairs[current] = pairs[current]._replace(text=pairs[current].text + text[start : found.start()])
        pairs.append(taken)
        current, start = len(pairs) - 1 if found["word"] else 0, found.end()
    if len(pairs) == 1:
        return [pair]
    pairs[current] = pairs[current]._replace(text=pairs[current].text + text[start:])
    return [one._replace(text=" ".join(one.text.split()).strip(" ,;·(")) for one in pairs]


def _option_from_match(found: re.Match[str], known: Mapping[str, str], within: str) -> TypedOption | None:
    """Return the option that a match gives inside the option `within`, or None if it does not apply there."""
    if found["signed"]:
        name = "rerolls" if re.search("[rR]", found["signed"]) else "mod"
        fits = name in known.values() and within not in (*_NAME_OPTIONS, *NUMBER_OPTIONS)
        return TypedOption(name, found["signed"].strip("()")) if fits else None
    if found["advantage"]:
        return TypedOption("using", found["advantage"]) if "using" in known.values() else None
    word = fold(found["key"] or found["word"] or found["switch"] or "diff").rstrip(".")
    if word == "avec":
        word = "arme" if within in ("target", "spe") else "spe"
    option = known.get(word)
    if option is None or (
        found["word"] and within == "spe" and option == "weapon" and word == fold(found["word"])
    ):
        return None
    return TypedOption(option, found["size"] or found["diff"] or ("oui" if found["switch"] else ""), word)
