"""A definition as a `System`."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Any, Self

from engine.defined import formulas, sheet_text
from engine.defined.chances import DefinedChances
from engine.defined.check import Planner
from engine.defined.combat import Arms, RestingGauge
from engine.defined.definition import Definition
from engine.defined.display import DefinedTelling
from engine.defined.outcomes import Judge, less
from engine.defined.wording import words_for
from engine.dice import free_roll
from engine.dice.roll import Check, Difficulty, Modifier, Roll, Terms
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import HOUR, Weapon
from engine.phrase import Phrase
from engine.ruleset import HouseRules
from engine.sheets.model import Review, Sheet, Speciality, Trait
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.labels import Grammar
from engine.sheets.reading.skills import read_passages
from engine.sheets.reading.writing import Quote
from engine.system import PASSED, Contender, System


class DefinedGame(DefinedChances, DefinedTelling, System):
    """Plays the game that a definition describes."""

    def __init__(self, game_id: str, data: Mapping[str, Any]) -> None:
        self.id, self.definition = game_id, data
        self._defined = definition = Definition.model_validate(data)
        self.name, rule, self._judge = definition.name, definition.roll, Judge(definition)
        term = formulas.first_dice(rule.dice)
        assert term is not None
        self._term = term
        self.sides, self._takes_difficulty = self._term.sides, not self._judges_alone()
        layout = sheet_text.layout_of(game_id, definition)
        words = words_for(definition, layout.sample, takes_difficulty=self._takes_difficulty)
        self.layout = replace(layout, own_words=words)
        self._planner = Planner(self.layout, definition)
        self.rollable, self.counts_dice = self._planner.rollable, self._planner.counts_dice
        self.rolls_under = rule.under
        self.difficulty_names = tuple(rule.difficulties)
        self.ladder = self.difficulty_names or tuple(
            "12345" * (self.counts_successes and self._takes_difficulty)
        )
        if rule.difficulty is not None or rule.under or not self._takes_difficulty:
            self.usual_difficulty = Difficulty(rule.difficulty)
        self.edges = tuple(edge for edge, dice in ((1, rule.advantage), (-1, rule.disadvantage)) if dice)
        self.combat = self._arms = Arms(game_id, definition.combat) if definition.combat else None
        self.settings = self._settings()
        self._rest_by(HouseRules())

    def _judges_alone(self) -> bool:
        """Return whether the outcomes settle every roll, so that a difficulty would change nothing."""
        rule, term = self._defined.roll, self._term
        if (
            rule.under
            or rule.difficulties
            or rule.difficulty is not None
            or self._judge.asks("margin", "share")
        ):
            return False
        if len(formulas.parsed(formulas.filled(rule.dice, 20)).terms) > 1:
            return self._judge.settles_all(-inf, inf, ("total",))
        is_one_die = not term.explodes and (term.keep or term.count) == 1
        low = 0 if term.counts else -inf if term.fudge else 1
        return self._judge.settles_all(low, term.sides if is_one_die else inf, ("total", "natural"))

    def _settings(self) -> dict[str, int | bool | None]:
        settings: dict[str, int | bool | None] = {"creation.approve_all": False, "advance.aptitude": None}
        if self._defined.skills:
            settings["advance.speciality"] = None
        if health := self._defined.health:
            settings |= {"health.recovery_hours": health.recovery_hours, "health.heal_in_scenes": False}
            settings |= {"health.initiative_malus": 0} if self._defined.initiative else {}
        if self._defined.combat:
            settings |= {"health.minimum_wounds": 0, "weapons.owned_only": False}
        return settings

    def _rest_by(self, rules: HouseRules) -> None:
        if self._defined.health:
            hours = rules.health.recovery_hours or self._defined.health.recovery_hours
            self.gauge = RestingGauge(hours * HOUR if hours else None, players_may_wound=True)

    def under(self, rules: HouseRules) -> Self:
        game = super().under(rules)
        game._rest_by(rules)
        return game

    @property
    def luck_key(self) -> str:
        return f"{self.id}/{self.die}"

    # Sheets

    @cached_property
    def _grammar(self) -> Grammar:
        return sheet_text.grammar_of(self.layout)

    def read(self, text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
        draft = sheet_text.Builder(self.layout.lift() if lifted else self.layout, self._planner.home_of)
        for passage, statement in read_passages(text, self._grammar, draft, terse=terse):
            draft.set_trait(passage.line, statement.trait, statement.score)
            for note in statement.notes:
                if self._grammar.scores.trait_named(note) != statement.trait:
                    draft.leave(passage.line, note)
        return draft

    def write(self, sheet: Sheet, health: int | None, quote: Quote) -> str:
        return sheet_text.write(self.layout, sheet, health, quote)

    def review(self, sheet: Sheet, earned: Mapping[str, int] | None = None) -> Review:
        return Review(tuple(sheet_text.misfits(self.layout, sheet)))

    def untrained_level(self, speciality: str) -> int:
        return self._planner.untrained_level(speciality)

    def rating(self, sheet: Sheet, code: str) -> Phrase:
        return self.words("score", score=self._planner.score(sheet, code))

    # Tests

    @property
    def has_rerolls(self) -> bool:
        return False

    @property
    def counts_successes(self) -> bool:
        return self._term.counts is not None

    def plan(self, sheet: Sheet, terms: Terms) -> Check:
        return self._planner.plan(sheet, terms)

    def bare(self, terms: Terms) -> Check | None:
        return self._planner.bare(terms)

    def modify(self, check: Check, modifiers: tuple[Modifier, ...]) -> Check:
        return self._planner.modify(check, modifiers)

    def with_edge(self, check: Check, edge: int) -> Check:
        return self._planner.settled(replace(check, edge=edge))

    def rollable_by(self, sheet: Sheet | None) -> tuple[Trait, ...]:
        return self._planner.rollable_by(sheet)

    def home_of(self, speciality: Speciality) -> str | None:
        return self._planner.home_of(speciality.name)

    def takes_speciality(self, trait: str) -> bool:
        return self._defined.skills is not None and not self._planner.is_alone

    def fitting(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        own = sheet.specialities if self.takes_speciality(trait) else ()
        return tuple(skill for skill in own if self.home_of(skill) in (None, trait))

    def best(self, sheet: Sheet, trait: str) -> Speciality | None:
        wounding = self._defined.combat.traits if self._defined.combat else ()
        # Nothing says that Cuisine helps in a fight, so only a skill that wounds is taken unasked.
        own = (s for s in self.fitting(sheet, trait) if s.name in wounding and self.home_of(s) == trait)
        return max(own, key=lambda skill: skill.level, default=None)

    def difficulty(self, text: str) -> Difficulty:
        if not self._takes_difficulty:
            raise Refusal("defined-no-difficulty", game=self.name)
        return self._planner.difficulty(text)

    def roll(self, check: Check, dice: Dice) -> Roll:
        thrown = free_roll.roll(formulas.parsed(check.formula), dice)
        chains = tuple(tuple(mark.face for mark in die) for group in thrown.groups for die in group)
        return Roll(check, thrown.faces, chains, less(thrown.total, check.handicap))

    def judge(self, roll: Roll, difficulty: Difficulty | None) -> str | None:
        return self._judge.of_roll(roll, difficulty).result

    def outcome(self, score: int, difficulty: Difficulty | None) -> str | None:
        """Return None: a score alone settles nothing here, so `judge` does."""
        return None

    # Confrontations

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        return self._planner.initiative(sheet, mod)

    def rank(self, roll: Roll) -> tuple[int, ...]:
        return (roll.check.rating - roll.score if self._defined.orders_under else roll.score,)

    def handicapped(self, score: int, handicap: int) -> int:
        if self._defined.roll.under:
            return score + handicap
        return less(score, handicap) if self.counts_dice else score - handicap

    def lead(self, own: Contender, other: Contender) -> int:
        def standing(side: Contender) -> tuple[int, ...]:
            verdict = self._judge.of_roll(replace(side.roll, score=side.score), None)
            return self._judge.standing(side.roll.check, side.score, verdict)

        mine, theirs = standing(own), standing(other)
        gap = mine[-1] - theirs[-1]
        return 0 if mine == theirs else max(gap, 1) if mine > theirs else min(gap, -1)

    def lands(self, winner: Contender) -> bool:
        return self._judge.of_roll(replace(winner.roll, score=winner.score), None).result in (None, *PASSED)

    def weapon_from(self, name: str, pool: str, trait: str | None) -> Weapon | None:
        try:
            dice = formulas.plain_dice(pool)
        except Refusal:
            return None
        return self._arms.weapon(name, dice, trait) if self._arms else None


def stand_in(game_id: str) -> System:
    """Return a game with no rule to speak of, to word what a removed one has left in channels."""
    return DefinedGame(game_id, {"name": game_id, "traits": {"N": {"name": "N"}}, "roll": {"dice": "1d6+N"}})
