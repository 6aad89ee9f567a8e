"""What a game is. Everything outside a game's folder goes through this.

A game subclasses `System` and writes its abstract members. The others suit a game that lacks the rule.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Mapping
from copy import copy
from fractions import Fraction
from types import MappingProxyType
from typing import Any, NamedTuple, Self

from engine.dice.roll import Check, Difficulty, Mark, Modifier, Roll, Terms
from engine.dice.sources import Dice
from engine.errors import Refusal
from engine.health import Care, Combat, Gauge, PlainGauge, Weapon
from engine.phrase import Phrase, clip
from engine.ruleset import HouseRules
from engine.sheets.model import Asset, Layout, Review, Sheet, Speciality, Trait
from engine.sheets.reading.builder import SheetBuilder
from engine.sheets.reading.writing import Quote
from engine.text.names import fold, unlabelled
from engine.words import Words

PASSED = ("partial", "success", "exceptional")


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

    def untrained_level(self, speciality: str) -> int:
        """Return the level of those whose sheet lacks a speciality."""
        return 0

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
    # What a test is against when nobody says.
    usual_difficulty: Difficulty | None = None
    # Whether a roll must not exceed its score, to which a difficulty is then added.
    rolls_under: bool = False
    # What `with_edge` takes: 1 for advantage, -1 for disadvantage.
    edges: tuple[int, ...] = ()
    # Whether its odds are too slow for the event loop. They may then refuse, with `TooCostly`.
    has_slow_odds: bool = False

    @property
    def has_rerolls(self) -> bool:
        """Whether a roll may have Relances."""
        return self.counts_dice

    @property
    def counts_successes(self) -> bool:
        """Whether a score is a number of successes, which a long task adds up."""
        return self.counts_dice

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
        """Return what a score earns: critical, failure, or one of `PASSED`. None leaves it to the GM."""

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

    def named_chances(
        self, check: Check, difficulty: Difficulty | None
    ) -> tuple[tuple[Phrase, Fraction], ...]:
        """Return the chance of each outcome by its `label`, in a game that has its own."""
        return ()

    def passing(self, check: Check, difficulty: Difficulty) -> Callable[[int], bool]:
        """Return a function that says whether a score passes, for a chart."""
        return lambda score: self.outcome(score, difficulty) in PASSED

    def threshold(self, check: Check, difficulty: Difficulty) -> int | None:
        """Return the lowest score above the line between passing and failing, if there is such a line."""
        return None if difficulty.automatic else difficulty.value

    def faced(self, check: Check, difficulty: Difficulty | None) -> Check:
        """Return the check as it is described beside its result, if a difficulty changes that."""
        return check

    def with_edge(self, check: Check, edge: int) -> Check:
        """Return the check with one of `edges`."""
        return check

    def bare(self, terms: Terms) -> Check | None:
        """Return a pool that needs no sheet, if that is what was typed."""
        return None

    def rollable_by(self, sheet: Sheet | None) -> tuple[Trait, ...]:
        """Return what a sheet rolls by its name alone: `rollable`, and any such roll of its own."""
        return self.rollable

    def trait_name(self, code: str) -> str:
        """Return the name of what a check's `trait` holds."""
        return next((trait.name for trait in self.rollable if trait.code == code), code)

    def home_of(self, speciality: Speciality) -> str | None:
        """Return the trait that goes with a speciality when none is named."""
        return speciality.trait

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
        return compare(self.distribution(own), self.distribution(other))

    def lands(self, winner: Contender) -> bool:
        """Return whether a winner's roll is good enough to wound."""
        return True


def compare(
    own: Mapping[Any, Fraction], other: Mapping[Any, Fraction]
) -> tuple[Fraction, Fraction, Fraction]:
    """Return the chances that the first of two independent draws is the higher, the same, and the lower."""
    win = draw = loss = mine_below = theirs_below = Fraction()
    for key in sorted({*own, *other}):
        mine, theirs = own.get(key, 0), other.get(key, 0)
        win += mine * theirs_below
        loss += theirs * mine_below
        draw += mine * theirs
        mine_below += mine
        theirs_below += theirs
    return win, draw, loss


