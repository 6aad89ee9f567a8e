from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from bot.features.answers import answering
from bot.features.characters import sheets
from bot.features.duels import challenges
from bot.features.economy import manual_effects
from bot.features.economy.manual_effects import EffectTerms
from bot.features.health import healing, wounds
from bot.features.odds import chances
from bot.features.privacy import member_rights
from bot.features.rolls import checks
from bot.features.scenes import combat, turns
from bot.state.wait_rules import Reply
from bot.store.tables import Base
from bot.undo.undo_last import undo
from engine.shipped import read_sheet
from tests.support.desk import ALICE, BRUNO, GM, THERE
from tests.support.rules import adopt, bears, line
from tests.support.sheets import roman


async def lay(desk, target, name, who=GM, **terms):
    return await desk(who, manual_effects.add_effect, target, name, EffectTerms(**terms))


async def dice(desk, text, who=ALICE):
    return (await desk(who, checks.roll_test, line(text))).roll.roll.check.dice


async def test_an_effect_counts_only_the_rolls_that_it_touches(desk):
    await lay(desk, "Maëlle", "Sonnée", dice=-2, on="AG", lasts="2 jets")
    assert [await dice(desk, text) for text in ("PER", "AG", "AG facile", "AG", "AG")] == [4, 3, 5, 3, 5]


async def test_bonuses_and_maluses_add_up_before_the_floor(desk):
    await lay(desk, "Maëlle", "Bénie", dice=2)
    assert await dice(desk, "CONT -3") == 1


async def test_an_effect_reaches_both_sides_of_a_waiting_confrontation(desk):
    await desk(ALICE, challenges.oppose, line("FOR"), "Tiago")
    await lay(desk, "Maëlle", "Lasse", dice=-1)
    await lay(desk, "Tiago", "Ivre", handicap=2)
    desk.dice.load("4 4  4 4 4")
    duel = await desk(BRUNO, answering.answer, None, None, Reply())
    assert (duel.attacker.score, duel.defender.score) == (2, 1)


async def test_an_effect_enters_initiative_healing_and_first_aid(desk):
    await adopt(desk, "[health]\ninitiative_malus = 2")
    await desk(GM, wounds.damage, "Maëlle", None, 4)
    await lay(desk, "Maëlle, Tiago", "Las", dice=-1, on="END SAFA initiative")
    desk.dice.load("1 1 1")
    assert (await desk(ALICE, healing.heal, None, None)).roll.roll.check.dice == 3
    desk.dice.load("1 1 1 1")
    assert (await desk(BRUNO, healing.first_aid, "Maëlle", None, None)).roll.roll.check.dice == 3
    entrants = await desk(GM, combat.open_scene, "Maëlle, Tiago")
    assert {e.card.name: e.roll.roll.check.dice for e in entrants} == {"Maëlle": 5, "Tiago": 7}


async def test_rounds_and_scenes_end_an_effect_and_an_undo_brings_it_back(desk):
    await lay(desk, "Tiago", "Rage", dice=1, on="BAT", lasts="scène")
    desk.dice.load("4 4 4 4 4 4 4 4  1 1 1 1 1 1 1 1")
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    await desk(GM, turns.skip_step)
    await lay(desk, "Maëlle, Tiago", "Fumée", dice=-1, lasts="1 round")
    await desk(GM, turns.skip_step)
    assert (await bears(desk, "Maëlle"), await bears(desk, "Tiago")) == (["Fumée"], ["Rage"])
    await desk(GM, undo)
    assert await bears(desk, "Tiago") == ["Rage", "Fumée"]
    await desk(GM, combat.end_scene)
    assert await bears(desk, "Tiago") == await bears(desk, "Maëlle") == []
    await desk(GM, undo)
    assert await bears(desk, "Tiago") == ["Rage", "Fumée"]


async def test_days_and_a_scene_that_never_comes_end_an_effect(desk):
    await lay(desk, "Tiago", "Rage", dice=1, lasts="scene")
    await lay(desk, "Tiago", "Rhume", dice=-1, lasts="2 days")
    for hours, left in ((47, ["Rage", "Rhume"]), (1, ["Rage"]), (120, [])):
        desk.clock.advance(hours)
        assert await bears(desk, "Tiago") == left


async def test_who_may_lay_and_lift_an_effect(desk):
    await lay(desk, "Maëlle", "Maudite", dice=-3)
    await lay(desk, "Maëlle", "Lasse", ALICE, dice=-1)
    for who, name, terms, key in (
        (ALICE, "Forte", EffectTerms(-1, 2), "effect-only-malus"),
        (ALICE, "maudite", EffectTerms(-1, lasts="1 jet"), "effect-not-author"),
        (BRUNO, "Lente", EffectTerms(-1), "effect-not-yours"),
        (GM, "Lente", EffectTerms(), "effect-needs-numbers"),
        (GM, "Lente", EffectTerms(-1, lasts="un moment"), "lasts-unreadable"),
        (GM, "Lente", EffectTerms(-1, on="Voler"), "rules-unknown-name"),
    ):
        assert await desk.refusal(who, manual_effects.add_effect, "Maëlle", name, terms) == key
    assert await desk.refusal(ALICE, manual_effects.remove_effect, "Maëlle", "Maudite") == "effect-not-author"
    await desk(ALICE, manual_effects.remove_effect, "Maëlle", "lasse")
    assert await bears(desk, "Maëlle") == ["Maudite"]
    await desk(GM, undo)
    assert await bears(desk, "Maëlle") == ["Maudite", "Lasse"]


