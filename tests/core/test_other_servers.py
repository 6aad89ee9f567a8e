"""What is not queried through a transaction's scope still reaches only one server."""

from dataclasses import replace

from bot.features.autoplay import standing_orders
from bot.features.privacy import member_rights
from bot.features.scenes import combat
from bot.state import rule_revisions
from bot.store.tables import Seat
from engine.text.options import Line
from tests.support.desk import ALICE, GM
from tests.support.rules import adopt


async def currencies(tx):
    return list(tx.game("sumnium").rules.counters)


async def test_two_servers_whose_rules_have_one_log_number_each_play_their_own(desk):
    gms = {name: replace(GM, guild_id=key) for key, name in enumerate(("Perles", "Plumes"), 1)}
    for name, gm in gms.items():
        await adopt(desk, f'game = "sumnium"\n[counters.{name}]\nstart = 1', gm)
    rule_revisions._cached_games.clear()
    for name, gm in gms.items():
        assert name in await desk(gm, currencies)


async def test_a_members_orders_are_neither_exported_nor_erased_from_another_server(desk):
    await desk(GM, combat.open_scene, "Maëlle, Tiago")
    await desk(ALICE, standing_orders.give_orders, Line("BAT", {"targets": "Tiago", "when": "deadline"}))
    elsewhere = replace(ALICE, guild_id=1)
    assert (await desk(elsewhere, member_rights.export_member)).data["orders"] == []
    await desk(elsewhere, member_rights.erase_member)
    assert len((await desk(ALICE, member_rights.export_member)).data["orders"]) == 1
    assert len(await desk.rows(Seat, Seat.orders.is_not(None))) == 1
