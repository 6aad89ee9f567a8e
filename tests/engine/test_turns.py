from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from engine import turns as order
from engine.turns import Fighter, Turns

A, B, C, D = range(4)


def fight(*ranks, npcs=(), blocks=False):
    fighters = [Fighter(n, (rank,), n not in npcs) for n, rank in enumerate(ranks)]
    return order.join(Turns(), fighters, blocks=blocks)


def play(turns, steps, blocks=False):
    seen = []
    for _ in range(steps):
        seen.append((turns.round, *turns.awaited))
        turns = order.finish(turns, turns.awaited, blocks=blocks)
    return seen


def on_b():
    return order.finish(fight(3, 2, 1), [A], blocks=False)


def test_removing_or_adding_skips_and_repeats_nobody():
    assert play(order.leave(on_b(), A, blocks=False), 3) == [(1, B), (1, C), (2, B)]
    assert play(order.leave(on_b(), B, blocks=False), 3) == [(1, C), (2, A), (2, C)]
    ahead = order.join(on_b(), [Fighter(D, (9,), True)], blocks=False)
    assert play(ahead, 5) == [(1, B), (1, D), (1, C), (2, D), (2, A)]


def test_a_tie_is_one_step_and_its_downed_still_act():
    turns = order.set_conscious(fight(2, 2, 1), B, False, blocks=False)
    assert order.finish(turns, [A], blocks=False).awaited == (B,)
    assert play(turns, 4) == [(1, A, B), (1, C), (2, A), (2, C)]


def test_blocks_join_consecutive_players_only():
    turns = fight(5, 4, 3, 2, 1, npcs=[C], blocks=True)
    assert play(turns, 4, blocks=True) == [(1, A, B), (1, C), (1, D, 4), (2, A, B)]
    assert order.set_conscious(turns, B, False, blocks=True).awaited == (A,)


class AnyFight(RuleBasedStateMachine):
    """Counts turns on its own, and never looks at the engine's record of who has acted."""

    @initialize(ranks=st.lists(st.integers(0, 3), min_size=1, max_size=6), blocks=st.booleans())
    def start(self, ranks, blocks):
        self.blocks, self.turns, self.taken = blocks, fight(*ranks, npcs=(1, 4), blocks=blocks), Counter()

    def go(self, turns):
        if turns.round != self.turns.round:
            assert turns.round == self.turns.round + 1
            assert all(self.taken[fighter.id] == 1 for fighter in turns.fighters if fighter.conscious)
            self.taken.clear()
        self.turns = turns

    @precondition(lambda self: self.turns.awaited)
    @rule(data=st.data())
    def end_a_turn(self, data):
        fighter = data.draw(st.sampled_from(self.turns.awaited))
        self.taken[fighter] += 1
        self.go(order.finish(self.turns, [fighter], blocks=self.blocks))

    @rule()
    def skip_the_step(self):
        self.taken.update(self.turns.awaited)
        self.go(order.finish(self.turns, self.turns.awaited, blocks=self.blocks))

    @rule(fighter=st.integers(0, 7), rank=st.integers(0, 3), player=st.booleans())
    def join_or_leave(self, fighter, rank, player):
        if fighter in self.turns:
            self.go(order.leave(self.turns, fighter, blocks=self.blocks))
        else:
            self.go(order.join(self.turns, [Fighter(fighter, (rank,), player)], blocks=self.blocks))

    @precondition(lambda self: self.turns.fighters)
    @rule(data=st.data())
    def fall_or_rise(self, data):
        fighter = data.draw(st.sampled_from(self.turns.fighters))
        if fighter.conscious and self.turns.step == {fighter.id}:
            self.taken[fighter.id] += 1
        self.go(order.set_conscious(self.turns, fighter.id, not fighter.conscious, blocks=self.blocks))

    @rule()
    def toggle_blocks(self):
        self.blocks = not self.blocks

    @invariant()
    def nobody_plays_twice_and_nothing_stalls(self):
        assert not any(self.taken[fighter] for fighter in self.turns.awaited)
        assert self.turns.awaited or not any(fighter.conscious for fighter in self.turns.fighters)


TestAnyFight = AnyFight.TestCase
TestAnyFight.settings = settings(max_examples=300, stateful_step_count=60)


@pytest.mark.parametrize("has_attacked", [False, True])
def test_who_falls_on_its_own_turn_gets_no_second_one_by_rising(has_attacked):
    """Alone in its step, or after its attack in a block."""
    fighters = [Fighter(1, (3,), True), Fighter(2, (2,), True), Fighter(3, (1,), False)]
    state = order.join(Turns(), fighters, blocks=has_attacked)
    state = order.attack(state, 1) if has_attacked else state
    for conscious in (False, True):
        state = order.set_conscious(state, 1, conscious, blocks=has_attacked)
    assert order.finish(state, [2], blocks=has_attacked).awaited == (3,)
