"""The one way that a balance moves or an effect is laid: logged, and noted for `/undo`."""

from collections.abc import Iterable, Mapping, Sequence

from bot.core.log import record
from bot.core.public_types import PublicBalance
from bot.core.transaction import Transaction
from bot.state import effects, lookup, scene_state
from bot.store.payloads.holdings import Effect
from bot.store.payloads.log_entries import EffectDetail, EntryKind, LedgerDetail, Visibility
from bot.store.payloads.undo_steps import Move
from bot.store.tables import Character, Entry, Scene, Start
from engine.errors import Refusal
from engine.health import DAY
from engine.phrase import Phrase, say
from engine.ruleset import EffectRule, find_entry, name_in
from engine.state import Duration, parse_duration, thing_key
from engine.system import System

MAX_THINGS = 100
MAX_EFFECTS = 15
_UNBOUNDED = ("undo", "world")
# What may move in a flashback's channel, as it is not played there.
_TIMELESS = (*_UNBOUNDED, "start")


class NotEnough(Refusal):
    """A character cannot pay. What it holds may be secret in part, so a channel is told no figure."""

    def __init__(self, name: str, what: str, held: int, needed: int) -> None:
        super().__init__("not-enough", name=name, what=what, held=held, needed=needed)
        self._in_public = say("not-enough-in-public", name=name, what=what, needed=needed)

    @property
    def in_public(self) -> Phrase:
        return self._in_public


def balance(character: Character, what: str) -> int:
    """Return all that a character holds of something, what is secret included."""
    return find_entry(character.holdings.counters, what) or 0


def public_balance(character: Character, what: str) -> PublicBalance:
    """Return what the other players think that a character holds of something."""
    return PublicBalance(find_entry(character.holdings.seen, what) or 0)


def require(tx: Transaction, character: Character, costs: Mapping[str, int]) -> None:
    for what, amount in costs.items():
        if (held := balance(character, what)) - amount < tx.rules_of(character).bounds(what)[0]:
            raise NotEnough(character.name, what, held, amount)


def move(
    tx: Transaction,
    character: Character,
    what: str,
    amount: int,
    why: str,
    note: str | None = None,
    start_of: int | None = None,
    *,
    visibility: Visibility = Visibility.PUBLIC,
    veiling: int = 0,
) -> PublicBalance:
    """Change a balance, and return the new one as others see it.

    The server's row is locked, so no two moves overlap. An undo makes the `veiling` part secret again.
    """
    lookup.require_no_voice(character)
    if why not in _TIMELESS:
        tx.refuse_in_flashback()
    rules, counters = tx.rules_of(character), dict(character.holdings.counters)
    held = counters.pop(known := name_in(counters, what) or what, 0)
    what, after = name_in(rules.things, what) or known, held + amount
    if amount < 0:
        require(tx, character, {what: -amount})
    elif why not in _UNBOUNDED:
        _require_room(tx, character, what, amount)
    secret = dict(character.holdings.secret)
    unseen = secret.pop(name_in(secret, what) or what, 0) + (
        amount if visibility == Visibility.CONFIDED else veiling
    )
    # What is spent in public comes from what others see, while that lasts.
    unveiled = unseen - min(unseen, max(after, 0))
    unseen -= unveiled
    character.holdings = character.holdings.with_changes(
        counters=counters | {what: after} if after else counters,
        secret=secret | {what: unseen} if unseen else secret,
    )
    detail = LedgerDetail(what=what, amount=amount, balance=after, why=why)
    detail = detail.with_changes(seen=after - unseen) if unseen else detail
    line = record(tx, EntryKind.LEDGER, character, detail)
    line.note, line.visibility = note, visibility if character.owner_id else Visibility.HIDDEN
    moved = Move(character_id=character.id, what=what, amount=amount, start_of=start_of)
    moved = moved.with_changes(unveiled=unveiled) if unveiled else moved
    tx.journal.moves.append(
        moved if visibility == Visibility.PUBLIC else moved.with_changes(visibility=visibility)
    )
    return PublicBalance(after - unseen)


def publish(character: Character, line: Entry) -> None:
    """Let the others see the secret move that a line of the log holds."""
    move, secret = LedgerDetail.load(line.detail), dict(character.holdings.secret)
    unseen = secret.pop(name_in(secret, move.what) or move.what, 0) - move.amount
    character.holdings = character.holdings.with_changes(
        secret=secret | {move.what: unseen} if unseen else secret
    )
    line.detail = move.with_changes(
        seen=(move.balance if move.seen is None else move.seen) + move.amount
    ).dump()


def _require_room(tx: Transaction, character: Character, what: str, amount: int) -> None:
    """Refuse a gain that passes a limit.

    Another player's gift is held only to what that player can see, or its refusal would tell the rest.
    """
    holdings = character.holdings
    known = holdings.counters if tx.controls(character) else holdings.seen if character.owner_id else {}
    held, most = find_entry(known, what) or 0, tx.rules_of(character).bounds(what)[1]
    if held + amount > most:
        raise Refusal("too-much", name=character.name, what=what, held=held, limit=most)
    if not held and len(known) >= MAX_THINGS:
        raise Refusal("too-many-things", name=character.name, limit=MAX_THINGS)


