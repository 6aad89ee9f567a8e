"""Tests, free dice, the rolls in a post, and revealing a secret roll."""

from dataclasses import dataclass

from bot.services.core import clocks, lookup, scene_state
from bot.services.core.context import Work
from bot.services.core.log import check_note, keep_secret, record, roll_and_record, rolled
from bot.services.core.results import Rolled
from bot.services.history.pages import may_see
from bot.store.tables import Character, Entry
from engine.dice import notation
from engine.dice.notation import FreeRoll
from engine.dice.roll import Check, Difficulty, Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.phrase import clip
from engine.registry import SYSTEMS, bare_pool
from engine.text import inline
from engine.text.options import Line, parse_line

TEST_OPTIONS = dict.fromkeys(("spe", "diff", "character", "mod", "rerolls", "note", "secret"))


@dataclass(frozen=True, slots=True)
class Tested:
    roll: Rolled
    # The roller's open turn in this channel's scene.
    turn_id: int | None = None


@dataclass(frozen=True, slots=True)
class FreeRolled:
    number: int
    roll: FreeRoll
    note: str | None
    user_id: int | None
    turn_id: int | None = None


@dataclass(frozen=True, slots=True)
class NotRolled:
    typed: str
    refusal: Refusal


async def plan_line(work: Work, line: Line) -> tuple[Character | None, Check]:
    terms = Terms(line.aptitude, line.text("spe"), line.number("mod"), line.number("rerolls"))
    named = line.text("character")
    if check := bare_pool(terms):
        character = await lookup.acting(work, named) if named else None
        if character:
            lookup.require_one_game(character.sheet.system, check.system)
        return character, check
    character = await lookup.acting(work, named)
    return character, clocks.system_of(character).plan(character.sheet, terms)


def difficulty_of(line: Line, system_id: str) -> Difficulty | None:
    typed = line.text("diff")
    return None if typed is None else SYSTEMS[system_id].difficulty(typed)


async def roll_test(work: Work, line: Line) -> Tested:
    note = check_note(line.text("note"))
    character, check = await plan_line(work, line)
    difficulty = difficulty_of(line, check.system)
    if character:
        await lookup.require_able(work, character)
    turn_id = await scene_state.turn_of_roller(work, character)
    entry, roll = roll_and_record(work, "test", character, check, difficulty, note)
    if line.switch("secret"):
        keep_secret(work, entry)
    return Tested(rolled(entry, roll), turn_id)


async def roll_free(work: Work, dice: str, note: str | None = None, secret: bool = False) -> FreeRolled:
    formula, note = notation.parse(dice), check_note(note)
    turn_id = await scene_state.turn_of_roller(work, None)
    roll = notation.roll(formula, work.dice)
    entry = record(work, "free", formula=formula.text, dice=formula.dice)
    entry.faces, entry.score, entry.note = list(roll.faces), roll.total, note
    if secret:
        keep_secret(work, entry)
    return FreeRolled(entry.number, roll, note, entry.user_id, turn_id)


async def roll_post(work: Work, found: list[str]) -> tuple[Tested | FreeRolled | NotRolled, ...]:
    """A faulty roll is explained and does not hold up the others."""
    if len(found) > inline.MAX_ROLLS:
        raise Refusal("post-too-many", count=len(found), limit=inline.MAX_ROLLS)
    results: list[Tested | FreeRolled | NotRolled] = []
    for typed in found:
        try:
            results.append(await _roll_inline(work, typed))
        except Refusal as refusal:
            results.append(NotRolled(clip(typed), refusal))
    return tuple(results)


async def _roll_inline(work: Work, typed: str) -> Tested | FreeRolled:
    if inline.is_free_dice(typed):
        line = parse_line(typed, note=None)
        return await roll_free(work, line.aptitude, line.text("note"))
    line = parse_line(typed, **TEST_OPTIONS)
    if line.switch("secret"):
        raise Refusal("post-secret")
    try:
        return await roll_test(work, line)
    except Refusal as refusal:
        # A post's answer is public, and these would quote a hidden sheet.
        quotes_sheet = refusal.key in ("near-miss", "ambiguous-name") or refusal.key.startswith("speciality-")
        if work.is_gm and quotes_sheet:
            raise Refusal("post-gm-error") from None
        raise


async def logged_roll(work: Work, number: int) -> Tested | FreeRolled:
    """For the bot's own use: it checks no permission."""
    entry = await work.session.get_one(Entry, (work.guild.id, number))
    if entry.kind != "free":
        return Tested(rolled(entry))
    roll = notation.roll(notation.parse(entry.detail["formula"]), ScriptedDice(entry.faces or ()))
    return FreeRolled(number, roll, entry.note, entry.user_id)


async def reveal(work: Work, number: int) -> Tested | FreeRolled:
    entry = await work.session.get(Entry, (work.guild.id, number))
    if entry is None or entry.faces is None or entry.visibility == "public":
        raise Refusal("reveal-not-secret", number=number)
    if not may_see(work, entry):
        raise Refusal("reveal-not-yours")
    entry.visibility = "public"
    record(work, "reveal", number=number)
    return await logged_roll(work, number)
