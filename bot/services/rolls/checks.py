"""Tests, free dice, and revealing a secret roll."""

from dataclasses import dataclass

from bot.payloads.entries import EntryKind, FreeDetail, RevealDetail, Visibility
from bot.payloads.steps import StepKind
from bot.services.core import lookup, scene_state
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import check_note, drawn, keep_secret, record, roll_and_record, rolled
from bot.services.core.planning import bare_pool, chosen_speciality, plan
from bot.services.core.results import Rolled
from bot.services.core.undo.steps import undoable
from bot.services.history.pages import may_see
from bot.store.tables import Character, Entry
from engine.dice import notation
from engine.dice.marks import write_marks
from engine.dice.notation import Formula, FreeRoll
from engine.dice.roll import Check, Difficulty, Terms
from engine.errors import Refusal
from engine.text.options import Line

TEST_OPTIONS = dict.fromkeys(("spe", "diff", "character", "mod", "rerolls", "note", "secret"))


@owed("tested")
@dataclass(frozen=True, slots=True)
class Tested:
    roll: Rolled
    # The roller's open turn in this channel's scene.
    turn_id: int | None = None


@owed("free")
@dataclass(frozen=True, slots=True)
class FreeRolled:
    number: int
    roll: FreeRoll
    note: str | None
    user_id: int | None
    turn_id: int | None = None


@owed("secret_notice")
@dataclass(frozen=True, slots=True)
class SecretNotice:
    number: int
    user_id: int | None


@owed("revealed")
@dataclass(frozen=True, slots=True)
class Revealed:
    roll: Tested | FreeRolled


def terms_in(line: Line) -> Terms:
    return Terms(
        line.aptitude, chosen_speciality(line.text("spe")), line.number("mod"), line.number("rerolls")
    )


async def plan_line(work: Work, line: Line) -> tuple[Character | None, Check]:
    terms, named = terms_in(line), line.text("character")
    character = await lookup.acting(work, named) if named or not bare_pool(work, terms) else None
    return character, plan(work, character, terms)


def difficulty_in(work: Work, line: Line, game_id: str) -> Difficulty | None:
    typed = line.text("diff")
    return None if typed is None else work.game(game_id).difficulty(typed)


def _keep_secret(work: Work, entry: Entry) -> None:
    work.tell(SecretNotice(entry.number, entry.user_id))
    keep_secret(work, entry)


@writes
async def roll_test(work: Work, line: Line) -> Tested:
    """Its public result is the caller's to show, so that the commonest command writes no outbox row."""
    note = check_note(line.text("note"))
    character, check = await plan_line(work, line)
    difficulty = difficulty_in(work, line, check.system)
    if character:
        await lookup.require_able(work, character)
    turn_id = await scene_state.turn_of_roller(work, character)
    entry, roll = roll_and_record(work, EntryKind.TEST, character, check, difficulty, note)
    if line.switch("secret"):
        _keep_secret(work, entry)
    return Tested(rolled(entry, roll), turn_id)


@writes
async def roll_free(work: Work, dice: str, note: str | None = None, secret: bool = False) -> FreeRolled:
    formula, note = notation.parse(dice), check_note(note)
    turn_id = await scene_state.turn_of_roller(work, None)
    roll = notation.roll(formula, work.dice)
    entry = record(work, EntryKind.FREE, None, FreeDetail(formula=formula.text, dice=formula.dice))
    entry.faces, entry.drawn, entry.score, entry.note = (
        list(roll.faces),
        write_marks(roll.drawn),
        roll.total,
        note,
    )
    if secret:
        _keep_secret(work, entry)
    return FreeRolled(entry.number, roll, note, entry.user_id, turn_id)


@reads
async def logged_roll(work: Work, number: int) -> Tested | FreeRolled:
    """For the bot's own use: it checks no permission."""
    entry = await work.load(Entry, (work.guild.id, number), "roll-unknown")
    if entry.kind != EntryKind.FREE:
        return Tested(rolled(entry))
    formula = Formula(FreeDetail.load(entry.detail).formula, ())
    roll = FreeRoll(formula, tuple(entry.faces or ()), (), entry.score or 0, drawn(entry))
    return FreeRolled(number, roll, entry.note, entry.user_id)


async def _secret(work: Work, number: int) -> Entry:
    entry = await work.find(Entry, (work.guild.id, number))
    if entry is None or entry.faces is None or entry.visibility == Visibility.PUBLIC:
        raise Refusal("reveal-not-secret", number=number)
    if not may_see(work, entry):
        raise Refusal("reveal-not-yours")
    return entry


@reads
async def peek(work: Work, number: int) -> Tested | FreeRolled:
    return await logged_roll(work, (await _secret(work, number)).number)


@writes
async def reveal(work: Work, number: int) -> Tested | FreeRolled:
    (await _secret(work, number)).visibility = Visibility.PUBLIC
    record(work, EntryKind.REVEAL, None, RevealDetail(number=number))
    undoable(work, StepKind.REVEAL)
    return work.tell(Revealed(await logged_roll(work, number))).roll
