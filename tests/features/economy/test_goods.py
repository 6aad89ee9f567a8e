import asyncio
import random
from collections import Counter
from dataclasses import replace

import pytest

from bot.features.answers import answering
from bot.features.characters import approvals, profiles, sheets
from bot.features.duels import challenges
from bot.features.economy import advancement, giving, item_use, shop
from bot.features.health import wounds
from bot.features.house_rules import rollout, rule_editing
from bot.features.rolls import checks
from bot.features.scenes import combat
from bot.features.stories import following
from bot.state import pending_list
from bot.state.wait_rules import Reply
from bot.store.guilds import AlreadyDone
from bot.store.tables import Ruleset
from bot.undo.undo_last import undo
from engine.errors import Refusal
from engine.shipped import read_sheet, write_sheet
from tests.support.desk import ALICE, BRUNO, GM, HERE, THERE
from tests.support.rules import EXAMPLE, adopt, holds, line
from tests.support.sheets import SCORES, reading_of, sheet


async def give(desk, to, what, amount=1, who=GM):
    return await desk(who, giving.give, to, what, amount, None)


@pytest.mark.parametrize("seed", range(3))
async def test_balances_equal_the_log_under_races_and_undo(desk, seed):
    await adopt(desk, EXAMPLE.replace("heals = 2", "heals = 2\nstock = 7"))
    chance, players = random.Random(seed), ((ALICE, "Maëlle", "Tiago"), (BRUNO, "Tiago", "Maëlle"))

    def any_act():
        who, name, other = chance.choice(players)
        item, count = chance.choice(("Potion", "Gilet", "Café serré")), chance.randint(1, 3)
        gm = replace(GM, channel_id=chance.choice((HERE, HERE, THERE)))
        return chance.choice(
            (
                *[(who, shop.buy, item, count, None)] * 3,
                (who, shop.sell, item, 1, None),
                (who, giving.give, other, chance.choice((item, "Pièces")), count, None),
                (who, item_use.use, item, None, None),
                (who, advancement.advance, "Course", None, None),
                (
                    gm,
                    giving.give,
                    f"{name}, {other}",
                    chance.choice(("Pièces", "xp")),
                    chance.randint(-9, 25),
                    None,
                ),
                *[(replace(GM, channel_id=HERE), undo, True)] * 2,
            )
        )

    await desk(replace(GM, channel_id=THERE), rule_editing.set_rule, "health.minimum_wounds", "2", None)
    acts = [(replace(who, origin_id=1000 + n), *rest) for n in range(120) for who, *rest in [any_act()]]
    ends = []
    for start in range(0, len(acts), 10):
        # Discord may deliver any of them twice.
        burst = acts[start : start + 10] + chance.sample(acts[start : start + 10], 3)
        ends += await asyncio.gather(*(desk(*act) for act in burst), return_exceptions=True)
    assert all(isinstance(end, Refusal | AlreadyDone) for end in ends if isinstance(end, Exception))
    assert {"Undone", "Traded", "Given", "Refusal", "AlreadyDone"} <= {type(end).__name__ for end in ends}

    sums, origins, log = Counter(), Counter(), await desk.log("ledger")
    for entry in log:
        key = entry["character"], entry["detail"]["what"]
        sums[key] += entry["detail"]["amount"]
        origins[entry["link"], key] += 1
        assert sums[key] == entry["detail"]["balance"] >= 0
    assert set(origins.values()) == {1}
    held = {(name, what): n for name in ("Maëlle", "Tiago") for what, n in (await holds(desk, name)).items()}
    assert +sums == held
    gilets = next(ware for ware in (await desk(ALICE, shop.browse, None)).wares if ware.name == "Gilet")
    assert gilets.stock + sums["Maëlle", "Gilet"] + sums["Tiago", "Gilet"] == 2


async def test_the_last_item_goes_to_one_buyer_and_setting_the_stock_refills_it(desk):
    await adopt(desk)
    await give(desk, "Maëlle, Tiago", "pièce", 100)
    tries = [desk(who, shop.buy, "Katana", 1, None) for who in (ALICE, BRUNO) * 3]
    assert (
        sum(isinstance(end, shop.Traded) for end in await asyncio.gather(*tries, return_exceptions=True)) == 1
    )
    assert (await desk(GM, rule_editing.set_rule, "items.katana.stock", "1", None)).restocked == ("Katana",)
    await desk(GM, undo)
    assert await desk.refusal(ALICE, shop.buy, "Katana", 1, None) == "shop-short"


