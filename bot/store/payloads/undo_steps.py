"""What `/undo` needs to take a command back. No reader is shown any of it."""

from enum import Flag, StrEnum, auto
from typing import Any, ClassVar, Self

from pydantic import Field

from bot.store.payloads.base import Payload
from bot.store.payloads.engine_values import StoredSheet, StoredTurns, StoredWeapon
from bot.store.payloads.holdings import Effect, Holdings
from bot.store.payloads.log_entries import Visibility
from bot.store.payloads.mission_data import Mission
from bot.store.payloads.row_state import Orders, World
from engine.health import Vitals


class Identity(Payload):
    """All of a character but its health and clock."""

    owner_id: int | None
    group_name: str | None
    sheet: StoredSheet
    approved: bool
    auto_defence: bool
    defence_spe: str | None
    weapon: str | None
    earned: dict[str, int] | None = None


class Move(Payload):
    character_id: int
    what: str
    amount: int
    # The member whose starting amount it was.
    start_of: int | None = None
    # Of its line in the log, and so of the line that takes it back.
    visibility: Visibility = Visibility.PUBLIC
    # How much of what was secret a public spending took.
    unveiled: int = 0


class EffectChange(Payload):
    character_id: int
    before: Effect | None
    after: Effect | None


class CharacterChange(Payload):
    vitals: Vitals
    revision: int
    base: int
    held: bool
    after: Vitals
    changed_at: int
    # Before and after, if a step stored before schema 0006 changed it.
    identities: tuple[Identity, Identity] | None = None
    created: bool = False
    deleted: bool = False


class FieldChange(Payload):
    """A column or a payload's field, as JSON. With no `name`, a whole row that came or went."""

    table: str
    key: tuple[int | str, ...]
    name: str = ""
    before: Any = None
    after: Any = None


class Step(Payload):
    """What one command changed."""

    # Whether it changed the server itself, and so can be undone whatever became of its characters.
    is_of_server: ClassVar[bool] = False

    # All that changed and has no rule of its own below. None in a step stored before schema 0006.
    fields: tuple[FieldChange, ...] | None = None
    # The first and last of the log's entries that it wrote.
    span: tuple[int, int] | None = None
    # The scenes that it opened and closed, and the turns that it ended.
    begun: tuple[int, ...] = ()
    ended: tuple[int, ...] = ()
    turn_ids: tuple[int, ...] = ()
    characters: dict[int, CharacterChange] = Field(default_factory=dict)
    # Each scene's order before the step, and after it.
    turns: dict[int, StoredTurns] = Field(default_factory=dict)
    turns_after: dict[int, StoredTurns] = Field(default_factory=dict)
    # Whether it holds an attack that ended its turn. Its undoing gives that attack back with the turn.
    ended_on_attack: bool = False
    # The waits that it closed without dice, and those that it opened.
    lapsed: tuple[int, ...] = ()
    opened: tuple[int, ...] = ()
    # The characters that it is about.
    subjects: tuple[int, ...] = ()
    # The player's scene that it was played in, unless a GM did it.
    hosted_in: int | None = None
    # Before schema 0006, the standing orders that it gave or cleared, as they were, by character.
    orders: dict[int, Orders | None] = Field(default_factory=dict)
    moves: tuple[Move, ...] = ()
    effects: tuple[EffectChange, ...] = ()
    # What it added to `Guild.sold_stock`.
    sold: dict[str, int] = Field(default_factory=dict)


class TimeStep(Step):
    """The undo step for days that were passed."""

    is_of_server = True

    seconds: int
    number: int
    held: tuple[int, ...]
    # Whether there were too many wounded to store the rest of them all.
    left_some: bool = False


class InitiativeStep(Step):
    replaced_id: int | None = None


class WeaponStep(Step):
    """A change to the weapon table. `before` is None if it had no such weapon."""

    is_of_server = True

    system: str
    name: str
    before: StoredWeapon | None


class RulesStep(Step):
    """A revision of house rules. `before` is the number of the one that it replaced, `after` its digest."""

    is_of_server = True

    system: str
    before: int | None
    after: str
    # Whether it changed how characters' clocks run.
    retimed: bool
    # Its own revision's, since schema 0006.
    number: int = 0


class SetupStep(Step):
    """A change of settings."""

    is_of_server = True

    before: dict[str, str | int | bool | None]
    # The game that it installed.
    rules: RulesStep | None = None


class WorldStartStep(RulesStep):
    """The start of a world."""


class WorldEndStep(Step):
    """The end of a world, with its entries as they were. `number` is the revision that took them out."""

    is_of_server = True

    world: World
    entries: dict[str, Any]
    number: int


class WhisperStep(Step):
    """A whisper, whose text stays out of the step."""

    is_of_server = True

    id: int


class StoryStep(Step):
    """A change to a mission or a flashback, with the story as it was."""

    is_of_server = True

    was_open: bool
    title: str | None
    mission: Mission | None
    # The characters that it gave a place.
    seated_ids: tuple[int, ...] = ()
    pays: bool = False
    # Where a new mission took the place of a paid one: the characters that held a place in the old one.
    earlier_ids: tuple[int, ...] | None = None


