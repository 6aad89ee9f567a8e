"""Playing on after a command, for as long as nobody has to be asked anything.

It runs in the transaction of whatever stirred the scene, so each act happens once, whatever crashes.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from sqlalchemy import select

from bot.payloads.entries import EndReason
from bot.payloads.notes import News, Orders
from bot.payloads.steps import StepKind
from bot.payloads.waits import DuelWait, TurnWait, WaitKind
from bot.services.automatic.orders import has_stopped, plan_attack
from bot.services.core import clocks, departures, lookup, scene_state
from bot.services.core.context import Actor, Work
from bot.services.core.events import SceneChanged, Told, owed
from bot.services.core.journal import UndoJournal
from bot.services.core.turn_taking import finish_turns, hand_over_hosting
from bot.services.core.undo.steps import close_step, undoable
from bot.services.core.wait_status import is_on_hold
from bot.services.core.waits import (
    amend_wait,
    gm_contact,
    is_overdue,
    let_lapse,
    open_waits,
    restart,
    terms_of,
)
from bot.services.rolls import defences, duels
from bot.services.rolls.blows import Duelled
from bot.services.rolls.duels import Challenge
from bot.services.scenes import combat, invitations
from bot.services.scenes.summary import tell_end
from bot.store.tables import Character, Scene, Seat, Wait
from engine.errors import Refusal

MAX_ROUNDS = 20
# A large cast would otherwise hold the database for minutes.
MAX_ACTS = 200


@owed("played_on")
@dataclass(frozen=True, slots=True)
class PlayedOn:
    """Consecutive automatic attacks, for one message."""

    duels: tuple[Duelled, ...]


async def play_on(work: Work) -> None:
    actor, played = work.actor, set[int]()
    while unplayed := work.stirred - played:
        played.add(scene_id := min(unplayed))
        if scene := await work.find(Scene, scene_id):
            work.actor = Actor(work.guild.id, scene.channel_id, origin_id=actor.origin_id)
            await _Autoplay(work, scene).run()
    work.actor, work.unprompted = actor, None


class _Autoplay:
    def __init__(self, work: Work, scene: Scene) -> None:
        self._work, self._scene = work, scene
        self._cast: dict[int, Character] = {}
        self._seats: dict[int, Seat] = {}

    async def run(self) -> None:
        work, scene = self._work, self._scene
        if scene.open_in and scene.notes.gathering:
            await invitations.start_if_answered(work, scene)
        if scene.open_in and not scene.notes.gathering:
            work.scenes[scene.channel_id] = scene
            await self._play()
        if scene.open_in is None:
            await self._close()

    async def _play(self) -> None:
        work, scene = self._work, self._scene
        since, last_round = len(work.events), scene.turns.round + MAX_ROUNDS
        for acts in itertools.count():
            self._cast, self._seats = (
                await scene_state.seated(work, scene),
                await scene_state.seats_in(work, scene),
            )
            await self._mind_host()
            self._stop_orders(capped=scene.turns.round >= last_round or acts >= MAX_ACTS)
            work.journal = UndoJournal()
            acted = acts < 2 * MAX_ACTS and await self._act()
            close_step(work)
            work.unprompted = None
            if not acted or scene.open_in is None:
                break
        self._share_message(since)
        await self._hold_turns()

    async def _act(self) -> bool:
        work, scene = self._work, self._scene
        pending = await open_waits(work, Wait.scene_id == scene.id, Wait.kind == WaitKind.DUEL)
        for wait in pending:
            if await self._settle(wait):
                return True
        for key in scene.notes.leaving:
            if key in self._cast and not await combat.is_attacked(work, scene, self._cast[key]):
                self._become(self._cast[key].player_id, None)
                await combat.take_out(work, scene, [self._cast[key]])
                return True
        if scene.host_id and (len(self._cast) < 2 or not any(c.owner_id for c in self._cast.values())):
            await combat.conclude(work, scene)
            return True
        answering = {DuelWait.load(wait.data).ends_turn_id for wait in pending} - {None}
        turns = {wait.character_id: wait for wait in await open_waits(work, scene_state.turns_of(scene))}
        for turn in (turns[key] for key in scene.turns.awaited if turns[key].id not in answering):
            # Orders wait for a blow of the same step, which may yet fell their target.
            if await self._take_turn(turn, may_attack=not answering & {wait.id for wait in turns.values()}):
                return True
        return False

    def _become(self, user_id: int | None, why: str | None) -> None:
        self._work.actor, self._work.unprompted = replace(self._work.actor, user_id=user_id), why

    async def _settle(self, wait: Wait) -> bool:
        """An absent player defends at once. In a player's scene, nothing waits past the deadline."""
        work, duel = self._work, DuelWait.load(wait.data)
        awaited = await lookup.by_id(work, wait.character_id)
        is_plain = not duel.reason and not wait.handed_over
        overdue = bool(self._scene.host_id) and is_overdue(work, wait)
        away = (
            is_plain and not duel.counter and awaited.id in self._cast and work.away_until(awaited.owner_id)
        )
        if not (overdue or away):
            return False
        self._become(None, "away" if away else "deadline")
        sides = {wait.character_id, wait.other_id} - {None}
        if is_plain and sides <= self._cast.keys():
            await defences.defend_by_default(work, wait)
        else:
            await let_lapse(work, wait, awaited)
            undoable(work, StepKind.WITHDRAWAL, awaited)
        return True

    async def _take_turn(self, turn: Wait, *, may_attack: bool) -> bool:
        work, scene, character = self._work, self._scene, self._cast[turn.character_id or 0]
        orders, away = self._seats[character.id].orders, work.away_until(character.owner_id)
        overdue = is_overdue(work, turn)
        if TurnWait.load(turn.data).by_hand and not overdue:
            return False
        if orders and (away or overdue or not orders.at_deadline):
            if not may_attack:
                return False
            self._become(orders.author_id, "orders")
            if character.id in scene.turns.attacked:
                await finish_turns(work, scene, [character], skipped=False)
            else:
                await self._attack(turn, character, orders)
            return True
        # With everybody absent, passing would go round for ever.
        if (away or character.id in scene.notes.leaving) and any(map(self._would_play, self._cast.values())):
            self._become(None, "away" if away else None)
            await finish_turns(work, scene, [character], skipped=True)
            return True
        return False

    def _would_play(self, character: Character) -> bool:
        absent = self._work.away_until(character.owner_id) or character.id in self._scene.notes.leaving
        return not clocks.is_down(self._work, character) and bool(
            self._seats[character.id].orders or not absent
        )

    def _target(self, orders: Orders) -> Character | None:
        present = (
            self._cast[key]
            for key in orders.target_ids
            if key in self._cast and key not in self._scene.notes.leaving
        )
        return next((target for target in present if not clocks.is_down(self._work, target)), None)

    async def _attack(self, turn: Wait, character: Character, orders: Orders) -> None:
        work, target = self._work, self._target(orders)
        assert target is not None
        try:
            attack = await plan_attack(work, character, orders)
            terms = duels.target_terms(work, target, attack.check)
        except Refusal:
            # Its weapon or its sheet has changed since.
            self._stop([character], "orders_stopped")
        else:
            await duels.declare(work, Challenge(attack, target, terms, ends_turn_id=turn.id))

    def _stop_orders(self, *, capped: bool) -> None:
        work, stopped = self._work, []
        for key, seat in self._seats.items():
            if not seat.orders:
                continue
            character = self._cast[key]
            # One downed in a simultaneous step still strikes in it.
            strikes_yet = key in self._scene.turns.awaited and self._scene.turns.is_simultaneous(key)
            too_hurt = has_stopped(work, character, seat.orders) and not strikes_yet
            if capped or too_hurt or self._target(seat.orders) is None:
                stopped.append(character)
        self._stop(stopped, "orders_capped" if capped else "orders_stopped")

    def _stop(self, characters: Sequence[Character], why: Literal["orders_stopped", "orders_capped"]) -> None:
        work, scene = self._work, self._scene
        for character in characters:
            self._seats[character.id].orders = None
            # That one of a group has fallen is told already.
            if character.owner_id or not clocks.is_down(work, character):
                gm = gm_contact(work, scene.channel_id, scene.gm_id)
                user_id, role_id = (
                    (character.player_id, None) if character.player_id else (gm.user_id, gm.role_id)
                )
                scene_state.add_news(
                    work, scene, News(kind=why, character_id=character.id, user_id=user_id, role_id=role_id)
                )

    async def _mind_host(self) -> None:
        """A host who is away, has left, or lets a deadline pass, hands the role on."""
        work, scene = self._work, self._scene
        if not scene.host_id:
            return
        waits = await open_waits(work, Wait.scene_id == scene.id, ~Wait.handed_over)
        late = [w for w in waits if is_overdue(work, w) and not is_on_hold(work, w, terms_of(w))]
        silent = {self._cast[w.character_id].player_id for w in late if w.character_id in self._cast}
        departed = [await work.find(Character, key) for key in scene.notes.ranks if key not in self._cast]
        has_left = scene.host_id in {c and c.owner_id for c in departed} - {
            c.owner_id for c in self._cast.values()
        }
        if scene.host_id in silent or has_left or work.away_until(scene.host_id):
            await hand_over_hosting(work, scene, *silent)

    def _share_message(self, since: int) -> None:
        events = self._work.events
        told = [e for e in events[since:] if isinstance(e, Told) and isinstance(e.result, Duelled)]
        if told:
            events[events.index(told[0])] = Told(
                PlayedOn(tuple(cast(Duelled, e.result) for e in told)), told[0].channel_id
            )
            events[:] = [event for event in events if event not in told]

    async def _hold_turns(self) -> None:
        """Nobody is pinged or reminded for a turn that waits for a defender, or that orders will play."""
        work, scene = self._work, self._scene
        pending = await open_waits(work, Wait.scene_id == scene.id, Wait.kind == WaitKind.DUEL)
        answering = {DuelWait.load(wait.data).ends_turn_id for wait in pending}
        for turn in await open_waits(work, scene_state.turns_of(scene)):
            terms, orders = TurnWait.load(turn.data), self._seats[turn.character_id or 0].orders
            queued = orders and not orders.at_deadline and not terms.by_hand
            hold = "answer" if turn.id in answering else "orders" if queued else None
            if hold != terms.hold:
                amend_wait(work, turn, hold=hold)
                restart(work, turn)
                turn.announced = hold is not None

    async def _close(self) -> None:
        work, scene = self._work, self._scene
        just_closed = SceneChanged(scene.id) in work.events or scene.notes.gathering
        if scene.end_reason == EndReason.IDLE and just_closed:
            await tell_end(work, scene)
        query = select(Character).filter_by(guild_id=work.guild.id, extra_of=scene.id)
        for extra in (await work.session.scalars(query)).all():
            await departures.remove(work, extra)
