"""Finding the trait or speciality that a player typed. A near miss is refused, and never guessed at."""

import re
from collections.abc import Collection, Sequence

from engine.errors import AmbiguousName, NearMiss, Refusal, WrongSpeciality
from engine.phrase import clip
from engine.sheets.model import Sheet, Speciality, Trait
from engine.text.names import MAX_NAME, closest, fold, is_misspelling, matches, tidy, unlabelled
from engine.words import Words

_SEPARATOR = re.compile(r" ?[(+/,] ?| - ")
_BRACKETED = re.compile(r"(.{1,80}?) ?\(([^()]{1,30})\)")


def split_speciality(
    traits: Sequence[Trait], sheet: Sheet, typed: str, spe: str | None, known: Collection[str]
) -> tuple[str, str | None]:
    """Split `Agir (Saut)`, `Dextérité + Artisanat` or `BAT mains nues` into a trait and a speciality."""
    text = unlabelled(tidy(typed))
    if len(text) > 2 * MAX_NAME or (" " not in text and not _SEPARATOR.search(text)):
        return typed, spe
    spellings = [(s, trait.code) for trait in traits for s in trait.spellings]
    own = [item.name for item in sheet.specialities]
    if matches(text, [*spellings, *((name, name) for name in own)]):
        return typed, spe
    for joint in (*_SEPARATOR.finditer(text), *re.finditer(" ", text)):
        left, right = text[: joint.start()].strip(), text[joint.end() :].strip()
        right = right.removesuffix(")") if "(" in joint[0] else right
        for trait, name in ((left, right), (right, left)):
            if len(codes := matches(trait, spellings)) != 1 or len(fold(trait)) < 2:
                continue
            if matches(name, spellings) == codes and not matches(name, [(n, n) for n in own]):
                return codes[0], spe
            # Side by side with no sign between them, only a known name is surely a speciality.
            if fold(name) and (joint[0] != " " or matches(name, [(n, n) for n in (*own, *known)])):
                if spe and not fold(name).startswith(fold(spe)):
                    raise Refusal("option-twice", option="spe")
                return codes[0], name
    return typed, spe


def pick_trait(
    traits: Sequence[Trait], sheet: Sheet, typed: str, words: Words | None = None
) -> tuple[str, Speciality | None]:
    """Return the code of the trait meant, with the speciality if it was named by one."""
    typed = unlabelled(tidy(typed))
    key = fold(typed)
    # A trait's whole name wins over a speciality of the same name.
    if len(exact := [trait for trait in traits if key in trait.keys]) == 1:
        return exact[0].code, None
    named: list[tuple[str, Trait | Speciality]] = [(s, trait) for trait in traits for s in trait.spellings]
    specialities = [(speciality.name, speciality) for speciality in sheet.specialities]
    found = matches(typed, [*named, *specialities])
    if not found and (parts := _BRACKETED.fullmatch(typed)):
        under = [trait.code for trait in matches(parts[2], named) if isinstance(trait, Trait)]
        found = [item for item in matches(parts[1], specialities) if item.trait in under]
    if len(found) > 1:
        names = [item.name if isinstance(item, Trait) else _name_with_trait(item) for item in found]
        raise AmbiguousName(clip(typed), names[:10])
    if not found:
        if near := closest(typed, (name for name, _ in [*named, *specialities])):
            raise NearMiss(clip(typed), near)
        if asset := next((asset for asset in sheet.assets if fold(asset.name) == key), None):
            raise WrongSpeciality("speciality-is-asset", asset=asset.name)
        codes = [trait.code for trait in traits]
        raise (words or Words(sheet.system)).refusal(
            "unknown-trait", typed=clip(typed), name=sheet.name, traits=codes
        )
    item = found[0]
    if isinstance(item, Trait):
        return item.code, None
    if item.trait is None:
        raise WrongSpeciality("speciality-needs-trait", speciality=item.name, example=traits[0].code)
    return item.trait, item


def pick_speciality(sheet: Sheet, trait: str, typed: str, known: Collection[str]) -> Speciality | None:
    """Return the sheet's speciality, or None if it lacks it.

    `known` names are never taken for misspellings.
    """
    typed = unlabelled(tidy(typed))
    if not fold(typed) or len(typed) > MAX_NAME:
        raise Refusal("bad-speciality", typed=clip(typed), limit=MAX_NAME)
    spellings = [(item.name, item) for item in sheet.specialities]
    found = matches(typed, spellings) or [
        s for s in sheet.specialities if fold(_name_with_trait(s)) == fold(typed)
    ]
    fitting = [item for item in found if item.trait in (trait, None)]
    if len(fitting) == 1:
        return fitting[0]
    if fitting:
        raise AmbiguousName(typed, [item.name for item in fitting[:10]])
    if found:
        raise WrongSpeciality(
            "speciality-elsewhere", speciality=found[0].name, trait=found[0].trait, asked=trait
        )
    listed = set(map(fold, known))
    if fold(typed) in listed:
        # An earlier release may have stored its misspelling.
        slips = (
            s.name for s in sheet.specialities if s.trait in (trait, None) and fold(s.name) not in listed
        )
        if slip := next((name for name in slips if is_misspelling(name, typed)), None):
            raise NearMiss(typed, [slip])
        return None
    if near := [item.name for item in sheet.specialities if resembles(typed, item.name)]:
        raise NearMiss(typed, near[:3])
    if asset := next((asset for asset in sheet.assets if resembles(typed, asset.name)), None):
        raise WrongSpeciality("speciality-is-asset", asset=asset.name)
    return None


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
