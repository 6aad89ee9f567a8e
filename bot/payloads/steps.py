"""What `/undo` needs to take a command back. No reader is shown any of it."""

from enum import StrEnum
from typing import Any

from pydantic import Field

from bot.payloads.base import Payload
from bot.payloads.entries import Visibility
from bot.payloads.holdings import Effect, Holdings
from bot.payloads.notes import Orders
from bot.payloads.values import StoredSheet, StoredTurns
from engine.health import Vitals, Weapon


class StepKind(StrEnum):
    WOUND = "wound"
    HEALING = "healing"
    HEALTH = "health"
    TIME = "time"
    TURN = "turn"
    INITIATIVE = "initiative"
    SCENE_ADD = "scene_add"
    SCENE_REMOVE = "scene_remove"
    SCENE_END = "scene_end"
    # Dice that changed nothing else. It marks the place, so that an undo does not pass it unasked.
    ROLL = "roll"
    REVEAL = "reveal"
    CHALLENGE = "challenge"
    REQUEST = "request"
    WITHDRAWAL = "withdrawal"
    CREATION = "creation"
    EDIT = "edit"
    APPROVAL = "approval"
    TRANSFER = "transfer"
    DELETION = "deletion"
    DEFENCE = "defence"
    WEAPON = "weapon"
    SETUP = "setup"
    ORDERS = "orders"
    GIFT = "gift"
    PURCHASE = "purchase"
    SALE = "sale"
    USE = "use"
    EFFECT = "effect"
    ADVANCE = "advance"
    RULES = "rules"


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
    # All that changed and has no rule of its own below. None in a step stored before schema 0006.
    fields: tuple[FieldChange, ...] | None = None
    # The scenes that it opened and closed, and the turns that it ended.
    begun: tuple[int, ...] = ()
    ended: tuple[int, ...] = ()
    turn_ids: tuple[int, ...] = ()
    characters: dict[int, CharacterChange] = Field(default_factory=dict)
    # Each scene's order before the step, and after it.
    turns: dict[int, StoredTurns] = Field(default_factory=dict)
    turns_after: dict[int, StoredTurns] = Field(default_factory=dict)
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
    # What it added to `ServerNotes.sold`.
    sold: dict[str, int] = Field(default_factory=dict)


class TimeStep(Step):
    seconds: int
    number: int
    held: tuple[int, ...]


class InitiativeStep(Step):
    replaced_id: int | None = None


class WeaponStep(Step):
    """`before` is None if the table had no such weapon."""

    system: str
    name: str
    before: Weapon | None


class SetupStep(Step):
    before: dict[str, str | int | bool | None]


class RulesStep(Step):
    """`before` is the number of the revision that it replaced, and `after` its own digest."""

    system: str
    before: int | None
    after: str
    # Whether it changed how characters' clocks run.
    retimed: bool
    # Its own revision's, since schema 0006.
    number: int = 0


STEPS: dict[str, type[Step]] = {
    **dict.fromkeys(StepKind, Step),
    StepKind.TIME: TimeStep,
    StepKind.INITIATIVE: InitiativeStep,
    StepKind.WEAPON: WeaponStep,
    StepKind.SETUP: SetupStep,
    StepKind.RULES: RulesStep,
}


class Remains(Payload):
    """A deleted character, and the waits that named it."""

    identity: Identity
    vitals: Vitals | None
    revision: int
    clock_base: int
    awaited_in: tuple[int, ...]
    other_in: tuple[int, ...]
    holdings: Holdings = Field(default_factory=Holdings)
