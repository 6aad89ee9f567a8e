"""Writing the numbered log. A roll is made here and nowhere else, so none goes unrecorded."""

from typing import Any

from bot.services.core.context import Work
from bot.services.core.results import Rolled, RolledInSecret
from bot.store.tables import Character, Entry
from engine.dice.roll import Check, Difficulty, Roll
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.registry import SYSTEMS
from engine.text.names import tidy

MAX_NOTE = 500


def check_note(note: str | None) -> str | None:
    note = tidy(note or "")
    if len(note) > MAX_NOTE:
        raise Refusal("note-too-long", limit=MAX_NOTE)
    return note or None


def dump_check(check: Check) -> dict[str, Any]:
    unset = {name for name in Check.__slots__ if not getattr(check, name)} - {"dice"}
    return {name: getattr(check, name) for name in Check.__slots__ if name not in unset}


def record(
    work: Work,
    kind: str,
    character: Character | None = None,
    *,
    hidden: bool = False,
    by_itself: bool = False,
    **detail: Any,
) -> Entry:
    work.guild.last_number += 1
    entry = Entry(
        guild_id=work.guild.id,
        number=work.guild.last_number,
        at=work.now,
        kind=kind,
        visibility="hidden" if hidden else "public",
        user_id=None if by_itself else work.actor.user_id,
        channel_id=work.actor.channel_id,
        origin_id=work.actor.origin_id,
        character_id=character.id if character else None,
        character_name=character.name if character else None,
        owner_id=character.owner_id if character else None,
        npc=character is not None and character.owner_id is None,
        detail=detail,
    )
    work.session.add(entry)
    return entry


def keep_secret(work: Work, entry: Entry) -> None:
    entry.visibility = "secret"
    if work.guild.gm_channel_id:
        work.emit(RolledInSecret(entry.number, work.guild.gm_channel_id))


def roll_and_record(
    work: Work,
    kind: str,
    character: Character | None,
    check: Check,
    difficulty: Difficulty | None = None,
    note: str | None = None,
    **detail: Any,
) -> tuple[Entry, Roll]:
    system = SYSTEMS[check.system]
    automatic = difficulty is not None and difficulty.automatic is not None
    roll = Roll(check, (), (), 0) if automatic else system.roll(check, work.dice)
    entry = record(work, kind, character, check=dump_check(check), **detail)
    entry.faces, entry.score, entry.note = list(roll.faces), roll.score, note
    entry.difficulty = difficulty.value if difficulty else None
    entry.outcome = system.outcome(roll.score, difficulty)
    if automatic:
        entry.detail = entry.detail | {"automatic": True}
    return entry, roll


def rolled(entry: Entry, roll: Roll | None = None) -> Rolled:
    """A logged roll, fit to show. Without `roll`, its faces are played again to find each die's chain."""
    automatic = entry.outcome if entry.detail.get("automatic") else None
    if roll is None:
        check = Check(**entry.detail["check"])
        replayed = None if automatic else SYSTEMS[check.system].roll(check, ScriptedDice(entry.faces or ()))
        roll = replayed or Roll(check, (), (), 0)
    difficulty = Difficulty(entry.difficulty, automatic) if automatic or entry.difficulty else None
    by_gm = entry.detail.get("by_gm", entry.character_id is not None and entry.owner_id != entry.user_id)
    return Rolled(
        entry.number, entry.character_name, roll, difficulty, entry.outcome, entry.note, entry.user_id, by_gm
    )
