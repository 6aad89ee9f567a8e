"""Rolls between players: announced, asked for, helped, and on terms that change only by agreement."""

from dataclasses import replace

import pytest

from bot.features.announcements import announced_rolls
from bot.features.answers import answering
from bot.features.assists import helping
from bot.features.characters import npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.requests import asked_rolls
from bot.features.rolls import checks
from bot.features.rolls.checks import TEST_OPTIONS
from bot.features.server import settings
from bot.state.wait_rules import Reply
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, THERE
from tests.support.sheets import reading_of

CARL = replace(ALICE, user_id=7)


def line(text):
    return parse_line(text, **TEST_OPTIONS)


def answer(wait_id=None, **reply):
    return answering.answer, wait_id, None, Reply(**reply)


async def test_an_announcement_is_rolled_once_when_another_member_agrees_there(desk):
    assert await desk.refusal(ALICE, announced_rolls.announce, line("Saut")) == "announce-needs-difficulty"
    await desk(ALICE, announced_rolls.announce, line("Saut diff:2"))
    assert await desk.refusal(ALICE, *answer()) == "announce-too-soon"
    assert await desk.refusal(replace(CARL, channel_id=THERE), *answer(1)) == "announce-elsewhere"
    assert await desk.refusal(CARL, *answer(rerolls=3)) == "answer-as-it-stands" and desk.dice.drawn == 0
    assert (await desk(CARL, *answer())).roll.witnessed
    assert await desk.refusal(BRUNO, *answer(1)) == "wait-closed"
    assert [(entry["user"], entry["difficulty"]) for entry in await desk.log("test")] == [
        (str(ALICE.user_id), 2)
    ]


async def test_its_author_rolls_alone_after_half_the_deadline_unless_it_claims_a_bonus(desk):
    await desk(ALICE, announced_rolls.announce, line("Saut diff:2 -1"))
    await desk(BRUNO, announced_rolls.announce, line("Saut diff:2 +1R"))
    desk.clock.advance(24)
    assert (await desk(ALICE, *answer(1))).roll.witnessed is False
    assert await desk.refusal(BRUNO, *answer()) == "announce-needs-witness"
    await desk(BRUNO, answering.decline, None)
    assert [entry["kind"] for entry in (await desk.log())[-2:]] == ["test", "withdrawn"]


async def test_an_objection_goes_to_the_gm_who_sets_the_difficulty(desk):
    await desk(GM, settings.configure, {})
    await desk(ALICE, announced_rolls.announce, line("Saut diff:1"))
    await desk(BRUNO, *answer(diff="4"))
    assert await desk.refusal(CARL, *answer(1)) == "announce-objected"
    await desk(ALICE, answering.decline, None)
    assert (await desk(GM, *answer(diff="3"))).roll.difficulty.value == 3


async def test_a_players_request_is_declined_and_a_gms_character_waits_for_a_gm(desk):
    await desk(GM, npcs.create_npcs, "Garde", "BAT 4", 1, None, None, None)
    await desk(ALICE, asked_rolls.ask, line("PER"), "Tiago, Garde")
    assert (await desk(BRUNO, answering.decline, None))[0].ending == "refused"
    assert await desk.refusal(ALICE, *answer(2)) == "wait-not-yours"
    assert (await desk(GM, *answer())).name == "Garde"


@pytest.mark.parametrize(("faces", "rerolls"), [("4 4 1 1", 1), ("4 1 1 1", 0)])
async def test_help_is_one_attempt_for_the_next_roll_in_this_channel(desk, faces, rerolls):
    await desk(ALICE, sheets.import_sheet, reading_of("Ada"))
    assert await desk.refusal(ALICE, helping.assist, line("PER perso:Ada"), "Maëlle") == "assist-own"
    desk.dice.load(faces)
    await desk(BRUNO, helping.assist, line("PER"), "Maëlle")
    assert await desk.refusal(BRUNO, helping.assist, line("PER"), "Maëlle") == "assist-used"
    places = (replace(ALICE, channel_id=THERE), ALICE, ALICE)
    rolls = [await desk(actor, checks.roll_test, line("AG perso:Maëlle")) for actor in places]
    assert [tested.roll.roll.check.rerolls for tested in rolls] == [0, rerolls, 0]


@pytest.mark.parametrize(
    "reply", [{"aptitude": "Intimidation"}, {"rerolls": 10}, {"mod": 2}, {"aptitude": "AG"}]
)
async def test_other_terms_from_a_defender_wait_for_the_attacker(desk, reply):
    await desk(ALICE, challenges.oppose, line("FOR"), "Tiago")
    await desk(BRUNO, *answer(**reply))
    assert await desk.refusal(BRUNO, *answer(1)) == "wait-not-yours" and desk.dice.drawn == 0
    result = await desk(ALICE, *answer())
    assert (result.attacker.roll.name, result.defender.roll.name, result.defender.roll.by_gm) == (
        "Maëlle",
        "Tiago",
        False,
    )


async def test_a_bonus_that_an_attacker_claims_waits_even_for_who_answers_at_once(desk):
    await desk(GM, npcs.create_npcs, "Garde", "BAT 4", 1, None, None, None)
    await desk(BRUNO, profiles.set_defence, None, True, None, None)
    for target in ("Tiago", "Garde"):
        assert await desk(ALICE, challenges.oppose, line("FOR +10R"), target) is None
        assert await desk(ALICE, challenges.oppose, line("FOR -1"), target)


async def test_a_won_dodge_wounds_nobody(desk):
    await desk(ALICE, challenges.oppose, line("BAT"), "Tiago")
    desk.dice.load("1 1 1 1  4 4 4 4 4")
    result = await desk(BRUNO, *answer(aptitude="esquive"))
    assert (result.defender.score, result.blow) == (5, None)
