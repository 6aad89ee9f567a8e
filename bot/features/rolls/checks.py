"""Tests, free dice, and revealing a secret roll."""

from dataclasses import dataclass, replace

from bot.core import hidden_characters, secrets
from bot.core.duel_results import Duelled, logged_duel
from bot.core.events import owed
from bot.core.log import check_posted_note, drawn, keep_secret, record, rolled
from bot.core.public_types import PublicResult
from bot.core.results import Rolled
from bot.core.roll_results import FreeRolled, Tested
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.duels.challenges import oppose
from bot.features.history import dice_totals
from bot.state import lookup, roll_costs, scene_state
from bot.state.roll_lines import difficulty_in, read_line, understood
from bot.state.roll_sentences import label_of
from bot.state.rolling import roll_and_record
from bot.state.waits import open_requests
from bot.store.payloads.log_entries import EntryKind, FreeDetail, RevealDetail, RollDetail, Visibility
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import RequestWait
from bot.store.tables import Character, Entry
from engine.dice import free_roll, notation
from engine.dice.formula import Formula, FreeRoll
from engine.dice.marks import write_marks
from engine.dice.roll import Check
from engine.errors import Answer, Question, Refusal
from engine.phrase import say
from engine.sentences.dice_words import as_notation, understand_dice
from engine.text.names import fold
from engine.text.options import Line
from engine.text.secrecy import asks_for_secrecy

TEST_OPTIONS = dict.fromkeys(("spe", "diff", "character", "mod", "rerolls", "note", "secret", "using"))


@owed("secret_notice")
@dataclass(frozen=True, slots=True)
class SecretNotice(PublicResult):
    number: int
    user_id: int | None


@owed("revealed")
@dataclass(frozen=True, slots=True)
class Revealed(PublicResult):
    roll: Tested | FreeRolled


@owed("plot_revealed")
@dataclass(frozen=True, slots=True)
class PlotRevealed(PublicResult):
    attack: Rolled
    defence: Rolled
    target_id: int | None
    handicaps: tuple[int, ...]


def _keep_secret(work: Work, entry: Entry) -> None:
    work.tell(SecretNotice(entry.number, entry.user_id))
    keep_secret(work, entry)


@writes
async def roll_test(work: Work, line: Line) -> Tested:
    """Roll a test.

    Its public result is the caller's to show, so that the commonest command writes no outbox row.
    """
    character, check, line = await read_line(work, line)
    note = check_posted_note(work, " · ".join(filter(None, (line.text("weapon"), line.text("note")))))
    if line.switch("done"):
        raise Refusal("done-needs-attack")
    difficulty = difficulty_in(work, line, check.system)
    if character:
        await lookup.require_able(work, character)
        if not line.switch("apart"):
            await _offer_request(work, character, check, line)
    turn_id = await scene_state.turn_of_roller(work, character)
    entry, roll = roll_and_record(work, EntryKind.TEST, character, check, difficulty, note)
    if line.switch("secret"):
        _keep_secret(work, entry)
    return Tested(await roll_costs.conclude(work, character, entry, roll), turn_id, line.switch("secret"))


async def _offer_request(work: Work, character: Character, check: Check, line: Line) -> None:
    """Ask whether a test answers an open request for the same roll here.

    It most likely does, and must not leave a second roll to come.
    """
    for wait in await open_requests(work):
        if (wait.character_id, wait.channel_id) != (character.id, work.actor.channel_id):
            continue
        asked = RequestWait.load(wait.data).aptitude
        if asked == check.trait or (check.trait is None and fold(asked) == fold(line.aptitude)):
            reply = {"id": wait.id, "spe": check.speciality, "rerolls": check.granted or None}
            reply |= {"using": using} if (using := line.text("using")) else {}
            apart = line.but(character=character.name, apart=True).as_options()
            answers = [Answer(say("reading-request"), reply, "answer"), Answer(say("reading-apart"), apart)]
            raise Question("already-asked", answers, name=character.name, trait=asked)


