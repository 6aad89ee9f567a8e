"""After a command and its `/undo`, every recorded field is as it was."""

from dataclasses import replace

import pytest

from bot.core.transaction import Actor
from bot.core.undoable import mark_undoable
from bot.core.use_cases import writes
from bot.features.answers import answering
from bot.features.autoplay import standing_orders, timers
from bot.features.characters import approvals, npcs, profiles, sheets
from bot.features.duels import challenges
from bot.features.economy import advancement, giving
from bot.features.health import healing, wounds
from bot.features.scenes import agreements, combat
from bot.features.weapons import weapon_edits
from bot.state.wait_rules import Reply
from bot.store.change_tracking import recorded_columns, recorded_tables
from bot.store.payloads.undo_steps import StepKind
from bot.store.tables import AutoVoice, Character, Scene, Seat, Wait
from bot.undo.undo_last import UndoBlocked, undo
from engine.shipped import read_sheet
from engine.text.options import Line
from tests.support.desk import ALICE, BRUNO, GM, GUILD, THERE
from tests.support.rules import adopt, holds, line
from tests.support.sheets import SCORES, reading_of, sheet

GM_THERE = replace(GM, channel_id=THERE)
MAELLE_FIRST = "4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1"
HIT, MISS = "4 4 4 4 ", "1 1 1 1 "


async def play(desk):
    """Every recorded column of every table, less settled waits and the server's own row."""
    return {
        name: sorted(
            repr([getattr(row, column) for column in recorded_columns(model) if column != "since"])
            for row in await desk.rows(model, *([Wait.status == "open"] if model is Wait else []))
        )
        for name, model in recorded_tables().items()
        if name != "guilds"
    }


async def is_undone_whole(desk, actor, *call):
    before = await play(desk)
    await desk(actor, *call)
    assert await play(desk) != before
    await desk(GM, undo)
    assert await play(desk) == before


def order(desk, actor, **options):
    return desk(actor, standing_orders.give_orders, Line("BAT", {"when": "deadline", **options}))


@pytest.fixture
async def hosted(desk):
    """Alice's scene, with two extras under orders and Tiago's own."""
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago")
    desk.dice.load(MAELLE_FIRST)
    await desk(BRUNO, answering.answer, None, None, Reply())
    await desk(ALICE, npcs.create_npcs, "Loup", "AG 0, IMP 0, BAT 2", 2, None, None, None)
    await desk(BRUNO, answering.answer, None, None, Reply())
    await order(desk, ALICE, character="Loup", targets="Tiago")
    await order(desk, BRUNO, targets="Loup", stop_at=3)
    await desk(ALICE, profiles.set_default, "Loup 1", True)
    return desk


@pytest.mark.parametrize(
    "call",
    [
        (ALICE, combat.end_scene),
        (GM, wounds.damage, "Tiago", None, 3),
        (GM, wounds.damage, "Tiago", None, 6),
        (GM, profiles.transfer, "Loup 1", BRUNO.user_id),
        (GM, profiles.transfer, "Tiago", ALICE.user_id),
        (GM, profiles.delete_character, 3, True),
        (GM, combat.remove_fighter, "Maëlle, Tiago"),
        (GM, standing_orders.clear_orders, "Loup"),
        (GM, challenges.oppose, line("BAT character:Maëlle"), "Tiago"),
    ],
    ids=lambda call: call[1].__name__,
)
async def test_the_same_fight_comes_back(hosted, call):
    await is_undone_whole(hosted, *call)


async def test_an_attack_that_ends_a_turn_still_does_after_the_scene_came_back(hosted):
    await hosted(ALICE, challenges.oppose, line("AG character:Maëlle").with_options(done=True), "Tiago")
    await is_undone_whole(hosted, ALICE, combat.end_scene)
    await hosted(BRUNO, answering.answer, None, None, Reply())
    assert [scene.turns.awaited for scene in await hosted.rows(Scene)] == [(2,)]