class Undo(Flag):
    """The facts of a kind of step. Each kind has one of the first two."""

    # Whose command leaves a step. A player's sheet and settings are their own affair, and no GM's to undo.
    GMS_ONLY = auto()
    PLAYERS_TOO = auto()
    # The host of a scene may take it back.
    BY_HOST = auto()
    # Its command answers in private, and so does its undoing: it may name a hidden character.
    BACKSTAGE = auto()
    # Its undoing is private if it moved only what non-player characters hold.
    LEDGER = auto()
    # The turn that its undoing gives back is not played again by orders.
    BY_HAND = auto()
    # It restores nothing. It marks the place, so that an undo does not pass it unasked.
    MARK = auto()
    # No player learns that it was made, or undone.
    CONFIDED = auto()


class StepKind(StrEnum):
    """Each kind of step: its stored name, its facts, and the class of its data."""

    facts: Undo
    shape: type[Step]

    def __new__(cls, name: str, facts: Undo, shape: type[Step] = Step) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.facts, kind.shape = name, facts, shape
        return kind

    WOUND = "wound", Undo.PLAYERS_TOO | Undo.BY_HOST | Undo.BY_HAND
    HEALING = "healing", Undo.PLAYERS_TOO | Undo.BY_HOST
    HEALTH = "health", Undo.GMS_ONLY
    TIME = "time", Undo.GMS_ONLY, TimeStep
    TURN = "turn", Undo.PLAYERS_TOO | Undo.BY_HOST | Undo.BY_HAND
    INITIATIVE = "initiative", Undo.GMS_ONLY, InitiativeStep
    SCENE_ADD = "scene_add", Undo.PLAYERS_TOO
    SCENE_REMOVE = "scene_remove", Undo.PLAYERS_TOO
    SCENE_END = "scene_end", Undo.PLAYERS_TOO
    ROLL = "roll", Undo.GMS_ONLY | Undo.MARK
    REVEAL = "reveal", Undo.GMS_ONLY | Undo.MARK
    CHALLENGE = "challenge", Undo.GMS_ONLY | Undo.BY_HOST | Undo.BY_HAND
    REQUEST = "request", Undo.GMS_ONLY
    WITHDRAWAL = "withdrawal", Undo.GMS_ONLY
    CREATION = "creation", Undo.GMS_ONLY | Undo.BACKSTAGE
    EDIT = "edit", Undo.GMS_ONLY | Undo.BACKSTAGE
    APPROVAL = "approval", Undo.GMS_ONLY
    TRANSFER = "transfer", Undo.GMS_ONLY
    DELETION = "deletion", Undo.GMS_ONLY | Undo.BACKSTAGE
    DEFENCE = "defence", Undo.GMS_ONLY | Undo.BACKSTAGE
    WEAPON = "weapon", Undo.GMS_ONLY, WeaponStep
    SETUP = "setup", Undo.GMS_ONLY | Undo.BACKSTAGE, SetupStep
    ORDERS = "orders", Undo.GMS_ONLY | Undo.BACKSTAGE
    GIFT = "gift", Undo.PLAYERS_TOO | Undo.LEDGER
    PURCHASE = "purchase", Undo.PLAYERS_TOO | Undo.LEDGER
    SALE = "sale", Undo.PLAYERS_TOO | Undo.LEDGER
    USE = "use", Undo.PLAYERS_TOO | Undo.BY_HOST
    EFFECT = "effect", Undo.PLAYERS_TOO | Undo.BY_HOST
    ADVANCE = "advance", Undo.PLAYERS_TOO | Undo.LEDGER
    RULES = "rules", Undo.GMS_ONLY, RulesStep
    SECRET = "secret", Undo.PLAYERS_TOO | Undo.BACKSTAGE | Undo.CONFIDED
    WHISPER = "whisper", Undo.GMS_ONLY, WhisperStep
    CHOICE = "choice", Undo.GMS_ONLY
    STORY = "story", Undo.GMS_ONLY, StoryStep
    MISSION_END = "mission_end", Undo.GMS_ONLY, StoryStep
    WORLD_START = "world_start", Undo.GMS_ONLY, WorldStartStep
    WORLD_END = "world_end", Undo.GMS_ONLY, WorldEndStep


STEPS: dict[str, type[Step]] = {kind: kind.shape for kind in StepKind}


class DeletedCharacterData(Payload):
    """A deleted character, and the waits that named it."""

    identity: Identity
    vitals: Vitals | None
    revision: int
    clock_base: int
    awaited_in: tuple[int, ...]
    other_in: tuple[int, ...]
    holdings: Holdings = Field(default_factory=Holdings)
    # What an undo took back from everybody while it was deleted, and is still to be taken back from it.
    missed_moves: tuple[Move, ...] = ()
    missed_effects: tuple[EffectChange, ...] = ()
