"""The kinds of thing that wait for somebody, and each one's terms."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, ClassVar

from bot.payloads.base import Json, Payload, Public, Veilable
from bot.payloads.values import StoredCheck, StoredSheet
from engine.dice.roll import Difficulty
from engine.health import Weapon
from engine.sheets.diff import Change


class WaitKind(StrEnum):
    TURN = "turn"
    DUEL = "duel"
    REQUEST = "request"
    WOUND = "wound"
    APPROVAL = "approval"


class WaitStatus(StrEnum):
    OPEN = "open"
    DONE = "done"
    WITHDRAWN = "withdrawn"
    LAPSED = "lapsed"
    REJECTED = "rejected"


class WaitTerms(Payload):
    kind: ClassVar[WaitKind]


class Erased(WaitTerms):
    """What is left of a closed wait of any kind, once a member in it is erased."""

    erased: Public[bool]


class TurnWait(WaitTerms):
    kind = WaitKind.TURN
    round: Public[int]


class Attack(Payload):
    character_id: int | None
    check: StoredCheck
    handicap: int
    weapon: Weapon | None


class DuelWait(WaitTerms):
    kind = WaitKind.DUEL
    attack: Public[Attack]
    aptitude: Public[str]
    spe: Public[str | None]
    handicap: Public[int]
    note: Public[str | None]
    choices: Public[tuple[str, ...]]
    # Why it waits even for a defender who would answer at once.
    reason: Public[str | None]
    number: Public[int | None] = None
    scores: Public[tuple[int, int] | None] = None

    @classmethod
    def for_players(cls, data: Mapping[str, Any], *, veiled: bool) -> Json:
        shown, check = super().for_players(data, veiled=veiled), data["attack"]["check"]
        if veiled and check.get("trait"):
            # Until its dice are public, a non-player character's pool is part of its sheet.
            trait_only = {"system": check["system"], "dice": 0, "trait": check["trait"]}
            shown["attack"] = data["attack"] | {"check": trait_only, "weapon": None}
        return shown


class RequestWait(WaitTerms):
    kind = WaitKind.REQUEST
    system: Public[str]
    aptitude: Public[str]
    spe: Public[str | None]
    mod: Public[int]
    difficulty: Public[Difficulty | None]
    note: Public[str | None]
    blind: Public[bool]
    chance: Public[float | None]
    choices: Public[tuple[str, ...]]
    number: Public[int | None] = None
    score: Veilable[int | None] = None
    outcome: Veilable[str | None] = None


class WoundWait(WaitTerms):
    kind = WaitKind.WOUND
    amount: Public[int] = 0
    weapon: Public[str] = ""


class ApprovalWait(WaitTerms):
    kind = WaitKind.APPROVAL
    sheet: Public[StoredSheet]
    changes: Public[tuple[Change, ...]]
    # Of a rejected one: its player has saved another sheet since.
    superseded: bool = False


TERMS: dict[str, type[WaitTerms]] = {
    terms.kind: terms for terms in (TurnWait, DuelWait, RequestWait, WoundWait, ApprovalWait)
}


def terms_type(kind: str, data: Mapping[str, Any]) -> type[WaitTerms]:
    return Erased if "erased" in data else TERMS[kind]
