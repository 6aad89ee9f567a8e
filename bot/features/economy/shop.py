"""The Boutique."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.transaction import Work
from bot.core.undoable import undoable
from bot.core.use_cases import reads, writes
from bot.features.house_rules import rule_editing
from bot.state import inventory, ledger, lookup
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character
from engine.errors import Refusal, within
from engine.ruleset import ItemRule, discounted, entry
from engine.system import System
from engine.text.names import pick, tidy, unlabelled

MAX_AT_ONCE = 999


@dataclass(frozen=True, slots=True)
class Ware:
    name: str
    rule: ItemRule
    # For this reader's character, after any discount.
    price: int | None
    currency: str
    stock: int | None


@dataclass(frozen=True, slots=True)
class Shop:
    system: str
    wares: tuple[Ware, ...]
    name: str | None
    purse: Mapping[str, int]
    discount: int


@dataclass(frozen=True, slots=True)
class Traded:
    """A purchase, or a sale if `count` is negative."""

    name: str
    item: str
    count: int
    total: int
    currency: str
    discount: int
    purse: int
    held: int


def _discount(work: Work, character: Character | None) -> int:
    return max((rule.discount for rule in inventory.passives(work, character)), default=0) if character else 0


def _wares(work: Work, game: System, discount: int) -> list[Ware]:
    return [
        Ware(
            name,
            rule,
            rule.price and discounted(rule.price, discount),
            rule.currency or game.rules.moneys[0],
            ledger.in_stock(work, game, name),
        )
        for name, rule in game.rules.items.items()
        if rule.price or rule.sell
    ]


@reads
async def browse(work: Work, typed: str | None) -> Shop:
    character = await lookup.acting(work, typed) if typed else await lookup.default_or_none(work)
    game = work.game_of(character) if character else await rule_editing.game_meant(work, None)
    discount = _discount(work, character)
    purse = {name: ledger.balance(character, name) for name in game.rules.moneys} if character else {}
    return Shop(
        game.id, tuple(_wares(work, game, discount)), character.name if character else None, purse, discount
    )


@writes
async def buy(work: Work, item: str, amount: int | None, typed: str | None) -> Traded:
    character, ware, count = await _deal(work, item, amount, typed)
    if ware.price is None:
        raise Refusal("shop-not-sold", item=ware.name)
    if ware.stock is not None and count > ware.stock:
        raise Refusal("shop-short", item=ware.name, stock=ware.stock)
    undoable(work, StepKind.PURCHASE, character)
    ledger.move(work, character, ware.currency, -ware.price * count, "buy", ware.name)
    ledger.move(work, character, ware.name, count, "buy")
    return _concluded(work, character, ware, count, ware.price * count)


@writes
async def sell(work: Work, item: str, amount: int | None, typed: str | None) -> Traded:
    character, ware, count = await _deal(work, item, amount, typed)
    if ware.rule.sell is None:
        raise Refusal("shop-not-bought", item=ware.name)
    undoable(work, StepKind.SALE, character)
    ledger.move(work, character, ware.name, -count, "sell")
    ledger.move(work, character, ware.currency, ware.rule.sell * count, "sell", ware.name)
    return _concluded(work, character, ware, -count, ware.rule.sell * count)


async def _deal(work: Work, item: str, amount: int | None, typed: str | None) -> tuple[Character, Ware, int]:
    character = await lookup.acting(work, typed)
    lookup.require_approved(character)
    lookup.require_no_extra(work, character)
    wares = {ware.name: ware for ware in _wares(work, work.game_of(character), _discount(work, character))}
    if not wares:
        raise Refusal("shop-empty")
    item = unlabelled(tidy(item))
    ware = entry(wares, item) or pick(item, list(wares.items()), "shop-unknown")
    return character, ware, within("amount", 1 if amount is None else amount, 1, MAX_AT_ONCE)


def _concluded(work: Work, character: Character, ware: Ware, count: int, total: int) -> Traded:
    if ware.stock is not None:
        ledger.count_sold(work, ledger.stock_key(character.sheet.system, ware.name), count)
    discount = _discount(work, character) if count > 0 else 0
    purse, held = ledger.balance(character, ware.currency), ledger.balance(character, ware.name)
    return Traded(character.name, ware.name, count, total, ware.currency, discount, purse, held)
