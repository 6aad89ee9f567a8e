"""A GM's rewards, and what players hand to each other."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product

from bot.payloads.entries import Visibility
from bot.payloads.steps import StepKind
from bot.services.core import secrets
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import check_note
from bot.services.core.undoable import undoable
from bot.services.table import ledger, lookup
from bot.store.tables import Character
from engine.errors import Answer, Question, Refusal, within
from engine.formats.goods import counted, is_named_in, is_purse
from engine.formats.rule_checks import check_thing_name
from engine.phrase import say
from engine.ruleset import entry, name_in
from engine.sheets.reading.labels import FIELDS
from engine.state import MAX_BALANCE, XP
from engine.text.names import fold, is_misspelling, matches, tidy, unlabelled

_QUOTED = re.compile(r'["«“] ?(.+?) ?["»”]')
# No thing's name holds a comma. `1,5k` is one number, and `et` parts two things only before a count.
_BETWEEN = re.compile(r"(?<![0-9]),|,(?![0-9])|;| (?:et|and|\+) (?=[0-9])")
MAX_AT_ONCE = 10


@owed("given")
@dataclass(frozen=True, slots=True)
class Given:
    what: str
    amount: int
    # Each with its new balance, which is None for a non-player character in public.
    receivers: tuple[tuple[str, int | None], ...]
    giver: str | None
    reason: str | None
    is_public: bool = True
    # The other things of the same gift, and who got less than all of one, with what they got.
    more: tuple[tuple[str, int], ...] = ()
    short: tuple[tuple[str, str, int], ...] = ()
    is_secret: bool = False


@writes
async def give(
    work: Work,
    characters: str,
    typed: str,
    amount: int | None,
    reason: str | None,
    giver_name: str | None = None,
    is_secret: bool = False,
) -> Given:
    """Give counters, items or powers.

    A GM gives from nowhere, unless they name the character that it comes from.
    """
    work.require_present()
    receivers, reason = await _receivers(work, characters), check_note(reason)
    giver = await lookup.acting(work, giver_name) if giver_name or not work.is_gm else None
    gifts = _gifts(
        work, _known_to(work, [giver] if giver else receivers), typed, amount, is_from_gm=not giver
    )
    is_secret = is_secret or all(
        amount < 0 and _is_unseen(one, what) for one, (what, amount) in product(receivers, gifts.items())
    )
    visibility = Visibility.CONFIDED if is_secret else Visibility.PUBLIC
    players = [character for character in receivers if character.owner_id]
    undoable(
        work,
        StepKind.SECRET if is_secret else StepKind.GIFT,
        *([giver, *receivers] if giver else players or receivers),
    )
    if giver:
        given = _hand_over(work, giver, receivers, gifts, reason, visibility)
    else:
        given = grant(work, receivers, gifts, reason, visibility=visibility)
    given = replace(given, is_public=False, is_secret=True) if is_secret else given
    return work.tell(given) if given.is_public else given


def _is_unseen(holder: Character, what: str) -> bool:
    return bool(entry(holder.holdings.secret, what)) and not entry(holder.holdings.seen, what)


def read_reward(work: Work, typed: str) -> dict[str, int]:
    """Return the things that a mission's reward lists."""
    known = {name: None for game in work.games.values() for name in game.rules.things}
    try:
        gifts = _gifts(work, known, typed, None, is_from_gm=True)
    except Question as asked:
        answers = [Answer(answer.label, {"reward": _as_list(answer.options)}) for answer in asked.answers]
        raise Question(asked.key, answers, **asked.phrase.values) from None
    if min(gifts.values()) < 0:
        raise Refusal("mission-reward-takes")
    return gifts


def _as_list(options: Mapping[str, object]) -> str:
    return f"{options['amount']} {options['what']}" if options.get("amount") else str(options["what"])


def grant(
    work: Work,
    receivers: Sequence[Character],
    gifts: Mapping[str, int],
    reason: str | None,
    *,
    visibility: Visibility = Visibility.PUBLIC,
    may_be_empty: bool = False,
) -> Given:
    """Give things from nowhere, or take them. Each stops at its maximum or minimum."""
    balances, short, has_moved = dict[Character, int](), [], False
    players = [character for character in receivers if character.owner_id]
    for character, (what, amount) in product(receivers, gifts.items()):
        (least, most), held = work.rules_of(character).bounds(what), ledger.balance(character, what)
        moved = max(min(amount, most - held), 0) if amount > 0 else min(max(amount, least - held), 0)
        if moved:
            ledger.move(work, character, what, moved, "grant", reason, visibility=visibility)
        has_moved |= bool(moved)
        is_told = character in (players or receivers) and not (
            players and character.holdings.secret.get(what)
        )
        short += [(character.name, what, moved)] if moved != amount and is_told else []
        shown = character.holdings.seen if visibility == Visibility.PUBLIC else character.holdings.counters
        balances[character] = entry(shown, what) or 0
    (what, amount), *more = gifts.items()
    if not (has_moved or may_be_empty):
        # For its refusal, which says why.
        ledger.move(work, receivers[0], what, amount, "grant", reason)
    names = tuple((one.name, None if more else balances[one]) for one in players or receivers)
    return Given(what, amount, names, None, reason, bool(players), tuple(more), tuple(short))


