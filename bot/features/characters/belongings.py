"""What a character holds, to show or export; and what a new sheet says that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.core import secrets
from bot.core.transaction import Work
from bot.state import effects, ledger
from bot.state.effects import Borne
from bot.state.waits import close_wait, open_wait, open_waits
from bot.store.payloads.base import Json
from bot.store.payloads.holdings import Effect
from bot.store.payloads.wait_terms import OfferWait, WaitKind, WaitStatus
from bot.store.tables import Character, Wait
from engine.formats.goods import MAX_GOODS, goods_in
from engine.formats.rule_checks import check_thing_name
from engine.formats.rule_files import checked_effect
from engine.sheets.model import Sheet
from engine.sheets.private_notes import notes_not_marked_secret
from engine.sheets.reading.builder import Reading
from engine.state import MAX_BALANCE
from engine.text.names import fold


@dataclass(frozen=True, slots=True)
class Belongings:
    # By kind: money, counter, item or power.
    things: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    effects: tuple[Borne, ...] = ()

    def as_json(self) -> Json:
        counters = {name: count for some in self.things.values() for name, count in some.items()}
        terms = {"name", "dice", "rerolls", "handicap", "on"}
        borne = [
            b.effect.model_dump(mode="json", include=terms) | {"lasts": b.left and str(b.left)}
            for b in self.effects
        ]
        return {"counters": counters, "effects": borne}


def borne(work: Work, effect: Effect) -> Borne:
    left = effects.time_left(work, effect)
    is_dated = left and left.unit == "day" and work.guild.clock == "real"
    return Borne(effect, left, effect.until - work.guild.clock_offset if is_dated and effect.until else None)


def belongings_of(work: Work, character: Character) -> Belongings:
    """Return what a character holds, as far as the actor may know."""
    things: dict[str, dict[str, int]] = {}
    counters = character.holdings.counters if work.controls(character) else character.holdings.seen
    for name, count in sorted(counters.items(), key=lambda pair: fold(pair[0])):
        things.setdefault(work.rules_of(character).kind_of(name), {})[name] = count
    known = (e for e in effects.active(work, character) if secrets.knows_effect(work, character, e))
    return Belongings(things, tuple(borne(work, effect) for effect in known))


async def endow(work: Work, character: Character, reading: Reading) -> bool:
    """Give a new character its first counters and effects. Return whether a GM is asked for some."""
    if character.is_voice:
        return False
    stated = {check_thing_name(name): count for name, count in reading.counters.items() if count}
    if not work.is_gm:
        wished = {name: count for name, count in stated.items() if 0 < count <= MAX_BALANCE}
        await ledger.grant_starts(work, [character])
        return await offer_goods(work, character, dict(list(wished.items())[:MAX_GOODS]))
    for name, count in stated.items():
        ledger.move(work, character, name, count, "grant")
    for name, terms in reading.effects.items():
        rule = checked_effect(work.game_of(character), name, terms)
        await ledger.lay_effect(work, character, check_thing_name(name), rule, work.actor.user_id)
    if stated:
        return False
    await ledger.grant_starts(work, [character])
    return await offer_goods(work, character)


async def offer_goods(work: Work, character: Character, goods: dict[str, int] | None = None) -> bool:
    goods = goods or goods_in(notes_not_marked_secret(character.sheet.notes), work.rules_of(character))
    if goods:
        wait = await open_wait(work, character, OfferWait(goods=goods))
        wait.handed_over = True
    return bool(goods)


async def revise_offer(work: Work, character: Character, sheet: Sheet) -> None:
    """Make a waiting offer of goods follow the sheet as it is mended."""
    for wait in await open_waits(work, Wait.character_id == character.id, Wait.kind == WaitKind.OFFER):
        if OfferWait.load(wait.data).goods and sheet.notes != character.sheet.notes:
            await close_wait(work, wait, WaitStatus.WITHDRAWN)
            if goods := goods_in(notes_not_marked_secret(sheet.notes), work.rules_of(character)):
                await offer_goods(work, character, goods)
