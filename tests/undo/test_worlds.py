"""Undo around a world: any mix of its start and end, purchases, gifts and deletions is whole, or refused."""

import contextlib
import random
from dataclasses import replace
from importlib.resources import files

import pytest

from bot.features.characters import profiles, sheets
from bot.features.economy import giving, manual_effects, shop
from bot.features.house_rules import rule_editing, worlds
from bot.features.rolls import checks
from bot.store.tables import Character, Guild
from bot.undo.undo_last import undo
from engine.errors import Refusal
from engine.formats.loose_toml import read_toml
from tests.support.desk import ALICE, BRUNO, GM, THERE
from tests.support.rules import adopt, bears, holds, line
from tests.support.sheets import reading_of

WORLD = (files("bot") / "examples" / "worlds" / "sumnium.toml").read_text(encoding="utf-8")
FLEETING = {"Doublons", "Souffle", "Grog"}
START = {"Doublons": 12, "Souffle": 3}
GM_THERE, ALICE_THERE = replace(GM, channel_id=THERE), replace(ALICE, channel_id=THERE)


def start(desk, gm=GM):
    # What says `keep` would stay in the rules, and stop the same world from starting again.
    return desk(gm, worlds.start_world, "Mer", read_toml(WORLD.replace("keep = true", "")))


async def test_a_start_is_not_undone_under_a_purchase_and_is_once_that_is_undone(desk):
    await start(desk)
    await desk(ALICE_THERE, shop.buy, "Grog", 1, None)
    assert await desk.refusal(GM, undo) == "undo-world-played"
    await desk(GM_THERE, undo)
    await desk(replace(ALICE, user_id=7), sheets.import_sheet, reading_of("Tardive"))
    assert await holds(desk, "Tardive") == START
    await desk(GM, undo)
    assert not any(character.holdings.counters for character in await desk.rows(Character))
    await start(desk)
    assert await holds(desk, "Maëlle") == START


@pytest.mark.parametrize("has_rules", [False, True])
async def test_an_end_and_then_a_start_are_both_undone(desk, has_rules):
    if has_rules:
        await adopt(desk)
    before = await holds(desk, "Maëlle"), (await desk(GM, rule_editing.read_rules, None)).rules
    await start(desk)
    await desk(GM, worlds.end_world)
    assert [(await desk(GM, undo)).kind for _ in range(2)] == ["world_end", "world_start"]
    assert (await holds(desk, "Maëlle"), (await desk(GM, rule_editing.read_rules, None)).rules) == before


async def test_the_start_of_a_world_that_has_ended_does_not_undo_its_twin(desk):
    await start(desk)
    await desk(GM_THERE, worlds.end_world)
    await start(desk, GM_THERE)
    assert await desk.refusal(GM, undo) == "undo-world-ended"


async def test_a_deleted_character_comes_back_without_an_ended_world_and_gets_it_back_with_the_others(desk):
    await start(desk)
    await desk(GM, giving.give, "Maëlle", "Grog", 2, None, None, True)
    await desk(GM, manual_effects.add_effect, "Maëlle", "Mal de mer", manual_effects.EffectTerms())
    await desk(GM_THERE, profiles.delete_character, 1)
    await desk(GM, worlds.end_world)
    await desk(GM_THERE, undo)
    assert await holds(desk, "Maëlle") == {} and await bears(desk, "Maëlle") == []
    await desk(GM, undo)
    assert await holds(desk, "Maëlle") == START | {"Grog": 2} and await bears(desk, "Maëlle") == [
        "Mal de mer"
    ]
    assert (await desk(BRUNO, profiles.show, "Maëlle")).belongings.as_json()["counters"] == START


async def test_a_character_that_was_deleted_while_an_end_was_undone_has_its_goods(desk):
    await start(desk)
    await desk(GM, worlds.end_world)
    await desk(GM_THERE, profiles.delete_character, 1)
    await desk(GM, undo)
    await desk(GM_THERE, undo)
    assert await holds(desk, "Maëlle") == START


async def test_a_sheet_sent_again_brings_back_nothing_of_an_ended_world(desk):
    await start(desk)
    await desk(ALICE, checks.roll_test, line("AG"))
    await desk(ALICE, profiles.delete_character, 1)
    await desk(GM, worlds.end_world)
    await desk(ALICE, sheets.import_sheet, reading_of("Maëlle"))
    assert await holds(desk, "Maëlle") == {}


@pytest.mark.parametrize("amount", [5, -5])
async def test_a_gift_of_what_has_left_is_not_undone_and_says_why(desk, amount):
    await start(desk)
    await desk(GM_THERE, giving.give, "Maëlle", "Doublons", amount, None)
    await desk(GM, worlds.end_world)
    assert await desk.refusal(GM_THERE, undo) == "undo-left-with-world" and await holds(desk, "Maëlle") == {}
    await desk(GM, undo)
    await desk(GM_THERE, undo)
    assert await holds(desk, "Maëlle") == START


async def test_an_effect_that_has_left_is_not_laid_again(desk):
    await start(desk)
    await desk(GM, manual_effects.add_effect, "Maëlle", "Mal de mer", manual_effects.EffectTerms())
    await desk(GM_THERE, manual_effects.remove_effect, "Maëlle", "Mal de mer")
    await desk(GM, worlds.end_world)
    await desk(GM_THERE, undo)
    assert await bears(desk, "Maëlle") == []


async def play_one(desk, chance, channel_id):
    gm, name = replace(GM, channel_id=channel_id), chance.choice(("Maëlle", "Tiago"))
    what = chance.choice(("start", "end", "buy", "give", "delete", "undo", "undo"))
    if what == "start":
        await start(desk, gm)
    elif what == "end":
        await desk(gm, worlds.end_world)
    elif what == "buy":
        await desk(gm, shop.buy, "Grog", 1, name)
    elif what == "give" and (await desk.rows(Guild))[0].world:
        await desk(
            gm, giving.give, name, "Doublons", chance.choice((-3, 4)), None, None, chance.random() < 0.3
        )
    elif what == "delete":
        await desk(gm, profiles.delete_character, chance.choice((1, 2)))
    elif what == "undo":
        await desk(gm, undo, True)


@pytest.mark.parametrize("seed", range(6))
async def test_without_a_world_nobody_holds_its_goods_and_all_can_be_undone(desk, seed):
    chance, channels = random.Random(seed), (GM.channel_id, THERE) if seed % 2 else (GM.channel_id,)
    for _ in range(60):
        with contextlib.suppress(Refusal):
            await play_one(desk, chance, chance.choice(channels))
        if (await desk.rows(Guild))[0].world is None:
            assert not any(FLEETING & c.holdings.counters.keys() for c in await desk.rows(Character))
    if len(channels) == 1:
        with pytest.raises(Refusal, match="undo-nothing"):
            while True:
                await desk(GM, undo)
        assert [character.holdings.counters for character in await desk.rows(Character)] == [{}, {}]
        assert (await desk.rows(Guild))[0].world is None