async def test_what_a_player_may_not_give(desk):
    await adopt(desk)
    await give(desk, "Maëlle", "xp", 5)
    await give(desk, "Maëlle", "Boule de feu")
    for to, what, amount, key in (
        *[("Tiago", what, 1, "give-not-goods") for what in ("xp", "Mana", "Boule de feu")],
        ("Tiago", "Pièces", -1, "give-to-one"),
        ("Tiago, Maëlle", "Pièces", 1, "give-to-one"),
        ("Tiago", "Pièces", 31, "not-enough"),
        ("Tiago", "Pices", 1, "thing-near-miss"),
    ):
        assert await desk.refusal(ALICE, giving.give, to, what, amount, None) == key
    assert (await desk(GM, giving.give, "Maëlle, Tiago", "Mana", 3, None)).short[0] == ("Maëlle", "Mana", 2)
    assert await desk.refusal(GM, giving.give, "Maëlle, Tiago", "Mana", 3, None) == "too-much"
    await give(desk, "Tiago", "Pièces", 30, ALICE)
    await desk(replace(BRUNO, channel_id=THERE), shop.buy, "Katana", 1, None)
    assert await desk.refusal(GM, undo) == "undo-spent"


async def test_a_reward_reaches_a_storys_characters(desk):
    assert await desk.refusal(GM, giving.give, "story", "xp", 1, None) == "give-nobody-here"
    await desk(ALICE, sheets.import_sheet, reading_of("Ada"))
    await desk(GM, following.open_story, None, "Ada, Tiago")
    assert (await give(desk, "histoire", "xp", 3)).receivers == (("Ada", 3), ("Tiago", 3))


async def test_a_starting_amount_comes_once_a_member_and_goods_outlive_a_deletion(desk):
    await adopt(desk)
    await desk(ALICE, sheets.import_sheet, reading_of("Ada"))
    assert await holds(desk, "Ada") == {}
    await desk(GM, profiles.delete_character, (await desk(GM, profiles.show, "Tiago")).card.id)
    await desk(GM, undo)
    await desk(GM, undo)
    assert await holds(desk, "Tiago") == {}
    await adopt(desk)
    newcomer = replace(ALICE, user_id=7)
    await desk(newcomer, sheets.import_sheet, read_sheet(sheet("Zoé", SCORES.replace("AG: 5", "AG: 6"))))
    assert await holds(desk, "Zoé") == {}
    await desk(GM, approvals.judge, "Zoé", True)
    assert await holds(desk, "Zoé") == await holds(desk, "Tiago") == {"Mana": 4, "Pièces": 30}


async def test_new_rules_reach_every_batch_of_characters_once(desk, monkeypatch):
    monkeypatch.setattr(rollout, "_AT_ONCE", 1)
    await desk(ALICE, sheets.import_sheet, reading_of("Ada"))
    await adopt(desk)
    assert await holds(desk, "Maëlle") == await holds(desk, "Tiago") == {"Mana": 4, "Pièces": 30}
    assert await holds(desk, "Ada") == {}
    monkeypatch.undo()
    changed = await desk(GM, rule_editing.set_rule, "creation.aptitudes", "30", None)
    assert [name for name, _ in changed.misfits] == ["Maëlle", "Tiago", "Ada"]
    assert not (await desk(GM, rule_editing.set_rule, "tests.exceptional_margin", "2", None)).misfits