class Fairness(Tests):
    """What `/luck` counts of a game's rolls. By default, every face of its one kind of die."""

    @property
    def die(self) -> str:
        """The name of its die, such as `d6`."""
        return f"d{self.sides}"

    @property
    def face_groups(self) -> tuple[range, ...]:
        """The faces that are counted together, in groups of one size."""
        return tuple(range(face, face + 1) for face in range(1, self.sides + 1))

    def is_tallied(self, check: Check) -> bool:
        """Return whether a logged roll used that die and no other."""
        return True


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

    def headline(self, roll: Roll, difficulty: Difficulty | None, result: str | None) -> Phrase:
        """Return the `verdict` of a roll as it is made. A game whose faces matter overrides this."""
        return self.verdict(roll.score, difficulty, result)

    def label(self, roll: Roll, difficulty: Difficulty | None) -> Phrase | None:
        """Return the game's own name for a roll's outcome, if it has one."""
        return None

    def explain(self, roll: Roll) -> tuple[Phrase, ...]:
        """Return the lines to show under the dice."""
        return ()


class System(Sheets, Contests, Fairness, Telling):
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
    # What is stored of it beside its house rules, if it is not code.
    definition: Mapping[str, Any] | None = None

    @property
    def luck_key(self) -> str:
        """What its dice are added up under. A game that changes its die starts anew."""
        return self.id

    def rating(self, sheet: Sheet, code: str) -> Phrase:
        """Return a sheet's score in one of `rollable_by`, in a word."""
        return self.words("score", score=self.layout.score(sheet, code))

    def striking(self, check: Check) -> str | None:
        """Return what a check strikes with: its speciality if only that one wounds, else its trait."""
        wounding = self.combat.traits if self.combat else ()
        return (
            check.speciality if check.speciality in wounding and check.trait not in wounding else check.trait
        )

    def weapon_from(self, name: str, pool: str, trait: str | None) -> Weapon | None:
        """Return the weapon with these typed dice, or None if they are not this game's."""
        check = self.bare(Terms(pool))
        if not (check and check.dice and self.combat):
            return None
        return Weapon(name, check.dice, check.rerolls, trait or self.combat.traits[0])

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


class ServerGames(dict[str, System]):
    """A server's games. The one that it has `chosen`, if any, comes first."""

    def __init__(self, games: Games, chosen: str | None, stand_in: Callable[[str], System]) -> None:
        self.chosen = chosen if chosen in games else None
        self._stand_in = stand_in
        super().__init__({self.chosen: games[self.chosen], **games} if self.chosen else games)

    def __missing__(self, game_id: str) -> System:
        """Return enough of a removed game to word the messages that it left."""
        return self._stand_in(game_id)


def chosen_of(games: Games) -> System | None:
    """Return the game that a server has chosen, if it has."""
    return games[games.chosen] if isinstance(games, ServerGames) and games.chosen else None


def traitless_of(games: Games) -> System | None:
    """Return the game whose sheets have no traits, to which voices belong."""
    return next((game for game in games.values() if not game.layout.traits), None)


def in_use(games: Games) -> list[System]:
    """Return the games that help and suggestions speak of when no character tells: the chosen one, or all."""
    chosen = chosen_of(games)
    return [chosen] if chosen else list(games.values())


def game_named(games: Games, game_id: str) -> System:
    """Return the game with that id or that name, or refuse."""
    if game_id in games:
        return games[game_id]
    key = fold(unlabelled(game_id))
    found = [game for game in games.values() if key in (fold(game.id), fold(game.name))]
    if not found:
        raise Refusal("unknown-game", typed=clip(game_id), games=list(games))
    return found[0]
