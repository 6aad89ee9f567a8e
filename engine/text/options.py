"""A whole command typed as one line: `BAT spe:Mains_nues diff:3`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from engine.errors import Refusal
from engine.phrase import clip
from engine.text.names import fold, tidy

MAX_LINE = 1000
Value = str | int | bool | None

_KEY = re.compile(r"(?<![^ ,;])([^\W\d][\w-]{0,23}) ?[:=] ?")
_QUOTED = re.compile(r'"([^"]*)"(?= |$)|« ?([^»]*?) ?»(?= |$)|“([^”]*)”(?= |$)')
_INTEGER = re.compile(r"([+-]?) ?(\d{1,20}) ?[dr]?", re.IGNORECASE | re.ASCII)
_NUMBERS = {"mod", "rerolls", "handicap", "target_handicap"}
_SWITCHES = {"secret", "blind"}
# Free text may hold a colon of its own.
_PROSE = {"note", "character"}
_ALIASES = {
    "spe": ("spec", "specialite", "speciality", "competence", "comp"),
    "diff": ("difficulte", "difficulty", "seuil"),
    "character": ("perso", "personnage"),
    "rerolls": ("relance", "relances", "reroll"),
    "weapon": ("arme",),
    "target": ("cible",),
}
_YES = {"true", "oui", "yes", "vrai", "1"}
_NO = {"false", "non", "no", "faux", "0"}


@dataclass(frozen=True, slots=True)
class Line:
    aptitude: str
    options: Mapping[str, Value]

    def text(self, name: str) -> str | None:
        value = self.options.get(name)
        return None if value is None else str(value)

    def number(self, name: str) -> int:
        return int(self.options.get(name) or 0)

    def switch(self, name: str) -> bool:
        return bool(self.options.get(name))


def parse_line(text: str, /, **given: Value) -> Line:
    """Merge the line with the command's own options; `given` also says which ones exist."""
    if len(text) > MAX_LINE:
        raise Refusal("line-too-long", limit=MAX_LINE)
    options = {name: (tidy(v) or None) if isinstance(v, str) else v for name, v in given.items()}
    options["aptitude"] = None
    known = {fold(spelling): name for name in options for spelling in (name, *_ALIASES.get(name, ()))}
    for name, typed in _split(tidy(text), known):
        value = _convert(name, typed)
        if options[name] is not None and fold(str(options[name])) != fold(str(value)):
            raise Refusal("option-twice", option=name)
        if name in _NUMBERS and options[name] not in (None, value):
            raise Refusal("option-twice", option=name)
        options[name] = value
    aptitude = options.pop("aptitude")
    if aptitude is None:
        raise Refusal("line-no-aptitude")
    return Line(str(aptitude), options)


def _split(text: str, known: Mapping[str, str]) -> list[tuple[str, str]]:
    pairs: list[tuple[str, str]] = []
    name, start, resume = "aptitude", 0, 0
    for key in _KEY.finditer(text):
        if key.start() < resume:
            continue
        following = known.get(fold(key[1]))
        if following is None:
            if name in _PROSE:
                continue
            raise Refusal("option-unknown", typed=key[1], options=list(dict.fromkeys(known.values())))
        if start or text[: key.start()].strip():
            pairs.append((name, text[start : key.start()].rstrip(" ,;")))
        name, start = following, key.end()
        quoted = _QUOTED.match(text, start)
        resume = quoted.end() if quoted else start
    if text:
        pairs.append((name, text[start:]))
    return pairs


def _convert(name: str, typed: str) -> Value:
    if quoted := _QUOTED.fullmatch(typed):
        typed = quoted[quoted.lastindex or 0]
    if not typed.strip():
        raise Refusal("option-empty", option=name)
    if name in _NUMBERS:
        number = _INTEGER.fullmatch(typed.replace("−", "-"))
        if not number:
            raise Refusal("option-not-number", option=name, typed=clip(typed))
        return int(number[1] + number[2])
    if name in _SWITCHES:
        if fold(typed) not in _YES | _NO:
            raise Refusal("option-not-switch", option=name, typed=clip(typed))
        return fold(typed) in _YES
    return typed
