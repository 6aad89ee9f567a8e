"""`/undo` takes back each command of a GM's, and reaches no further unasked."""

from collections import Counter
from dataclasses import replace

import pytest

from bot.core.undo_journal import identity_of
from bot.features.answers import answering
from bot.features.characters import approvals, npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.health import healing, wounds
from bot.features.requests import asked_rolls
from bot.features.scenes import combat, turns
from bot.features.server import settings
from bot.features.weapons import weapon_edits
from bot.i18n import locale
from bot.state import weapon_table
from bot.store.tables import Character, Scene, Wait
from bot.undo.undo_last import UndoReachesBack, undo
from engine.shipped import read_sheet
from engine.text.options import parse_line
from tests.support.desk import ALICE, BRUNO, GM, THERE
from tests.support.sheets import SCORES, reading_of, sheet

GM_THERE = replace(GM, channel_id=THERE)
MAELLE_FIRST = "4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1"


async def state(desk):
    """All that play depends on."""
    cast = [(c.id, identity_of(c), c.health, c.held) for c in await desk.rows(Character)]
    scenes = [(s.id, s.turns) for s in await desk.rows(Scene, Scene.open_in.is_not(None))]
    waits = [(w.kind, w.character_id, w.other_id) for w in await desk.rows(Wait, Wait.status == "open")]
    table = await desk(GM, weapon_table.list_weapons), await desk(GM, settings.configure, {})
    return sorted(cast, key=lambda row: row[0]), scenes, Counter(waits), table


async def test_every_command_is_taken_back_in_turn(desk):
    await desk(
        BRUNO, sheets.import_sheet, read_sheet(sheet("Tiago", SCORES.replace("AG: 5", "AG: 6"))), None, True
    )
    commands = [
        ("creation", npcs.create_npcs, "Garde", "BAT 4", 2, None, None, None),
        ("setup", settings.configure, {"clock": "story", "damage": "margin"}),
        ("weapon", weapon_edits.set_weapon, "Couteau", "5D", None),
        ("weapon", weapon_edits.remove_weapon, "Pelle"),
        ("approval", approvals.judge, "Tiago", True),
        ("edit", sheets.edit_sheet, 1, reading_of("Maëlys")),
        ("defence", profiles.set_defence, "Tiago", None, "Saut", "Couteau"),
        ("initiative", combat.open_scene, "Maëlys, Tiago"),
        ("scene_add", combat.add_fighters, "Garde"),
        ("turn", turns.skip_step),
        ("request", asked_rolls.ask, parse_line("PER"), "Maëlys, Tiago"),
        ("withdrawal", answering.decline, None, "Tiago"),
        ("wound", wounds.damage, "Tiago", None, 2),
        ("transfer", profiles.transfer, "Garde 1", ALICE.user_id),
        ("scene_remove", combat.remove_fighter, "Tiago"),
        ("deletion", profiles.delete_character, 1),
        ("initiative", combat.open_scene, "Tiago, Garde 2", True),
        ("scene_end", combat.end_scene),
        ("challenge", challenges.oppose, parse_line("AG", character="Garde 2"), "Tiago"),
        ("time", wounds.pass_time, 2),
    ]
    earlier = []
    for _, *call in commands:
        earlier.append(await state(desk))
        await desk(GM, *call)
    for (kind, *_), before in zip(reversed(commands), reversed(earlier), strict=True):
        assert (await desk(GM, undo)).kind == kind
        assert await state(desk) == before, kind
    assert await desk.refusal(GM, undo) == "undo-nothing"


async def test_it_asks_before_passing_a_command_that_changed_nothing(desk):
    await desk(GM, wounds.damage, "Tiago", None, 2)
    desk.dice.load("1")
    await desk(GM, wounds.damage, "Maëlle", "Poing", None)
    with pytest.raises(UndoReachesBack) as asked:
        await desk(GM, undo)
    assert "une blessure (Tiago)" in locale("fr")(asked.value.phrase) and await desk.health("Tiago") == 4
    assert (await desk(GM, undo, asked.value.step_id)).names == ("Tiago",)


async def test_an_agreement_does_not_carry_over_to_a_newer_step(desk):
    for _ in range(2):
        await desk(GM, wounds.damage, "Tiago", None, 1)
    assert await desk.refusal(GM, undo, 1) == "undo-moved-on"


async def test_a_players_sheet_is_not_in_a_gms_way(desk):
    await desk(GM, wounds.damage, "Tiago", None, 2)
    await desk(ALICE, sheets.import_sheet, reading_of("Ada"))
    assert (await desk(GM, undo)).kind == "wound"


async def test_a_scene_does_not_start_again_across_days_passed_elsewhere(desk):
    await desk(GM, settings.configure, {"clock": "story"})
    await desk(GM, combat.open_scene, "Tiago")
    await desk(GM, wounds.damage, "Tiago", None, 4)
    await desk(GM, combat.end_scene)
    await desk(GM_THERE, wounds.pass_time, 4)
    assert await desk.refusal(GM, undo) == "undo-time-passed" and await desk.health("Tiago") == 4


@pytest.mark.parametrize("moved_on", [False, True])
async def test_a_turn_lost_to_a_fall_from_elsewhere_is_given_back(desk, moved_on):
    await desk(GM, npcs.create_npcs, "Garde", "AG 0, IMP 0", 1, None, None, None)
    desk.dice.load(MAELLE_FIRST)
    await desk(GM, combat.open_scene, "Maëlle, Tiago, Garde")
    await desk(GM_THERE, wounds.damage, "Maëlle", None, 6)
    if moved_on:
        await desk(BRUNO, turns.end_turn, None)
    await desk(GM_THERE, undo)
    if moved_on:
        await desk(GM, turns.end_turn, None)
    (scene,) = await desk.rows(Scene)
    assert (scene.turns.round, scene.turns.awaited) == (1, (1,))


async def test_days_taken_back_give_no_second_attempt(desk):
    await desk(GM, settings.configure, {"clock": "story"})
    await desk(GM, wounds.damage, "Tiago", None, 4)
    await desk(GM, wounds.pass_time, 2)
    desk.dice.load("1 1 1 1")
    await desk(BRUNO, healing.heal, None, None)
    await desk(GM, undo)
    await desk(GM, wounds.pass_time, 2)
    assert (await desk(BRUNO, healing.heal, None, None)).roll is None
    await desk(GM, wounds.pass_time, 2)
    assert (await desk(BRUNO, healing.heal, None, None)).roll
