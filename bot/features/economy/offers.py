"""Saying yes to an item, a host's effect, or a sheet's starting goods."""

from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.economy import item_use
from bot.state import ledger, lookup
from bot.state.wait_rules import RULES, Reply, WaitRules
from bot.state.waits import amend_wait, close_wait, get_wait, nudge
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import OfferWait, WaitStatus
from bot.store.tables import Character, Scene, Wait
from engine.errors import Refusal
from engine.formats.goods import goods_listed


async def accept(work: Work, wait: Wait, character: Character) -> None:
    offer = OfferWait.load(wait.data)
    await close_wait(work, wait, WaitStatus.DONE)
    if offer.goods:
        work.require_gm()
        undoable(work, StepKind.GIFT, character, channel_id=wait.channel_id)
        for name, amount in offer.goods.items():
            # One full gauge must not hold up the rest.
            ledger.move_up_to(work, character, name, amount, "start")
    elif offer.effect:
        scene = await work.scope.load(Scene, wait.scene_id, "scene-over")
        if character.id not in scene.turns:
            raise Refusal("not-in-scene", name=character.name)
        borne = ledger.borne_as(work, character, offer.name)
        if borne and borne.author_id != wait.author_id:
            raise Refusal("effect-not-author", effect=borne.name, name=character.name)
        undoable(work, StepKind.EFFECT, character, channel_id=wait.channel_id)
        await ledger.lay_effect(work, character, offer.name, offer.effect, wait.author_id, scene)
    else:
        user = await lookup.by_id(work, wait.other_id)
        await item_use.apply(work, user, offer.name, character, wait.channel_id)


@reads
async def goods_of(work: Work, wait_id: int) -> dict[str, int]:
    """Return the goods of a starting grant that waits, for a GM to edit."""
    work.require_gm()
    wait = await get_wait(work, wait_id)
    if wait.status != WaitStatus.OPEN or wait.kind != OfferWait.kind:
        raise Refusal("wait-closed", status=wait.status)
    return OfferWait.load(wait.data).goods


@writes
async def grant_instead(work: Work, wait_id: int, text: str) -> None:
    """Make a starting grant of what a GM has listed, in place of what the sheet said."""
    await goods_of(work, wait_id)
    wait = await get_wait(work, wait_id)
    character = await lookup.by_id(work, wait.character_id)
    if not (goods := goods_listed(text, work.rules_of(character))):
        raise Refusal("grant-empty")
    amend_wait(work, wait, goods=goods)
    await accept(work, wait, character)
    nudge(work, wait, wait.author_id)


@RULES.declare(OfferWait)
class _Rules(WaitRules):
    async def answer(self, work: Work, wait: Wait, character: Character, reply: Reply) -> None:
        await accept(work, wait, character)
        nudge(work, wait, wait.author_id)
