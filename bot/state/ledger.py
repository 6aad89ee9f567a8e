"""The one way that a balance changes: logged, and noted for `/undo`."""

from collections.abc import Iterable, Mapping

from bot.core.log import record
from bot.core.public_types import PublicBalance
from bot.core.transaction import Transaction
from bot.state import character_checks
from bot.store.payloads.log_entries import EntryKind, LedgerDetail, Visibility
from bot.store.payloads.undo_steps import Move
from bot.store.tables import Character, Entry, Start
from engine.errors import Refusal
from engine.phrase import Phrase, say
from engine.ruleset import find_entry, name_in
from engine.state import thing_key
from engine.system import System

MAX_THINGS = 100
# The reasons for which a balance may pass its maximum.
_REASONS_WITHOUT_LIMIT = ("undo", "world")
# The reasons for which a balance may change even in a flashback's channel.
_REASONS_IN_FLASHBACK = (*_REASONS_WITHOUT_LIMIT, "start")


class NotEnough(Refusal):
    """A character cannot pay. What it holds may be secret in part, so a channel is shown no balance."""

    def __init__(self, name: str, what: str, held: int, needed: int) -> None:
        super().__init__("not-enough", name=name, what=what, held=held, needed=needed)
        self._in_public = say("not-enough-in-public", name=name, what=what, needed=needed)

    @property
    def in_public(self) -> Phrase:
        """The same refusal without the character's balance, for a channel."""
        return self._in_public


def balance(character: Character, what: str) -> int:
    """Return all that a character holds of something, what is secret included."""
    return find_entry(character.holdings.counters, what) or 0


def public_balance(character: Character, what: str) -> PublicBalance:
    """Return what the other players think that a character holds of something."""
    return PublicBalance(find_entry(character.holdings.public_counters, what) or 0)


def require_enough(tx: Transaction, character: Character, costs: Mapping[str, int]) -> None:
    """Refuse unless the character can pay all these amounts, by name."""
    for what, amount in costs.items():
        if (held := balance(character, what)) - amount < tx.rules_of(character).bounds(what)[0]:
            raise NotEnough(character.name, what, held, amount)


def change_balance(
    tx: Transaction,
    character: Character,
    what: str,
    amount: int,
    why: str,
    note: str | None = None,
    start_of: int | None = None,
    *,
    visibility: Visibility = Visibility.PUBLIC,
    secret_part: int = 0,
) -> PublicBalance:
    """Add `amount`, which may be negative, to a balance and log it. Return the balance as others see it.

    `why` is as in `LedgerDetail`. `start_of` is the member whose starting amount this is. An undo passes the
    `secret_part` that must become secret again. The server's row is locked, so no two changes overlap.
    """
    character_checks.require_no_voice(character)
    if why not in _REASONS_IN_FLASHBACK:
        tx.refuse_in_flashback()
    counters = dict(character.holdings.counters)
    stored_name = name_in(counters, what) or what
    after = counters.pop(stored_name, 0) + amount
    what = name_in(tx.rules_of(character).things, what) or stored_name
    if amount < 0:
        require_enough(tx, character, {what: -amount})
    elif why not in _REASONS_WITHOUT_LIMIT:
        _require_under_limits(tx, character, what, amount)

    secret = dict(character.holdings.secret)
    unseen = secret.pop(name_in(secret, what) or what, 0)
    unseen += amount if visibility == Visibility.PRIVATE else secret_part
    # What is spent in public comes from what others see, while that lasts.
    revealed = unseen - min(unseen, max(after, 0))
    unseen -= revealed
    character.holdings = character.holdings.with_changes(
        counters=counters | {what: after} if after else counters,
        secret=secret | {what: unseen} if unseen else secret,
    )

    # Only the fields that are set are stored, so those with their default value are left out.
    detail = LedgerDetail(what=what, amount=amount, balance=after, why=why)
    if unseen:
        detail = detail.with_changes(seen=after - unseen)
    entry = record(tx, EntryKind.LEDGER, character, detail)
    entry.note = note
    entry.visibility = visibility if character.owner_id else Visibility.HIDDEN
    moved = Move(character_id=character.id, what=what, amount=amount, start_of=start_of)
    if revealed:
        moved = moved.with_changes(unveiled=revealed)
    if visibility != Visibility.PUBLIC:
        moved = moved.with_changes(visibility=visibility)
    tx.journal.moves.append(moved)
    return PublicBalance(after - unseen)


def make_change_public(character: Character, line: Entry) -> None:
    """Let other players see the secret change of balance that a line of the log holds."""
    detail, secret = LedgerDetail.load(line.detail), dict(character.holdings.secret)
    unseen = secret.pop(name_in(secret, detail.what) or detail.what, 0) - detail.amount
    character.holdings = character.holdings.with_changes(
        secret=secret | {detail.what: unseen} if unseen else secret
    )
    line.detail = detail.with_changes(
        seen=(detail.balance if detail.seen is None else detail.seen) + detail.amount
    ).dump()


