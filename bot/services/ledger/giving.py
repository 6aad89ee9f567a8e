"""A GM's rewards, and what players hand to each other."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import select

from bot.payloads.steps import StepKind
from bot.services.core.access import writes
from bot.services.core.context import Work
from bot.services.core.events import owed
from bot.services.core.log import check_note
from bot.services.core.undoable import undoable
from bot.services.table import ledger, lookup
from bot.store.tables import Character, Scene, SpokenPart, Writer
from engine.errors import Answer, Question, Refusal, within
from engine.formats.goods import counted, is_named_in, is_purse
from engine.formats.rule_checks import check_thing_name
from engine.phrase import say
from engine.ruleset import name_in
from engine.sheets.reading.labels import FIELDS
from engine.state import MAX_BALANCE, XP
from engine.text.names import fold, is_misspelling, matches, tidy, unlabelled

_QUOTED = re.compile(r'["«“] ?(.+?) ?["»”]')
_SCENE, _STORY = ("scene", "lascene"), ("story", "histoire", "fil", "lhistoire")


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


@writes
async def give(
    work: Work,
    characters: str,
    typed: str,
    amount: int | None,
    reason: str | None,
    giver_name: str | None = None,
) -> Given:
    """Give a counter, an item or a power.

    A GM gives from nowhere, unless they name the character that it comes from.
    """
    receivers, reason = await _receivers(work, characters), check_note(reason)
    typed, amount = _thing_and_amount(work, receivers, unlabelled(tidy(typed)), amount)
    if giver_name or not work.is_gm:
        giver = await lookup.acting(work, giver_name)
        return _hand_over(work, giver, receivers, typed, amount, reason)
    what = _thing_meant(work, receivers, typed, amount, is_new_allowed=amount > 0)
    # Whoever has a power already does not hold up the others.
    knows = [c for c in receivers if work.rules_of(c).kind_of(what) == "power" and ledger.balance(c, what)]
    receivers = [c for c in receivers if amount < 0 or c not in knows] or receivers
    balances = {c: ledger.move(work, c, what, amount, "grant", reason) for c in receivers}
    players = [character for character in receivers if character.owner_id]
    undoable(work, StepKind.GIFT, *(players or receivers))
    shown = tuple((character.name, balances[character]) for character in players or receivers)
    given = Given(what, amount, shown, None, reason, bool(players))
    return work.tell(given) if players else given


def _known_to(work: Work, holders: Sequence[Character]) -> dict[str, None]:
    return {name: None for one in holders for name in (*work.rules_of(one).things, *one.holdings.counters)}


def _thing_and_amount(
    work: Work, holders: Sequence[Character], typed: str, amount: int | None
) -> tuple[str, int]:
    """Return the name without any count that was written with it, and the one amount that is meant."""
    name, count = (typed, None) if _QUOTED.fullmatch(typed) else counted(typed, _known_to(work, holders))
    if None not in (count, amount) and count != amount:
        raise Refusal("option-twice", option="amount")
    amount = count if amount is None else amount
    if not (amount := within("amount", 1 if amount is None else amount, -MAX_BALANCE, MAX_BALANCE)):
        raise Refusal("give-nothing")
    return name, amount


def _hand_over(
    work: Work, giver: Character, receivers: Sequence[Character], typed: str, amount: int, reason: str | None
) -> Given:
    receiver = receivers[0]
    if receivers[1:] or amount < 0 or receiver is giver:
        raise Refusal("give-to-one")
    for character in (giver, receiver):
        lookup.require_no_extra(work, character)
        lookup.require_approved(character)
    lookup.require_one_game(giver.sheet.system, receiver.sheet.system)
    what = _thing_meant(work, [giver], typed, amount, is_new_allowed=False)
    if work.rules_of(giver).kind_of(what) not in ("money", "item"):
        raise Refusal("give-not-goods", what=what)
    if (held := ledger.balance(giver, what)) < amount:
        # A purse that may run into debt at the shop cannot lend what it lacks.
        raise Refusal("not-enough", name=giver.name, what=what, held=held, needed=amount)
    ledger.move(work, giver, what, -amount, "gift", reason)
    try:
        after = ledger.move(work, receiver, what, amount, "gift", reason)
    except Refusal:
        if receiver.owner_id or work.is_gm:
            raise
        raise Refusal("give-cannot-take", name=receiver.name) from None
    undoable(work, StepKind.GIFT, giver, receiver)
    is_public = bool(giver.owner_id or receiver.owner_id)
    shown = ((receiver.name, after if receiver.owner_id or not is_public else None),)
    given = Given(what, amount, shown, giver.name, reason, is_public)
    return work.tell(given) if is_public else given


def _thing_meant(
    work: Work, holders: Sequence[Character], typed: str, amount: int, *, is_new_allowed: bool
) -> str:
    """Return the name of the thing meant.

    A new name is taken as it is, unless it looks like a slip; quotes say that it is none.
    """
    quoted = _QUOTED.fullmatch(typed)
    typed, known = check_thing_name(quoted[1] if quoted else typed), _known_to(work, holders)
    if name := name_in(known, typed):
        return name
    if not quoted and fold(typed) in map(fold, FIELDS["health"]):
        raise Refusal("give-not-health")
    moneys = (
        [money for holder in holders for money in work.rules_of(holder).moneys] if is_purse(typed) else []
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
    key = fold(unlabelled(typed))
    if key not in (*_SCENE, *_STORY) or await lookup.by_exact_name(work, typed):
        cast = await lookup.read_cast(work, typed, with_fallen=True)
        if any(mod for _, mod in cast):
            raise Refusal("give-same-for-all")
        return [character for character, _ in cast]
    ids = await (_of_scene(work) if key in _SCENE else _of_story(work))
    players = (Character.guild_id == work.guild.id, Character.id.in_(ids), Character.owner_id.is_not(None))
    found = (await work.session.scalars(select(Character).where(*players).order_by(Character.key))).all()
    if not found:
        raise Refusal("give-nobody-here", where="scene" if key in _SCENE else "story")
    return found


async def _of_scene(work: Work) -> list[int]:
    """Return the fighters' ids in the open scene, or else the last: a reward mostly follows the fight."""
    here = select(Scene).filter_by(guild_id=work.guild.id, channel_id=work.actor.channel_id)
    scene = await work.session.scalar(here.order_by(Scene.open_in.is_(None), Scene.id.desc()).limit(1))
    return [fighter.id for fighter in scene.turns.fighters] if scene else []


async def _of_story(work: Work) -> list[int]:
    """Return the ids of the characters that this story's writers have spoken as.

    For a writer who never said, it is their only one.
    """
    here = {"guild_id": work.guild.id, "channel_id": work.actor.channel_id}
    writers = (await work.session.scalars(select(Writer).filter_by(**here, follows=True))).all()
    spoken = select(SpokenPart.character_id).filter_by(**here).distinct()
    ids = list(await work.session.scalars(spoken.where(SpokenPart.user_id.in_([w.user_id for w in writers]))))
    for writer in writers:
        owned = () if writer.character_id else await lookup.owned_by(work, writer.user_id)
        ids += filter(None, [owned[0].id if len(owned) == 1 else writer.character_id])
    return ids
