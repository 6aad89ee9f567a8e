"""Announce, then roll: the game's one guard against cheating where no GM is present."""

from collections.abc import Collection

from bot.core.log import clean_posted_note, record
from bot.core.outbox import pack
from bot.core.roll_results import Tested
from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.state import character_checks, lookup, roll_costs, scene_state
from bot.state.roll_lines import difficulty_in, read_line
from bot.state.rolling import roll_and_record
from bot.state.wait_rules import RULES, Declined, Reply, WaitRules
from bot.state.wait_views import is_on_hold
from bot.state.waits import amend_wait, close_wait, list_open_waits, open_wait, ping_about, restart_deadline
from bot.store.payloads.log_entries import AnnouncedDetail, EntryKind
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import AnnouncementWait, WaitKind, WaitStatus
from bot.store.tables import Character, Entry, Wait
from engine.dice.roll import Check, Difficulty
from engine.errors import Refusal
from engine.health import HOUR
from engine.text.options import Line


@writes
async def announce(tx: Transaction, line: Line) -> None:
    """Post the terms of a roll, and open the wait for a witness. No die is rolled yet."""
    character, check, line = await read_line(tx, line)
    character = character or await lookup.acting_character(tx, None)
    character_checks.require_one_game(check.system, character.sheet.system)
    character_checks.require_no_extra(tx, character)
    await character_checks.require_able_to_act(tx, character)
    difficulty, note = difficulty_in(tx, line, check.system), clean_posted_note(tx, line.text("note"))
    if difficulty is None:
        raise Refusal("announce-needs-difficulty")
    here = (Wait.kind == WaitKind.ANNOUNCEMENT, Wait.channel_id == tx.actor.channel_id)
    if await list_open_waits(tx, *here, Wait.character_id == character.id):
        raise Refusal("already-announced", name=character.name)
    await scene_state.keep_alive(tx)
    _log_announced_terms(tx, character, check, difficulty).note = note
    await open_wait(tx, character, AnnouncementWait(check=check, difficulty=difficulty, note=note))
    mark_undoable(tx, StepKind.REQUEST, character)


def _log_announced_terms(
    tx: Transaction, character: Character, check: Check, difficulty: Difficulty
) -> Entry:
    """Add the announced check and its difficulty to the log, and return the entry."""
    entry = record(tx, EntryKind.ANNOUNCED, character, AnnouncedDetail(check=check))
    entry.difficulty = difficulty.value
    return entry


async def answer_announcement(tx: Transaction, wait: Wait, diff: str | None) -> Tested | None:
    """Witness an announced roll, object with another difficulty `diff`, or as its author roll it.

    Return the roll, or None after an objection.
    """
    terms, character = AnnouncementWait.load(wait.data), await lookup.by_id(tx, wait.character_id)
    is_author = wait.author_id == tx.actor.user_id or tx.owns(character)
    if not (is_author or tx.is_gm) and tx.actor.channel_id != wait.channel_id:
        raise Refusal("announce-elsewhere")
    proposed = tx.game(terms.check.system).difficulty(diff) if diff else None
    if is_author:
        if proposed not in (None, terms.objection or terms.difficulty):
            raise Refusal("announce-fixed")
        if is_on_hold(tx, wait, terms):
            hours = -((tx.now - wait.opened_at - tx.deadline_seconds // 2) // HOUR)
            raise Refusal(
                "announce-needs-witness" if terms.check.claims_bonus else "announce-too-soon", hours=hours
            )
        return await _roll_announced(
            tx, wait, character, terms.objection or terms.difficulty, witnessed=bool(terms.objection)
        )
    if terms.objection and not tx.is_gm:
        raise Refusal("announce-objected", name=character.name)
    if terms.objection or proposed in (None, terms.difficulty):
        return await _roll_announced(
            tx, wait, character, proposed or terms.objection or terms.difficulty, witnessed=True
        )
    assert proposed is not None
    _log_announced_terms(tx, character, terms.check, proposed)
    amend_wait(tx, wait, objection=proposed)
    restart_deadline(tx, wait)
    ping_about(tx, wait, wait.author_id)
    return None


async def _roll_announced(
    tx: Transaction, wait: Wait, character: Character, difficulty: Difficulty, *, witnessed: bool
) -> Tested:
    """Roll the announced check in its author's name, close its wait, and return the result."""
    terms = AnnouncementWait.load(wait.data)
    await character_checks.require_able_to_act(tx, character)
    facts = {"witnessed": witnessed, "by_gm": False}
    entry, roll = roll_and_record(
        tx,
        EntryKind.TEST,
        character,
        roll_costs.without_lost_things(tx, character, terms.check),
        difficulty,
        terms.note,
        channel_id=wait.channel_id,
        **facts,
    )
    entry.user_id = wait.author_id
    result = Tested(await roll_costs.pay_costs_and_backlash(tx, character, entry, roll, wait.channel_id))
    await close_wait(tx, wait, WaitStatus.DONE, result=pack(result)[1])
    wait.is_shown = False
    mark_undoable(tx, StepKind.ROLL, character, channel_id=wait.channel_id)
    ping_about(tx, wait, wait.author_id)
    return result


@RULES.declare(AnnouncementWait)
class _Rules(WaitRules):
    """How an announced roll is answered or declined."""

    def options(self, wait: Wait) -> Collection[str]:
        """Return the one option of `/answer` that applies here: another difficulty."""
        return ("diff",)

    def is_open_to_actor(self, tx: Transaction, wait: Wait) -> bool:
        """Return whether the actor may witness it: any other member here may, until somebody objects."""
        is_here = wait.channel_id == tx.actor.channel_id and wait.author_id != tx.actor.user_id
        return is_here and AnnouncementWait.load(wait.data).objection is None

    async def answerer(self, tx: Transaction, wait: Wait, typed: str | None) -> Character:
        """Return the character whose roll was announced. Any member may answer."""
        return await lookup.by_id(tx, wait.character_id)

    async def answer(self, tx: Transaction, wait: Wait, character: Character, reply: Reply) -> Tested | None:
        """Witness the roll, object to it, or roll it."""
        return await answer_announcement(tx, wait, reply.diff)

    async def decline(self, tx: Transaction, wait: Wait, character: Character) -> Declined:
        """Withdraw the announcement, or hand an objection to the GM. Only its author or a GM may."""
        if not tx.is_gm and wait.author_id != tx.actor.user_id:
            raise Refusal("announce-object-how")
        if not tx.is_gm and AnnouncementWait.load(wait.data).objection and not wait.handed_over:
            return await self.contest(tx, wait)
        return await super().decline(tx, wait, character)
