"""A frozen character sheet, and what a game's sheets are made of."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

from engine.phrase import Phrase
from engine.text.names import fold
from engine.words import Words


@dataclass(frozen=True, slots=True)
class Speciality:
    name: str
    trait: str | None
    level: int


@dataclass(frozen=True, slots=True)
class Asset:
    name: str
    cost: int
    detail: str = ""


@dataclass(frozen=True, slots=True)
class Sheet:
    system: str
    name: str
    traits: Mapping[str, int]
    specialities: tuple[Speciality, ...] = ()
    assets: tuple[Asset, ...] = ()
    details: Mapping[str, str] = field(default_factory=dict)
    # A trait, and the one that this sheet pairs it with in place of the game's own.
    pairings: Mapping[str, str] = field(default_factory=dict)
    max_health: int | None = None
    # Its other lines, which no rule reads.
    notes: tuple[str, ...] = field(default=(), compare=False)
    # Free dice by name, in a game whose sheets write their own.
    rolls: Mapping[str, str] = field(default_factory=dict)

    @property
    def is_voice(self) -> bool:
        """Whether it gives nothing to roll and nothing to wound."""
        return not (self.traits or self.rolls or self.max_health)


@dataclass(frozen=True, slots=True)
class Trait:
    code: str
    name: str
    group: str
    aliases: tuple[str, ...] = ()
    # In place of its layout's.
    scores: range | None = None
    # With it, a sheet may leave the trait out.
    default: int | None = None
    # Its spellings, folded.
    keys: frozenset[str] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "keys", frozenset(map(fold, self.spellings)))

    @property
    def spellings(self) -> tuple[str, ...]:
        return (self.code, self.name, *self.aliases)


@dataclass(frozen=True, slots=True)
class AssetKind:
    name: str
    low: int
    high: int | None
    # Whether all that it does is to raise a creation budget.
    raises_budget: bool = False


@dataclass(frozen=True, slots=True)
class Layout:
    """What a game's sheets can hold: readers check against it, and guided creation offers it."""

    system: str
    details: tuple[str, ...]
    traits: tuple[Trait, ...]
    scores: range
    default_score: int
    levels: range
    # Specialities by trait, or under None where they belong to no trait.
    suggestions: Mapping[str | None, tuple[str, ...]]
    assets: tuple[AssetKind, ...] = ()
    pairings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # None where each sheet gives its own gauge, or has none.
    fixed_health: int | None = None
    lifted: bool = False
    # For a game with no locale file of its own.
    own_words: Words | None = None
    # Whether a sheet may have specialities that are not among `suggestions`.
    is_open: bool = True
    # What a sheet's gauge is called, where the game expects one. None leaves it to each sheet.
    gauge_label: str | None = None
    # Where sheets write their own rolls: returns the dice of one, or refuses them.
    checked_dice: Callable[[str], str] | None = None

    @property
    def words(self) -> Words:
        """What the game calls things."""
        return self.own_words or Words(self.system)

    def lift(self) -> "Layout":
        """Return the layout of a GM's creatures, whose scores and gauge may exceed a player's."""
        return replace(self, scores=range(max(self.scores.stop, 21)), lifted=True)

    def scores_of(self, code: str) -> range:
        """Return the scores that a trait may have."""
        own = self.trait(code).scores
        if own is None:
            return self.scores
        return range(own.start, max(2 * own.stop - 1, 21)) if self.lifted else own

    def default_of(self, code: str) -> int:
        """Return the score of a trait that nobody has set."""
        trait, scores = self.trait(code), self.scores_of(code)
        return min(max(self.default_score, scores[0]), scores[-1]) if trait.default is None else trait.default

    def score(self, sheet: Sheet, code: str) -> int:
        """Return a sheet's score, or the default for a trait that its game has gained since."""
        return sheet.traits[code] if code in sheet.traits else self.default_of(code)

    @property
    def sample(self) -> str:
        """A sheet's scores as they may be typed, each in the middle of its range."""
        middles = ((trait.code, self.scores_of(trait.code)) for trait in self.traits)
        scores = [f"{code} {allowed[(len(allowed) - 1) // 2]}" for code, allowed in middles]
        return ", ".join(
            [*scores, f"{self.gauge_label} 10"] if self.gauge_label and not self.fixed_health else scores
        )

    @property
    def has_specialities(self) -> bool:
        return self.is_open or any(self.suggestions.values())

    def trait(self, code: str) -> Trait:
        return next(trait for trait in self.traits if trait.code == code)

    @property
    def binds_specialities(self) -> bool:
        return None not in self.suggestions


@dataclass(frozen=True, slots=True)
class Review:
    """A sheet against the creation rules: what is over, and each budget with what is left of it."""

    over: tuple[Phrase, ...] = ()
    budgets: tuple[Phrase, ...] = ()
