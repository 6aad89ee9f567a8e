"""Rolling a check. It is done here and nowhere else, so that no roll goes unrecorded."""

from dataclasses import replace

from bot.core.log import record
from bot.core.transaction import Transaction
from bot.state import effects
from bot.store.payloads.engine_values import word_roll
from bot.store.payloads.log_entries import EntryKind, RollDetail
from bot.store.tables import Character, Entry
from engine.dice.marks import write_marks
from engine.dice.roll import Check, Difficulty, Roll


def roll_and_record(
    tx: Transaction,
    kind: EntryKind,
    character: Character | None,
    check: Check,
    difficulty: Difficulty | None = None,
    note: str | None = None,
    *,
    channel_id: int | None = None,
    is_unaware: bool = False,
    **detail: object,
) -> tuple[Entry, Roll]:
    """Roll a check with its help and effects, and log it. `channel_id` is its place, if not the actor's.

    A character that `is_unaware` of the roll uses nothing up, which would give it away.
    """
    game = tx.game(check.system)
    detail |= {"unprompted": tx.unprompted} if tx.unprompted else {}
    if difficulty and difficulty.automatic:
        roll, detail = Roll(check, (), (), 0), detail | {"automatic": True}
    else:
        if (
            character
            and kind != EntryKind.DAMAGE
            and not is_unaware
            and (won := _take_help(character, channel_id or tx.actor.channel_id))
        ):
            check, detail = with_help(check, won), detail | {"helped": True}
        if character and kind != EntryKind.DAMAGE and character.holdings.effects:
            check = effects.in_force(tx, character, check, initiative=kind == EntryKind.INITIATIVE)
            if not is_unaware:
                effects.spend_roll(tx, character, check, initiative=kind == EntryKind.INITIATIVE)
        roll = game.roll(check, tx.dice)
    detail |= {"flashback": True} if tx.is_flashback else {}
    detail |= {"by_gm": False} if character and character.host_id and not tx.is_gm else {}
    outcome = difficulty.automatic if difficulty and difficulty.automatic else game.judge(roll, difficulty)
    if game.stores_phrases:
        detail["wording"] = word_roll(game, roll, difficulty, outcome)
    entry = record(tx, kind, character, RollDetail.load({"check": check, **detail}))
    entry.fill(
        faces=list(roll.faces),
        score=roll.score,
        note=note,
        drawn=write_marks(game.draw(roll)) if roll.faces else None,
        difficulty=difficulty.value if difficulty else None,
        outcome=outcome,
    )
    return entry, roll


def with_help(check: Check, rerolls: int) -> Check:
    return replace(check, rerolls=check.rerolls + rerolls, granted=check.granted + rerolls)


def _take_help(character: Character, channel_id: int) -> int:
    offered = character.notes.help
    if channel_id in offered:
        character.notes = character.notes.with_changes(
            help={key: n for key, n in offered.items() if key != channel_id}
        )
    return offered.get(channel_id, 0)
