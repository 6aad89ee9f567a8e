"""Puts a game's rolls and odds beside an oracle's."""

from fractions import Fraction
from functools import cache, lru_cache, partial

import pytest

from bot.i18n import locale
from engine.dice.roll import Terms
from engine.dice.sources import ScriptedDice
from engine.errors import Refusal
from engine.formats.game_files import read_game
from engine.formats.loose_toml import read_toml
from engine.sheets.model import Sheet
from engine.system import Contender
from tests.engine.defined.oracle import PASSED, duel, tally

ENGLISH = locale("en")
PLAIN = {"success": "Success", "failure": "Failure", None: None}


@cache
def load(text):
    try:
        return read_game(read_toml(text), {})
    except Refusal as refusal:
        faults = [str(refusal), *map(ENGLISH, refusal.details)]
    pytest.fail(" / ".join(faults), pytrace=False)


def plan(game, score, edge=0):
    """Return a test of the first trait. What its limits do not allow of the score is given as a bonus."""
    code = game.layout.traits[0].code
    allowed = game.layout.scores_of(code)
    held = min(max(score, allowed[0]), allowed[-1])
    check = game.plan(Sheet(game.id, "Ada", {code: held}), Terms(code, mod=score - held))
    return game.with_advantage(check, edge) if edge else check


@lru_cache(maxsize=2)
def roller(game, check):
    """Return a function from faces to the check's roll. It keeps each, to be judged at other difficulties."""
    return cache(partial(roll, game, check))


def roll(game, check, faces):
    dice = ScriptedDice(faces)
    rolled = game.roll(check, dice)
    assert not dice.faces, f"{faces} holds more dice than were rolled"
    return rolled


def assert_odds(found, expected):
    """Fractions must be equal. Floats, which stand for dice with no last throw, within 1e-12."""
    if all(isinstance(chance, Fraction | int) for chance in expected.values()):
        assert {k: v for k, v in found.items() if v} == {k: v for k, v in expected.items() if v}
    else:
        keys = {*found, *expected}
        near = pytest.approx({key: expected.get(key, 0) for key in keys}, abs=1e-12, rel=0)
        assert {key: float(found.get(key, 0)) for key in keys} == near


def assert_plays(game, check, difficulty, cases, names=None, rarest=0):
    """Compare each case, which is faces, their chance and their verdict, then the odds of them all."""

    def name(verdict):
        if verdict.name is None:
            return PLAIN[verdict.result]
        return names[verdict.name] if names else verdict.name

    verdicts = tally((verdict, chance) for _, chance, verdict in cases).items()
    assert float(sum(chance for _, chance in verdicts)) == pytest.approx(1, abs=1e-13, rel=0)
    rolled_with = roller(game, check)
    for faces, chance, verdict in cases:
        if not rarest or chance >= rarest:
            rolled = rolled_with(tuple(faces))
            label = game.label(rolled, difficulty)
            found = (rolled.score, game.judge(rolled, difficulty), label and ENGLISH.plain(label))
            assert found == (verdict.total, verdict.result, name(verdict)), (faces, difficulty)
    assert_odds(game.distribution(check), tally((v.total, chance) for v, chance in verdicts))
    assert_odds(game.chances(check, difficulty), tally((v.result, chance) for v, chance in verdicts))
    assert_odds(
        tally((ENGLISH.plain(label), chance) for label, chance in game.named_chances(check, difficulty)),
        tally((name(v), chance) for v, chance in verdicts if v.result),
    )


def assert_confronts(game, own, other):
    """Compare a confrontation. A side is a check and its cases: faces, chance, result and standing."""
    odds = duel(*(tally((case[3], case[1]) for case in cases) for _, cases in (own, other)))
    assert_odds(dict(zip((1, 0, -1), game.contest(own[0], other[0]), strict=True)), odds)

    def contenders(check, cases):
        kinds = {(result, standing): faces for faces, _, result, standing in cases}
        rolls = [(kind, faces, roll(game, check, faces)) for kind, faces in kinds.items()]
        return [(*kind, faces, Contender(rolled, rolled.score)) for kind, faces, rolled in rolls]

    others = contenders(*other)
    for result, mine, faces, contender in contenders(*own):
        assert game.can_wound(contender) == (result is None or result in PASSED), faces
        for _, theirs, their_faces, opponent in others:
            lead = game.lead(contender, opponent)
            assert (lead > 0, lead < 0) == (mine > theirs, mine < theirs), (faces, their_faces)
