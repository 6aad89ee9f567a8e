"""Finding the trait or speciality that a player typed. A near miss is refused, and never guessed at."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from engine.errors import AmbiguousName, NearMiss, Refusal, WrongSpeciality
from engine.phrase import clip
from engine.sheets.model import Sheet, Speciality, Trait
from engine.text.names import MAX_NAME, closest, fold, is_misspelling, matches, suggestion_value, tidy
from engine.words import Words

_SEPARATOR = re.compile(r" ?[(+/,] ?| - ")
_BRACKETED = re.compile(r"(.{1,80}?) ?\(([^()]{1,30})\)")


def split_speciality(
    traits: Sequence[Trait], sheet: Sheet, typed: str, spe: str | None, known: Collection[str]
) -> tuple[str, str | None]:
    """Split `Agir (Saut)`, `Dextérité + Artisanat` or `BAT mains nues` into a trait and a speciality.

    A text that is not such a pair comes back unchanged, with the `spe` option. `known` has the specialities
    that the game lists.
    """
    text = suggestion_value(tidy(typed))
    if len(text) > 2 * MAX_NAME or (" " not in text and not _SEPARATOR.search(text)):
        return typed, spe
    spellings = [(spelling, trait.code) for trait in traits for spelling in trait.spellings]
    owned = [item.name for item in sheet.specialities]
    if matches(text, spellings) or _starts_any(text, owned):
        return typed, spe
    for code, name, has_sign in _possible_splits(text, spellings):
        # In `BAT (Se battre)`, both halves name the trait.
        if matches(name, spellings) == [code] and not _starts_any(name, owned):
            return code, spe
        # With only a space between the halves, the other half must be a known speciality.
        if fold(name) and (has_sign or _starts_any(name, [*owned, *known])):
            if spe and not fold(name).startswith(fold(spe)):
                raise Refusal("option-twice", option="spe")
            return code, name
    return typed, spe


def _possible_splits(text: str, spellings: list[tuple[str, str]]) -> Iterator[tuple[str, str, bool]]:
    """Yield each way to cut a text in two so that one half names a trait.

    Each is the trait's code, the other half, and whether a sign and not just a space separates them.
    """
    for separator in (*_SEPARATOR.finditer(text), *re.finditer(" ", text)):
        left, right = text[: separator.start()].strip(), text[separator.end() :].strip()
        right = right.removesuffix(")") if "(" in separator[0] else right
        for trait, name in ((left, right), (right, left)):
            if len(codes := matches(trait, spellings)) == 1 and len(fold(trait)) > 1:
                yield codes[0], name, separator[0] != " "


def _starts_any(typed: str, names: Iterable[str]) -> bool:
    """Return whether the typed text is one of these names, or the start of one."""
    return bool(matches(typed, [(name, name) for name in names]))


def pick_trait(
    traits: Sequence[Trait], sheet: Sheet, typed: str, words: Words | None = None
) -> tuple[str, Speciality | None]:
    """Return the code of the trait that a player typed, or refuse.

    If the player named one of the sheet's specialities instead, return its trait and that speciality.
    """
    typed = suggestion_value(tidy(typed))
    key = fold(typed)
    # A trait's whole name wins over a speciality of the same name.
    if len(exact := [trait for trait in traits if key in trait.keys]) == 1:
        return exact[0].code, None
    found = _matching_traits_and_specialities(traits, sheet, typed)
    if not found:
        raise _unknown_trait_error(traits, sheet, typed, words or Words(sheet.system))
    if len(found) > 1:
        names = [item.name if isinstance(item, Trait) else _name_with_trait(item) for item in found]
        raise AmbiguousName(clip(typed), names[:10])
    item = found[0]
    if isinstance(item, Trait):
        return item.code, None
    if item.trait is None:
        raise WrongSpeciality("speciality-needs-trait", speciality=item.name, example=traits[0].code)
    return item.trait, item


def _matching_traits_and_specialities(
    traits: Sequence[Trait], sheet: Sheet, typed: str
) -> Sequence[Trait | Speciality]:
    """Return the traits and the sheet's specialities that a text may name, including as `Lancer (FOR)`."""
    spellings = [(spelling, trait) for trait in traits for spelling in trait.spellings]
    specialities = [(speciality.name, speciality) for speciality in sheet.specialities]
    candidates: list[tuple[str, Trait | Speciality]] = [*spellings, *specialities]
    found = matches(typed, candidates)
    if found or not (parts := _BRACKETED.fullmatch(typed)):
        return found
    codes = [trait.code for trait in matches(parts[2], spellings)]
    return [item for item in matches(parts[1], specialities) if item.trait in codes]


