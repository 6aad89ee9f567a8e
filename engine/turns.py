"""The order of turns in a fight.

The state records who has acted this round, and not a position in a list. The fighters whose turn comes next
are always the best-ranked ones who have not acted, so nobody is skipped or repeated when fighters join,
leave, fall or get up.

Non-player characters who follow each other in the order act together. With `blocks`, so do players.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby


@dataclass(frozen=True, slots=True)
class Fighter:
    """A character in a fight.

    A higher `rank` acts earlier, and `player` is false for a non-player character.
    """

    id: int
    rank: tuple[int, ...]
    player: bool
    conscious: bool = True


@dataclass(frozen=True, slots=True)
class Turns:
    """The state of a fight's turns. `fighters` is in initiative order, and the sets hold their ids."""

    fighters: tuple[Fighter, ...] = ()
    round: int = 1
    # The fighters whose turn it is now.
    step: frozenset[int] = frozenset()
    # The fighters who have ended their turn this round.
    acted: frozenset[int] = frozenset()
    # The fighters who have attacked during the current turn.
    attacked: frozenset[int] = frozenset()

    def __contains__(self, fighter_id: int) -> bool:
        """Return whether the fighter with this id is in the fight."""
        return any(fighter.id == fighter_id for fighter in self.fighters)

    @property
    def awaited(self) -> tuple[int, ...]:
        """The ids of the fighters whose turn it is and who have not ended it, in initiative order."""
        return tuple(f.id for f in self.fighters if f.id in self.step and f.id not in self.acted)

    def is_simultaneous(self, fighter_id: int) -> bool:
        """Return whether a fighter shares this turn with one of equal rank, and so acts even if downed."""
        ranks = {f.id: f.rank for f in self.fighters if f.id in self.step}
        return fighter_id in ranks and list(ranks.values()).count(ranks[fighter_id]) > 1

    def may_attack(self, fighter_id: int) -> bool:
        """Return whether it is this fighter's turn and they have not attacked yet."""
        return fighter_id in self.awaited and fighter_id not in self.attacked


def join(turns: Turns, newcomers: Iterable[Fighter], *, blocks: bool) -> Turns:
    """Return the turns with new fighters put in their place in the initiative order."""
    everyone = sorted((*turns.fighters, *newcomers), key=lambda fighter: fighter.rank, reverse=True)
    return _update_current_turn(replace(turns, fighters=tuple(everyone)), blocks)


def leave(turns: Turns, fighter_id: int, *, blocks: bool) -> Turns:
    """Return the turns without this fighter, moving on if it was their turn."""
    staying = tuple(fighter for fighter in turns.fighters if fighter.id != fighter_id)
    return _update_current_turn(replace(turns, fighters=staying), blocks)


def finish(turns: Turns, fighter_ids: Iterable[int], *, blocks: bool) -> Turns:
    """Return the turns after these fighters end their turn, moving on if nobody else is awaited."""
    return _update_current_turn(replace(turns, acted=turns.acted | (turns.step & set(fighter_ids))), blocks)


def attack(turns: Turns, fighter_id: int) -> Turns:
    """Return the turns with a note that this fighter has used their attack."""
    return replace(turns, attacked=turns.attacked | {fighter_id})


def set_conscious(turns: Turns, fighter_id: int, conscious: bool, *, blocks: bool) -> Turns:
    """Return the turns after a fighter falls unconscious or gets up again."""
    if not conscious and (turns.step == {fighter_id} or fighter_id in turns.attacked):
        # The fighter fell on their own turn, so getting up again must not give them a second one.
        turns = replace(turns, acted=turns.acted | {fighter_id})
    fighters = tuple(replace(f, conscious=conscious) if f.id == fighter_id else f for f in turns.fighters)
    return _update_current_turn(replace(turns, fighters=fighters), blocks)


def rewind(turns: Turns, earlier: Turns, *, blocks: bool) -> Turns:
    """Return the turns as they were `earlier`, but with the fighters that `turns` has now."""
    return _update_current_turn(replace(earlier, fighters=turns.fighters), blocks)


def _update_current_turn(turns: Turns, blocks: bool) -> Turns:
    """Return the turns with `step` brought up to date: the same turn, the next one, or a new round."""
    staying = [
        f for f in turns.fighters if f.id in turns.step and (f.conscious or turns.is_simultaneous(f.id))
    ]
    ready = [f for f in turns.fighters if f.conscious and f.id not in turns.acted]
    if any(fighter.id not in turns.acted for fighter in staying):
        ranks = {fighter.rank for fighter in staying}
        step = {fighter.id for fighter in staying} | {f.id for f in ready if f.rank in ranks}
        return replace(turns, step=frozenset(step))
    if ready:
        return replace(turns, step=_next_to_act(ready, blocks), attacked=frozenset())
    standing = [fighter for fighter in turns.fighters if fighter.conscious]
    if not standing:
        return replace(turns, step=frozenset(), attacked=frozenset())
    return Turns(turns.fighters, turns.round + 1, _next_to_act(standing, blocks))


def _next_to_act(ready: list[Fighter], blocks: bool) -> frozenset[int]:
    """Return the ids of the first fighters of `ready`, who act together.

    Fighters of equal rank act together, as do consecutive non-player characters. With `blocks`, consecutive
    players do too.
    """
    step: list[Fighter] = []
    for _, tied in groupby(ready, key=lambda fighter: fighter.rank):
        equals = list(tied)
        sides = {fighter.player for fighter in step + equals}
        if step and sides != {False} and not (blocks and sides == {True}):
            break
        step += equals
    return frozenset(fighter.id for fighter in step)
