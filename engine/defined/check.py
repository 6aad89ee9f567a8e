"""Working out the checks of a game defined in a file, from a sheet and what a player typed."""

import re
from dataclasses import replace
from functools import lru_cache

from engine.defined import formulas
from engine.defined.definition import MAX_SCORE, Definition
from engine.dice.roll import Check, Difficulty, Modifier, Terms
from engine.errors import Refusal, check_range
from engine.phrase import clip
from engine.sheets.model import Layout, Sheet, Speciality, Trait
from engine.sheets.trait_lookup import pick_speciality, pick_trait, split_speciality
from engine.text.names import (
    MAX_NAME,
    POOL,
    bare_difficulty,
    fold,
    matches,
    suggestion_value,
    tidy,
    underscores_to_spaces,
)

_MAX_MOD = 100


class CheckPlanner:
    """Works out the checks of one game. A skill that is rolled alone takes the place of a trait."""

    def __init__(self, layout: Layout, definition: Definition) -> None:
        self._layout, self._definition, self._rule = layout, definition, definition.roll
        self._skills = skills = definition.skills
        self.counts_dice = formulas.counts_dice(self._rule.dice)
        self.rolls_skills_alone = bool(skills and skills.use == "alone")
        self._listed = {fold(name): rule for name, rule in skills.listed.items()} if skills else {}
        self._names = layout.suggestions[None]
        self.rollable = (*layout.traits, *map(_as_trait, self._names if self.rolls_skills_alone else ()))
        self._trait_check = lru_cache(maxsize=128)(self._build_trait_check)
        self._codes = {key: trait.code for trait in layout.traits for key in trait.keys}

    def rollable_by(self, sheet: Sheet | None) -> tuple[Trait, ...]:
        """Return what a sheet can roll: the traits, then its own skills, then the game's other skills."""
        if not (sheet and self.rolls_skills_alone):
            return self.rollable
        own = {fold(s.name): s.name for s in sheet.specialities if fold(s.name) not in self._codes}
        others = (trait for trait in self.rollable[len(self._layout.traits) :] if fold(trait.code) not in own)
        return (*self._layout.traits, *map(_as_trait, own.values()), *others)

    def untrained_level(self, name: str) -> int:
        """Return the level that a character has in a skill that is not on their sheet."""
        rule = self._listed.get(fold(name))
        return rule.level if rule and rule.level is not None else self._skills.default if self._skills else 0

    def default_trait_of(self, name: str) -> str | None:
        """Return the trait that a skill is added to when the player names none."""
        rule, combat = self._listed.get(fold(name)), self._definition.combat
        wounding = combat.traits if combat and name in combat.traits else ()
        return (rule and rule.trait) or next(
            (code for code in wounding if code in self._definition.traits), None
        )

    def score(self, sheet: Sheet, code: str) -> int:
        """Return a sheet's score in a trait or a skill."""
        if code in self._definition.traits:
            return self._layout.score(sheet, code)
        own = (skill.level for skill in sheet.specialities if fold(skill.name) == fold(code))
        return next(own, self.untrained_level(code))

    def plan(self, sheet: Sheet, terms: Terms) -> Check:
        """Return the check for the roll that a player typed, or refuse it."""
        self._check_options(terms)
        key, skill = fold(terms.aptitude), terms.spe
        skills = (*(own.name for own in sheet.specialities), *self._names) if self.rolls_skills_alone else ()
        trait = self._codes.get(key) or next((name for name in skills if fold(name) == key), None)
        if trait is None:
            trait, skill = (
                self._pick_trait_or_skill(sheet, terms)
                if self.rolls_skills_alone
                else self._pick_trait_and_skill(sheet, terms)
            )
        if skill and (self.rolls_skills_alone or self._skills is None):
            raise Refusal("defined-skill-alone" if self._skills else "defined-no-skills", typed=clip(skill))
        rule = self._definition.traits.get(trait)
        lacks = trait not in sheet.traits and rule.default is None if rule else trait not in skills
        check = self._trait_check(trait, self.score(sheet, trait), terms.mod, lacks)
        return self.with_formula(self._add_skill(sheet, check, skill)) if skill else check

    def _build_trait_check(self, trait: str, score: int, mod: int, untrained: bool) -> Check:
        """Return the check of one trait, or of one skill rolled alone, with a bonus or malus."""
        return self.with_formula(
            Check(self._layout.system, 0, trait=trait, untrained=untrained, mod=mod, rating=score), mod
        )

    def plan_pool(self, terms: Terms) -> Check | None:
        """Return the check for a pool such as `5D` if N is a number of dice in this game, and else None."""
        found = POOL.fullmatch(suggestion_value(tidy(terms.aptitude))) if self.counts_dice else None
        if not found or found[2] or terms.spe:
            return None
        self._check_options(terms)
        dice = check_range("aptitude", int(found[1]), 0, _MAX_MOD)
        return self.with_formula(Check(self._layout.system, 0, mod=terms.mod, rating=dice), terms.mod)

    def _check_options(self, terms: Terms) -> None:
        """Refuse Relances, which these games lack, and a bonus or malus that is out of range."""
        if terms.rerolls:
            raise Refusal("no-rerolls", game=self._definition.name)
        check_range("mod", terms.mod, -_MAX_MOD, _MAX_MOD)

    def _pick_trait_or_skill(self, sheet: Sheet, terms: Terms) -> tuple[str, str | None]:
        """Return the trait or skill that was typed, and the `spe` option, where skills are rolled alone.

        If the game allows any skill, an unknown name is taken for an untrained skill.
        """
        traits, typed = self.rollable_by(sheet), underscores_to_spaces(suggestion_value(tidy(terms.aptitude)))
        is_known = matches(typed, [(name, trait) for trait in traits for name in trait.spellings])
        if not is_known and self._layout.is_open and fold(typed) and len(typed) <= MAX_NAME:
            return typed, terms.spe
        return pick_trait(traits, replace(sheet, specialities=()), typed, self._layout.words)[0], terms.spe

    def _pick_trait_and_skill(self, sheet: Sheet, terms: Terms) -> tuple[str, str | None]:
        """Return the trait and the skill, if any, that were typed, where skills are added to a trait."""
        traits = self._layout.traits
        typed, skill = split_speciality(traits, sheet, terms.aptitude, terms.spe, self._names)
        names = {fold(name): name for name in (*self._names, *(s.name for s in sheet.specialities))}
        with_traits = tuple(Speciality(name, self.default_trait_of(name), 0) for name in names.values())
        trait, named = pick_trait(traits, replace(sheet, specialities=with_traits), typed, self._layout.words)
        if named and skill and fold(skill) != fold(named.name):
            raise Refusal("option-twice", option="spe")
        return trait, named.name if named else skill

    def _add_skill(self, sheet: Sheet, check: Check, typed: str) -> Check:
        """Return the check with the level of the typed skill added to its score."""
        typed = underscores_to_spaces(suggestion_value(tidy(typed)))
        if fold(typed) in self._codes:
            raise Refusal("defined-not-skill", typed=typed)
        if typed[:1].isdigit():
            raise Refusal("defined-no-more-dice", typed=clip(typed))
        listed = matches(typed, [(name, name) for name in self._names])
        exact = [name for name in listed if fold(name) == fold(typed)]
        own = pick_speciality(sheet, "", exact[0] if exact else typed, self._names)
        if own and not (exact and fold(own.name) != fold(typed)):
            return replace(check, speciality=own.name, level=own.level, rating=check.rating + own.level)
        if len(listed) != 1 and not self._layout.is_open:
            raise Refusal("sheet-not-listed", what=clip(typed))
        name = listed[0] if len(listed) == 1 else typed
        level = self.untrained_level(name)
        return replace(
            check, speciality=name, level=level, rating=check.rating + level, untrained=len(listed) != 1
        )

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        """Return a sheet's initiative check. In a game with no initiative rule, everybody scores 0."""
        check_range("mod", mod, -_MAX_MOD, _MAX_MOD)
        trait = self._definition.initiative.trait if self._definition.initiative else None
        rating = self.score(sheet, trait) if trait else 0
        return self.with_formula(
            Check(self._layout.system, 0, trait=trait, mod=mod, rating=rating, is_plain=True), mod
        )

    def modify(self, check: Check, modifiers: tuple[Modifier, ...]) -> Check:
        """Return the check with these modifiers in place of its own."""
        new = replace(check, modifiers=modifiers)
        more = new.added("dice") - check.added("dice")
        # A handicap comes off the total of a pool. In any other roll, it comes off the score N.
        if self.counts_dice:
            return self.with_formula(replace(new, handicap=new.added("handicap")), more)
        return self.with_formula(new, more - new.added("handicap") + check.added("handicap"))

    def with_formula(self, check: Check, bonus: int = 0) -> Check:
        """Return the check with `bonus` added to its score, and with the formula that this score gives."""
        rule, order, rating = self._rule, self._definition.initiative, check.rating + bonus
        template = {1: rule.advantage, -1: rule.disadvantage}.get(check.edge) or rule.dice
        if check.is_plain and not (order and order.rolled):
            template = "N"
        elif check.is_plain and order and order.dice:
            template = order.dice
        elif rule.zero and rating <= 0:
            template = rule.zero
        formula = formulas.fill_score(template, rating)
        return replace(check, rating=rating, formula=formula, dice=formulas.parse_formula(formula).dice)

    def difficulty(self, text: str) -> Difficulty:
        """Read a difficulty typed as a name or a number, or refuse it."""
        named, typed = self._rule.difficulties, re.sub("[−–\u2011]", "-", bare_difficulty(text))
        found = matches(typed, [(name, name) for name in named]) if fold(typed).strip("+0123456789") else []
        found = found or matches(typed.rpartition(" (")[0], [(name, name) for name in named])
        if len(found) == 1:
            return Difficulty(named[found[0]])
        if re.fullmatch(r"[+-]? ?[0-9]{1,3} ?%?", typed):
            return Difficulty(int(re.sub("[ %]", "", typed)))
        raise Refusal("defined-bad-difficulty", typed=clip(text), names=list(named) or None, limit=MAX_SCORE)


@lru_cache(maxsize=1024)
def _as_trait(skill: str) -> Trait:
    """Return a skill as a `Trait`, for a game where skills are rolled alone."""
    return Trait(skill, skill, "specialities")
