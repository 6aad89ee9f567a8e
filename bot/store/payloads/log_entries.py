"""The kinds of log entry, and each one's `detail`."""

from collections.abc import Mapping
from enum import Flag, StrEnum, auto
from typing import Any, Self

from pydantic import Field

from bot.store.payloads.base import Fact, Impersonal, Json, Payload, Public, PublicUnlessHidden
from bot.store.payloads.engine_values import StoredCheck, Wording
from engine.sheets.diff import Change
from engine.sheets.public_sheet import public_changes


class Visibility(StrEnum):
    PUBLIC = "public"
    # The roller and GMs.
    SECRET = "secret"
    # These two are for GMs alone.
    BLIND = "blind"
    HIDDEN = "hidden"
    # Its author, its receiver and GMs. Others do not even see its number.
    CONFIDED = "confided"


class EndReason(StrEnum):
    ENDED = "ended"
    REPLACED = "replaced"
    IDLE = "idle"
    # Its channel was deleted.
    GONE = "gone"
    UNDONE = "undone"


class Detail(Payload):
    """The details of a log entry; this base serves an entry whose kind says all."""


class RollDetail(Detail):
    check: Fact[StoredCheck]
    automatic: Fact[bool] = False
    by_gm: Public[bool | None] = None
    handicap: Fact[int] = 0
    # The other side's entry.
    against: Fact[int | None] = None
    weapon: Fact[str | None] = None
    # Why the bot rolled it unprompted: "orders", "away" or "deadline".
    unprompted: Fact[str | None] = None
    helped: Fact[bool] = False
    # Only on a roll that waited for a witness.
    witnessed: Fact[bool | None] = None
    # What `using` took, and the effects that a failure brought.
    paid: Impersonal[PublicUnlessHidden[dict[str, int]]] = Field(default_factory=dict)
    backlash: Fact[tuple[str, ...]] = ()
    # Only for a game whose words may change.
    wording: Public[Wording | None] = None
    flashback: Fact[bool] = False

    @classmethod
    def anonymous(cls, data: Mapping[str, Any]) -> Json:
        # A Spécialité, an Atout or an effect may be of the player's own invention.
        check = data["check"] | {"speciality": None, "untrained": False}
        # So may what is rolled, in a game of free dice.
        check |= {"trait": None} if "formula" in check else {}
        if "modifiers" in check:
            check["modifiers"] = [modifier | {"name": "?"} for modifier in check["modifiers"]]
        return super().anonymous(data) | {"check": check}


class AnnouncedDetail(RollDetail):
    """The terms of a roll to come; the entry has its difficulty and no faces."""


class FreeDetail(Detail):
    formula: Fact[str]
    dice: Fact[int]
    # Whether its score is a number of successes.
    counted: Fact[bool] = False
    # Each repeat's, if there are several; the score is their sum.
    totals: Fact[tuple[int, ...]] = ()


class HealthDetail(Detail):
    amount: Impersonal[PublicUnlessHidden[int | None]] = None
    before: Impersonal[PublicUnlessHidden[int | None]] = None
    after: Impersonal[PublicUnlessHidden[int | None]] = None


class WoundDetail(HealthDetail):
    amount: Fact[int | None] = None


class RevealDetail(Detail):
    number: Fact[int]


class TimeDetail(Detail):
    days: Fact[int]


class TakenBackDetail(Detail):
    """The details of an undo or a withdrawal.

    `what` is the kind of the undone step, or of the wait that went.
    """

    what: Fact[str]
    # Of an undo: the first and last entries of the command that it took back.
    span: Fact[tuple[int, int] | None] = None


class TurnDetail(Detail):
    round: Fact[int]
    unprompted: Fact[str | None] = None


class SceneEndDetail(Detail):
    reason: Fact[EndReason]


class SheetDetail(Detail):
    changes: Public[tuple[Change, ...]] = ()

    @classmethod
    def for_players(cls, data: Mapping[str, Any], *, veiled: bool) -> Json:
        return without_secrets(super().for_players(data, veiled=veiled))


def without_secrets(data: Json) -> Json:
    """Return stored details of a sheet with only the `changes` that other players may learn of."""
    if "changes" not in data:
        return data
    return data | {"changes": [list(change) for change in public_changes(data["changes"])]}


class WeaponDetail(Detail):
    weapon: Fact[str]
    pool: Fact[str | None] = None


class SetupDetail(Detail):
    settings: Fact[tuple[str, ...]]


class LedgerDetail(Detail):
    """A change of balance. `why` is grant, gift, start, buy, sell, use, advance, world or undo."""

    what: Public[str] = "?"
    amount: Fact[int]
    balance: Fact[int]
    why: Fact[str]
    # The balance that others see, where some of it is secret.
    seen: int | None = None


class EffectDetail(Detail):
    name: Public[str] = "?"
    system: Fact[str]
    dice: Fact[int] = 0
    rerolls: Fact[int] = 0
    handicap: Fact[int] = 0
    on: Fact[tuple[str, ...]] = ()
    lasts: Fact[str | None] = None


