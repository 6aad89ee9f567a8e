"""Whose turn it is.

The state is who has acted this round, not a position in a list: the next step is always the best-ranked
fighters who have not. So joining, leaving, falling and rising can neither skip nor repeat anybody.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby


@dataclass(frozen=True, slots=True)
class Fighter:
    id: int
    rank: tuple[int, ...]
    player: bool
    conscious: bool = True


@dataclass(frozen=True, slots=True)
class Turns:
    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    step: frozenset[int] = frozenset()
    acted: frozenset[int] = frozenset()
    attacked: frozenset[int] = frozenset()

    def __contains__(self, fighter_id: int) -> bool:
        return any(fighter.id == fighter_id for fighter in self.fighters)

    @property
    def awaited(self) -> tuple[int, ...]:
        return tuple(f.id for f in self.fighters if f.id in self.step and f.id not in self.acted)

    def is_simultaneous(self, fighter_id: int) -> bool:
        """Whether it shares the current step with an exact equal, and so acts even if downed."""
        ranks = {f.id: f.rank for f in self.fighters if f.id in self.step}
        return fighter_id in ranks and list(ranks.values()).count(ranks[fighter_id]) > 1

    def may_attack(self, fighter_id: int) -> bool:
        return fighter_id in self.awaited and fighter_id not in self.attacked


def join(turns: Turns, newcomers: Iterable[Fighter], *, blocks: bool) -> Turns:
    everyone = sorted((*turns.fighters, *newcomers), key=lambda fighter: fighter.rank, reverse=True)
    return _go_on(replace(turns, fighters=tuple(everyone)), blocks)


def leave(turns: Turns, fighter_id: int, *, blocks: bool) -> Turns:
    staying = tuple(fighter for fighter in turns.fighters if fighter.id != fighter_id)
    return _go_on(replace(turns, fighters=staying), blocks)


def finish(turns: Turns, fighter_ids: Iterable[int], *, blocks: bool) -> Turns:
    return _go_on(replace(turns, acted=turns.acted | (turns.step & set(fighter_ids))), blocks)


def attack(turns: Turns, fighter_id: int) -> Turns:
    return replace(turns, attacked=turns.attacked | {fighter_id})


def set_conscious(turns: Turns, fighter_id: int, conscious: bool, *, blocks: bool) -> Turns:
    if not conscious and (turns.step == {fighter_id} or fighter_id in turns.attacked):
        # It fell on its own turn: rising again must not give it a second one.
        turns = replace(turns, acted=turns.acted | {fighter_id})
    fighters = tuple(replace(f, conscious=conscious) if f.id == fighter_id else f for f in turns.fighters)
    return _go_on(replace(turns, fighters=fighters), blocks)


def rewind(turns: Turns, earlier: Turns, *, blocks: bool) -> Turns:
    """Go back to an earlier turn with today's fighters."""
    return _go_on(replace(earlier, fighters=turns.fighters), blocks)


def _go_on(turns: Turns, blocks: bool) -> Turns:
    staying = [
        f for f in turns.fighters if f.id in turns.step and (f.conscious or turns.is_simultaneous(f.id))
    ]
    ready = [f for f in turns.fighters if f.conscious and f.id not in turns.acted]
    if any(fighter.id not in turns.acted for fighter in staying):
        ranks = {fighter.rank for fighter in staying}
        step = {fighter.id for fighter in staying} | {f.id for f in ready if f.rank in ranks}
        return replace(turns, step=frozenset(step))
    if ready:
        return replace(turns, step=_first_step(ready, blocks), attacked=frozenset())
    standing = [fighter for fighter in turns.fighters if fighter.conscious]
    if not standing:
        return replace(turns, step=frozenset(), attacked=frozenset())
    return Turns(turns.fighters, turns.round + 1, _first_step(standing, blocks))


def _first_step(ready: list[Fighter], blocks: bool) -> frozenset[int]:
    """Non-player characters who follow each other act in one step, and with `blocks` so do players'."""
    step: list[Fighter] = []
    for _, tied in groupby(ready, key=lambda fighter: fighter.rank):
        equals = list(tied)
        sides = {fighter.player for fighter in step + equals}
        if step and sides != {False} and not (blocks and sides == {True}):
            break
        step += equals
    return frozenset(fighter.id for fighter in step)