async def test_a_hosts_effect_needs_the_owner_and_ends_with_the_scene(desk):
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago")
    await desk(BRUNO, answering.answer, None, None, Reply())
    assert await lay(desk, "Tiago", "Aveuglé", ALICE, dice=-2) is None and await bears(desk, "Tiago") == []
    await desk(BRUNO, answering.decline, None)
    await lay(desk, "Tiago", "Ébloui", ALICE, dice=-1, lasts="9 jours")
    await desk(BRUNO, answering.answer, None, None, Reply())
    assert await bears(desk, "Tiago") == ["Ébloui"]
    await desk(ALICE, combat.end_scene)
    assert await bears(desk, "Tiago") == []


async def test_an_erased_author_leaves_the_effect_and_no_trace(desk):
    await adopt(desk)
    await lay(desk, "Tiago", "Maudit", dice=-1)
    await lay(desk, "Maëlle", "Chagrin secret", ALICE, dice=-1)
    await dice(desk, "AG")
    assert (await desk(ALICE, member_rights.export_member)).data["characters"][0]["counters"]["Pièces"] == 30
    for who in (GM, ALICE):
        await desk(who, member_rights.erase_member)
    async with desk.services.database.read() as session:
        dump = str([(await session.execute(table.select())).all() for table in Base.metadata.sorted_tables])
    assert not any(str(trace) in dump for trace in ("Chagrin", ALICE.user_id, f"author_id={GM.user_id}"))
    assert await bears(desk, "Tiago") == ["Maudit"]


@cache
def at_least(needed, to_roll, failed, rerolls):
    """The rules followed face by face, sharing nothing with the engine."""
    if needed <= 0:
        return Fraction(1)
    if to_roll == 0:
        return at_least(needed, 1, failed - 1, rerolls - 1) if failed and rerolls else Fraction(0)
    after = (at_least(needed - (f > 3), to_roll - (f < 6), failed + (f < 4), rerolls) for f in range(1, 7))
    return sum(after) / 6


@pytest.mark.parametrize(("malus", "handicap", "margin"), [(-1, 0, 1), (-2, 1, 2), (-9, 2, 3), (2, 3, 10)])
async def test_odds_under_house_rules_and_effects_equal_a_count(desk, malus, handicap, margin):
    await adopt(desk, f"[tests]\nexceptional_margin = {margin}\n[assets.Carrière]\nrerolls = 2\ndice = 1")
    await lay(desk, "Maëlle", "Lasse", dice=malus, rerolls=-1, handicap=handicap)
    odds = await desk(ALICE, chances.odds, line("Saut diff:2 using:Carrière"))
    pool = (max(5 + 1 + malus, 0), 0, 2 + 2 - 1)
    assert [p for _, p in odds.ladder] == [at_least(n + handicap, *pool) for n in (1, 2, 3, 4)]
    assert odds.exceptional == at_least(2 + margin + handicap, *pool)
    assert odds.critical == 1 - at_least(1 + handicap, *pool)
    assert (await desk(ALICE, checks.roll_test, line("Saut using:Carrière"))).roll.roll.check == odds.check


async def test_a_romans_odds_under_effects_equal_a_count_of_every_face(desk):
    await desk(ALICE, sheets.import_sheet, read_sheet(roman("Brennos")))
    await adopt(
        desk, 'game = "praetoria"\n[tests]\nexceptional_margin = 5\n[effects.Ivre]\ndice = 1\nhandicap = 3'
    )
    await lay(desk, "Brennos", "ivre")
    odds = await desk(ALICE, chances.odds, line("Dextérité diff:12 character:Brennos"))
    totals = [
        max(a, b) + {10: luck, 1: -luck}.get(max(a, b), 0) + 7 + 1 - 3
        for a, b, luck in product(range(1, 11), repeat=3)
    ]
    assert dict(odds.ladder)[odds.asked] == Fraction(sum(total >= 12 for total in totals), 1000)
    assert odds.exceptional == Fraction(sum(total >= 17 for total in totals), 1000)
    desk.dice.load("4 8")
    rolled = (await desk(ALICE, checks.roll_test, line("Dextérité diff:8 character:Brennos"))).roll
    assert (rolled.roll.score, rolled.outcome) == (13, "exceptional")


async def test_an_effect_that_an_undo_brings_back_joins_the_scene_entered_since(desk):
    elsewhere = replace(GM, channel_id=THERE)
    await lay(desk, "Maëlle", "Trempée", dice=-1, lasts="scene")
    await desk(elsewhere, manual_effects.remove_effect, "Maëlle", "Trempée")
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    await desk(elsewhere, undo)
    assert await dice(desk, "AG") == 4
    await desk(GM, combat.end_scene)
    assert await dice(desk, "AG") == 5