class UsedDetail(Detail):
    what: Public[str] = "?"


class EffortDetail(Detail):
    verdict: Fact[str]


class WhisperDetail(Detail):
    id: Fact[int]


class RulesDetail(Detail):
    system: Fact[str]
    # The first few of `count`: the revision itself is kept whole.
    changes: Fact[tuple[Change, ...]]
    count: Fact[int]


class Retold(Flag):
    """Where an entry is told again, besides the log."""

    NOWHERE = 0
    BOOK = auto()
    # In an account of what somebody missed: anybody's, or only that of its character's player.
    ACCOUNT = auto()
    OWN_ACCOUNT = auto()


class EntryKind(StrEnum):
    """Each kind of entry: its stored name, the class of its detail, and where it is retold."""

    detail: type[Detail]
    retold: Retold

    def __new__(cls, name: str, detail: type[Detail], retold: Retold = Retold.NOWHERE) -> Self:
        kind = str.__new__(cls, name)
        kind._value_, kind.detail, kind.retold = name, detail, retold
        return kind

    TEST = "test", RollDetail, Retold.BOOK | Retold.ACCOUNT
    OPPOSE = "oppose", RollDetail, Retold.BOOK | Retold.ACCOUNT
    INITIATIVE = "initiative", RollDetail, Retold.BOOK
    HEAL = "heal", RollDetail, Retold.BOOK | Retold.OWN_ACCOUNT
    FIRST_AID = "firstaid", RollDetail, Retold.BOOK | Retold.ACCOUNT
    DAMAGE = "damage", RollDetail, Retold.BOOK | Retold.ACCOUNT
    FREE = "free", FreeDetail, Retold.BOOK | Retold.ACCOUNT
    REVEAL = "reveal", RevealDetail
    WOUND = "wound", WoundDetail, Retold.BOOK | Retold.ACCOUNT
    HEALTH = "health", HealthDetail, Retold.OWN_ACCOUNT
    HEALING = "healing", HealthDetail, Retold.BOOK | Retold.ACCOUNT
    RECOVERY = "recovery", HealthDetail
    TIME = "time", TimeDetail
    UNDO = "undo", TakenBackDetail, Retold.BOOK
    TURN = "turn", TurnDetail
    TURN_SKIPPED = "turn_skipped", TurnDetail, Retold.OWN_ACCOUNT
    SCENE_LEAVE = "scene_leave", Detail, Retold.ACCOUNT
    SCENE_END = "scene_end", SceneEndDetail, Retold.BOOK | Retold.ACCOUNT
    WITHDRAWN = "withdrawn", TakenBackDetail
    CREATED = "created", Detail
    EDITED = "edited", SheetDetail
    PROPOSED = "proposed", SheetDetail
    APPROVED = "approved", Detail
    REJECTED = "rejected", Detail
    TRANSFERRED = "transferred", Detail
    DELETED = "deleted", Detail
    DEFENCE = "defence", Detail
    WEAPON_SET = "weapon_set", WeaponDetail
    WEAPON_REMOVED = "weapon_removed", WeaponDetail
    SETUP = "setup", SetupDetail
    ANNOUNCED = "announced", AnnouncedDetail
    ASSIST = "assist", RollDetail, Retold.BOOK | Retold.ACCOUNT
    LAPSED = "lapsed", TakenBackDetail
    ORDERS = "orders", Detail
    LEDGER = "ledger", LedgerDetail, Retold.OWN_ACCOUNT
    EFFECT = "effect", EffectDetail, Retold.ACCOUNT
    EFFECT_REMOVED = "effect_removed", EffectDetail, Retold.OWN_ACCOUNT
    USED = "used", UsedDetail, Retold.BOOK | Retold.ACCOUNT
    ADVANCE = "advance", SheetDetail
    RULES = "rules", RulesDetail
    WHISPER = "whisper", WhisperDetail, Retold.OWN_ACCOUNT
    CHOICE = "choice", Detail, Retold.ACCOUNT
    EFFORT = "effort", EffortDetail, Retold.ACCOUNT
    MISSION = "mission", Detail, Retold.ACCOUNT
    MISSION_END = "mission_end", Detail, Retold.ACCOUNT
    WORLD_START = "world_start", Detail, Retold.ACCOUNT
    WORLD_END = "world_end", Detail, Retold.ACCOUNT


DETAILS: dict[str, type[Detail]] = {kind: kind.detail for kind in EntryKind}


def retold_in(place: Retold) -> tuple[EntryKind, ...]:
    """Return the kinds of entry that are told again there."""
    return tuple(kind for kind in EntryKind if place in kind.retold)


def detail_type(kind: str) -> type[Detail]:
    """Return the class that reads the detail of an entry of that kind."""
    return DETAILS.get(kind, Detail)