def _gifts(
    work: Work, known: dict[str, None], typed: str, amount: int | None, *, is_from_gm: bool
) -> dict[str, int]:
    """Return each thing that a text lists, with its amount."""
    parts = [part.strip() for part in _BETWEEN.split(unlabelled(tidy(typed))) if part.strip()] or [typed]
    if parts[MAX_AT_ONCE:] or (parts[1:] and amount not in (None, 1)):
        raise Refusal("give-list", limit=MAX_AT_ONCE)
    gifts: dict[str, int] = {}
    for place, part in enumerate(parts):
        name, count = _thing_and_amount(known, part, None if parts[1:] else amount)
        try:
            name = _thing_meant(work, known, name, count, is_new_allowed=is_from_gm and count > 0)
        except Question as asked:
            if not parts[1:]:
                raise
            whole = (
                ", ".join((*parts[:place], _as_list(a.options), *parts[place + 1 :])) for a in asked.answers
            )
            answers = [Answer(a.label, {"what": text}) for a, text in zip(asked.answers, whole, strict=True)]
            raise Question(asked.key, answers, **asked.phrase.values) from None
        if name_in(gifts, name):
            raise Refusal("named-twice", typed=name)
        gifts[name] = count
    return gifts


def _known_to(work: Work, holders: Sequence[Character]) -> dict[str, None]:
    return {name: None for one in holders for name in (*work.rules_of(one).things, *one.holdings.counters)}


def _thing_and_amount(known: dict[str, None], typed: str, amount: int | None) -> tuple[str, int]:
    """Return the name without any count that was written with it, and the one amount that is meant."""
    name, count = (typed, None) if _QUOTED.fullmatch(typed) else counted(typed, known)
    if None not in (count, amount) and count != amount:
        raise Refusal("option-twice", option="amount")
    amount = count if amount is None else amount
    if not (amount := within("amount", 1 if amount is None else amount, -MAX_BALANCE, MAX_BALANCE)):
        raise Refusal("give-nothing")
    return name, amount


def _hand_over(
    work: Work,
    giver: Character,
    receivers: Sequence[Character],
    gifts: Mapping[str, int],
    reason: str | None,
    visibility: Visibility,
) -> Given:
    receiver, after = receivers[0], None
    if receivers[1:] or min(gifts.values()) < 0 or receiver is giver:
        raise Refusal("give-to-one")
    for character in (giver, receiver):
        lookup.require_no_extra(work, character)
        lookup.require_approved(character)
    lookup.require_one_game(giver.sheet.system, receiver.sheet.system)
    for what, amount in gifts.items():
        if work.rules_of(giver).kind_of(what) not in ("money", "item"):
            raise Refusal("give-not-goods", what=what)
        if (held := ledger.balance(giver, what)) < amount:
            # A purse that may run into debt at the shop cannot lend what it lacks.
            raise Refusal("not-enough", name=giver.name, what=what, held=held, needed=amount)
        ledger.move(work, giver, what, -amount, "gift", reason, visibility=visibility)
        try:
            after = ledger.move(work, receiver, what, amount, "gift", reason, visibility=visibility)
        except Refusal:
            if work.is_gm or (receiver.owner_id and not receiver.holdings.secret):
                raise
            raise Refusal("give-cannot-take", name=receiver.name) from None
    is_public = bool(giver.owner_id or receiver.owner_id)
    if is_public and visibility == Visibility.PUBLIC:
        for character in (giver, receiver):
            secrets.unveil(work, character, work.actor.channel_id)
    (what, amount), *more = gifts.items()
    is_shown = (receiver.owner_id or not is_public) and not more and visibility == Visibility.PUBLIC
    return Given(
        what,
        amount,
        ((receiver.name, after if is_shown else None),),
        giver.name,
        reason,
        is_public,
        tuple(more),
    )


def _thing_meant(work: Work, known: dict[str, None], typed: str, amount: int, *, is_new_allowed: bool) -> str:
    """Return the name of the thing meant.

    A new name is taken as it is, unless it looks like a slip; quotes say that it is none.
    """
    quoted = _QUOTED.fullmatch(typed)
    typed = check_thing_name(quoted[1] if quoted else typed)
    if name := name_in(known, typed):
        return name
    if not quoted and fold(typed) in map(fold, FIELDS["health"]):
        raise Refusal("give-not-health")
    moneys = (
        [money for game in work.games.values() for money in game.rules.moneys if money in known]
        if is_purse(typed)
        else []
    )
    alike = (
        n
        for n in known
        if is_named_in(n, typed) or (n != XP and (is_misspelling(typed, n) or matches(typed, [(n, 0)])))
    )
    slips = list(dict.fromkeys((*moneys, *alike)))[:3]
    if quoted or not (slips or (is_purse(typed) and is_new_allowed)):
        return typed
    answers = [Answer(say("as-is", text=name), {"what": name, "amount": amount}) for name in slips]
    if is_new_allowed:
        answers.append(
            Answer(say("reading-new-thing", typed=typed), {"what": f"« {typed} »", "amount": amount})
        )
    if not slips:
        raise Question("give-no-money", answers, typed=typed)
    raise Question("thing-near-miss", answers, typed=typed, names=slips)


async def _receivers(work: Work, typed: str) -> Sequence[Character]:
    cast = await lookup.read_cast(work, typed, with_fallen=True)
    if any(mod for _, mod in cast):
        raise Refusal("give-same-for-all")
    return [character for character, _ in cast]
