"""Playing on after a command, for as long as nobody has to be asked anything.

An act is committed with the state that it leaves, so it happens once, whatever crashes. A transaction plays a
few; the scene then says that more are due, and the runner or the sweep goes on with them.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, cast

from bot.core.duel_results import Duelled
from bot.core.outbox_messages import ResultMessage, SceneChanged, outbox_message
from bot.core.public_types import PublicResult
from bot.core.scene_cache import SceneCache
from bot.core.transaction import Actor, Transaction
from bot.core.undoable import undoable
from bot.features.autoplay.standing_orders import has_stopped, plan_attack
from bot.features.duels import challenges, defences
from bot.features.duels.challenges import Challenge
from bot.features.scenes import combat, invitations
from bot.features.scenes.summary import tell_end
from bot.state import clocks, deleted_characters, lookup, scene_state
from bot.state.autoplay_queue import AutoplayQueue
from bot.state.turn_ending import finish_turns, hand_over_hosting
from bot.state.wait_views import is_on_hold
from bot.state.waits import amend_wait, gm_contact, is_overdue, let_lapse, open_waits, restart, terms_of
from bot.store.payloads.log_entries import EndReason
from bot.store.payloads.row_state import News, Orders, Run
from bot.store.payloads.undo_steps import StepKind
from bot.store.payloads.wait_terms import DuelWait, TurnWait
from bot.store.tables import Character, OutboxRow, Scene, Seat, Wait
from bot.undo.save_step import end_step
from engine.errors import Refusal

MAX_ROUNDS = 20
MAX_ACTS = 200
# What one transaction may take on. Everybody else waits meanwhile.
_ACTS_AT_ONCE = 2
_SCENES_AT_ONCE = 8


@outbox_message("played_on")
@dataclass(frozen=True, slots=True)
class PlayedOn(PublicResult):
    """A run of consecutive automatic attacks, for one message."""

    duels: tuple[Duelled, ...]


async def play_on(tx: Transaction) -> None:
    """Play what is automatic in the scenes that were stirred.

    What merely follows from a change, such as orders that stop, joins that change's undo step. Each act
    begins a step of its own.
    """
    actor, tx.log_channel_id, tx.unprompted = tx.actor, None, None
    scenes, acts_left = _SCENES_AT_ONCE, _ACTS_AT_ONCE
    while tx.local(AutoplayQueue).scene_ids:
        plays = []
        for scene_id in sorted(
            tx.local(AutoplayQueue).scene_ids,
            key=lambda key: (key != tx.local(AutoplayQueue).resumed_scene_id, key),
        ):
            if scene := await tx.scope.find(Scene, scene_id):
                scenes -= 1
                if scenes < 0 and scene.open_in:
                    put_off(tx, scene)
                else:
                    plays.append(_Autoplay(tx, scene))
                    await plays[-1].follow()
            tx.local(AutoplayQueue).scene_ids.discard(scene_id)
        for play in plays:
            acts_left -= await play.run(acts_left)
    tx.actor, tx.unprompted = actor, None


def put_off(tx: Transaction, scene: Scene, run: Run | None = None) -> None:
    """Leave a scene's automatic play to a later transaction."""
    begun = run or scene.notes.run or Run(acts=0, last_round=scene.turns.round + MAX_ROUNDS)
    scene_state.note(scene, run=begun)
    tx.local(AutoplayQueue).unfinished.add(scene.id)
    tx.wake_sweep_by(tx.now)


