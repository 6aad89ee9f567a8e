"""Standing orders: played once, said to be automatic, stopped in time, and undone like any act."""

import asyncio

import pytest

from bot.core.outbox_messages import ResultMessage
from bot.core.transaction import Actor
from bot.features.answers import answering
from bot.features.autoplay import absences, standing_orders, timers
from bot.features.characters import npcs, profiles
from bot.features.health import wounds
from bot.features.scenes import combat
from bot.state.wait_rules import Reply
from bot.store.tables import Scene, Seat
from bot.undo.undo_last import undo
from engine.text.options import Line
from tests.support.desk import ALICE, BRUNO, GM, GUILD

MAELLE_FIRST = "4 4 4 4 4 4 4 4 1 1 1 1 1 1 1 1"
MISS, HIT = "1 1 1 1 ", "4 4 4 4 "


def order(desk, actor, aptitude="BAT", **options):
    return desk(actor, standing_orders.give_orders, Line(aptitude, options))


@pytest.fixture
async def fight(desk):
    desk.dice.load(MAELLE_FIRST)
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    return desk


async def awaited(desk):
    (scene,) = await desk.rows(Scene)
    return scene.turns.round, scene.turns.awaited


async def test_orders_wait_for_a_defender_who_must_choose(fight):
    await order(fight, ALICE, targets="Tiago")
    assert fight.dice.drawn == 16 and await awaited(fight) == (1, (1,))
    await fight(BRUNO, answering.answer, None, None, Reply())
    assert await awaited(fight) == (1, (2,))
    assert [entry["detail"].get("unprompted") for entry in await fight.log("oppose")] == ["orders", None]


async def test_an_automatic_blow_is_undone_and_not_played_again(fight):
    await fight(BRUNO, profiles.set_defence, None, True, None, None)
    fight.dice.load(HIT + MISS + "4")
    await order(fight, ALICE, targets="Tiago")
    assert (await fight(GM, undo)).kind == "wound" and await fight.health("Tiago") == 6
    assert await awaited(fight) == (1, (1,))
    await order(fight, ALICE, targets="Tiago")
    assert await awaited(fight) == (1, (2,)) and len(await fight.log("oppose")) == 4


async def test_deadline_orders_play_only_for_a_silent_player_and_once(fight):
    await fight(BRUNO, profiles.set_defence, None, True, None, None)
    await order(fight, ALICE, targets="Tiago", when="deadline")
    for hours, blows in ((47, 0), (1, 2), (1, 2)):
        fight.clock.advance(hours)
        await asyncio.gather(*(fight(Actor(GUILD), timers.run_due_timers) for _ in range(3)))
        assert len(await fight.log("oppose")) == blows


async def test_orders_stop_at_their_health_and_ping_their_owner(fight):
    await order(fight, BRUNO, targets="Maëlle", stop_at=4)
    await fight(GM, wounds.damage, "Tiago", None, 2)
    (scene,) = await fight.rows(Scene)
    assert [(news.kind, news.user_id) for news in scene.notes.news] == [("orders_stopped", BRUNO.user_id)]
    assert (await fight(BRUNO, standing_orders.read_orders, None))[0].check is None


async def test_a_fight_of_orders_alone_plays_twenty_rounds_in_one_go(fight):
    for player in (ALICE, BRUNO):
        await fight(player, profiles.set_defence, None, True, None, None)
    await order(fight, BRUNO, "AG", targets="Maëlle")
    done = await fight.services.write(ALICE, standing_orders.give_orders, Line("AG", {"targets": "Tiago"}))
    (played,) = [event.result for event in done.messages if isinstance(event, ResultMessage)]
    assert len(played.duels) == 40 and await awaited(fight) == (21, (1,))
    assert [seat.orders for seat in await fight.rows(Seat)] == [None, None]


async def test_with_everybody_away_no_turn_goes_round(fight):
    for player in (ALICE, BRUNO):
        await fight(player, absences.go_away, 3, None)
    assert await awaited(fight) == (1, (2,))


async def test_orders_are_their_owners_and_end_with_the_ownership(fight):
    await order(fight, BRUNO, targets="Maëlle", weapon="Couteau")
    await order(fight, BRUNO, "", stop_at=2)
    (read,) = await fight(GM, standing_orders.read_orders, "Tiago")
    assert (read.weapon, read.targets, read.stop_at) == ("Couteau", ("Maëlle",), 2)
    assert await fight.refusal(ALICE, standing_orders.read_orders, "Tiago") == "not-yours"
    assert (
        await fight.refusal(ALICE, standing_orders.give_orders, Line("BAT", {"character": "Tiago"}))
        == "not-yours"
    )
    await fight(GM, profiles.transfer, "Tiago", ALICE.user_id)
    assert (await fight(ALICE, standing_orders.read_orders, "Tiago"))[0].check is None


async def test_a_gms_orders_are_undone(fight):
    await fight(GM, npcs.create_npcs, "Garde", "AG 0, IMP 0", 2, None, None, None)
    await fight(GM, combat.add_fighters, "Garde")
    await order(fight, GM, character="Garde")
    assert (await fight(GM, undo)).names == ("Garde 1", "Garde 2")
    assert not any(seat.orders for seat in await fight.rows(Seat))
