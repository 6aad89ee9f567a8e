"""`/shop`: buying and selling the items of the house rules."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.transaction import Transaction
from bot.core.undoable import mark_undoable
from bot.core.use_cases import reads, writes
from bot.features.house_rules import rule_editing
from bot.state import character_checks, inventory, ledger, lookup
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import Character
from engine.errors import Refusal, check_range
from engine.ruleset import ItemRule, discounted_price, find_entry
from engine.system import System
from engine.text.names import pick, suggestion_value, tidy

MAX_AT_ONCE = 999


@dataclass(frozen=True, slots=True)
class ShopItem:
    """An item of the shop, with its price and its stock."""

    name: str
    rule: ItemRule
    # For this reader's character, after any discount.
    price: int | None
    currency: str
    stock: int | None


@dataclass(frozen=True, slots=True)
class Shop:
    """The shop as one character sees it, with that character's money and discount."""

    system: str
    wares: tuple[ShopItem, ...]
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


def _discount(tx: Transaction, character: Character | None) -> int:
    """Return the best discount that a character's Atouts give it, in percent."""
    return (
        max((rule.discount for rule in inventory.asset_rules(tx, character)), default=0) if character else 0
    )


def _shop_items(tx: Transaction, game: System, discount: int) -> list[ShopItem]:
    """Return the game's items that can be bought or sold, with prices after the discount."""
    return [
        ShopItem(
            name,
            rule,
            rule.price and discounted_price(rule.price, discount),
            rule.currency or game.rules.currencies[0],
            ledger.in_stock(tx, game, name),
        )
        for name, rule in game.rules.items.items()
        if rule.price or rule.sell
    ]


@reads
async def browse(tx: Transaction, typed: str | None) -> Shop:
    """Return the shop for the character named, or for the actor's default one."""
    character = await lookup.acting_character(tx, typed) if typed else await lookup.default_or_none(tx)
    game = tx.game_of(character) if character else await rule_editing.game_meant(tx, None)
    discount = _discount(tx, character)
    purse = {name: ledger.balance(character, name) for name in game.rules.currencies} if character else {}
    return Shop(
        game.id,
        tuple(_shop_items(tx, game, discount)),
        character.name if character else None,
        purse,
        discount,
    )


@writes
async def buy(tx: Transaction, item: str, amount: int | None, typed: str | None) -> Traded:
    """Buy an item for a character, and take it from the shop's stock."""
    character, ware, count = await _read_order(tx, item, amount, typed)
    if ware.price is None:
        raise Refusal("shop-not-sold", item=ware.name)
    if ware.stock is not None and count > ware.stock:
        raise Refusal("shop-short", item=ware.name, stock=ware.stock)
    mark_undoable(tx, StepKind.PURCHASE, character)
    ledger.change_balance(tx, character, ware.currency, -ware.price * count, "buy", ware.name)
    ledger.change_balance(tx, character, ware.name, count, "buy")
    return _finish_trade(tx, character, ware, count, ware.price * count)


@writes
async def sell(tx: Transaction, item: str, amount: int | None, typed: str | None) -> Traded:
    """Sell a character's item to the shop."""
    character, ware, count = await _read_order(tx, item, amount, typed)
    if ware.rule.sell is None:
        raise Refusal("shop-not-bought", item=ware.name)
    mark_undoable(tx, StepKind.SALE, character)
    ledger.change_balance(tx, character, ware.name, -count, "sell")
    ledger.change_balance(tx, character, ware.currency, ware.rule.sell * count, "sell", ware.name)
    return _finish_trade(tx, character, ware, -count, ware.rule.sell * count)


async def _read_order(
    tx: Transaction, item: str, amount: int | None, typed: str | None
) -> tuple[Character, ShopItem, int]:
    """Return the character, the item and the count that a purchase or a sale is about."""
    character = await lookup.acting_character(tx, typed)
    character_checks.require_approved(character)
    character_checks.require_no_extra(tx, character)
    wares = {ware.name: ware for ware in _shop_items(tx, tx.game_of(character), _discount(tx, character))}
    if not wares:
        raise Refusal("shop-empty")
    item = suggestion_value(tidy(item))
    ware = find_entry(wares, item) or pick(item, list(wares.items()), "shop-unknown")
    return character, ware, check_range("amount", 1 if amount is None else amount, 1, MAX_AT_ONCE)


def _finish_trade(tx: Transaction, character: Character, ware: ShopItem, count: int, total: int) -> Traded:
    """Update the shop's stock after a trade, and return its receipt."""
    if ware.stock is not None:
        ledger.count_sold(tx, ledger.stock_key(character.sheet.system, ware.name), count)
    discount = _discount(tx, character) if count > 0 else 0
    purse, held = ledger.balance(character, ware.currency), ledger.balance(character, ware.name)
    return Traded(character.name, ware.name, count, total, ware.currency, discount, purse, held)
