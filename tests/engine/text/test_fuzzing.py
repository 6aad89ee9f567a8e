"""Lines, dice and posts, on noise: a result or a worded refusal, for a bounded amount of work."""

import random
import sys
from collections import Counter
from functools import partial

import pytest

from bot.features.rolls.checks import TEST_OPTIONS
from bot.i18n import LANGUAGES, locale
from bot.state.line_reading import terms_in
from engine.dice import free_roll, notation
from engine.errors import Refusal
from engine.registry import system_named
from engine.sentences.leading_name import split_leading_name, without_printed_score
from engine.sentences.stated_dice import check_stated_dice
from engine.sentences.understanding import understand
from engine.sentences.vocabulary import Vocabulary
from engine.shipped import read_sheet
from engine.text.inline import find_inline_rolls
from engine.text.options import parse_line
from tests.support.fakes import SeededDice
from tests.support.sheets import roman, sheet

PIECES = [
    *(
        "BAT",
        "Agir",
        "Saut",
        "Dextérité",
        "5D",
        "2R",
        "4d6",
        "d",
        "F",
        "1",
        "99",
        "0",
        "-1",
        "+",
        "−",
        "*",
        "/",
        "x",
        "!",
    ),
    *(
        " ",
        " ",
        " · ",
        "(",
        ")",
        "[[",
        "]]",
        "||",
        "**",
        '"',
        "«",
        ":",
        "#",
        "kh",
        "dl",
        "r",
        ">=",
        "<",
        "٣",
        "²",
        "\n",
    ),
    *(
        " diff",
        " spe:",
        " mod:",
        " malus ",
        " note:",
        " contre ",
        " avec ",
        " secret",
        " difficile",
        " 2d10 +7",
    ),
]
SHEETS = [read_sheet(text).sheet for text in (sheet("Ada"), roman("Bob"))]
VOCABULARIES = {one.system: Vocabulary(system_named(one.system), one) for one in SHEETS}


def line(text, character=SHEETS[0]):
    game = system_named(character.system)
    typed = parse_line(text, **TEST_OPTIONS, target=None, weapon=None)
    vocabulary = VOCABULARIES[character.system]
    name, rest = split_leading_name(without_printed_score(typed.aptitude, character), vocabulary)
    action = (
        understand(typed.aptitude, vocabulary).certain_action
        or understand(rest, vocabulary, None, name).certain_action
    )
    if action is None or action.command != "test":
        return None
    read = check_stated_dice(action.as_line(TEST_OPTIONS), game, character)
    game.difficulty(read.text("diff") or "1")
    return game.plan_bare_pool(terms_in(read)) or game.plan(character, terms_in(read))


def dice(text):
    return free_roll.roll(notation.parse(parse_line(text, note=None).aptitude), SeededDice())


PARSERS = [line, partial(line, character=SHEETS[1]), dice, find_inline_rolls]


def attempt(parser, text):
    try:
        return parser(text) is not None
    except Refusal as refusal:
        phrases = [refusal.phrase, *(answer.label for answer in getattr(refusal, "answers", ()))]
        assert all(locale(language)(phrase) for phrase in phrases for language in LANGUAGES)
        return False


@pytest.mark.parametrize("parser", PARSERS, ids=["line", "roman line", "dice", "post"])
def test_noise_never_crashes(parser):
    pick = random.Random(0)
    openings = ["", "BAT", "Dextérité", "2d6"]
    texts = (pick.choice(openings) + "".join(pick.choices(PIECES, k=pick.randint(0, 6))) for _ in range(6000))
    assert sum(times for text, times in Counter(texts).items() if attempt(parser, text)) > 200


@pytest.mark.parametrize("parser", PARSERS, ids=["line", "roman line", "dice", "post"])
def test_the_longest_input_takes_bounded_work(parser):
    calls = Counter()
    for unit in PIECES:
        events = []
        sys.setprofile(lambda _frame, event, _argument, note=events.append: note(event))
        try:
            attempt(parser, "BAT " * (parser is not dice) + unit * (990 // len(unit)))
        finally:
            sys.setprofile(None)
        calls[unit] += len(events)
    assert max(calls.values()) < 400_000, calls.most_common(3)
