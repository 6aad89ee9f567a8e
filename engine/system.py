"""What a game is. Everything outside a game's folder goes through this.

A game subclasses `System` and writes its abstract members. The others suit a game that lacks the rule.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from types import MappingProxyType
from typing import NamedTuple, Self

from engine.dice.roll import Check, Difficulty, Mark, Modifier, Roll, Terms
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import Care, Combat, Gauge, PlainGauge
from engine.phrase import Phrase, clip
from engine.ruleset import HouseRules
from engine.sheets.model import Asset, Layout, Review, Sheet, Speciality, Trait
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.writing import Quote
from engine.words import Words

PASSED = ("success", "exceptional")


class Contender(NamedTuple):
    """One side of a confrontation: its dice, and its score less any handicap."""

    roll: Roll
    score: int


class Sheets(ABC):
    """A game's sheets: their text, their creation rules and their advancement."""

    layout: Layout
    rules: HouseRules = HouseRules()
    # The families that its powers come in.
    families: tuple[str, ...] = ()

    @abstractmethod
    def read(self, text: str, *, terse: bool = False, lifted: bool = False) -> SheetBuilder:
        """Read a sheet. `terse` is a non-player character's one line; `lifted` is `Layout.lift`."""

    @abstractmethod
    def write(self, sheet: Sheet, health: int | None, quote: Quote) -> str:
        """Return the text that `read` takes for this sheet."""

    def review(self, sheet: Sheet, earned: Mapping[str, int] | None = None) -> Review:
        """Check a sheet against the creation rules. `earned` adds to their budgets."""
        return Review()

    def mastery(self, sheet: Sheet, family: str | None) -> Asset | None:
        """Return the sheet's asset for that family of powers; with None, for any."""
        return None

    def level_price(self, level: int) -> int | None:
        """Return what a speciality's step to that level costs, if it can be bought."""
        return self.rules.advance.speciality


class Tests(ABC):
    """A game's tests: working one out, rolling it, judging it, and its odds."""

    sides: int
    rollable: tuple[Trait, ...]
    # The difficulties that suggestions and odds list, and those that may be typed without `diff:`.
    ladder: tuple[str, ...]
    difficulty_names: tuple[str, ...] = ()
    # Whether a bonus or malus is a number of dice.
    counts_dice: bool = False
    # What a helper must meet to give a Relance, if the game has any.
    assistance: Difficulty | None = None
    # Other words for a trait (by its code), a listed speciality or a weapon, which a sentence may use.
    synonyms: Mapping[str, tuple[str, ...]] = MappingProxyType({})

    @abstractmethod
    def plan(self, sheet: Sheet, terms: Terms) -> Check:
        """Work out what a sheet rolls for the terms that were typed, or refuse them."""

    @abstractmethod
    def modify(self, check: Check, modifiers: tuple[Modifier, ...]) -> Check:
        """Return the check with these modifiers in place of those that it has."""

    @abstractmethod
    def fitting(self, sheet: Sheet, trait: str) -> tuple[Speciality, ...]:
        """Return the specialities that may go with a trait."""

    @abstractmethod
    def difficulty(self, text: str) -> Difficulty:
        """Read a typed difficulty, or refuse it."""

    @abstractmethod
    def roll(self, check: Check, dice: Dice) -> Roll:
        """Draw a check's dice and score them."""

    @abstractmethod
    def outcome(self, score: int, difficulty: Difficulty | None) -> str | None:
        """Return what a score earns: critical, failure, success or exceptional. None leaves it to the GM."""

    @abstractmethod
    def distribution(self, check: Check) -> Mapping[int, Fraction]:
        """Return the chance of each score, from the lowest up. An endless tail is cut below 1e-15."""

    def judge(self, roll: Roll, difficulty: Difficulty | None) -> str | None:
        """Return a roll's outcome. A game whose faces matter overrides this and `chances`."""
        return self.outcome(roll.score, difficulty)

    def chances(self, check: Check, difficulty: Difficulty | None) -> Mapping[str | None, Fraction]:
        """Return the chance of each outcome. What `distribution` cut off goes with its highest score."""
        found, last = defaultdict[str | None, Fraction](Fraction), None
        for score, weight in self.distribution(check).items():
            last = self.outcome(score, difficulty)
            found[last] += weight
        found[last] += 1 - sum(found.values())
        return dict(found)

    def bare(self, terms: Terms) -> Check | None:
        """Return a pool that needs no sheet, if that is what was typed."""
        return None

    def takes_speciality(self, trait: str) -> bool:
        """Return whether any speciality may go with a trait."""
        return True

    def best(self, sheet: Sheet, trait: str) -> Speciality | None:
        """Return the speciality that a non-player character uses when nobody chooses."""
        return None