async def test_an_undone_wound_keeps_an_earlier_fall_in_the_summary(hosted):
    await hosted(GM, wounds.damage, "Maëlle", None, 6)
    await hosted(GM, wounds.set_health, "Maëlle", 4)
    await hosted(GM_THERE, wounds.damage, "Maëlle", None, 1)
    await hosted(GM, wounds.damage, "Loup 1", None, 2)
    await hosted(GM_THERE, undo)
    assert [(s.notes.wounds, s.notes.fallen) for s in await hosted.rows(Scene)] == [({1: 6, 3: 2}, (1,))]


async def test_accepted_wounds_wait_again(desk):
    await desk(BRUNO, profiles.set_defence, None, True, None, None)
    desk.dice.load(HIT + MISS + "4")
    await desk(ALICE, challenges.oppose, line("BAT"), "Tiago")
    await is_undone_whole(desk, BRUNO, answering.answer, None, None, Reply())


async def test_a_successful_attempt_stays_spent(desk):
    await desk(GM, wounds.damage, "Tiago", None, 2)
    desk.dice.load(HIT)
    await desk(BRUNO, healing.heal, None, None)
    await desk(GM, undo)
    assert await desk.health("Tiago") == 4 and (await desk(BRUNO, healing.heal, None, None)).roll is None


async def test_a_table_and_a_field_that_undo_never_heard_of_are_covered(desk):
    @writes
    async def new_feature(tx):
        tx.session.add(AutoVoice(guild_id=GUILD, user_id=1, channel_id=2, character_id=1))
        (await tx.scope.find(Character, 1)).group_name = "Nouveaux"
        mark_undoable(tx, StepKind.EDIT)

    await is_undone_whole(desk, GM, new_feature)


@pytest.fixture
async def advanced(desk):
    await adopt(desk)
    await desk(GM, giving.give, "Maëlle", "xp", 60, None)
    await desk(ALICE, advancement.advance, "BAT", None, None)
    return desk


async def scores(desk):
    return (await desk(ALICE, profiles.show, "Maëlle")).sheet


async def test_an_advance_is_undone_under_a_new_age_and_defence(advanced):
    desk, raised = advanced, await scores(advanced)
    older = replace(reading_of("Maëlle"), sheet=replace(raised, details={"age": "99"}))
    await desk(ALICE, sheets.edit_sheet, 1, older)
    await desk(ALICE, profiles.set_defence, None, True, "Saut", None)
    assert (await desk(GM, undo)).kind == "advance"
    now = await desk(ALICE, profiles.show, "Maëlle")
    assert (now.sheet.traits["BAT"], now.sheet.details, now.defence_spe) == (4, {"age": "99"}, "Saut")
    assert (await holds(desk, "Maëlle"))["xp"] == 60


async def test_a_step_that_cannot_be_undone_is_named_and_passed_over(advanced):
    desk = advanced
    await desk(GM_THERE, advancement.advance, "BAT", None, "Maëlle")
    await desk(GM, weapon_edits.set_weapon, "Arc", "2D", None)
    await desk(GM_THERE, weapon_edits.set_weapon, "Arc", "3D", None)
    await desk(GM_THERE, giving.give, "Maëlle", "xp", 60, None)
    reached = ()
    for kind in ("weapon", "advance"):
        with pytest.raises(UndoBlocked) as blocked:
            await desk(GM, agreements.undo_or_ask, *reached)
        assert blocked.value.what.values["what"].key == f"undo-kind-{kind}"
        reached = blocked.value.step_id, blocked.value.passing
    assert [(await desk(GM, undo, *agreed)).kind for agreed in (reached, ())] == ["gift", "rules"]
    assert (await scores(desk)).traits["BAT"] == 6


async def test_a_rejected_edit_comes_back_on_the_sheet_in_force(desk):
    await adopt(desk)
    await desk(GM, giving.give, "Maëlle", "xp", 30, None)
    await desk(ALICE, sheets.edit_sheet, 1, read_sheet(sheet("Maëlle", SCORES.replace("AG: 5", "AG: 6"))))
    await desk(GM, approvals.judge, "Maëlle", False)
    await desk(ALICE, advancement.advance, "BAT", None, None)
    offered = (await desk(ALICE, profiles.show_own, None)).rejected
    assert (offered.traits["AG"], offered.traits["BAT"]) == (6, 5)


