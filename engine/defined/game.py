"""A definition as a `System`."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from math import inf
from typing import Any, Self, TypeVar

from engine.defined import formulas, sheet_text
from engine.defined.checks import Planner
from engine.defined.definition import Definition
from engine.defined.fighting import Arms, RestingGauge
from engine.defined.judging import RESULTS, Fall, Judge, Verdict, fall_of
from engine.defined.wording import label_of, signed, words_for
from engine.dice import free_roll
from engine.dice.formula import Term
from engine.dice.roll import Check, Difficulty, Mark, Modifier, Roll, Terms
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import HOUR, Weapon
from engine.phrase import Phrase, say
from engine.ruleset import HouseRules
from engine.sheets.model import Review, Sheet, Speciality, Trait
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.labels import Grammar
from engine.sheets.reading.loose_skills import read_passages
from engine.sheets.reading.writing import Quote
from engine.system import PASSED, Contender, System, compare

_Key = TypeVar("_Key")

_MOST_FACE_GROUPS = 20


class DefinedGame(System):
    """Plays the game that a definition describes."""

    may_change = has_slow_odds = True

    def __init__(self, game_id: str, data: Mapping[str, Any]) -> None:
        self.id, self.definition = game_id, data
        self._is = definition = Definition.model_validate(data)
        self.name, rule, self._judge = definition.name, definition.roll, Judge(definition)
        self._term = next(term for term in formulas.parsed(formulas.filled(rule.dice, 1)).terms if term.sides)
        self.sides, self._takes_difficulty = self._term.sides, not self._judges_alone()
        layout = sheet_text.layout_of(game_id, definition)
        words = words_for(definition, layout.sample, takes_difficulty=self._takes_difficulty)
        self.layout = replace(layout, own_words=words)
        self._planner = Planner(self.layout, definition)
        self.rollable, self.counts_dice = self._planner.rollable, self._planner.counts_dice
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
        rule, term = self._is.roll, self._term
        if (
            rule.under
            or rule.difficulties
            or rule.difficulty is not None
            or self._judge.asks("margin", "share")
        ):
            return False
        if len(formulas.parsed(formulas.filled(rule.dice, 1)).terms) > 1:
            return self._judge.settles_all(-inf, inf, ("total",))
        is_one_die = (
            not term.explodes
            and (term.keep == 1 or "n" not in rule.dice.lower())
            and (term.keep or term.count) == 1
        )
        low = 0 if term.counts else -inf if term.fudge else 1
        return self._judge.settles_all(low, term.sides if is_one_die else inf, ("total", "natural"))

    def _settings(self) -> dict[str, int | bool | None]:
        settings: dict[str, int | bool | None] = {"creation.approve_all": False, "advance.aptitude": None}
        if self._is.skills:
            settings["advance.speciality"] = None
        if health := self._is.health:
            settings |= {"health.recovery_hours": health.recovery_hours, "health.heal_in_scenes": False}
            settings |= {"health.initiative_malus": 0} if self._is.initiative else {}
        if self._is.combat:
            settings |= {"health.minimum_wounds": 0, "weapons.owned_only": False}
        return settings

    def _rest_by(self, rules: HouseRules) -> None:
        if self._is.health:
            hours = rules.health.recovery_hours or self._is.health.recovery_hours
            self.gauge = RestingGauge(hours * HOUR if hours else None, players_may_wound=True)

    def under(self, rules: HouseRules) -> Self:
        game = super().under(rules)
        game._rest_by(rules)
        return game

    # Sheets

    @cached_property
    def _grammar(self) -> Grammar:
        return sheet_text.grammar_of(self.layout)

    def read(self, text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
        draft = SheetBuilder(self.layout.lift() if lifted else self.layout)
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
        return self._is.skills is not None and not self._planner.is_alone

    def fitting(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        own = sheet.specialities if self.takes_speciality(trait) else ()
        return tuple(skill for skill in own if self.home_of(skill) in (None, trait))

    def best(self, sheet: Sheet, trait: str) -> Speciality | None:
        wounding = self._is.combat.traits if self._is.combat else ()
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
        return Roll(check, thrown.faces, chains, _less(thrown.total, check.handicap))

    def _verdict(self, roll: Roll, difficulty: Difficulty | None, total: int | None = None) -> Verdict:
        if roll.check.is_plain:
            return Verdict(None, None, None)
        fall = fall_of(roll) if total is None else fall_of(roll)._replace(total=total)
        return self._judge.verdict(roll.check, fall, difficulty.value if difficulty else None)

    def judge(self, roll: Roll, difficulty: Difficulty | None) -> str | None:
        return self._verdict(roll, difficulty).result

    def outcome(self, score: int, difficulty: Difficulty | None) -> str | None:
        """Return None: a score alone settles nothing here, so `judge` does."""
        return None

    # Odds

    def _falls(self, check: Check, *, are_judged: bool = True) -> Mapping[Fall, int]:
        # A server that never asks for such odds never loads icepool.
        from engine.defined import odds

        caps = self._judge.enough(formulas.parsed(check.formula).dice) if are_judged else (0, 0)
        return odds.falls(check.formula, caps)

    def _judged(self, check: Check, difficulty: Difficulty | None) -> Iterator[tuple[int, Verdict, int]]:
        """Yield each fall's total and verdict, with its weight."""
        for fall, weight in self._falls(check).items():
            fall = fall._replace(total=_less(fall.total, check.handicap))
            yield (
                fall.total,
                self._judge.verdict(check, fall, difficulty.value if difficulty else None),
                weight,
            )

    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        falls = sorted(self._falls(check, are_judged=False).items())
        return _shares((_less(fall.total, check.handicap), weight) for fall, weight in falls)

    def chances(self, check: Check, difficulty: Difficulty | None) -> Mapping[str | None, Fraction]:
        return _shares((verdict.result, weight) for _, verdict, weight in self._judged(check, difficulty))

    def named_chances(
        self, check: Check, difficulty: Difficulty | None
    ) -> tuple[tuple[Phrase, Fraction], ...]:
        labels: dict[tuple[str, str], Phrase] = {}
        weights = []
        for _, verdict, weight in self._judged(check, difficulty):
            key = (verdict.result or "", (verdict.outcome and verdict.outcome.name) or "")
            weights.append((key, weight))
            if label := label_of(verdict):
                labels[key] = label
        shares, names = _shares(iter(weights)), [outcome.name for outcome in self._is.outcomes]
        best_first = sorted(
            labels, key=lambda k: (-RESULTS.index(k[0]), names.index(k[1]) if k[1] else len(names))
        )
        return tuple((labels[key], shares[key]) for key in best_first)

    def passing(self, check: Check, difficulty: Difficulty) -> Callable[[int], bool]:
        balance = Counter[int]()
        for total, verdict, weight in self._judged(check, difficulty):
            balance[total] += weight if verdict.result in PASSED else -weight
        return lambda score: balance[score] > 0

    def threshold(self, check: Check, difficulty: Difficulty) -> int | None:
        passes, totals = self.passing(check, difficulty), list(self.distribution(check))
        turns = [high for low, high in pairwise(totals) if passes(low) != passes(high)]
        return turns[0] if len(turns) == 1 else None

    def require_affordable(self, check: Check) -> None:
        """Raise `TooCostly` if a check's odds are."""
        self._falls(check)

    # Confrontations

    def initiative(self, sheet: Sheet, mod: int) -> Check:
        return self._planner.initiative(sheet, mod)

    def rank(self, roll: Roll) -> tuple[int, ...]:
        return (roll.check.rating - roll.score if self._orders_under() else roll.score,)

    def handicapped(self, score: int, handicap: int) -> int:
        if self._is.roll.under:
            return score + handicap
        return _less(score, handicap) if self.counts_dice else score - handicap

    def lead(self, own: Contender, other: Contender) -> int:
        mine, theirs = (
            _standing(side.score, self._verdict(side.roll, None, side.score)) for side in (own, other)
        )
        gap = mine[1] - theirs[1]
        return gap if mine[0] == theirs[0] else max(gap, 1) if mine > theirs else min(gap, -1)

    def lands(self, winner: Contender) -> bool:
        return self._verdict(winner.roll, None, winner.score).result in (None, *PASSED)

    def contest(self, own: Check, other: Check) -> tuple[Fraction, Fraction, Fraction]:
        mine, theirs = (
            _shares(
                (_standing(total, verdict), weight) for total, verdict, weight in self._judged(check, None)
            )
            for check in (own, other)
        )
        return compare(mine, theirs)

    def weapon_from(self, name: str, pool: str, trait: str | None) -> Weapon | None:
        try:
            dice = formulas.plain_dice(pool)
        except Refusal:
            return None
        return self._arms.weapon(name, dice, trait) if self._arms else None

    # Luck

    @property
    def die(self) -> str:
        return "dF" if self._term.fudge else f"d{self.sides}"

    @property
    def luck_key(self) -> str:
        return f"{self.id}/{self.die}"

    @property
    def face_groups(self) -> tuple[range, ...]:
        faces = formulas.faces_of(self._term)
        sizes = (n for n in (1, 10, *range(2, len(faces))) if len(faces) % n == 0 and n < len(faces))
        size = next((n for n in sizes if len(faces) // n <= _MOST_FACE_GROUPS), 1)
        return tuple(faces[start : start + size] for start in range(0, len(faces), size))

    def is_tallied(self, check: Check) -> bool:
        return all(self._is_own(term) for term in formulas.parsed(check.formula).terms if term.sides)

    def _is_own(self, term: Term) -> bool:
        return (term.sides, term.fudge) == (self._term.sides, self._term.fudge)

    # Telling

    def draw(self, roll: Roll) -> tuple[tuple[Mark, ...], ...]:
        return tuple(
            die for group in formulas.replayed(roll.check.formula, roll.faces).groups for die in group
        )

    def describe(self, check: Check) -> Phrase:
        what = " + ".join(filter(None, (check.trait and self.trait_name(check.trait), check.speciality)))
        is_under = self._is.roll.under and check.trait and not (check.is_plain and not self._orders_under())
        dice = f"{check.formula} ≤ {check.rating}" if is_under else check.formula
        if check.edge:
            return say("defined-check-edge", what=what or None, dice=dice, edge=check.edge)
        return say("defined-check", what=what, dice=dice) if what else say("as-is", text=dice)

    def _orders_under(self) -> bool:
        order = self._is.initiative
        return self._is.roll.under and order is not None and order.rolled and not order.dice

    def name_difficulty(self, difficulty: Difficulty) -> Phrase:
        if difficulty.value is None:
            return say("defined-passing")
        named = (name for name, value in self._is.roll.difficulties.items() if value == difficulty.value)
        value = signed(difficulty.value) if self._is.roll.under else str(difficulty.value).replace("-", "−")
        return say("defined-difficulty", name=next(named, None), value=value)

    def verdict(self, score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
        return self._headline(score, Verdict(result, None, None), None)

    def headline(self, roll: Roll, difficulty: Difficulty | None, result: str | None) -> Phrase:
        verdict, value = self._verdict(roll, difficulty), difficulty.value if difficulty else None
        stated = difficulty if difficulty and difficulty.is_stated else None
        against = None if stated is None else self.name_difficulty(stated)
        if self._is.roll.under and verdict.result:
            against = say("defined-under", target=self._judge.target(roll.check, value), difficulty=against)
        return self._headline(roll.score, verdict, against)

    def _headline(self, score: int, verdict: Verdict, against: Phrase | None) -> Phrase:
        if verdict.result is None:
            return say("defined-verdict-open", score=score)
        margin = None if verdict.margin is None else signed(verdict.margin)
        facts = {"label": label_of(verdict), "score": score, "against": against, "margin": margin}
        return say("defined-verdict", result=verdict.result, **facts)

    def label(self, roll: Roll, difficulty: Difficulty | None) -> Phrase | None:
        return label_of(self._verdict(roll, difficulty))

    def explain(self, roll: Roll) -> tuple[Phrase, ...]:
        check, lines = roll.check, []
        if check.untrained:
            lines.append(say("defined-untrained", name=check.speciality or check.trait))
        if check.mod:
            lines.append(say("defined-mod", mod=signed(check.mod)))
        return tuple(lines)


def _less(total: int, handicap: int) -> int:
    """Return a pool's total less a handicap, which stops at 0."""
    return max(total - handicap, 0) if handicap else total


def _standing(total: int, verdict: Verdict) -> tuple[int, int]:
    """Return what a confrontation compares. A roll that nothing judges stands with the successes."""
    return RESULTS.index(verdict.result or "success"), total if verdict.margin is None else verdict.margin


def _shares(weights: Iterator[tuple[_Key, int]]) -> dict[_Key, Fraction]:
    sums = Counter[_Key]()
    for key, weight in weights:
        sums[key] += weight
    whole = sums.total()
    return {key: Fraction(weight, whole) for key, weight in sums.items()}


def stand_in(game_id: str) -> System:
    """Return a game with no rule to speak of, to word what a removed one has left in channels."""
    return DefinedGame(game_id, {"name": game_id, "traits": {"N": {"name": "N"}}, "roll": {"dice": "1d6+N"}})