def _require_under_limits(tx: Transaction, character: Character, what: str, amount: int) -> None:
    """Refuse a gain that would pass a limit.

    Another player's gift is checked only against what that player can see, or its refusal would tell the
    rest.
    """
    holdings = character.holdings
    known = (
        holdings.counters
        if tx.controls(character)
        else holdings.public_counters
        if character.owner_id
        else {}
    )
    held, most = find_entry(known, what) or 0, tx.rules_of(character).bounds(what)[1]
    if held + amount > most:
        raise Refusal("too-much", name=character.name, what=what, held=held, limit=most)
    if not held and len(known) >= MAX_THINGS:
        raise Refusal("too-many-things", name=character.name, limit=MAX_THINGS)


def change_balance_within_limits(
    tx: Transaction,
    character: Character,
    what: str,
    amount: int,
    why: str,
    note: str | None = None,
    start_of: int | None = None,
    *,
    visibility: Visibility = Visibility.PUBLIC,
) -> int:
    """Give or take as much of `amount` as the limits allow, and return the amount that is shown.

    In public, that depends only on the balance that others see. A secret change makes up any difference.
    """
    real = within_limits(tx, character, what, amount, balance(character, what))
    is_public = visibility == Visibility.PUBLIC and character.owner_id
    shown = within_limits(tx, character, what, amount, public_balance(character, what)) if is_public else real
    if real != shown:
        # It has no note, as that is for those who read the channel, and the character's player may not.
        change_balance(tx, character, what, real - shown, why, visibility=Visibility.PRIVATE)
    if shown:
        change_balance(tx, character, what, shown, why, note, start_of, visibility=visibility)
    return shown


def within_limits(tx: Transaction, character: Character, what: str, amount: int, held: int) -> int:
    """Return as much of `amount` as can be added to `held` without passing a maximum or a minimum."""
    least, most = tx.rules_of(character).bounds(what)
    return max(min(amount, most - held), 0) if amount > 0 else min(max(amount, least - held), 0)


def stock_key(game_id: str, item: str) -> str:
    """Return the key under which the server counts the sales of a game's item."""
    return f"{game_id} {thing_key(item)}"


def count_sold(tx: Transaction, key: str, count: int) -> None:
    """Add to the number of an item that has left the shop, and note that for `/undo`."""
    sold = tx.guild.sold_stock | {key: tx.guild.sold_stock.get(key, 0) + count}
    tx.guild.sold_stock = {name: total for name, total in sold.items() if total}
    tx.journal.sold[key] = tx.journal.sold.get(key, 0) + count


def in_stock(tx: Transaction, game: System, item: str) -> int | None:
    """Return how many of an item the shop has left, or None if it never runs out."""
    rule = find_entry(game.rules.items, item)
    sold = tx.guild.sold_stock.get(stock_key(game.id, item), 0)
    return None if rule is None or rule.stock is None else max(rule.stock - sold, 0)


def start_key(tx: Transaction, game_id: str, name: str) -> str:
    """Return the key under which a member has had a starting amount. Each world gives its own anew."""
    world = tx.guild.world
    is_worlds = world and world.system == game_id and name in world.names.get("counters", ())
    return stock_key(game_id, name) + (f" {world.number}" if world and is_worlds else "")


async def grant_starting_amounts(
    tx: Transaction, characters: Iterable[Character], everyone_up_to: int = 0
) -> None:
    """Give the counters' starting amounts to each member's first of these characters, once per member.

    A new world's amounts go to every character whose id is at most `everyone_up_to`.
    """
    due = [
        (character, name, counter)
        for character in characters
        if character.owner_id and not character.is_voice
        for name, counter in tx.rules_of(character).counters.items()
        if counter.start
    ]
    if not due:
        return
    members = Start.user_id.in_({character.owner_id for character, _, _ in due})
    rows = await tx.session.scalars(tx.scope.select(Start).where(members))
    had: set[tuple[int | None, str]] = {(row.user_id, row.key) for row in rows}
    for character, name, counter in due:
        key = start_key(tx, character.sheet.system, name)
        is_first = (character.owner_id, key) not in had
        is_for_all = character.id <= everyone_up_to and key != stock_key(character.sheet.system, name)
        amount = within_limits(tx, character, name, counter.start, public_balance(character, name))
        has_room = amount > 0 and len(character.holdings.counters) < MAX_THINGS
        if has_room and (is_for_all or (is_first and character.approved)):
            if is_first:
                had.add((character.owner_id, key))
                tx.session.add(Start(guild_id=tx.guild.id, user_id=character.owner_id, key=key))
            change_balance_within_limits(
                tx, character, name, counter.start, "start", start_of=character.owner_id
            )
