"""Answering a confrontation. Its terms change only by agreement."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.core.duel_results import Duelled
from bot.core.transaction import Work
from bot.features.duels.challenges import dodge_of
from bot.features.duels.resolution import Exchange, Side, arm_defender, plan_defence, resolve
from bot.state import lookup, roll_costs
from bot.state.roll_planning import plan_preferring, require_known
from bot.state.wait_rules import ROLL_OPTIONS, RULES, Declined, Reply, WaitRules
from bot.state.waits import amend_wait, close_wait, gm_contact, has_gm, nudge, restart
from bot.store.payloads.wait_terms import CounterTerms, DuelWait, WaitStatus
from bot.store.tables import Character, Wait
from engine.dice.roll import Terms
from engine.errors import Refusal
from engine.text.names import fold


@dataclass(frozen=True, slots=True)
class Countered:
    """The defence waits for the other side, or with no character there, for a GM."""

    name: str


async def answer_duel(
    work: Work,
    wait: Wait,
    defender: Character,
    aptitude: str | None,
    spe: str | None,
    rerolls: int,
    weapon: str | None,
    mod: int = 0,
    using: str | None = None,
) -> Duelled | Countered:
    duel = DuelWait.load(wait.data)
    proposed = None if aptitude else duel.spe
    check = plan_defence(
        work,
        defender,
        Terms(aptitude or duel.aptitude, proposed if spe is None else spe, mod, rerolls, using),
    )
    if aptitude and check.trait != duel.aptitude:
        require_known(work, defender, check, aptitude)
    defence = await arm_defender(work, defender, check, duel.handicap, weapon)
    attacker = await _attacker(work, duel)
    asked = (duel.aptitude, dodge_of(work, duel.attack.check, duel.aptitude) or duel.aptitude)
    as_asked = (check.trait in asked or not aptitude) and not check.claims_bonus
    if as_asked or work.is_gm or (attacker and work.controls(attacker)):
        return await _settle(work, wait, defence, None if work.unprompted else work.actor.user_id)
    await lookup.require_able(work, defender)
    if duel.counter_refused:
        raise Refusal("counter-refused")
    if not (attacker and attacker.player_id) and not has_gm(work):
        raise Refusal("counter-needs-gm")
    counter = CounterTerms(defender_id=defender.id, check=check, weapon=weapon, user_id=work.actor.user_id)
    amend_wait(work, wait, counter=counter)
    _put_to(work, wait, attacker, defender)
    return Countered(attacker.name if attacker else defender.name)


def _put_to(work: Work, wait: Wait, awaited: Character | None, other: Character | None) -> None:
    if awaited:
        wait.character_id, wait.other_id = awaited.id, other.id if other else None
    wait.handed_over = awaited is None
    restart(work, wait)
    nudge(
        work, wait, (awaited and awaited.player_id) or gm_contact(work, wait.channel_id, wait.gm_id).user_id
    )


async def _attacker(work: Work, duel: DuelWait) -> Character | None:
    return await lookup.by_id(work, duel.attack.character_id) if duel.attack.character_id else None


async def accept_counter(work: Work, wait: Wait, counter: CounterTerms) -> Duelled:
    if counter.user_id == work.actor.user_id and not work.is_gm:
        raise Refusal("counter-not-yours")
    defender, duel = await lookup.by_id(work, counter.defender_id), DuelWait.load(wait.data)
    check = roll_costs.as_held(work, defender, counter.check)
    defence = await arm_defender(work, defender, check, duel.handicap, counter.weapon)
    result = await _settle(work, wait, defence, counter.user_id)
    nudge(work, wait, defender.player_id)
    return result


async def refuse_counter(work: Work, wait: Wait, counter: CounterTerms) -> Character:
    """Reject a counter-proposal and return the defender, who must answer as first asked, or contest."""
    defender, duel = await lookup.by_id(work, counter.defender_id), DuelWait.load(wait.data)
    amend_wait(work, wait, counter=None, counter_refused=True)
    _put_to(work, wait, defender, await _attacker(work, duel))
    return defender


async def default_defence(work: Work, wait: Wait) -> Side:
    """Return the defence as first asked, whatever was proposed since. Refuse if a side cannot roll."""
    duel = DuelWait.load(wait.data)
    defender = await lookup.by_id(work, duel.counter.defender_id if duel.counter else wait.character_id)
    for character in filter(None, (await _attacker(work, duel), defender)):
        await lookup.require_able(work, character)
    return await arm_defender(
        work, defender, plan_defence(work, defender, Terms(duel.aptitude, duel.spe)), duel.handicap, None
    )


async def defend_by_default(work: Work, wait: Wait) -> Duelled:
    """Settle a confrontation with the default defence."""
    return await _settle(work, wait, await default_defence(work, wait), None)


async def _settle(work: Work, wait: Wait, defence: Side, defending_user_id: int | None) -> Duelled:
    duel = DuelWait.load(wait.data)
    attacker = await _attacker(work, duel)
    for character in filter(None, (attacker, defence.character)):
        await lookup.require_able(work, character)
    attack = Side(attacker, duel.attack.check, duel.attack.handicap, duel.attack.weapon)
    # Closed first, or a fall would lapse the very duel that caused it.
    await close_wait(work, wait, WaitStatus.DONE)
    users = (wait.author_id, defending_user_id)
    exchange = Exchange(attack, defence, duel.note, wait.channel_id, users, duel.ends_turn_id, duel.by_orders)
    return await resolve(work, exchange, wait)


@RULES.declare(DuelWait)
class _Rules(WaitRules):
    def options(self, wait: Wait) -> Collection[str]:
        return () if DuelWait.load(wait.data).counter else ROLL_OPTIONS

    async def answer(self, work: Work, wait: Wait, character: Character, reply: Reply) -> Duelled | Countered:
        duel = DuelWait.load(wait.data)
        if duel.counter:
            return await accept_counter(work, wait, duel.counter)
        aptitude, spe, weapon = reply.aptitude, reply.speciality(duel), reply.weapon
        if reply.dodge_choice is not None or fold(aptitude or "") in ("esquive", "esquiver", "dodge"):
            aptitude = dodge_of(work, duel.attack.check, duel.aptitude) or aptitude
            if reply.dodge_choice is not None:
                spe = dict(enumerate(duel.dodges or ())).get(reply.dodge_choice, spe)
        elif reply.weapon_choice is not None:
            weapon = dict(enumerate(duel.weapons)).get(reply.weapon_choice)
            # One tap is the whole answer, so it takes the Spécialité that the player would most likely have.
            terms = Terms(duel.aptitude, duel.spe)
            spe = plan_preferring(work, character, terms, character.defence_spe, else_best=True).speciality
        return await answer_duel(
            work, wait, character, aptitude, spe, reply.rerolls, weapon, reply.mod, reply.using
        )

    async def decline(self, work: Work, wait: Wait, character: Character) -> Declined:
        counter = DuelWait.load(wait.data).counter
        if counter and (wait.author_id == work.actor.user_id or work.controls(character)):
            return Declined((await refuse_counter(work, wait, counter)).name, False, "countered")
        return await super().decline(work, wait, character)

    def tell_lapse(self, work: Work, wait: Wait) -> None:
        # The tracker gives the attacker the turn back.
        if not DuelWait.load(wait.data).ends_turn_id:
            super().tell_lapse(work, wait)