def _unknown_trait_error(traits: Sequence[Trait], sheet: Sheet, typed: str, words: Words) -> Refusal:
    """Return the most helpful refusal for a text that names no trait and no speciality."""
    names = [spelling for trait in traits for spelling in trait.spellings]
    if near := closest(typed, [*names, *(speciality.name for speciality in sheet.specialities)]):
        return NearMiss(clip(typed), near)
    if asset := next((asset for asset in sheet.assets if fold(asset.name) == fold(typed)), None):
        return WrongSpeciality("speciality-is-asset", asset=asset.name)
    codes = [trait.code for trait in traits]
    return words.refusal("unknown-trait", typed=clip(typed), name=sheet.name, traits=codes)


def pick_speciality(sheet: Sheet, trait: str, typed: str, known: Collection[str]) -> Speciality | None:
    """Return the sheet's speciality that a player typed for this trait, or None if the sheet lacks it.

    A name that looks like one on the sheet is refused, unless the game lists it (`known`).
    """
    typed = suggestion_value(tidy(typed))
    if not fold(typed) or len(typed) > MAX_NAME:
        raise Refusal("bad-speciality", typed=clip(typed), limit=MAX_NAME)
    found = matches(typed, [(item.name, item) for item in sheet.specialities]) or [
        item for item in sheet.specialities if fold(_name_with_trait(item)) == fold(typed)
    ]
    usable = [item for item in found if item.trait in (trait, None)]
    if len(usable) == 1:
        return usable[0]
    if usable:
        raise AmbiguousName(typed, [item.name for item in usable[:10]])
    if found:
        raise WrongSpeciality(
            "speciality-elsewhere", speciality=found[0].name, trait=found[0].trait, asked=trait
        )
    listed = set(map(fold, known))
    if fold(typed) in listed:
        _refuse_if_sheet_misspells(sheet, trait, typed, listed)
    else:
        _refuse_if_similar(sheet, typed)
    return None


def _refuse_if_sheet_misspells(sheet: Sheet, trait: str, typed: str, listed: set[str]) -> None:
    """Refuse one of the game's specialities if the sheet has it misspelt, as earlier releases allowed."""
    for item in sheet.specialities:
        if item.trait in (trait, None) and fold(item.name) not in listed and is_misspelling(item.name, typed):
            raise NearMiss(typed, [item.name])


def _refuse_if_similar(sheet: Sheet, typed: str) -> None:
    """Refuse an unknown speciality whose name is like that of a speciality or an asset on the sheet."""
    if near := [item.name for item in sheet.specialities if resembles(typed, item.name)]:
        raise NearMiss(typed, near[:3])
    if asset := next((asset for asset in sheet.assets if resembles(typed, asset.name)), None):
        raise WrongSpeciality("speciality-is-asset", asset=asset.name)


def resembles(typed: str, name: str) -> bool:
    """Return whether `typed` misspells the name, is a part of it (`secours`), or adds words to it."""
    key, known = fold(typed), fold(name)
    words = [
        {fold(word).removesuffix("s") for word in re.findall(r"[^\W_]{4,}", text)} for text in (typed, name)
    ]
    within = any(side and side <= other for side, other in (words, words[::-1]))
    return is_misspelling(typed, name) or within or (len(key) > 3 and key in known)


def _name_with_trait(speciality: Speciality) -> str:
    """Return a speciality's name, followed by its trait in brackets if it has one."""
    return f"{speciality.name} ({speciality.trait})" if speciality.trait else speciality.name
