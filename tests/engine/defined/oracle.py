"""Dice and the six shipped games in plain Python, with nothing taken from the engine.

A throw is a pair: the faces as they are drawn, and their chance. A rule reads the faces, the score and
the difficulty, and gives a `Verdict`.
"""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from typing import NamedTuple

PASSED = {"partial", "success", "exceptional"}
# A roll that nothing judges stands between those that fail and those that pass.
WORST_FIRST = ["critical", "failure", None, "partial", "success", "exceptional"]


class Verdict(NamedTuple):
    total: int
    result: str | None
    # In English. None for a plain success or failure.
    name: str | None = None


def plain(total, passed):
    return Verdict(total, "success" if passed else "failure")


@cache
def every(*sides):
    """Return every throw of dice with those sides."""
    throws = list(product(*(range(1, each + 1) for each in sides)))
    chance = Fraction(1, len(throws))
    return [(faces, chance) for faces in throws]


@cache
def handfuls(count, sides):
    """Return one throw for each set of faces, whatever their order, with the chance of all its orders."""
    ways = Counter({(): 1})
    for _ in range(count):
        before, ways = ways, Counter()
        for faces, number in before.items():
            for face in range(1, sides + 1):
                ways[tuple(sorted((*faces, face)))] += number
    # Turned by half, so that the best die is not always the last.
    return [(f[count // 2 :] + f[: count // 2], Fraction(number, sides**count)) for f, number in ways.items()]


@cache
def ten_again(count):
    """Return one throw of d10 whose tens roll again for each number of faces from 8 up, and of ones."""
    die = [
        ((10,) * tens + (last,), tens + (last == 8), last == 1, 0.1**tens * chance)
        for tens in range(17)
        for last, chance in ((1, 0.1), (7, 0.6), (8, 0.2))
    ]
    pools = {(0, 0): ((), (), 1.0)}
    for _ in range(count):
        before, pools = pools, {}
        for (hits, ones), (firsts, extras, chance) in before.items():
            for chain, more, is_one, its in die:
                if chance * its > 1e-19:
                    key = (hits + more, ones + is_one)
                    first, extra, known = pools.get(key, (firsts + chain[:1], extras + chain[1:], 0))
                    pools[key] = (first, extra, known + chance * its)
    return [(firsts + extras, chance) for firsts, extras, chance in pools.values()]


def tally(pairs):
    """Add up the chances of equal keys."""
    # Most throws share one chance, and adding fractions one by one is slow.
    pairs = list(pairs)
    chances = {id(chance): chance for _, chance in pairs}
    sums = Counter()
    for (key, chance), times in Counter((key, id(chance)) for key, chance in pairs).items():
        sums[key] += times * chances[chance]
    return dict(sums)


def duel(own, other):
    """Return the chances to win, draw and lose, from each side's chance of each standing."""
    sums = tally(((a > b) - (a < b), p * q) for a, p in own.items() for b, q in other.items())
    return {side: sums.get(side, 0) for side in (1, 0, -1)}


def best(faces, count):
    return sum(sorted(faces, reverse=True)[:count])


def worst(faces, count):
    return sum(sorted(faces)[:count])


def d100(faces, score, difficulty, edge):
    die = min(faces) if edge > 0 else max(faces)
    target = score + (difficulty or 0)
    if die == 100 or (die >= 96 and die > target):
        return Verdict(die, "critical", "Fumble")
    if die * 10 <= target:
        return Verdict(die, "exceptional", "Masterstroke")
    return plain(die, die <= target)


def d20(faces, score, difficulty, edge):
    die = max(faces) if edge > 0 else min(faces)
    total = die + score
    return Verdict(total, None) if difficulty is None else plain(total, total >= difficulty)


def two_d6(faces, score, difficulty, edge):
    total = score + (best(faces, 2) if edge > 0 else worst(faces, 2))
    if total >= 10:
        return Verdict(total, "success", "Yes")
    if total >= 7:
        return Verdict(total, "partial", "Yes, but")
    return Verdict(total, "failure", "No, and it gets worse")


def d6_best(faces, score, difficulty, edge):
    die = max(faces) if score > 0 else min(faces)
    if score > 0 and faces.count(6) > 1:
        return Verdict(die, "exceptional", "Triumph")
    if die == 6:
        return Verdict(die, "success", "Clean")
    if die >= 4:
        return Verdict(die, "partial", "At a price")
    return Verdict(die, "failure", "It goes wrong")


def d10_pool(faces, score, difficulty, edge):
    needed = 1 if difficulty is None else difficulty
    hits = sum(face >= (8 if score > 0 else 10) for face in faces)
    if not hits and 2 * faces.count(1) >= len(faces):
        return Verdict(0, "critical", "Disaster")
    if hits >= needed + 4:
        return Verdict(hits, "exceptional", "Feat")
    return plain(hits, hits >= needed)


def fudge(faces, score, difficulty, edge):
    total = score + faces.count(3) - faces.count(1)
    needed = difficulty or 0
    if total >= needed + 3:
        return Verdict(total, "exceptional", "With flair")
    if total == needed:
        return Verdict(total, "partial", "Only just")
    return plain(total, total > needed)


def percentile(score, edge):
    """With two dice, three throws stand for each kept face: a double, and a worse die on either side."""
    if not edge:
        return every(100)
    throws = [((kept, kept), Fraction(1, 10_000)) for kept in range(1, 101)]
    for kept in range(1, 101):
        if worse := range(kept + 1, 101) if edge > 0 else range(1, kept):
            chance = Fraction(len(worse), 10_000)
            throws += [((kept, worse[0]), chance), ((worse[-1], kept), chance)]
    return throws


def twenty(score, edge):
    return every(20, 20) if edge else every(20)


def pair(score, edge):
    return every(6, 6, 6) if edge else every(6, 6)


def sixes(score, edge):
    count = score if score > 0 else 2
    return every(*[6] * count) if count < 5 else handfuls(count, 6)


def tens(score, edge):
    return ten_again(score) if score > 0 else every(10)


def four_fudge(score, edge):
    return every(3, 3, 3, 3)