class Contests(Tests):
    """A game's confrontations and initiative. By default the higher score wins, and acts first."""

    @abstractmethod
    def initiative(self, sheet: Sheet, mod: int) -> Check:
        """Work out a sheet's initiative roll."""

    def rank(self, roll: Roll) -> tuple[int, ...]:
        """Return an initiative's place in the order. Higher acts first; equal acts together."""
        return (roll.score,)

    def opposing(self, trait: str) -> str:
        """Return the trait that meets this one."""
        return trait

    def handicapped(self, score: int, handicap: int) -> int:
        """Return a score less a handicap."""
        return score - handicap

    def lead(self, own: Contender, other: Contender) -> int:
        """Return by how much a side wins: 0 in a draw, less in a loss. Override `contest` with it."""
        return own.score - other.score

    def contest(self, own: Check, other: Check) -> tuple[Fraction, Fraction, Fraction]:
        """Return a side's chances to win, to draw and to lose."""
        mine, theirs = (defaultdict(Fraction, self.distribution(check)) for check in (own, other))
        win = draw = loss = mine_below = theirs_below = Fraction()
        for score in sorted({*mine, *theirs}):
            win += mine[score] * theirs_below
            loss += theirs[score] * mine_below
            draw += mine[score] * theirs[score]
            mine_below += mine[score]
            theirs_below += theirs[score]
        return win, draw, loss


class Telling(ABC):
    """How a game shows a roll: in marks and phrases, never in sentences."""

    # Whether a table may change or drop these, in which case each roll is stored with its phrases.
    may_change: bool = False

    @abstractmethod
    def draw(self, roll: Roll) -> tuple[tuple[Mark, ...], ...]:
        """Return the marks of each die."""

    @abstractmethod
    def describe(self, check: Check) -> Phrase:
        """Return what is rolled, such as `Bataille (4D 2R)`."""

    @abstractmethod
    def name_difficulty(self, difficulty: Difficulty) -> Phrase:
        """Return a difficulty's name."""

    @abstractmethod
    def verdict(self, score: int, difficulty: Difficulty | None, result: str | None = None) -> Phrase:
        """Return a roll's headline. `result` is the logged outcome, which stands whatever the rules are."""

    def explain(self, roll: Roll) -> tuple[Phrase, ...]:
        """Return the lines to show under the dice."""
        return ()


class System(Sheets, Contests, Telling):
    """A whole game."""

    id: str
    name: str
    gauge: Gauge = PlainGauge()
    # The asset whose holders are offered missions first.
    mission_asset: str | None = None
    care: Care | None = None
    combat: Combat | None = None
    # The settings that house rules may change, by dotted key, with the game's own value if it has one.
    settings: Mapping[str, int | bool | None] = MappingProxyType({})

    @property
    def words(self) -> Words:
        """What the game calls things."""
        return self.layout.words

    def under(self, rules: HouseRules) -> Self:
        """Return the same game, as a table with these rules plays it."""
        game = copy(self)
        game.rules = rules
        return game


Games = Mapping[str, System]


def game_named(games: Games, game_id: str) -> System:
    """Return the game with that id, or refuse."""
    if game_id not in games:
        raise Refusal("unknown-game", typed=clip(game_id), games=list(games))
    return games[game_id]