async def test_a_power_wounds_through_armour_and_needs_no_agreement(desk):
    await adopt(desk)
    await give(desk, "Maëlle", "Boule de feu")
    await give(desk, "Tiago", "Gilet", 2)
    await desk(BRUNO, profiles.set_defence, None, True, None, None)
    for faces, expected in (("4 4  1 1  4 4 4", (2, 1, False)), ("4 4  1 1  1 1 1", (1, 0, True))):
        desk.dice.load(faces)
        blow = (await desk(ALICE, challenges.oppose, line("CONT using:Boule de feu"), "Tiago")).blow
        assert (blow.wounds, blow.absorbed, blow.is_minimum) == expected and blow.weapon == "Boule de feu"
    assert (
        await desk.refusal(ALICE, challenges.oppose, line("CONT using:Boule de feu"), "Tiago") == "not-enough"
    )
    assert await desk.refusal(ALICE, checks.roll_test, line("AG using:Boule de feu")) == "using-unfit"
    assert await desk.refusal(ALICE, item_use.use, "Boule de feu", None, None) == "use-needs-roll"


async def test_what_was_spent_while_an_attack_waited_is_left_out_of_it(desk):
    await adopt(desk)
    await give(desk, "Maëlle", "Boule de feu")
    await desk(ALICE, challenges.oppose, line("CONT using:Boule de feu"), "Tiago")
    await give(desk, "Maëlle", "Mana", -3)
    desk.dice.load("4 4  1 1")
    duel = await desk(BRUNO, answering.answer, None, None, Reply())
    assert duel.blow is None and duel.attacker.roll.roll.check.modifiers == ()
    assert (await holds(desk, "Maëlle"))["Mana"] == 1


async def test_a_house_rule_limits_weapons_to_those_owned(desk):
    await adopt(desk, EXAMPLE + "[weapons]\nowned_only = true")
    assert await desk.refusal(ALICE, challenges.oppose, line("BAT weapon:Pelle"), "3D") == "weapon-not-owned"
    await give(desk, "Tiago", "Katana")
    await give(desk, "Tiago", "pelle")
    await desk(ALICE, challenges.oppose, line("BAT weapon:Pied"), "Tiago")
    (waiting,) = (await desk(BRUNO, pending_list.list_pending)).mine
    assert set(waiting.terms.weapons) == {"Katana", "Pelle", "Poing", "Pied", "Tête"}
    desk.dice.load("1 1 1 1  4 4 4 4  4 4 4 4")
    assert (await desk(BRUNO, answering.answer, None, None, Reply(using="Katana"))).blow.wounds == 4


async def test_advances_follow_their_prices_and_leave_an_honest_sheet(desk):
    await give(desk, "Maëlle", "xp", 200)
    assert await desk.refusal(ALICE, advancement.advance, "FOR", None, None) == "advance-no-price"
    await adopt(desk)
    steps = [("Voile", "SAFA")] * 3 + [("Forcer", None), ("Réputation", None), ("Black Friday", None)]
    assert [(await desk(ALICE, advancement.advance, *step, None)).price for step in steps] == [
        5,
        10,
        15,
        30,
        5,
        20,
    ]
    for what, key in (
        ("Voile", "advance-at-most"),
        ("Sault", "near-miss"),
        ("Tricot", "advance-needs-aptitude"),
        ("Lancer", "ambiguous-name"),
        ("AG", "advance-needs-gm"),
    ):
        assert await desk.refusal(ALICE, advancement.advance, what, None, None) == key
    profile = await desk(ALICE, profiles.show, None)
    assert profile.review.over == () and (await holds(desk, "Maëlle"))["xp"] == 115
    saved = await desk(ALICE, sheets.edit_sheet, profile.card.id, read_sheet(write_sheet(profile.sheet)))
    assert (saved.status, saved.review.over) == ("updated", ())


async def test_a_change_of_pace_reaches_no_rest_already_had(desk):
    await desk(GM, wounds.damage, "Tiago", None, 5)
    desk.clock.advance(48 + 24)
    await adopt(desk, "[health]\nrecovery_hours = 4")
    assert await desk.health("Tiago") == 2
    desk.clock.advance(2)
    await desk(GM, combat.open_scene, "Tiago")
    desk.clock.advance(40)
    await desk(GM, rule_editing.set_rule, "health.heal_in_scenes", "true", None)
    assert await desk.health("Tiago") == 3
    desk.clock.advance(4)
    assert await desk.health("Tiago") == 4
    await desk(GM, undo)
    desk.clock.advance(40)
    await desk(GM, combat.end_scene)
    assert await desk.health("Tiago") == 4 and len(await desk.rows(Ruleset)) == 3