@writes
async def roll_free(work: Work, dice: str, note: str | None = None, secret: bool = False) -> FreeRolled:
    found = understand_dice(dice, takes_label=True)
    # Whoever has asked for a secret roll need not say so again.
    acts = [act for act in found.acts if secret and act.options.get("secret")] or found.acts
    if found.doubt and (acts[1:] or acts == found.acts):
        answers = [
            Answer(
                label_of(act), {"dice": as_notation(act), "secret": secret or bool(act.options.get("secret"))}
            )
            for act in acts
        ]
        raise Question(found.doubt.key, answers, **found.doubt.values)
    formula, secret = notation.parse(as_notation(acts[0])), secret or bool(acts[0].options.get("secret"))
    if asks_for_secrecy(formula.label or ""):
        formula, secret = replace(formula, label=None), True
    note = check_posted_note(work, " · ".join(filter(None, (formula.label, note))))
    turn_id = await scene_state.turn_of_roller(work, None)
    roll = free_roll.roll(formula, work.dice)
    detail = FreeDetail(formula=formula.text, dice=formula.dice)
    detail = detail.but(counted=True) if formula.counts else detail
    entry = record(
        work, EntryKind.FREE, None, detail.but(totals=roll.totals) if formula.repeats > 1 else detail
    )
    entry.faces, entry.drawn, entry.score, entry.note = (
        list(roll.faces),
        write_marks(roll.drawn),
        roll.total,
        note,
    )
    if formula.target and formula.repeats == 1:
        entry.outcome = "success" if formula.target.holds(roll.total) else "failure"
    if secret:
        _keep_secret(work, entry)
    return FreeRolled(entry.number, roll, note, entry.user_id, turn_id, secret, entry.outcome, formula.counts)


@reads
async def notice_of(work: Work, number: int) -> SecretNotice:
    """Return what everybody may know of a secret roll."""
    return SecretNotice(number, (await work.scope.load(Entry, number, "roll-unknown")).user_id)


async def _logged_roll(work: Work, number: int) -> Tested | FreeRolled:
    entry = await work.scope.load(Entry, number, "roll-unknown")
    if entry.kind != EntryKind.FREE:
        return Tested(rolled(entry))
    detail, faces = FreeDetail.load(entry.detail), tuple(entry.faces or ())
    roll = FreeRoll(Formula(detail.formula, ()), faces, (), entry.score or 0, drawn(entry), detail.totals)
    return FreeRolled(number, roll, entry.note, entry.user_id, outcome=entry.outcome, counted=detail.counted)


async def _secret(work: Work, number: int) -> Entry:
    entry = await work.scope.find(Entry, number)
    if entry and not secrets.may_know_of(work, entry):
        # Others do not know that a confided line exists.
        raise (
            Refusal("reveal-not-secret", number=number)
            if entry.visibility == Visibility.CONFIDED
            else Refusal("reveal-not-yours")
        )
    if entry is None or entry.faces is None or entry.visibility == Visibility.PUBLIC:
        raise Refusal("reveal-not-secret", number=number)
    if not secrets.may_read(work, entry):
        raise Refusal("reveal-not-yours")
    return entry


@reads
async def peek(work: Work, number: int) -> Tested | FreeRolled | Duelled:
    """Return a secret roll, or both sides of a secret confrontation, to somebody who may read it."""
    if (entry := await _secret(work, number)).kind != EntryKind.OPPOSE:
        return await _logged_roll(work, number)
    return logged_duel(work, await _both_sides(work, entry))


async def _both_sides(work: Work, entry: Entry) -> list[Entry]:
    other = await work.scope.load(Entry, RollDetail.load(entry.detail).against or 0, "roll-unknown")
    return sorted((entry, other), key=lambda side: side.number)


@writes
async def reveal(work: Work, number: int) -> Tested | FreeRolled:
    entry = await _secret(work, number)
    if entry.kind == EntryKind.OPPOSE:
        return await _reveal_both(work, entry)
    await roll_costs.reveal(work, entry)
    entry.visibility = Visibility.PUBLIC
    await dice_totals.count_revealed(work, entry)
    hidden_characters.reveal(
        work, await work.scope.find(Character, entry.character_id), work.actor.channel_id
    )
    record(work, EntryKind.REVEAL, None, RevealDetail(number=number))
    undoable(work, StepKind.REVEAL)
    return work.tell(Revealed(await _logged_roll(work, number))).roll


async def _reveal_both(work: Work, entry: Entry) -> Tested:
    """Make both sides of a secret confrontation public. What it cost stays secret."""
    sides = await _both_sides(work, entry)
    for side in sides:
        side.visibility = Visibility.PUBLIC
        await dice_totals.count_revealed(work, side)
        hidden_characters.reveal(
            work, await work.scope.find(Character, side.character_id), work.actor.channel_id
        )
    record(work, EntryKind.REVEAL, None, RevealDetail(number=entry.number))
    undoable(work, StepKind.REVEAL)
    handicaps = tuple(RollDetail.load(side.detail).handicap for side in sides)
    work.tell(PlotRevealed(rolled(sides[0]), rolled(sides[1]), sides[1].owner_id, handicaps))
    return Tested(rolled(entry))


@writes
async def test_or_oppose(work: Work, line: Line) -> Tested | None:
    """Roll a test, or declare a confrontation if the line names a target. Returns only a test."""
    line = await understood(work, line)
    if target := line.text("target"):
        await oppose(work, line, target)
        return None
    return await roll_test(work, line)