class _Autoplay:
    def __init__(self, tx: Transaction, scene: Scene) -> None:
        self._tx, self._scene = tx, scene
        self._run = scene.notes.run or Run(acts=0, last_round=scene.turns.round + MAX_ROUNDS)
        self._cast: dict[int, Character] = {}
        self._seats: dict[int, Seat] = {}
        self._has_told_end = False

    def _enter(self) -> None:
        tx, actor = self._tx, self._tx.actor
        tx.actor = Actor(
            tx.guild.id,
            self._scene.channel_id,
            origin_id=actor.origin_id,
            channel_access=actor.channel_access,
        )
        tx.unprompted = None

    async def follow(self) -> None:
        """Do all that follows from the last change, and is no act of anybody's."""
        tx, scene = self._tx, self._scene
        self._enter()
        if scene.open_in and scene.notes.gathering:
            await invitations.start_if_answered(tx, scene)
        if scene.open_in and not scene.notes.gathering:
            tx.local(SceneCache).by_channel[scene.channel_id] = scene
            self._cast, self._seats = (
                await scene_state.seated(tx, scene),
                await scene_state.seats_in(tx, scene),
            )
            if scene.host_id and (len(self._cast) < 2 or not any(c.owner_id for c in self._cast.values())):
                await scene_state.close_scene(tx, scene, EndReason.ENDED)
                await tell_end(tx, scene)
            else:
                await self._mind_host()
                self._stop_orders(
                    capped=scene.turns.round >= self._run.last_round or self._run.acts >= MAX_ACTS
                )
        if scene.open_in is None:
            await self._close()

    async def run(self, most: int) -> int:
        """Play up to so many acts, and put off any more. Returns how many were played."""
        tx, scene, played = self._tx, self._scene, 0
        if scene.id in tx.local(AutoplayQueue).scene_ids:
            await self.follow()
        self._enter()
        # Where a run is under way, its acts are for whoever plays it, to be told together.
        is_anothers = scene.notes.run is not None and tx.local(AutoplayQueue).resumed_scene_id != scene.id
        since, is_over = len(tx.outbox), True
        while scene.open_in and not scene.notes.gathering and self._run.acts < 2 * MAX_ACTS:
            if is_anothers or played >= most:
                is_over = False
                break
            if not await self._act():
                break
            played, self._run = played + 1, self._run.with_changes(acts=self._run.acts + 1)
            await self.follow()
        if not is_over:
            put_off(tx, scene, self._run)
        elif scene.notes.run:
            scene_state.note(scene, run=None)
        await self._share_message(
            since, with_carried=is_over and tx.local(AutoplayQueue).resumed_scene_id == scene.id
        )
        if is_over and scene.open_in and not scene.notes.gathering:
            await self._hold_turns()
        tx.local(AutoplayQueue).scene_ids.discard(scene.id)
        return played

    async def _act(self) -> bool:
        tx, scene = self._tx, self._scene
        pending = await open_waits(tx, scene_state.duels_of(scene))
        for wait in pending:
            if await self._settle(wait):
                return True
        for key in scene.notes.leaving:
            if key in self._cast and not await combat.is_attacked(tx, scene, self._cast[key]):
                # Before the exit's own step, or it would leave again as soon as that is undone.
                scene_state.note(scene, leaving=tuple(other for other in scene.notes.leaving if other != key))
                await self._become(self._cast[key].player_id, None)
                await combat.take_out(tx, scene, [self._cast[key]])
                return True
        answering = {DuelWait.load(wait.data).ends_turn_id for wait in pending} - {None}
        turns = {wait.character_id: wait for wait in await open_waits(tx, scene_state.turns_of(scene))}
        for turn in (turns[key] for key in scene.turns.awaited if turns[key].id not in answering):
            # Orders wait for a blow of the same step, which may yet fell their target.
            if await self._take_turn(turn, may_attack=not answering & {wait.id for wait in turns.values()}):
                return True
        return False

    async def _become(self, user_id: int | None, why: str | None) -> None:
        """Begin an act, in that member's name or the bot's."""
        await end_step(self._tx)
        self._tx.actor, self._tx.unprompted = replace(self._tx.actor, user_id=user_id), why

    async def _settle(self, wait: Wait) -> bool:
        """Settle a duel whose defender is away or, in a player's scene, late. Return whether it did."""
        tx, duel = self._tx, DuelWait.load(wait.data)
        awaited = await lookup.by_id(tx, wait.character_id)
        is_plain = not duel.reason and not wait.handed_over
        overdue = bool(self._scene.host_id) and is_overdue(tx, wait)
        away = is_plain and not duel.counter and awaited.id in self._cast and tx.away_until(awaited.owner_id)
        if not (overdue or away):
            return False
        await self._become(None, "away" if away else "deadline")
        sides = {wait.character_id, wait.other_id} - {None}
        if is_plain and sides <= self._cast.keys() and await self._can_be_rolled(wait):
            await defences.defend_by_default(tx, wait)
        else:
            await let_lapse(tx, wait, awaited)
            undoable(tx, StepKind.WITHDRAWAL, awaited)
        return True

    async def _can_be_rolled(self, wait: Wait) -> bool:
        try:
            await defences.default_defence(self._tx, wait)
        except Refusal:
            return False
        return True

    async def _take_turn(self, turn: Wait, *, may_attack: bool) -> bool:
        tx, scene, character = self._tx, self._scene, self._cast[turn.character_id or 0]
        orders, away = self._seats[character.id].orders, tx.away_until(character.owner_id)
        overdue = is_overdue(tx, turn)
        if TurnWait.load(turn.data).by_hand and not overdue:
            return False
        if orders and (away or overdue or not orders.at_deadline):
            if not may_attack:
                return False
            await self._become(orders.author_id, "orders")
            if character.id in scene.turns.attacked:
                await finish_turns(tx, scene, [character], skipped=False)
            else:
                await self._attack(turn, character, orders)
            return True
        # With everybody absent, passing would go round for ever.
        if (away or character.id in scene.notes.leaving) and any(map(self._would_play, self._cast.values())):
            await self._become(None, "away" if away else None)
            await finish_turns(tx, scene, [character], skipped=True)
            return True
        return False

    def _would_play(self, character: Character) -> bool:
        absent = self._tx.away_until(character.owner_id) or character.id in self._scene.notes.leaving
        return not clocks.is_down(self._tx, character) and bool(
            self._seats[character.id].orders or not absent
        )

    def _target(self, orders: Orders) -> Character | None:
        present = (
            self._cast[key]
            for key in orders.target_ids
            if key in self._cast and key not in self._scene.notes.leaving
        )
        return next((target for target in present if not clocks.is_down(self._tx, target)), None)

    async def _attack(self, turn: Wait, character: Character, orders: Orders) -> None:
        tx, target = self._tx, self._target(orders)
        assert target is not None
        try:
            lookup.require_approved(character)
            lookup.require_approved(target)
            attack = await plan_attack(tx, character, orders)
            terms = challenges.target_terms(tx, target, attack.check)
        except Refusal:
            # Its weapon or its sheet has changed since.
            self._stop([character], "orders_stopped")
        else:
            await challenges.declare(tx, Challenge(attack, target, terms, ends_turn_id=turn.id))

    def _stop_orders(self, *, capped: bool) -> None:
        tx, stopped = self._tx, []
        for key, seat in self._seats.items():
            if not seat.orders:
                continue
            character = self._cast[key]
            # One downed in a simultaneous step still strikes in it.
            strikes_yet = key in self._scene.turns.awaited and self._scene.turns.is_simultaneous(key)
            too_hurt = has_stopped(tx, character, seat.orders) and not strikes_yet
            if capped or too_hurt or self._target(seat.orders) is None:
                stopped.append(character)
        self._stop(stopped, "orders_capped" if capped else "orders_stopped")

    def _stop(self, characters: Sequence[Character], why: Literal["orders_stopped", "orders_capped"]) -> None:
        tx, scene = self._tx, self._scene
        for character in characters:
            self._seats[character.id].orders = None
            # That one of a group has fallen is told already.
            if character.owner_id or not clocks.is_down(tx, character):
                gm = gm_contact(tx, scene.channel_id, scene.gm_id)
                user_id, role_id = (
                    (character.player_id, None) if character.player_id else (gm.user_id, gm.role_id)
                )
                scene_state.add_news(
                    tx, scene, News(kind=why, character_id=character.id, user_id=user_id, role_id=role_id)
                )

    async def _mind_host(self) -> None:
        """Hand hosting on if the host is away, has left, or has let a deadline pass."""
        tx, scene = self._tx, self._scene
        if not scene.host_id:
            return
        waits = await open_waits(tx, Wait.scene_id == scene.id, ~Wait.handed_over)
        late = [w for w in waits if is_overdue(tx, w) and not is_on_hold(tx, w, terms_of(w))]
        silent = {self._cast[w.character_id].player_id for w in late if w.character_id in self._cast}
        departed = [await tx.scope.find(Character, key) for key in scene.notes.ranks if key not in self._cast]
        has_left = scene.host_id in {c and c.owner_id for c in departed} - {
            c.owner_id for c in self._cast.values()
        }
        if scene.host_id in silent or has_left or tx.away_until(scene.host_id):
            await hand_over_hosting(tx, scene, *silent)

    async def _share_message(self, since: int, *, with_carried: bool) -> None:
        """Tell this transaction's blows in one message, with the whole run's once it is over."""
        tx, channel_id = self._tx, self._scene.channel_id
        told = [
            e for e in tx.outbox[since:] if isinstance(e, ResultMessage) and isinstance(e.result, Duelled)
        ]
        earlier = {
            debt_id: event.result
            for debt_id, event in (tx.local(AutoplayQueue).earlier_messages.items() if with_carried else ())
            if isinstance(event, ResultMessage)
            and isinstance(event.result, PlayedOn)
            and event.channel_id == channel_id
        }
        # Those that the sweep has sent meanwhile are gone.
        taken = (
            tx.scope.delete(OutboxRow, by_key=True).where(OutboxRow.id.in_(earlier)).returning(OutboxRow.id)
        )
        unsent = sorted(await tx.session.scalars(taken)) if earlier else []
        tx.local(AutoplayQueue).earlier_messages = {
            key: event
            for key, event in tx.local(AutoplayQueue).earlier_messages.items()
            if key not in earlier
        }
        duels = [*(d for key in unsent for d in earlier[key].duels), *(cast(Duelled, e.result) for e in told)]
        if duels:
            rest = [event for event in tx.outbox[since:] if event not in told]
            tx.outbox[since:] = [ResultMessage(PlayedOn(tuple(duels)), channel_id), *rest]

    async def _hold_turns(self) -> None:
        """Put on hold the turns that wait for a defender or that orders will play, so nobody is pinged."""
        tx, scene = self._tx, self._scene
        pending = await open_waits(tx, scene_state.duels_of(scene))
        answering = {DuelWait.load(wait.data).ends_turn_id for wait in pending}
        for turn in await open_waits(tx, scene_state.turns_of(scene)):
            terms, orders = TurnWait.load(turn.data), self._seats[turn.character_id or 0].orders
            queued = orders and not orders.at_deadline and not terms.by_hand
            hold = "answer" if turn.id in answering else "orders" if queued else None
            if hold != terms.hold:
                amend_wait(tx, turn, hold=hold)
                restart(tx, turn)
                turn.is_shown = hold is not None

    async def _close(self) -> None:
        tx, scene = self._tx, self._scene
        just_closed = SceneChanged(scene.id) in tx.outbox or scene.notes.gathering
        if scene.end_reason == EndReason.IDLE and just_closed and not self._has_told_end:
            self._has_told_end = True
            await tell_end(tx, scene)
        query = tx.scope.select(Character).filter_by(extra_of=scene.id)
        await deleted_characters.remove_all(tx, (await tx.session.scalars(query)).all())
