"""Answering, declining or withdrawing whatever waits."""

from dataclasses import dataclass

from bot.payloads.entries import EntryKind, TakenBackDetail
from bot.payloads.steps import StepKind
from bot.payloads.waits import DuelWait, RequestWait, WaitKind, WaitStatus, WoundWait
from bot.services.core import clocks, lookup
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.core.events import HandedOver, owed
from bot.services.core.log import record
from bot.services.core.planning import chosen_speciality
from bot.services.core.results import CharacterSummary
from bot.services.core.undo.steps import undoable
from bot.services.core.wait_status import WaitView, view_waits
from bot.services.core.waits import (
    ANSWERABLE,
    close_wait,
    get_open_wait,
    get_wait,
    open_waits,
    terms_of,
    touch,
)
from bot.services.health.wounds import Damaged, change_health
from bot.services.rolls.checks import Tested
from bot.services.rolls.duels import Duelled, answer_duel
from bot.services.rolls.requests import RequestAnswered, answer_request
from bot.store.tables import Wait
from engine.errors import Refusal

Answered = Duelled | RequestAnswered | Damaged


@dataclass(frozen=True, slots=True)
class Reply:
    aptitude: str | None = None
    spe: str | None = None
    rerolls: int = 0
    weapon: str | None = None
    # From a button: the place of a Spécialité among the wait's choices, or -1 for none.
    choice: int | None = None


@dataclass(frozen=True, slots=True)
class Declined:
    name: str
    withdrawn: bool


@owed("dismissed")
@dataclass(frozen=True, slots=True)
class Dismissed:
    """A GM withdrew what a player had contested."""

    card: CharacterSummary
    kind: WaitKind


class WhichWait(Refusal):
    def __init__(self, waits: tuple[WaitView, ...]) -> None:
        super().__init__("which-wait")
        self.waits = waits


async def _candidates(work: Work, typed: str | None, *, authored: bool) -> list[Wait]:
    waits = [
        (wait, await lookup.by_id(work, wait.character_id))
        for wait in await open_waits(work, Wait.kind.in_(ANSWERABLE))
    ]
    if typed:
        named = await lookup.find(work, typed, as_target=authored, mine_first=True)
        if not authored:
            work.require_control(named)
        waits = [(wait, character) for wait, character in waits if character is named]
    mine = [
        w
        for w, character in waits
        if work.owns(character) or (authored and w.author_id == work.actor.user_id)
    ]
    if not work.is_gm:
        return mine
    for_gm = [
        wait for wait, character in waits if wait in mine or wait.handed_over or character.owner_id is None
    ]
    return for_gm or [wait for wait, _ in waits]


async def _choose(
    work: Work, wait_id: int | None, typed: str | None, *, authored: bool = False
) -> list[Wait]:
    """One wait; or, for a GM withdrawing, all that is left of one request."""
    if wait_id is not None:
        return [await get_open_wait(work, wait_id, *ANSWERABLE)]
    found = await _candidates(work, typed, authored=authored)
    if not found:
        raise Refusal("nothing-waits")
    if len(found) > 1 and not (authored and work.is_gm and len({wait.group_id for wait in found}) == 1):
        raise WhichWait(await view_waits(work, found))
    return found


@writes
async def answer(work: Work, wait_id: int | None, typed: str | None, reply: Reply) -> Answered:
    (wait,) = await _choose(work, wait_id, typed)
    answered = await _answer(work, wait, typed, reply)
    if isinstance(answered, RequestAnswered) and answered.roll:
        work.tell(Tested(answered.roll, answered.turn_id), wait.channel_id)
    return answered


async def _answer(work: Work, wait: Wait, typed: str | None, reply: Reply) -> Answered:
    character, terms = await lookup.awaited_by(work, wait), terms_of(wait)
    if typed and await lookup.find(work, typed, mine_first=True) is not character:
        raise Refusal("wait-not-yours", name=character.name)
    if isinstance(terms, WoundWait):
        await close_wait(work, wait, WaitStatus.DONE)
        change = await change_health(work, character, EntryKind.WOUND, -terms.amount, wait.channel_id)
        ping_id = None if work.owns(character) else character.owner_id
        return work.tell(Damaged(terms.amount, change, ping_id=ping_id), wait.channel_id)
    assert isinstance(terms, DuelWait | RequestWait)
    spe = chosen_speciality(reply.spe)
    if reply.choice is not None:
        spe = dict(enumerate(terms.choices)).get(reply.choice, "")
    if isinstance(terms, DuelWait):
        return await answer_duel(work, wait, character, reply.aptitude, spe, reply.rerolls, reply.weapon)
    return await answer_request(work, wait, character, reply.aptitude, spe, reply.rerolls)


@writes
async def decline(work: Work, wait_id: int | None, typed: str | None = None) -> tuple[Declined, ...]:
    return tuple([await _decline(work, wait) for wait in await _choose(work, wait_id, typed, authored=True)])


async def _decline(work: Work, wait: Wait) -> Declined:
    if work.is_gm or wait.author_id == work.actor.user_id:
        character = await lookup.by_id(work, wait.character_id)
        await close_wait(work, wait, WaitStatus.WITHDRAWN)
        record(work, EntryKind.WITHDRAWN, character, TakenBackDetail(what=wait.kind))
        undoable(work, StepKind.WITHDRAWAL, character, channel_id=wait.channel_id)
        if wait.handed_over and work.is_gm:
            work.tell(Dismissed(clocks.card(work, character), wait.kind), wait.channel_id)
        return Declined(character.name, withdrawn=True)
    character = await lookup.awaited_by(work, wait)
    if wait.handed_over:
        raise Refusal("already-handed-over")
    wait.handed_over = True
    touch(work, wait)
    work.emit(HandedOver(wait.id, wait.channel_id))
    return Declined(character.name, withdrawn=False)


@reads
async def my_part(work: Work, group_id: int) -> tuple[tuple[WaitView, ...], bool]:
    """What the presser of a request's button may roll, and whether as a GM."""
    first = await get_wait(work, group_id)
    views = await view_waits(work, await open_waits(work, Wait.group_id == first.group_id))
    mine = tuple(view for view in views if view.card and view.card.owner_id == work.actor.user_id)
    if not mine and not (work.is_gm and views):
        raise Refusal("request-not-yours")
    return (views if work.is_gm else mine), work.is_gm


@writes
async def settle_request(work: Work, group_id: int, *, roll: bool) -> int:
    """A GM rolls for, or lets off, everybody who is still missing."""
    work.require_gm()
    missing = await open_waits(work, Wait.group_id == group_id, Wait.kind == WaitKind.REQUEST)
    if not missing:
        raise Refusal("wait-closed", status=WaitStatus.DONE)
    for wait in missing:
        await (_answer(work, wait, None, Reply()) if roll else _decline(work, wait))
    return len(missing)
