"""Answering whatever waits."""

from dataclasses import dataclass

from bot.payloads.waits import (
    AgreementWait,
    AnnouncementWait,
    DuelWait,
    InvitationWait,
    OfferWait,
    RequestWait,
    WaitKind,
    WaitStatus,
    WoundWait,
)
from bot.services.core.access import reads, writes
from bot.services.core.context import Work
from bot.services.health.wounds import Damaged
from bot.services.ledger import offers
from bot.services.pending.choosing import choose
from bot.services.pending.declining import decline_one, say_no
from bot.services.rolls import announcements, defences
from bot.services.rolls.blows import Duelled, accept_wound
from bot.services.rolls.checks import Tested
from bot.services.rolls.defences import Countered
from bot.services.rolls.duels import dodge_of
from bot.services.rolls.requests import RequestAnswered, answer_request
from bot.services.scenes import hosting, invitations
from bot.services.table import lookup
from bot.services.table.planning import chosen_speciality, plan_preferring
from bot.services.table.wait_status import WaitView, view_waits
from bot.services.table.waits import get_wait, open_waits, terms_of
from bot.store.tables import Character, Wait
from engine.dice.roll import Terms
from engine.errors import Refusal
from engine.text.names import fold

Answered = Duelled | RequestAnswered | Damaged | Tested | Countered | None


@dataclass(frozen=True, slots=True)
class Reply:
    aptitude: str | None = None
    spe: str | None = None
    rerolls: int = 0
    weapon: str | None = None
    # From a button: the place of a Spécialité among the wait's choices, or -1 for none.
    choice: int | None = None
    mod: int = 0
    diff: str | None = None
    # From a button: the place of a weapon among the wait's, or of a dodge's Spécialité (-1 for a plain
    # dodge).
    weapon_choice: int | None = None
    dodge_choice: int | None = None
    using: str | None = None


@writes
async def answer(work: Work, wait_id: int | None, typed: str | None, reply: Reply) -> Answered:
    (wait,) = await choose(work, wait_id, typed, objecting=reply.diff is not None)
    answered = await _answer(work, wait, typed, reply)
    if isinstance(answered, RequestAnswered) and answered.roll:
        work.tell(Tested(answered.roll, answered.turn_id), wait.channel_id)
    return answered


async def _answer(work: Work, wait: Wait, typed: str | None, reply: Reply) -> Answered:
    terms = terms_of(wait)
    changes_terms = bool(
        reply.aptitude or reply.spe or reply.rerolls or reply.weapon or reply.mod or reply.using
    )
    is_open_to_changes = isinstance(terms, RequestWait | WoundWait) or (
        isinstance(terms, DuelWait) and not terms.counter
    )
    if (changes_terms and not is_open_to_changes) or (reply.diff and not isinstance(terms, AnnouncementWait)):
        raise Refusal("answer-as-it-stands")
    if isinstance(terms, AnnouncementWait):
        return await announcements.answer_announcement(work, wait, reply.diff)
    character = await lookup.awaited_by(work, wait)
    if typed and await lookup.find(work, typed, mine_first=True) is not character:
        raise Refusal("wait-not-yours", name=character.name)
    match terms:
        case WoundWait():
            return await accept_wound(work, wait, character)
        case DuelWait() if terms.counter:
            return await defences.accept_counter(work, wait, terms.counter)
        case DuelWait():
            return await _defend(work, wait, character, terms, reply)
        case RequestWait():
            if reply.mod:
                raise Refusal("answer-as-it-stands")
            return await answer_request(
                work, wait, character, reply.aptitude, _speciality(terms, reply), reply.rerolls, reply.using
            )
        case OfferWait():
            await offers.accept(work, wait, character)
        case InvitationWait():
            await invitations.reply(work, wait, character, joins=True)
        case AgreementWait():
            await hosting.reply(work, wait, agrees=True)
    return None


def _speciality(terms: DuelWait | RequestWait, reply: Reply) -> str | None:
    return (
        chosen_speciality(reply.spe)
        if reply.choice is None
        else dict(enumerate(terms.choices)).get(reply.choice, "")
    )


async def _defend(work: Work, wait: Wait, defender: Character, duel: DuelWait, reply: Reply) -> Answered:
    aptitude, spe, weapon = reply.aptitude, _speciality(duel, reply), reply.weapon
    if reply.dodge_choice is not None or fold(aptitude or "") in ("esquive", "esquiver", "dodge"):
        aptitude = dodge_of(work, duel.attack.check, duel.aptitude) or aptitude
        spe = dict(enumerate(duel.dodges or ())).get(
            -1 if reply.dodge_choice is None else reply.dodge_choice, spe
        )
    elif reply.weapon_choice is not None:
        weapon = dict(enumerate(duel.weapons)).get(reply.weapon_choice)
        # One tap is the whole answer, so it takes the Spécialité that the player would most likely have.
        terms = Terms(duel.aptitude, duel.spe)
        spe = plan_preferring(work, defender, terms, defender.defence_spe, else_best=True).speciality
    return await defences.answer_duel(
        work, wait, defender, aptitude, spe, reply.rerolls, weapon, reply.mod, reply.using
    )


@reads
async def my_part(work: Work, group_id: int) -> tuple[tuple[WaitView, ...], bool]:
    """What the presser of a request's button may roll, and whether as a GM."""
    first = await get_wait(work, group_id)
    views = await view_waits(work, await open_waits(work, Wait.group_id == first.group_id))
    mine = tuple(view for view in views if view.card and view.card.player_id == work.actor.user_id)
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
    work.place_id = missing[0].channel_id
    for wait in missing:
        await (_answer(work, wait, None, Reply()) if roll else decline_one(work, wait))
    return len(missing)


@writes
async def reply_for_mine(work: Work, group_id: int, *, agrees: bool) -> None:
    """The yes or no of a shared message, for each of the presser's characters on it."""
    waits = await open_waits(work, Wait.group_id == (await get_wait(work, group_id)).group_id)
    mine = [wait for wait in waits if work.plays(await lookup.by_id(work, wait.character_id))]
    if not mine and work.is_gm and waits and waits[0].kind == WaitKind.AGREEMENT:
        mine = list(waits)
    if not mine:
        raise Refusal("nothing-asked-of-you")
    work.place_id = mine[0].channel_id
    for wait in mine:
        if wait.status == WaitStatus.OPEN:
            await (_answer(work, wait, None, Reply()) if agrees else say_no(work, wait))
