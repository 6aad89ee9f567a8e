"""Reading Spécialités from a sheet's text. Each has a name, a level and perhaps an Aptitude, in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from engine.games.sumnium.aptitudes import LEVEL_NAMES, LONG_FORMS, SCORE_NAMES, SUGGESTED, TRAITS
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.cleaning import ARROW, has_content, lower_unaccented, names_pattern
from engine.sheets.reading.ornaments import bare_name
from engine.sheets.reading.scores import LEVEL_WORD, LINKS, ScoreReader
from engine.text.names import fold, means_none, underscores_to_spaces

SCORES = ScoreReader(TRAITS, SCORE_NAMES)
LEVEL = re.compile(
    r"\+?(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9])?) ?(?:r|rel|relances?|rerolls?)(?![a-z0-9])"
)

_LEVELS = {fold(name): level for level, name in enumerate(LEVEL_NAMES)}
_PRICE = re.compile(r"[(\[]?(?<![0-9])[0-9]{1,3} ?(?:pts?|points?)(?![a-z])[)\]]?")
_RANK = rf"(?<![a-z])({names_pattern(LEVEL_NAMES)})e?(?![a-z])"
_LEVEL_NAME = re.compile(rf"[(\[]?{_RANK}[)\]]?[{LINKS}]{{0,4}}$")
_NUMBER = r"(?<![0-9])((?:(?<![^ :(])-)?[0-9]{1,9}(?:[.,][0-9])?)"
_WORDED_LEVEL = re.compile(
    rf"(?:{LEVEL_WORD}|(?<![a-z])(?:relances? ?:? ?|[rx](?=\d))){_NUMBER}(?:/3)?(?![a-z0-9])"
)
_BARE_LEVEL = re.compile(rf"\+?{_NUMBER}(?:/3)?[)\]]?$")
# This marks where something was cut out of an item, so that the words on either side stay apart.
_CUT = "\0"
_TRAILER = re.compile(r"[)\]]?(?: ?[(\[][^()\[\]]{1,30}[)\]]){0,3}")
_BRACKETED_TRAIT = re.compile(
    rf"[(\[{{][ ,]{{0,3}}(?:aptitude ?:? ?|sous |en )?({SCORES.pattern})[ ,:-]{{0,4}}[)\]}}]"
)
_UNBRACKETED_TRAIT = (
    re.compile(rf"^({SCORES.pattern})( ?[:{ARROW}] ?| - | )"),
    re.compile(rf"(?:( ?[:{ARROW}] ?| - )| )(?P<trait>{SCORES.pattern})$"),
)
_KNOWN = {*map(fold, SUGGESTED), *LONG_FORMS}


@dataclass(frozen=True, slots=True)
class _Item:
    name: str
    trait: str | None
    # Every level that it gives, in figures or in words.
    levels: tuple[str, ...]
    marked: bool
    remarks: tuple[str, ...]


def read_specialities(
    builder: SheetBuilder,
    line: int,
    item: str,
    trait: str | None,
    *,
    listing: bool,
    listed: bool,
    under: str | None = None,
    aside: bool = False,
) -> None:
    """Under the Spécialités heading (`listing`) the R may be left out; under a foreign one (`aside`) it is
    not enough.
    """
    for text in _split_after_levels(item):
        if not has_content(text) or means_none(bare_name(text)):
            continue
        found = _take_apart(text)
        recognised = fold(found.name) in _KNOWN or found.trait is not None
        plausible = (found.marked and not aside) or ((listing or under) and listed and found.levels)
        if not (plausible or (recognised and (listing or found.levels))):
            builder.add_unused(line, text)
        elif len(set(found.levels)) > 1:
            builder.add_fault(
                line, "sheet-two-numbers", what=builder.excerpt(found.name), typed=builder.excerpt(text)
            )
        elif not found.levels or not found.levels[0].lstrip("-").isdigit():
            builder.add_fault(line, "sumnium-sheet-no-level", what=builder.excerpt(found.name))
        elif ":" in found.name or re.search(r"\d ?d\b", lower_unaccented(found.name)):
            builder.add_fault(line, "sheet-name-unclear", typed=builder.excerpt(found.name))
        else:
            name, implied = LONG_FORMS.get(fold(found.name), (found.name, None))
            builder.add_speciality(
                line,
                underscores_to_spaces(name),
                found.trait or implied or trait,
                int(found.levels[0]),
                under,
            )
            for remark in found.remarks:
                builder.add_unused(line, remark)


def _split_after_levels(item: str) -> Iterator[str]:
    """Yield the pieces of an item that lists several Spécialités, cutting after each level such as `2R`."""
    lowered, start = lower_unaccented(item), 0
    for level, following in pairwise(LEVEL.finditer(lowered)):
        trailer = _TRAILER.match(lowered, level.end())
        end = max(trailer.end() if trailer else level.end(), start)
        if has_content(item[end : following.start()]):
            yield item[start:end].removeprefix(" et ")
            start = end
    yield item[start:].removeprefix(" et ")


def _cut_out(text: str, pattern: re.Pattern[str]) -> tuple[str, list[str]]:
    """Return the text with each match of a pattern replaced by `_CUT`, and what those matches captured."""
    found = list(pattern.finditer(lower_unaccented(text)))
    for one in reversed(found):
        text = text[: one.start()] + _CUT + text[one.end() :]
    return text, [one[one.lastindex or 0] for one in found]


def _take_apart(item: str) -> _Item:
    """The name is the first run of words left once the price, the level and the Aptitude are out."""
    text, _ = _cut_out(item, _PRICE)
    text, levels = _cut_out(text, LEVEL)
    text, worded = _cut_out(re.sub(f"(?i){LEVEL_WORD}(?={_CUT})", "", text), _WORDED_LEVEL)
    text, traits = _cut_out(
        re.sub(rf"([(\[])[ ,]?{_CUT}|{_CUT}[ ,]?([)\]])", _keep_bracket, text), _BRACKETED_TRAIT
    )
    marked, levels, figures = bool(levels), levels + worded, len(levels + worded)
    trait = SCORES.trait_named(traits[0]) if traits else None
    names: list[str] = []
    remarks = [other for other in traits[1:] if SCORES.trait_named(other) != trait]
    for part in filter(None, map(bare_name, text.split(_CUT))):
        if rank := re.fullmatch(_RANK, lower_unaccented(part)):
            levels.append(str(_LEVELS[fold(rank[1])]))
        elif names and not levels and (number := _BARE_LEVEL.fullmatch(part)):
            levels.append(number[1])
        elif (
            SCORES.trait_named(part)
            and trait in (None, SCORES.trait_named(part))
            and (names or _CUT in text.rstrip(_CUT + " )"))
        ):
            trait = SCORES.trait_named(part)
        else:
            names.append(part)
    name, *others = names or [""]
    if (rank := _LEVEL_NAME.search(lower_unaccented(name))) and has_content(
        shorter := bare_name(name[: rank.start()])
    ):
        apart = name[len(shorter) : rank.start(1)].strip()
        if apart or fold(shorter) in _KNOWN or not marked:
            name = shorter
            levels.append(str(_LEVELS[fold(rank[1])]))
    if not marked and not worded and (number := _BARE_LEVEL.search(name)) and (not levels or rank):
        name = bare_name(name[: number.start()])
        levels.append(number[1])
    name, trait = (name, trait) if trait else _split_trait(name)
    head, colon, tail = map(bare_name, name.partition(":")) if ":" in name else (name, None, "")
    if colon is not None and _KNOWN & {fold(head), fold(tail)}:
        name, remark = (head, tail) if fold(head) in _KNOWN else (tail, head)
        others.append(remark)
    # A rank word beside a figure is only its ornament.
    return _Item(name, trait, tuple(levels[:figures] or levels), marked, (*others, *remarks))


def _keep_bracket(found: re.Match[str]) -> str:
    """Move a cut outside its bracket, so that `(BAT, 2R)` leaves `(BAT)` once its level is cut out."""
    return _CUT + found[1] if found[1] else found[2] + _CUT


def _split_trait(text: str) -> tuple[str, str | None]:
    """Return a Spécialité's name without the Aptitude that starts or ends it, and that Aptitude or None."""
    for pattern in _UNBRACKETED_TRAIT:
        if found := pattern.search(lower_unaccented(text)):
            name = bare_name(text[: found.start()] + text[found.end() :])
            typed = text[found.start() : found.end()]
            # "Savoir viser" is a name; "Saut AG", "Agir : Saut" and "saut agir" each name an Aptitude.
            if typed.isupper() or typed.strip() != typed.strip(LINKS) or fold(name) in _KNOWN:
                return name, SCORES.trait_named(typed.strip(LINKS))
    return text, None