def move_up_to(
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
    """Give or take as much of `amount` as the limits allow, and return how much its readers see move.

    In public that depends only on what the others see. Any difference is made up by a secret move.
    """
    real = within_limits(tx, character, what, amount, balance(character, what))
    is_public = visibility == Visibility.PUBLIC and character.owner_id
    shown = within_limits(tx, character, what, amount, public_balance(character, what)) if is_public else real
    if real != shown:
        # Without the note, which is for those who read the channel: the character's player may not.
        move(tx, character, what, real - shown, why, visibility=Visibility.CONFIDED)
    if shown:
        move(tx, character, what, shown, why, note, start_of, visibility=visibility)
    return shown


def within_limits(tx: Transaction, character: Character, what: str, amount: int, held: int) -> int:
    """Return as much of `amount` as can be added to `held` without passing a maximum or a minimum."""
    least, most = tx.rules_of(character).bounds(what)
    return max(min(amount, most - held), 0) if amount > 0 else min(max(amount, least - held), 0)


def stock_key(game_id: str, item: str) -> str:
    return f"{game_id} {thing_key(item)}"


def count_sold(tx: Transaction, key: str, count: int) -> None:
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


async def grant_starts(tx: Transaction, characters: Iterable[Character], everyone_up_to: int = 0) -> None:
    """Grant starting counters to each member's first of these, unless that member has had them.

    A new world's go to each of the characters whose id is at most `everyone_up_to`.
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
            move_up_to(tx, character, name, counter.start, "start", start_of=character.owner_id)


def borne_as(tx: Transaction, character: Character, name: str, *, is_secret: bool = False) -> Effect | None:
    """Return its effect of that name. A secret one stands apart from any that others see."""
    alike = (e for e in effects.active(tx, character) if e.is_secret == is_secret)
    return next((effect for effect in alike if thing_key(effect.name) == thing_key(name)), None)


async def lay_effect(
    tx: Transaction,
    character: Character,
    name: str,
    rule: EffectRule,
    author_id: int | None,
    within: Scene | None = None,
    *,
    is_secret: bool = False,
) -> Effect:
    """Put an effect on a character.

    One of the same name starts afresh, and never adds up. With no author, the house rules bring it.
    """
    tx.refuse_in_flashback()
    lookup.require_no_voice(character)
    old = borne_as(tx, character, name, is_secret=is_secret)
    # What a GM or a host laid is never made milder. A player's own reminder shields from nothing.
    if (
        old
        and author_id is None
        and old.author_id not in (None, character.owner_id)
        and _weight(old) >= _weight(rule)
    ):
        return old
    live = effects.active(tx, character)
    if author_id and not old and len(live) >= MAX_EFFECTS:
        raise Refusal("too-many-effects", name=character.name, limit=MAX_EFFECTS)
    for stale in [effect for effect in character.holdings.effects if effect not in live or effect is old]:
        effects.change(tx, character, stale, None)
    terms = {"name": name, **rule.model_dump(exclude={"description", "lasts"})}
    detail = EffectDetail(**terms, system=character.sheet.system, lasts=rule.lasts)
    line = record(tx, EntryKind.EFFECT, character, detail)
    effect = Effect(**terms, number=line.number, author_id=author_id)
    if is_secret:
        line.visibility, effect = Visibility.CONFIDED, effect.with_changes(is_secret=True)
    effect = _limited(tx, effect, parse_duration(rule.lasts)) if rule.lasts else effect
    # Even a tracker that is only marked as edited would give it away.
    scenes = await (scene_state.scenes_of(tx, character) if is_secret else redraw_scenes(tx, character))
    here = [scene for scene in scenes if scene.channel_id == tx.actor.channel_id]
    if scene := within or (effect.awaits_scene and next(iter(here or scenes), None)):
        effect = effects.tied(effect, scene, character)
    effects.change(tx, character, None, effect)
    return effect


def _weight(terms: Effect | EffectRule) -> int:
    return abs(terms.dice) + abs(terms.rerolls) + terms.handicap


def _limited(tx: Transaction, effect: Effect, lasts: Duration) -> Effect:
    if lasts.unit == "roll":
        return effect.with_changes(rolls=lasts.count)
    if lasts.unit == "day":
        return effect.with_changes(until=tx.game_time() + lasts.count * DAY)
    # It must end by itself even if no scene comes.
    until, rounds = tx.game_time() + scene_state.IDLE_LIMIT, lasts.count if lasts.unit == "round" else None
    return effect.with_changes(awaits_scene=True, until=until, rounds=rounds)


async def redraw_scenes(tx: Transaction, character: Character) -> Sequence[Scene]:
    scenes = await scene_state.scenes_of(tx, character) if character.held else ()
    for scene in scenes:
        scene_state.redraw(tx, scene)
    return scenes
