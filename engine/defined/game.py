"""The `System` that plays a game defined in a file."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import inf
from typing import Any, Self

from engine.defined import costs, formulas, sheet_text
from engine.defined.activities import activities_of
from engine.defined.arithmetic import normalize_damage, number_of
from engine.defined.chances import FAILED
from engine.defined.check import CheckPlanner
from engine.defined.combat import DefinedCombat, RestingGauge
from engine.defined.definition import Definition
from engine.defined.display import DefinedDisplay
from engine.defined.outcomes import judges_of, subtract_handicap
from engine.defined.roll_options import RollOptions
from engine.defined.sheet_values import SheetValues
from engine.defined.sheets.bonuses import BonusReader, has_d20_bonuses
from engine.defined.sheets.cells import LineReader
from engine.defined.sheets.extras import DefinedExtras
from engine.defined.sheets.labels import FullLabels
from engine.defined.sheets.reader import read_full_sheet
from engine.defined.sheets.writer import write_sheet
from engine.defined.wording import words_for
from engine.dice import free_roll
from engine.dice.roll import Check, Difficulty, Modifier, Roll, Terms
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import HOUR, Weapon
from engine.phrase import Phrase
from engine.resources import Resource, Rest, with_house_rests, with_resources
from engine.ruleset import HouseRules, name_in
from engine.sheets.model import Review, Sheet, Speciality, Trait
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.labels import SheetLabels
from engine.sheets.reading.skills import read_skills_and_scores
from engine.sheets.reading.writing import Quote
from engine.system import PASSED, Contender, Hit, System

_MAX_CACHED_RULES = 100


class DefinedGame(DefinedDisplay, System):
    """The game that a stored definition describes."""

    is_user_defined = True

    def __init__(self, game_id: str, data: Mapping[str, Any]) -> None:
        self.id, self.definition = game_id, data
        self._definition = definition = Definition.model_validate(data)
        self.name, rule, self._judges = definition.name, definition.roll, judges_of(definition)
        term = formulas.first_dice(rule.dice)
        assert term is not None
        self._first_dice = term
        self.sides, self._takes_difficulty = self._first_dice.sides, not self._ignores_difficulty()
        layout = sheet_text.layout_of(game_id, definition)
        words = words_for(definition, layout.sample, takes_difficulty=self._takes_difficulty)
        self._values = values = SheetValues(layout, definition)
        self._extras = DefinedExtras(definition, values)
        self.layout = replace(
            layout, own_words=words, extras=self._extras if definition.has_full_sheets else None
        )
        self._planner = CheckPlanner(self.layout, definition, values)
        self._options = RollOptions(definition, self._planner)
        self.boosts, self.has_contests = tuple(definition.boosts), rule.opposed
        self.has_totals = bool(definition.skills and definition.skills.use == "total")
        self.reads_stat_blocks = definition.stat_blocks is not None
        self.rollable, self.counts_dice = self._planner.rollable, self._planner.counts_dice
        self.rolls_under = rule.under
        self.difficulty_names = tuple(rule.difficulties)
        self.ladder = self.difficulty_names or tuple(
            "12345" * (self.counts_successes and self._takes_difficulty)
        )
        if rule.difficulty is not None or rule.under or not self._takes_difficulty:
            self.usual_difficulty = Difficulty(rule.difficulty)
        self.advantages = tuple(sign for sign, dice in ((1, rule.advantage), (-1, rule.disadvantage)) if dice)
        self._combat = None
        if combat := definition.combat:
            self.combat = self._combat = DefinedCombat(game_id, combat, self._planner, values)
            self.unopposed_traits = combat.traits if combat.defence else combat.unopposed
        self.activities = tuple(activities_of(definition))
        self.settings = self._house_rule_settings()
        self._set_gauge(HouseRules())
        self._rules_by_sizes: dict[tuple[tuple[str, int], ...], HouseRules] = {}

    def _ignores_difficulty(self) -> bool:
        """Return whether the outcomes cover every roll, so that a difficulty would change nothing."""
        rule, term = self._definition.roll, self._first_dice
        if (
            rule.under
            or rule.difficulties
            or rule.difficulty is not None
            or self._judges[""].depends_on("margin", "share", "target")
        ):
            return False
        if len(formulas.parse_formula(formulas.fill_score(rule.dice, 20)).terms) > 1:
            return self._judges[""].covers_range(-inf, inf, ("total",))
        is_one_die = not term.explodes and (term.keep or term.count) == 1
        low = 0 if term.counts else -inf if term.fudge else 1
        return self._judges[""].covers_range(low, term.sides if is_one_die else inf, ("total", "natural"))

    def _house_rule_settings(self) -> dict[str, int | bool | None]:
        """Return the settings that house rules may change in this game, each with the game's own value."""
        settings: dict[str, int | bool | None] = {"creation.approve_all": False, "advance.aptitude": None}
        if self._definition.skills:
            settings["advance.speciality"] = None
        if health := self._definition.health:
            settings |= {"health.recovery_hours": health.recovery_hours, "health.heal_in_scenes": False}
            settings |= {"health.initiative_malus": 0} if self._definition.initiative else {}
        if self._definition.combat:
            settings |= {"health.minimum_wounds": 0, "weapons.owned_only": False}
        return settings

    def _set_gauge(self, rules: HouseRules) -> None:
        """Set the game's health rules, with the recovery time of these house rules if they give one."""
        if self._definition.health:
            hours = rules.health.recovery_hours or self._definition.health.recovery_hours
            self.gauge = RestingGauge(hours * HOUR if hours else None, players_may_wound=True)

    def with_rules(self, rules: HouseRules) -> Self:
        """Return a copy of the game that plays by these house rules."""
        game = super().with_rules(rules)
        game._set_gauge(rules)
        game._rules_by_sizes = {}
        return game

    @property
    def luck_key(self) -> str:
        """The key under which `/luck` adds up this game's dice, which changes with the game's die."""
        return f"{self.id}/{self.die}"

    # Sheets

    @cached_property
    def _labels(self) -> SheetLabels:
        """The labels that this game's sheets are read by."""
        return sheet_text.labels_of(self.layout)

    @cached_property
    def _line_reader(self) -> LineReader:
        """The reader of this game's sheets, if they hold more than scores and skills."""
        return LineReader(FullLabels(self._definition))

    def read(self, text: str, *, one_line: bool = False, npc_limits: bool = False) -> SheetBuilder:
        """Read a sheet's text, and return a builder that holds what was found and any faults."""
        layout = self.layout.with_npc_limits() if npc_limits else self.layout
        if self._definition.has_full_sheets:
            return read_full_sheet(text, layout, self._line_reader, self._values, one_line=one_line)
        builder = sheet_text.DefinedSheetBuilder(layout, self._planner.default_trait_of)
        bonuses = BonusReader(self._definition, builder) if has_d20_bonuses(self._definition) else None
        for passage, found in read_skills_and_scores(text, self._labels, builder, one_line=one_line):
            found = bonuses.as_bonus(passage, found) if bonuses else found
            builder.set_trait(passage.line, found.trait, found.score)
            for note in found.notes:
                if self._labels.scores.trait_named(note) != found.trait:
                    builder.add_unused(passage.line, note)
        if bonuses:
            bonuses.ask_if_unclear(text)
        return builder

    def write(self, sheet: Sheet, health: int | None, quote: Quote) -> str:
        """Return the sheet as text that `read` gives back."""
        return write_sheet(self._definition, self.layout, sheet, health, quote)

    def other_lines(self, sheet: Sheet) -> tuple[tuple[str, tuple[str, ...]], ...]:
        """Return the sheet's other scores and totals, and its attacks."""
        return self._extras.lines(sheet)

    def level_of(self, sheet: Sheet, speciality: str) -> int:
        """Return the level of a skill that is not on this sheet, which may follow from its scores."""
        return self._values.untrained_level(sheet, speciality)

    def review(self, sheet: Sheet, earned: Mapping[str, int] | None = None) -> Review:
        """Return the ways in which a sheet does not fit the game's file. These games have no budgets."""
        return Review(tuple(sheet_text.find_mismatches(self.layout, sheet)))

    def untrained_level(self, speciality: str) -> int:
        """Return the level that a character has in a skill that is not on their sheet."""
        return self._values.untrained_level(None, speciality)

    def rating(self, sheet: Sheet, code: str) -> Phrase:
        """Return a short label for the sheet's score in a trait or a skill."""
        score, trait = self._planner.score(sheet, code), self._definition.traits.get(code)
        # Some clients send a suggestion's label back, where a plain plus would be read as a bonus.
        signed = f"{score:+}".replace("+", "\uff0b")
        if trait and trait.modifier:
            return self.words("score", score=f"{self.layout.score(sheet, code)} ({signed})")
        return self.words("score", score=signed if self.has_totals else score)

    # Resources

    def resources(self, sheet: Sheet | None) -> tuple[Resource, ...]:
        """Return the game's resources as this sheet has them, then the house rules', which win over those."""
        own = (one for one in self._values.resources(sheet) if not name_in(self.rules.counters, one.name))
        return (*own, *super().resources(sheet))

    @property
    def rests(self) -> tuple[Rest, ...]:
        """The rests of the game and of its house rules."""
        own = (
            Rest(name, r.aliases, r.restores, r.heals, r.spends, {k: number_of(n) for k, n in r.cost.items()})
            for name, r in self._definition.rests.items()
        )
        return with_house_rests(tuple(own), self.rules)

    def rules_for(self, sheet: Sheet) -> HouseRules:
        """Return the house rules, with a counter for each of the game's own resources on this sheet."""
        if not self._definition.resources:
            return self.rules
        sizes = tuple((one.name, one.size) for one in self._values.resources(sheet))
        if (rules := self._rules_by_sizes.get(sizes)) is None:
            if len(self._rules_by_sizes) > _MAX_CACHED_RULES:
                self._rules_by_sizes.clear()
            rules = self._rules_by_sizes[sizes] = with_resources(self.rules, sizes)
        return rules

    def fill_formula(self, sheet: Sheet, formula: str) -> str:
        """Return one of the game's formulas with the sheet's values in place of its names."""
        return self._values.fill(sheet, formula)

    def upfront_costs(self, check: Check) -> tuple[tuple[str, int], ...]:
        """Return what a check's boosts cost."""
        return tuple(costs.boost_costs(self._definition, check))

    def outcome_costs(self, roll: Roll, difficulty: Difficulty | None) -> tuple[tuple[str, str], ...]:
        """Return what a roll's outcome costs, and the loss that it put at stake."""
        if not self._definition.resources:
            return ()
        verdict = self._judge_of(roll.check).judge_roll(roll, difficulty)
        return tuple(costs.outcome_costs(self._definition, roll.check, roll.score, verdict))

    # Tests

    @property
    def has_rerolls(self) -> bool:
        """False, because a game from a file has no Relances."""
        return False

    @property
    def counts_successes(self) -> bool:
        """Whether the game's dice count successes instead of being added up."""
        return self._first_dice.counts is not None

    def plan(self, sheet: Sheet, terms: Terms) -> Check:
        """Return the check for the roll that a player typed, or refuse it."""
        return self._planner.plan(sheet, terms)

    def plan_bare_pool(self, terms: Terms) -> Check | None:
        """Return the check for a pool that needs no sheet, such as `5D`, or None if none was typed."""
        return self._planner.plan_pool(terms)

    def modify(self, check: Check, modifiers: tuple[Modifier, ...]) -> Check:
        """Return the check with these modifiers in place of its own."""
        return self._planner.modify(check, modifiers)

    def with_advantage(self, check: Check, advantage: int) -> Check:
        """Return the check rolled with advantage (1), disadvantage (-1) or neither (0)."""
        return self._planner.with_formula(replace(check, edge=advantage))

    def advantage_name(self, edge: int) -> str | None:
        """Return the game's own name for advantage (1) or disadvantage (-1), if it has one."""
        rule = self._definition.roll
        return next(iter(rule.advantage_names if edge > 0 else rule.disadvantage_names), None)

    def with_options(self, check: Check, names: Sequence[str]) -> tuple[Check, list[str]]:
        """Return the check with the advantages, boosts, dice and stakes among these names, and the others."""
        rule, named = self._definition.roll, [self._options.advantage_named(name) for name in names]
        edges = [edge for edge in named if edge]
        if lacking := set(edges) - set(self.advantages):
            raise Refusal("no-edge", game=self.name, edge=lacking.pop())
        if edges:
            adds_up = rule.double_advantage or rule.double_disadvantage
            lowest, highest = -1 - bool(rule.double_disadvantage), 1 + bool(rule.double_advantage)
            check = self.with_advantage(
                check, min(max(sum(edges if adds_up else set(edges)), lowest), highest)
            )
        return self._options.apply(check, [name for name, edge in zip(names, named, strict=True) if not edge])

    def split_sentence(self, text: str) -> tuple[str, list[str]]:
        """Return a sentence without the phrases that only this game has, and the `using` names they give."""
        return self._options.split_sentence(text)

    def plan_amount(self, name: str, amount: int, terms: Terms) -> Check:
        """Return the check that rolls what is left of a resource, as if it were a score."""
        return self._planner.plan_amount(name, amount, terms)

    def may_roll_when_down(self, check: Check) -> bool:
        """Return whether the check's kind of roll is made by those who are out of action."""
        kind = self._definition.rolls.get(check.kind)
        return kind is not None and kind.when_down

    def base_trait(self, code: str) -> str | None:
        """Return the trait that a skill's total or a kind of roll rests on, if any."""
        return self._planner.base_trait(code)

    def rollable_by(self, sheet: Sheet | None) -> tuple[Trait, ...]:
        """Return the traits, and any skills that are rolled alone, that this sheet can roll by name."""
        return self._planner.rollable_by(sheet)

    def default_trait(self, speciality: Speciality) -> str | None:
        """Return the trait that a skill is added to when the player names none."""
        return None if self.has_totals else self._planner.default_trait_of(speciality.name)

    def takes_speciality(self, trait: str) -> bool:
        """Return whether this game adds skills to traits."""
        return self._definition.skills is not None and not self._planner.rolls_skills_alone

    def specialities_for(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        """Return the sheet's skills that may be added to this trait."""
        own = sheet.specialities if self.takes_speciality(trait) else ()
        return tuple(skill for skill in own if self.default_trait(skill) in (None, trait))

    def best_speciality(self, sheet: Sheet, trait: str) -> Speciality | None:
        """Return the highest combat skill for this trait, which a non-player character uses by default."""
        wounding = self._definition.combat.traits if self._definition.combat else ()
        # Nothing says that Cuisine helps in a fight, so only a skill that wounds is chosen unasked.
        own = (
            s
            for s in self.specialities_for(sheet, trait)
            if s.name in wounding and self.default_trait(s) == trait
        )
        return max(own, key=lambda skill: skill.level, default=None)

    def difficulty(self, text: str) -> Difficulty:
        """Read a typed difficulty, or refuse it if it is faulty or the game takes none."""
        if not self._takes_difficulty:
            raise Refusal("defined-no-difficulty", game=self.name)
        return self._planner.difficulty(text)

    def roll(self, check: Check, dice: Dice) -> Roll:
        """Roll a check's formula and return the faces with their total."""
        rolled = free_roll.roll(formulas.parse_formula(check.formula), dice)
        chains = tuple(tuple(mark.face for mark in die) for group in rolled.groups for die in group)
        return Roll(check, rolled.faces, chains, subtract_handicap(rolled.total, check.handicap))

    def judge(self, roll: Roll, difficulty: Difficulty | None) -> str | None:
        """Return a roll's result, such as `success`, or None if no outcome or difficulty decides it."""
        return self._judge_of(roll.check).judge_roll(roll, difficulty).result

    def outcome(self, score: int, difficulty: Difficulty | None) -> str | None:
        """Return None, because a score alone does not decide the outcome here. `judge` does."""
        return None

    # Confrontations

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        """Return a sheet's initiative check, with this bonus or malus."""
        return self._planner.initiative(sheet, mod)

    def rank(self, roll: Roll) -> tuple[int, ...]:
        """Return the key that orders an initiative roll: its total, or its margin if it is rolled under."""
        return (roll.check.rating - roll.score if self._definition.initiative_rolls_under else roll.score,)

    def apply_handicap(self, score: int, handicap: int) -> int:
        """Return a score made worse by a handicap, which raises it in a roll-under game."""
        if self._definition.roll.under:
            return score + handicap
        return subtract_handicap(score, handicap) if self.counts_dice else score - handicap

    def lead(self, own: Contender, other: Contender) -> int:
        """Return by how much the attacker `own` beats `other`: 0 in a draw, and negative in a loss."""

        def standing(side: Contender) -> tuple[int, ...]:
            """Return the key by which one side is compared with the other."""
            check = side.roll.check
            roll = side.roll if side.roll.score == side.score else replace(side.roll, score=side.score)
            verdict = self._judge_of(check).judge_roll(roll, None)
            return self._standing(check, side.score, verdict, is_blow=is_blow)

        is_blow = self._has_ties_rule(own.roll.check)
        mine, theirs = standing(own), standing(other)
        if is_blow and mine == theirs != FAILED:
            return self._tie_lead(other.roll.check)
        gap = mine[-1] - theirs[-1]
        return 0 if mine == theirs else max(gap, 1) if mine > theirs else min(gap, -1)

    def can_wound(self, winner: Contender) -> bool:
        """Return whether the roll that won a confrontation may wound, which it may unless it failed."""
        return self.judge(replace(winner.roll, score=winner.score), None) in (None, *PASSED)

    def opposing_trait(self, trait: str) -> str:
        """Return what a defender rolls against this: what the game parries a blow with, or else the same."""
        combat = self._definition.combat
        return combat.parry if combat and combat.parry and trait in combat.traits else trait

    def weapons_on(self, sheet: Sheet) -> tuple[Weapon, ...]:
        """Return the attacks that a sheet lists, as weapons."""
        return self._combat.weapons_on(sheet) if self._combat else ()

    def fixed_defence(self, sheet: Sheet) -> tuple[str, Difficulty] | None:
        """Return the name and the value of the score that attacks on this sheet must reach, if any."""
        code = self._definition.combat and self._definition.combat.defence
        return (code, Difficulty(self._planner.score(sheet, code))) if code else None

    def plan_damage(self, weapon: Weapon, sheet: Sheet | None, attack: Hit | None) -> Check:
        """Return the check that rolls a weapon's wounds in this sheet's hand, after the attack that hit."""
        assert self._combat is not None
        outcome = attack and self._judge_of(attack.roll.check).judge_roll(*attack).outcome
        return self._combat.damage(weapon, sheet, outcome.damage if outcome else None)

    def weapon_from(self, name: str, pool: str, trait: str | None) -> Weapon | None:
        """Return a weapon that rolls the formula `pool`, or None if it is faulty or there is no combat."""
        try:
            dice = normalize_damage(self._values.names, pool)
        except Refusal:
            return None
        return self._combat.weapon(name, dice, trait) if self._combat else None


def placeholder_game(game_id: str) -> System:
    """Return a minimal game with this id, so that a removed game's old messages can still be shown."""
    return DefinedGame(game_id, {"name": game_id, "traits": {"N": {"name": "N"}}, "roll": {"dice": "1d6+N"}})