async def test_an_approval_brings_back_no_advance_that_was_undone_meanwhile(advanced):
    desk, raised = advanced, await scores(advanced)
    wished = replace(raised, traits=raised.traits | {"AG": 6})
    await desk(ALICE, sheets.edit_sheet, 1, replace(reading_of("Maëlle"), sheet=wished))
    await desk(GM, undo)
    await desk(GM, approvals.judge, "Maëlle", True)
    assert [(await scores(desk)).traits[code] for code in ("AG", "BAT")] == [6, 4]


async def test_an_attack_lapses_when_its_defenders_approval_is_undone(desk):
    await desk(BRUNO, sheets.import_sheet, read_sheet(sheet("Ada", SCORES.replace("AG: 5", "AG: 6"))))
    await desk(GM, approvals.judge, "Ada", True)
    there = replace(ALICE, channel_id=THERE)
    await desk(there, combat.open_scene, "Maëlle, Ada")
    await desk(BRUNO, answering.answer, None, "Ada", Reply())
    await desk(there, challenges.oppose, line("BAT"), "Ada")
    await desk(GM, undo)
    desk.clock.advance(49)
    await desk(Actor(GUILD), timers.run_due_timers)
    assert [wait.status for wait in await desk.rows(Wait, Wait.kind == "duel")] == ["lapsed"]
    assert len(await desk.rows(Seat)) == 2


async def test_fighters_of_one_rank_come_back_in_their_order(desk):
    desk.dice.load("4 " * 16)
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    (before,) = await desk.rows(Scene)
    assert len({fighter.rank for fighter in before.turns.fighters}) == 1
    await is_undone_whole(desk, GM, combat.remove_fighter, "Maëlle")


@pytest.mark.parametrize(
    "call",
    [(combat.add_fighters, "Loup 2"), (answering.answer, 2, None, Reply()), (answering.decline, 2)],
    ids=lambda call: call[0].__name__,
)
async def test_what_a_gm_does_to_a_scene_that_is_gathering_is_undone(desk, call):
    await desk(GM, npcs.create_npcs, "Loup", "BAT 2", 2, None, None, None)
    await desk(ALICE, combat.open_scene, "Maëlle, Tiago, Loup 1")
    await is_undone_whole(desk, GM, *call)


async def test_leaving_that_waits_for_a_defence_is_undone(hosted):
    await hosted(ALICE, challenges.oppose, line("BAT character:Maëlle"), "Tiago")
    await is_undone_whole(hosted, BRUNO, combat.leave, None)


async def test_a_transfer_to_its_own_player_keeps_a_fighters_orders(hosted):
    before = await play(hosted)
    await hosted(GM, profiles.transfer, "Tiago", BRUNO.user_id)
    assert await play(hosted) == before


async def test_an_edit_of_the_notes_alone_is_undone(desk):
    (before,) = await desk.rows(Character, Character.name == "Tiago")
    await desk(GM, sheets.edit_sheet, before.id, read_sheet(sheet("Tiago") + "\nNotes : aime la mer"))
    await desk(GM, undo)
    (after,) = await desk.rows(Character, Character.name == "Tiago")
    assert after.sheet.notes == before.sheet.notes


async def test_undo_gets_past_an_exit_that_waited_for_an_attack(desk):
    await desk(GM, npcs.create_npcs, "Loup", "AG 0, IMP 0, BAT 2", 1, None, None, None)
    desk.dice.load(MAELLE_FIRST)
    await desk(GM, combat.open_scene, "Maëlle, Tiago, Loup")
    await desk(ALICE, challenges.oppose, line("BAT character:Maëlle"), "Tiago")
    await desk(BRUNO, combat.leave, None)
    before = await play(desk)
    await desk(GM, combat.remove_fighter, "Maëlle")
    assert [(await desk(GM, undo)).names for _ in range(2)] == [("Tiago",), ("Maëlle",)]
    assert await play(desk) == before
