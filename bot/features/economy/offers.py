"""Saying yes to an item, a host's effect, or a sheet's starting goods."""

from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import reads, writes
from bot.features.economy import item_use
from bot.state import applying_effects, ledger, lookup
from bot.state.wait_rules import RULES, Reply, WaitRules
from bot.state.waits import amend_wait, close_wait, get_wait, ping_about
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import OfferWait, WaitStatus
from bot.store.tables import Character, Scene, Wait
from engine.errors import Refusal
from engine.formats.goods import parse_goods


async def accept(tx: Transaction, wait: Wait, character: Character) -> None:
    """Carry out an offer: grant starting goods, apply a host's effect, or let an item be used."""
    offer = OfferWait.load(wait.data)
    await close_wait(tx, wait, WaitStatus.DONE)
    if offer.goods:
        tx.require_gm()
        mark_undoable(tx, StepKind.GIFT, character, channel_id=wait.channel_id)
        for name, amount in offer.goods.items():
            # One full gauge must not hold up the rest.
            ledger.change_balance_within_limits(tx, character, name, amount, "start")
    elif offer.effect:
        scene = await tx.scope.load(Scene, wait.scene_id, "scene-over")
        if character.id not in scene.turns:
            raise Refusal("not-in-scene", name=character.name)
        existing = applying_effects.effect_named(tx, character, offer.name)
        if existing and existing.author_id != wait.author_id:
            raise Refusal("effect-not-author", effect=existing.name, name=character.name)
        mark_undoable(tx, StepKind.EFFECT, character, channel_id=wait.channel_id)
        await applying_effects.apply_effect(tx, character, offer.name, offer.effect, wait.author_id, scene)
    else:
        user = await lookup.by_id(tx, wait.other_id)
        await item_use.apply(tx, user, offer.name, character, wait.channel_id)


@reads
async def goods_of(tx: Transaction, wait_id: int) -> dict[str, int]:
    """Return the goods of a starting grant that waits, for a GM to edit."""
    tx.require_gm()
    wait = await get_wait(tx, wait_id)
    if wait.status != WaitStatus.OPEN or wait.kind != OfferWait.kind:
        raise Refusal("wait-closed", status=wait.status)
    return OfferWait.load(wait.data).goods


@writes
async def grant_instead(tx: Transaction, wait_id: int, text: str) -> None:
    """Make a starting grant of what a GM has listed, in place of what the sheet said."""
    await goods_of(tx, wait_id)
    wait = await get_wait(tx, wait_id)
    character = await lookup.by_id(tx, wait.character_id)
    if not (goods := parse_goods(text, tx.rules_of(character))):
        raise Refusal("grant-empty")
    amend_wait(tx, wait, goods=goods)
    await accept(tx, wait, character)
    ping_about(tx, wait, wait.author_id)


@RULES.declare(OfferWait)
class _Rules(WaitRules):
    """How an offer is accepted."""

    async def answer(self, tx: Transaction, wait: Wait, character: Character, reply: Reply) -> None:
        """Accept the offer, and ping whoever made it."""
        await accept(tx, wait, character)
        ping_about(tx, wait, wait.author_id)
