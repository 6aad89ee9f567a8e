"""Reading Spécialités: a name, a level and perhaps an Aptitude, in any order."""

import re

from engine.games.sumnium.traits import LEVEL_NAMES, LONG_FORMS, SCORE_NAMES, SUGGESTED, TRAITS
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, any_of, has_content, shadow
from engine.sheets.reading.scores import LINKS, Scores
from engine.text.names import fold, means_none, spaced

SCORES = Scores(TRAITS, SCORE_NAMES)
LEVEL = re.compile(r"\+?(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9])?) ?(?:r|relances?)(?![a-z0-9])")

_LEVELS = {fold(name): level for level, name in enumerate(LEVEL_NAMES)}
_PRICE = re.compile(r"[(\[]?(?<![0-9])[0-9]{1,3} ?(?:pts?|points?)(?![a-z])[)\]]?")
_LEVEL_NAME = re.compile(rf"[(\[]?(?<![a-z])({any_of(LEVEL_NAMES)})e?[)\]]?[{LINKS}]{{0,4}}$")
_BARE_LEVEL = re.compile(r"(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9])?)[)\]]?$")
_TRAILER = re.compile(r"[)\]]?(?: ?[(\[][^()\[\]]{1,30}[)\]]){0,3}")
_BRACKET = re.compile(rf"[(\[][ ,]{{0,3}}({SCORES.pattern})[ ,:-]{{0,4}}[)\]]")
_LOOSE = (
    re.compile(rf"^({SCORES.pattern})( ?[:{ARROW}] ?| - | )"),
    re.compile(rf"(?:( ?[:{ARROW}] ?| - )| )(?P<trait>{SCORES.pattern})$"),
)
_KNOWN = {*map(fold, SUGGESTED), *LONG_FORMS}


def read_specialities(
    draft: SheetBuilder, line: int, item: str, trait: str | None, *, listing: bool, listed: bool
) -> None:
    """`listing` is true under the Spécialités heading, where the R may be left out."""
    dark = shadow(item)
    start = 0
    for level in list(LEVEL.finditer(dark))[:-1]:
        trailer = _TRAILER.match(dark, level.end())
        end = max(trailer.end() if trailer else level.end(), start)
        _read(draft, line, item[start:end].removeprefix(" et "), trait, listing, listed)
        start = end
    _read(draft, line, item[start:].removeprefix(" et "), trait, listing, listed)


def _cut(text: str, pattern: re.Pattern[str]) -> tuple[str, str | None]:
    found = pattern.search(shadow(text))
    if not found:
        return text, None
    return _trim(text[: found.start()] + " " + text[found.end() :]), found[found.lastindex or 0]


def _trim(text: str) -> str:
    return re.sub(r"[(\[][ ,]{0,3}[)\]]|[(\[] ?$", "", text).strip(LINKS + ",")


def _read(draft: SheetBuilder, line: int, item: str, trait: str | None, listing: bool, listed: bool) -> None:
    if not has_content(item) or means_none(item):
        return
    name, _ = _cut(_trim(item), _PRICE)
    name, level = _cut(name, LEVEL)
    marked = level is not None
    shorter, word = _cut(name, _LEVEL_NAME)
    if word and has_content(shorter) and (name.endswith(")") or fold(shorter) in _KNOWN or not marked):
        name, level = shorter, level or str(_LEVELS.get(fold(word), 0))
    name, stated = _split_trait(name)
    if level is None:
        name, level = _cut(name, _BARE_LEVEL)
        if stated is None:
            name, stated = _split_trait(name)
    recognised = fold(name) in _KNOWN or stated is not None
    if not (marked or (recognised and (listing or level)) or (listing and listed and level)):
        draft.leave(line, item)
    elif level is None or not level.lstrip("-").isdigit():
        draft.fault(line, "sumnium-sheet-no-level", what=draft.shown(name))
    else:
        name, implied = LONG_FORMS.get(fold(name), (name, None))
        draft.add_speciality(line, spaced(name), stated or implied or trait, int(level))


def _split_trait(text: str) -> tuple[str, str | None]:
    name, bracketed = _cut(text, _BRACKET)
    if bracketed:
        return name, SCORES.trait_named(bracketed)
    for pattern in _LOOSE:
        if found := pattern.search(shadow(text)):
            name = _trim(text[: found.start()] + text[found.end() :])
            typed = text[found.start() : found.end()]
            # "Savoir viser" is a name; "Saut AG", "Agir : Saut" and "saut agir" each name an Aptitude.
            if typed.isupper() or typed.strip() != typed.strip(LINKS) or fold(name) in _KNOWN:
                return name, SCORES.trait_named(typed.strip(LINKS))
    return text, None
