"""Working out and rolling a Sumnium Mundum pool."""

import re
from dataclasses import replace

from engine.dice.roll import Check, Modifier, Roll, Terms
from engine.dice.sources import Dice, RecordingDice
from engine.errors import Refusal, check_range
from engine.games.sumnium.aptitudes import ID, LONG_FORMS, SUGGESTED, TRAITS
from engine.sheets.model import Sheet
from engine.sheets.trait_lookup import pick_speciality, pick_trait, split_speciality
from engine.text.names import POOL, fold, suggestion_value, tidy, underscores_to_spaces

SIDES = 6
SUCCESS = 4
MAX_DICE = 50
MAX_REROLLS = 20
_TRAIT_NAMES = {key for trait in TRAITS for key in trait.keys}
_UNITS = re.compile(r"(?<![^\d ])(?:d6(?!\d)|d[ée]s?\b|dice\b|relances?\b|rerolls?\b)", re.IGNORECASE)


def pool_size(dice: int, rerolls: int, mod: int = 0, granted: int = 0) -> tuple[int, int]:
    """Return a pool's dice and Relances with a bonus and `granted` Relances added, or refuse too many."""
    if dice < 0 or dice > MAX_DICE or dice + mod > MAX_DICE:
        raise Refusal("sumnium-dice-limit", limit=MAX_DICE)
    if min(rerolls, granted) < 0 or rerolls + granted > MAX_REROLLS:
        raise Refusal("sumnium-rerolls-limit", limit=MAX_REROLLS)
    check_range("mod", mod, -MAX_DICE, MAX_DICE)
    return max(dice + mod, 0), rerolls + granted


def plan_pool(terms: Terms) -> Check | None:
    """Return the check for a pool that needs no sheet, such as `5D 1R`, or None if none was typed."""
    if terms.aptitude[:1].isalpha():
        return None
    typed = POOL.fullmatch(
        _UNITS.sub(lambda unit: unit[0][0], underscores_to_spaces(suggestion_value(tidy(terms.aptitude))))
    )
    if not typed:
        return None
    if terms.spe:
        raise Refusal("sumnium-bare-speciality")
    dice, rerolls = pool_size(int(typed[1]), int(typed[2] or 0), terms.mod, terms.rerolls)
    shortfall = dice - int(typed[1]) - terms.mod
    return Check(ID, dice, rerolls, mod=terms.mod, granted=terms.rerolls, shortfall=shortfall)


def plan(sheet: Sheet, terms: Terms) -> Check:
    """Return the check for the Aptitude, and any Spécialité, that a player typed."""
    long_form = LONG_FORMS.get(fold(terms.aptitude))
    if not long_form:
        aptitude, spe = split_speciality(TRAITS, sheet, terms.aptitude, terms.spe, SUGGESTED)
        if (aptitude, spe) != (terms.aptitude, terms.spe):
            terms = replace(terms, aptitude=aptitude, spe=spe)
    trait, speciality = pick_trait(
        TRAITS, sheet, "{} ({})".format(*long_form) if long_form else terms.aptitude
    )
    name = speciality.name if speciality else None
    if terms.spe:
        name, _ = LONG_FORMS.get(fold(terms.spe), (terms.spe, None))
        named = pick_speciality(sheet, trait, name, SUGGESTED)
        if not named and fold(name) in _TRAIT_NAMES:
            raise Refusal("sumnium-not-speciality", trait=name)
        if speciality and named != speciality:
            raise Refusal("option-twice", option="spe")
        speciality = named
        name = named.name if named else underscores_to_spaces(suggestion_value(tidy(name)))
    level = speciality.level if speciality else 0
    dice, rerolls = pool_size(sheet.traits[trait], level, terms.mod, terms.rerolls)
    untrained = name is not None and speciality is None
    check = Check(ID, dice, rerolls, 0, trait, name, level, untrained, terms.mod, terms.rerolls)
    return check if dice else replace(check, shortfall=-sheet.traits[trait] - terms.mod)


def modify(check: Check, modifiers: tuple[Modifier, ...]) -> Check:
    """Return the check with these modifiers in place of its own."""
    new = replace(check, modifiers=modifiers)
    dice = check.dice - check.shortfall - check.added("dice") + new.added("dice")
    rerolls = check.rerolls - check.added("rerolls") + new.added("rerolls")
    return replace(
        new,
        dice=min(max(dice, 0), MAX_DICE),
        rerolls=min(max(rerolls, 0), MAX_REROLLS),
        handicap=new.added("handicap"),
        shortfall=max(-dice, 0),
    )


def roll(check: Check, dice: Dice) -> Roll:
    """Roll a pool, where sixes explode and each Relance rerolls a failed die, and count its successes."""
    recorder = RecordingDice(dice)
    chains = [[recorder.roll(SIDES)] for _ in range(check.dice)]
    for chain in chains:
        _explode(chain, recorder)
    for _ in range(check.rerolls):
        failed = [chain for chain in chains if chain[-1] < SUCCESS]
        if not failed:
            break
        chain = next((chain for chain in failed if SIDES not in chain), failed[0])
        chain.append(recorder.roll(SIDES))
        _explode(chain, recorder)
    score = max(len([face for face in recorder.faces if face >= SUCCESS]) - check.handicap, 0)
    return Roll(check, tuple(recorder.faces), tuple(map(tuple, chains)), score)


def _explode(chain: list[int], recorder: RecordingDice) -> None:
    """Add a face to a die for as long as its last face is a 6."""
    while chain[-1] == SIDES:
        chain.append(recorder.roll(SIDES))
