"""The options' names in both languages, and the words that give one without a colon."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from engine.text.names import LABEL_MARK, POOL, fold

NUMBERS = {"mod", "rerolls", "handicap", "target_handicap", "tries"}
SWITCHES = {"secret", "blind", "apart", "done", "decline"}
# What `using` may name in a game that has them.
EDGE_WORDS = {1: ("avantage", "advantage"), -1: ("désavantage", "disadvantage")}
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
_LOOSE = re.compile(
    rf"(?<=[ ,;(·])(?P<key>mod|bonus|malus|relances?|rerolls?|handicap)(?: de)? ?"
    rf"(?P<size>[+−–-]? ?{_SIZE})\)?"
    r"|(?:(?<=[ ,;(·])(?:(?:pour |contre )?une? )?"
    r"(?:diff?|difficult(?:[ée]|y)|seuil|threshold)(?: de)?|(?<= )>=|≥) ?"
    r"(?P<diff>[0-9]{1,9})(?: r[ée]ussites?)?(?![^\W_])(?: \([^\d()]{1,24}\))?\)?"
    rf"|(?P<signed>\(?(?:\+ ?|(?<=[ (])[−–-] ?|(?<=[^\W\d])-(?=[0-9](?![0-9]))){_SIZE}\)?"
    r"|(?<=[ ,])[0-9]{1,2} (?:relances?|rerolls?)\b)"
    r"|(?<=[ ,])(?:(?:avec|with) (?:l'|un |le )?)?(?P<edge>(?:d[ée]s)?avantage|(?:dis)?advantage)\b"
    r"|(?<=[ ,])(?:en )?(?P<switch>secret|fin(?: d[eu] tour)?|done|[àa] l'aveugle|blind)\b"
    r"|(?<=[ ,])(?P<word>sp[ée]|sp[ée]cialit[ée]|diff|difficult[ée]|seuil|perso|cible|contre"
    r"|vs\.?|arme|avec) ",
    re.IGNORECASE,
)
# A roll's dice as the bot prints them, whose sign is no bonus.
_PRINTED_POOL = re.compile(
    r"(?<=· )\d+d(?:10 [+-]\d+|(?!6? ?[+-]\d+ ?[dr])\w[\w!]*(?:(?:[+-]\d+)+| ≤ -?\d+))"
)
_NAMING = ("character", "target", "weapon")


class Pair(NamedTuple):
    name: str
    text: str
    # The word that named the option; none for a bare `+1`.
    spelling: str = ""
    quoted: bool = False


def spellings(names: Iterable[str]) -> Mapping[str, str]:
    return _spellings(tuple(names))


@lru_cache(maxsize=64)
def _spellings(names: tuple[str, ...]) -> Mapping[str, str]:
    aliases = {alias: name for name in names for alias in _ALIASES.get(name, "").split()}
    if "target" not in names and "diff" in names:
        aliases["cible"] = "diff"
    return aliases | {fold(name): name for name in names}


def edge_named(typed: str) -> int | None:
    """Return 1 for the word for advantage, -1 for disadvantage, and None for any other."""
    return next((edge for edge, words in EDGE_WORDS.items() if fold(typed) in map(fold, words)), None)


def loosen(pair: Pair, options: Collection[str]) -> list[Pair]:
    """Take out of a value whatever plainly gives another of these options."""
    if pair.quoted or pair.name not in ("aptitude", "spe", "diff", *_NAMING, *NUMBERS):
        return [pair]
    if pair.name != "aptitude" and LABEL_MARK in pair.text:
        return [pair]
    if not _LOOSE.search(pair.text):
        return [pair]
    known, text = spellings(options), pair.text
    opening = POOL.match(text) or re.match(rf"[+−–-]? ?{_SIZE}", text)
    printed = _PRINTED_POOL.search(text)
    pairs, current, start = [pair._replace(text="")], 0, 0
    for found in _LOOSE.finditer(text, opening.end() if opening else 0):
        taken = _taken(found, known, pairs[current].name)
        if taken is None or (printed and printed.start() < found.start() < printed.end()):
            continue
        pairs[current] = pairs[current]._replace(text=pairs[current].text + text[start : found.start()])
        pairs.append(taken)
        current, start = len(pairs) - 1 if found["word"] else 0, found.end()
    if len(pairs) == 1:
        return [pair]
    pairs[current] = pairs[current]._replace(text=pairs[current].text + text[start:])
    return [one._replace(text=" ".join(one.text.split()).strip(" ,;·(")) for one in pairs]


def _taken(found: re.Match[str], known: Mapping[str, str], within: str) -> Pair | None:
    if found["signed"]:
        name = "rerolls" if re.search("[rR]", found["signed"]) else "mod"
        fits = name in known.values() and within not in (*_NAMING, *NUMBERS)
        return Pair(name, found["signed"].strip("()")) if fits else None
    if found["edge"]:
        return Pair("using", found["edge"]) if "using" in known.values() else None
    word = fold(found["key"] or found["word"] or found["switch"] or "diff").rstrip(".")
    if word == "avec":
        word = "arme" if within in ("target", "spe") else "spe"
    option = known.get(word)
    if option is None or (
        found["word"] and within == "spe" and option == "weapon" and word == fold(found["word"])
    ):
        return None
    return Pair(option, found["size"] or found["diff"] or ("oui" if found["switch"] else ""), word)
