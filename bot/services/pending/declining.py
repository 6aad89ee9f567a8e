"""Saying no: withdrawing what one asked, turning down what one was asked, or contesting it before a GM."""

from dataclasses import dataclass

from bot.payloads.entries import EntryKind, TakenBackDetail
from bot.payloads.steps import StepKind
from bot.payloads.waits import (
    AgreementWait,
    AnnouncementWait,
    DuelWait,
    InvitationWait,
    OfferWait,
    RequestWait,
    WaitKind,
    WaitStatus,
    WaitTerms,
)
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import HandedOver, owed
from bot.services.core.log import record
from bot.services.core.results import CharacterSummary
from bot.services.core.undoable import undoable
from bot.services.pending.choosing import choose
from bot.services.rolls import defences
from bot.services.scenes import hosting, invitations
from bot.services.table import clocks, lookup
from bot.services.table.waits import close_wait, has_gm, let_lapse, nudge, open_waits, terms_of, touch
from bot.store.tables import Character, Scene, Wait
from engine.errors import Refusal


@dataclass(frozen=True, slots=True)
class Declined:
    name: str
    withdrawn: bool
    # If it was neither withdrawn nor handed to a GM: "refused", "lapsed" or "countered".
    ending: str | None = None


@owed("dismissed")
@dataclass(frozen=True, slots=True)
class Dismissed:
    """A GM withdrew what a player had contested."""

    card: CharacterSummary
    kind: WaitKind


@writes
async def decline(work: Work, wait_id: int | None, typed: str | None = None) -> tuple[Declined, ...]:
    return tuple(
        [await decline_one(work, wait) for wait in await choose(work, wait_id, typed, declining=True)]
    )


async def decline_one(work: Work, wait: Wait) -> Declined:
    terms, character = terms_of(wait), await lookup.by_id(work, wait.character_id)
    is_author = wait.author_id == work.actor.user_id
    if isinstance(terms, DuelWait) and terms.counter and (is_author or work.controls(character)):
        return Declined((await defences.refuse_counter(work, wait, terms.counter)).name, False, "countered")
    if _needs_no_reason(terms) and (work.plays(character) or (work.is_gm and not is_author)):
        return await say_no(work, wait)
    contests_objection = isinstance(terms, AnnouncementWait) and terms.objection and not wait.handed_over
    if work.is_gm or (is_author and not contests_objection):
        return await _withdraw(work, wait, character)
    if isinstance(terms, AnnouncementWait) and not is_author:
        raise Refusal("announce-object-how")
    return await _contest(work, wait, await lookup.awaited_by(work, wait))


def _needs_no_reason(terms: WaitTerms) -> bool:
    return isinstance(terms, InvitationWait | AgreementWait | OfferWait) or (
        isinstance(terms, RequestWait) and terms.by_player
    )


async def say_no(work: Work, wait: Wait) -> Declined:
    terms, character = terms_of(wait), await lookup.by_id(work, wait.character_id)
    if isinstance(terms, InvitationWait):
        await invitations.reply(work, wait, character, joins=False)
    elif isinstance(terms, AgreementWait):
        await hosting.reply(work, wait, agrees=False)
    elif _needs_no_reason(terms):
        await close_wait(work, wait, WaitStatus.REJECTED)
    else:
        return await decline_one(work, wait)
    undoable(work, StepKind.WITHDRAWAL, character, channel_id=wait.channel_id)
    return Declined(character.name, False, "refused")


async def _withdraw(work: Work, wait: Wait, character: Character) -> Declined:
    # An agreement asked of several is withdrawn from all, or the others' yes would be enough.
    shared = (
        await open_waits(work, Wait.group_id == wait.group_id) if wait.kind == WaitKind.AGREEMENT else [wait]
    )
    for one in shared:
        await close_wait(work, one, WaitStatus.WITHDRAWN)
    record(work, EntryKind.WITHDRAWN, character, TakenBackDetail(what=wait.kind))
    undoable(work, StepKind.WITHDRAWAL, character, channel_id=wait.channel_id)
    if wait.handed_over and work.is_gm:
        work.tell(Dismissed(clocks.card(work, character), wait.kind), wait.channel_id)
    return Declined(character.name, withdrawn=True)


async def _contest(work: Work, wait: Wait, character: Character) -> Declined:
    if wait.handed_over:
        raise Refusal("already-handed-over")
    scene = await work.find(Scene, wait.scene_id)
    if not has_gm(work, present=bool(scene and scene.host_id)):
        await let_lapse(work, wait, character)
        terms = terms_of(wait)
        if not (isinstance(terms, DuelWait) and terms.ends_turn_id):
            nudge(work, wait, wait.author_id)
        return Declined(character.name, False, "lapsed")
    wait.handed_over = True
    touch(work, wait)
    work.emit(HandedOver(wait.id, wait.channel_id))
    return Declined(character.name, withdrawn=False)
