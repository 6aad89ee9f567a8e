"""Announce, then roll: the game's one guard against cheating where no GM is present."""

from collections.abc import Collection

from bot.core.log import check_posted_note, record
from bot.core.outbox import pack
from bot.core.roll_results import Tested
from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import writes
from bot.state import lookup, roll_costs, scene_state
from bot.state.roll_lines import difficulty_in, read_line
from bot.state.rolling import roll_and_record
from bot.state.wait_rules import RULES, Declined, Reply, WaitRules
from bot.state.wait_views import is_on_hold
from bot.state.waits import amend_wait, close_wait, nudge, open_wait, open_waits, restart
from bot.store.payloads.log_entries import AnnouncedDetail, EntryKind
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import AnnouncementWait, WaitKind, WaitStatus
from bot.store.tables import Character, Entry, Wait
from engine.dice.roll import Check, Difficulty
from engine.errors import Refusal
from engine.health import HOUR
from engine.text.options import Line


@writes
async def announce(work: Work, line: Line) -> None:
    character, check, line = await read_line(work, line)
    character = character or await lookup.acting(work, None)
    lookup.require_one_game(check.system, character.sheet.system)
    lookup.require_no_extra(work, character)
    await lookup.require_able(work, character)
    difficulty, note = difficulty_in(work, line, check.system), check_posted_note(work, line.text("note"))
    if difficulty is None:
        raise Refusal("announce-needs-difficulty")
    here = (Wait.kind == WaitKind.ANNOUNCEMENT, Wait.channel_id == work.actor.channel_id)
    if await open_waits(work, *here, Wait.character_id == character.id):
        raise Refusal("already-announced", name=character.name)
    await scene_state.keep_alive(work)
    _record_terms(work, character, check, difficulty).note = note
    await open_wait(work, character, AnnouncementWait(check=check, difficulty=difficulty, note=note))
    undoable(work, StepKind.REQUEST, character)


def _record_terms(work: Work, character: Character, check: Check, difficulty: Difficulty) -> Entry:
    entry = record(work, EntryKind.ANNOUNCED, character, AnnouncedDetail(check=check))
    entry.difficulty = difficulty.value
    return entry


async def answer_announcement(work: Work, wait: Wait, diff: str | None) -> Tested | None:
    """Agree to it, object with another difficulty, or as its author roll it. None for an objection."""
    terms, character = AnnouncementWait.load(wait.data), await lookup.by_id(work, wait.character_id)
    is_author = wait.author_id == work.actor.user_id or work.owns(character)
    if not (is_author or work.is_gm) and work.actor.channel_id != wait.channel_id:
        raise Refusal("announce-elsewhere")
    proposed = work.game(terms.check.system).difficulty(diff) if diff else None
    if is_author:
        if proposed not in (None, terms.objection or terms.difficulty):
            raise Refusal("announce-fixed")
        if is_on_hold(work, wait, terms):
            hours = -((work.now - wait.opened_at - work.patience // 2) // HOUR)
            raise Refusal(
                "announce-needs-witness" if terms.check.claims_bonus else "announce-too-soon", hours=hours
            )
        return await _roll(
            work, wait, character, terms.objection or terms.difficulty, witnessed=bool(terms.objection)
        )
    if terms.objection and not work.is_gm:
        raise Refusal("announce-objected", name=character.name)
    if terms.objection or proposed in (None, terms.difficulty):
        return await _roll(
            work, wait, character, proposed or terms.objection or terms.difficulty, witnessed=True
        )
    assert proposed is not None
    _record_terms(work, character, terms.check, proposed)
    amend_wait(work, wait, objection=proposed)
    restart(work, wait)
    nudge(work, wait, wait.author_id)
    return None


async def _roll(
    work: Work, wait: Wait, character: Character, difficulty: Difficulty, *, witnessed: bool
) -> Tested:
    terms = AnnouncementWait.load(wait.data)
    await lookup.require_able(work, character)
    facts = {"witnessed": witnessed, "by_gm": False}
    entry, roll = roll_and_record(
        work,
        EntryKind.TEST,
        character,
        roll_costs.as_held(work, character, terms.check),
        difficulty,
        terms.note,
        channel_id=wait.channel_id,
        **facts,
    )
    entry.user_id = wait.author_id
    result = Tested(await roll_costs.conclude(work, character, entry, roll, wait.channel_id))
    await close_wait(work, wait, WaitStatus.DONE, result=pack(result)[1])
    wait.is_shown = False
    undoable(work, StepKind.ROLL, character, channel_id=wait.channel_id)
    nudge(work, wait, wait.author_id)
    return result


@RULES.declare(AnnouncementWait)
class _Rules(WaitRules):
    def options(self, wait: Wait) -> Collection[str]:
        return ("diff",)

    def is_open_to_actor(self, work: Work, wait: Wait) -> bool:
        is_here = wait.channel_id == work.actor.channel_id and wait.author_id != work.actor.user_id
        return is_here and AnnouncementWait.load(wait.data).objection is None

    async def answerer(self, work: Work, wait: Wait, typed: str | None) -> Character:
        return await lookup.by_id(work, wait.character_id)

    async def answer(self, work: Work, wait: Wait, character: Character, reply: Reply) -> Tested | None:
        return await answer_announcement(work, wait, reply.diff)

    async def decline(self, work: Work, wait: Wait, character: Character) -> Declined:
        if not work.is_gm and wait.author_id != work.actor.user_id:
            raise Refusal("announce-object-how")
        if not work.is_gm and AnnouncementWait.load(wait.data).objection and not wait.handed_over:
            return await self.contest(work, wait)
        return await super().decline(work, wait, character)
